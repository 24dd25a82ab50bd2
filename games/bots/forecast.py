"""How a game is expected to end."""

from collections.abc import Callable, Sequence
from math import exp, log
from typing import TypeAlias

from msgspec import Struct

from games.engine import Stage, State

# Bots weigh a lead and a win together: a certain win is worth this many average board numbers.
WIN = 20


class Forecast(Struct, frozen=True):
    """Each list is by seat. A company that is out counts as having no cash."""

    cash: list[float]
    leads: list[float]  # over the rivals; a lone company's is its cash
    chances: list[float]
    spread: float  # the lead that multiplies the odds of winning by e; 0 once the game is over
    playing: Sequence[bool]

    def after_fee(self, seat: int, fee: float) -> "Forecast":
        cash = self.cash.copy()
        cash[seat - 1] -= fee
        return forecast(cash, self.spread, self.playing)

    def without(self, seat: int) -> "Forecast":
        playing = [still and other != seat for other, still in enumerate(self.playing, 1)]
        cash = [amount * still for amount, still in zip(self.cash, playing, strict=True)]
        return forecast(cash, self.spread, playing)


Forecaster: TypeAlias = Callable[[Sequence[State]], list[Forecast]]


def forecast(cash: list[float], spread: float, playing: Sequence[bool]) -> Forecast:
    if spread and len(cash) == 2 and all(playing):
        lead = cash[0] - cash[1]
        chance = 1 / (1 + exp(min(50, -lead / spread)))
        return Forecast(cash, [lead, -lead], [chance, 1 - chance], spread, playing)
    most = max(cash)
    odds = [
        still * (exp((amount - most) / spread) if spread else amount == most)
        for amount, still in zip(cash, playing, strict=True)
    ]
    total = sum(odds) or 1
    leads = [amount - _best_of(cash[:place] + cash[place + 1 :], spread) for place, amount in enumerate(cash)]
    return Forecast(cash, leads, [share / total for share in odds], spread, playing)


def final(state: State) -> Forecast:
    playing = still_playing(state)
    return forecast(
        [float(c.cash * still) for c, still in zip(state.companies, playing, strict=True)], 0, playing
    )


def still_playing(state: State) -> list[bool]:
    return [company.stage is not Stage.OUT for company in state.companies]


def average(forecasts: Sequence[Forecast]) -> Forecast:
    def mean(rows: list[list[float]]) -> list[float]:
        return [sum(column) / len(rows) for column in zip(*rows, strict=True)]

    return Forecast(
        mean([each.cash for each in forecasts]),
        mean([each.leads for each in forecasts]),
        mean([each.chances for each in forecasts]),
        sum([each.spread for each in forecasts]) / len(forecasts),
        forecasts[0].playing,
    )


def _best_of(cash: list[float], spread: float) -> float:
    """A soft maximum, since any of the rivals may turn out the richest."""
    most = max(cash, default=0.0)
    if not spread or len(cash) < 2:
        return most
    return most + spread * log(sum([exp((amount - most) / spread) for amount in cash]))
