"""The builder prices each company by rules of thumb, and takes the action that leaves it best placed."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.bots import portfolio
from games.bots.forecast import Forecast, final, forecast, still_playing
from games.bots.horizon import turns_left, zone_prospects
from games.bots.lookahead import Lookahead
from games.bots.terrain import terrain_of
from games.engine import Choice, Stage, State, legal
from games.engine.conversions import conversions_left
from games.engine.editions import FORCED_REROLL_FEE
from games.engine.state import Company


class Prices(Struct, frozen=True):
    """What each thing is worth, in average board numbers. `scripts/tune_bots.py builder` finds them."""

    runway: float = 0.3
    stock: float = 0.25
    ready_line: float = 0.25
    near_line: float = 0.12
    convoy: float = 0.04
    pair: float = 0.02
    turn_to_finale: float = 0.8
    conversion: float = 8.0
    stuck: float = 15.0
    idle: float = 0.5
    exposed: float = 0.1
    product: float = 0.5


class Appraiser:
    """Forecasts for the positions of one decision, in which most companies stay as they are."""

    def __init__(self, state: State, prices: Prices) -> None:
        self.terrain = terrain_of(state.setup.area_values)
        self.prices = prices
        self.richest = [max(self.terrain.areas[first : first + 3]) for first in (0, 3, 6)]
        self._known: dict[tuple[object, ...], float] = {}

    def __call__(self, states: Sequence[State]) -> list[Forecast]:
        return [final(state) if state.ending else self._forecast(state) for state in states]

    def _forecast(self, state: State) -> Forecast:
        worths = [self._worth(state, company) for company in state.companies]
        spread = self.terrain.unit * turns_left(state, state.actor) ** 0.5
        return forecast(worths, spread, still_playing(state))

    def _worth(self, state: State, company: Company) -> float:
        if company.stage is Stage.OUT:
            return 0.0
        turns = turns_left(state, company)
        if not turns:
            return float(company.cash)
        key = company.seat, company.cells, company.idle, turns
        if key not in self._known:
            self._known[key] = self._prospects(state, company, turns)
        threatened = 0
        for rival in state.companies:
            if rival is not company:
                threatened |= portfolio.reach(rival)
        at_risk = (
            self.prices.exposed * min(1, turns / 30) * self.terrain.runways_in(threatened & company.cells)
        )
        worth = company.cash + self.terrain.unit * (self._known[key] - at_risk)
        if company.stage is not Stage.FINALE:
            # Keep enough for a forced reroll.
            worth -= 8 * max(0, FORCED_REROLL_FEE - company.cash)
        return worth + zone_prospects(state, company) if state.setup.zones else worth

    def _prospects(self, state: State, company: Company, turns: int) -> float:
        prices = self.prices
        earnings = portfolio.earnings(self.terrain, company)
        lines = portfolio.lines(self.terrain, state, company)
        plan = portfolio.restructuring(state, company)
        soon = (
            prices.stock * sum(earnings.stock)
            + prices.ready_line * lines.all_ready
            + prices.near_line * (lines.one_step + lines.two_steps + lines.ready_to_launch)
        )
        later = (
            prices.runway * sum(earnings.runways)
            + prices.convoy * (lines.abreast_runway + lines.loose_runway)
            + prices.pair * (lines.pairs + lines.loose_pairs)
        )
        later += prices.idle * sum(
            [count * best for count, best in zip(company.idle, self.richest, strict=True)]
        )
        errands = sum(company.idle) + 8 if plan.stuck else plan.turns
        last_stage = (
            prices.product * company.cells.bit_count()
            - prices.conversion * conversions_left(state, company) * (company.stage is not Stage.FINALE)
            - prices.stuck * plan.stuck
        )
        return (
            soon * min(1, turns / 8)
            + later * min(1, turns / 40)
            - prices.turn_to_finale * errands * min(1, turns / 25)
            + last_stage * min(1, max(0, turns - 10) / 40)
        )


def choose(state: State, random: Random, prices: Prices = Prices()) -> Choice:  # noqa: B008 (it is frozen)
    choices = legal(state)
    if len(choices) == 1:
        return choices[0]
    turn = Lookahead(state, Appraiser(state, prices))
    return turn.pick(turn.options(reroll_below=-2), random)
