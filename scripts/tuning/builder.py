"""Tunes the builder's prices: two copies, nudged in opposite directions, play a deal from both seats,
and the prices move toward the copy that did better."""

from functools import partial
from math import exp, tanh
from random import Random

from msgspec.structs import astuple

from games.bots.builder import Prices, choose
from games.bots.matches import full_game, match

from .set_ups import short_game

NUDGE = 0.35  # of each price's logarithm
STEP = 0.05


def tune(prices: Prices, deals: int, seed: str) -> Prices:
    random = Random(seed)
    for deal in range(deals):
        direction = [random.choice((-1, 1)) for _ in astuple(prices)]
        players = [partial(choose, prices=_moved(prices, direction, nudge)) for nudge in (NUDGE, -NUDGE)]
        set_up, usual_lead = (short_game, 40) if deal % 4 else (lambda _: full_game(), 300)
        result = 0.0
        for game in match(set_up, players, 2, f"tuning/{seed}/{deal}"):
            cash = [game.end.companies[game.order.index(player)].cash for player in (0, 1)]
            result += tanh((cash[0] - cash[1]) / usual_lead) / 2
        prices = _moved(prices, direction, STEP * result * (1.2 - deal / deals))
        if deal % 100 == 99:
            print(f"deal {deal + 1}: {rounded(prices)}", flush=True)
    return rounded(prices)


def rounded(prices: Prices) -> Prices:
    return Prices(*(float(f"{price:.2g}") for price in astuple(prices)))


def _moved(prices: Prices, direction: list[int], distance: float) -> Prices:
    return Prices(
        *(price * exp(way * distance) for price, way in zip(astuple(prices), direction, strict=True))
    )
