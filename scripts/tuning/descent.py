"""Fits the network to targets by Adam. It is small enough to need no library for that."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from games.bots.network import Array, Network

HIDDEN = (64, 24)
BATCH = 256
DECAY = 0.6
AVERAGING = 0.004  # the network that plays is a running average, which is steadier than the last step

Floats = NDArray[np.float32]


class Descent:
    def __init__(self, sample: Floats) -> None:
        self.random = np.random.default_rng(0)
        self.centre = sample.mean(axis=0)
        self.scale = sample.std(axis=0) + 0.1
        sizes = (sample.shape[1], *HIDDEN, 1)
        layers: list[tuple[Array, Array]] = [
            (self.random.normal(0, 0.7 / inputs**0.5, (inputs, outputs)), np.zeros(outputs))
            for inputs, outputs in pairwise(sizes)
        ]
        self.parts = [part.astype(np.float32) for layer in layers for part in layer]
        self.averages = [part.copy() for part in self.parts]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.steps = 0

    def scaled(self, inputs: Floats) -> Floats:
        """Inputs as `fit` and `outputs` take them."""
        scaled: Floats = (inputs - self.centre) / self.scale
        return scaled

    def fit(self, inputs: Floats, targets: Floats, steps: int, rate: float) -> None:
        for _ in range(steps):
            rows = self.random.integers(len(targets), size=BATCH)
            self._step(self._gradients(inputs[rows], targets[rows]), rate)

    def outputs(self, inputs: Floats) -> Floats:
        *hidden, (last, bias) = zip(self.averages[::2], self.averages[1::2], strict=True)
        for weights, biases in hidden:
            inputs = np.maximum(inputs @ weights + biases, 0)
        return (inputs @ last + bias)[:, 0]

    def network(self, spread: list[float]) -> Network:
        """With the scaling of the inputs folded into the first layer."""
        first, biases, *rest = (part.astype(np.float64) for part in self.averages)
        first /= self.scale[:, None]
        return Network(
            [(first, biases - self.centre @ first), *zip(rest[::2], rest[1::2], strict=True)], spread
        )

    def _gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        weights, biases = self.parts[::2], self.parts[1::2]
        signals = [inputs]
        for weight, bias in zip(weights[:-1], biases, strict=False):
            signals.append(np.maximum(signals[-1] @ weight + bias, 0))
        error = np.clip(signals[-1] @ weights[-1] + biases[-1] - targets[:, None], -3, 3) / BATCH
        gradients: list[Floats] = []
        for weight, signal in zip(reversed(weights), reversed(signals), strict=True):
            gradients[:0] = signal.T @ error, error.sum(axis=0)
            if signal is not inputs:
                error = error @ weight.T * (signal > 0)
        return gradients

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 200)
        for part, average, (mean, square), gradient in zip(
            self.parts, self.averages, self.moments, gradients, strict=True
        ):
            mean += 0.1 * (gradient + 1e-12 - mean)  # the nudge keeps idle moments clear of slow subnormals
            square += 0.01 * (gradient * gradient + 1e-14 - square)
            part -= rate * (mean / np.sqrt(square) + DECAY * part * (part.ndim > 1))
            average += AVERAGING * (part - average)
