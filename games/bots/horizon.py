"""The time that a company has left, and what the hot zones promise in it."""

from math import hypot

from games.engine import Stage, State
from games.engine.board import ROWS, cells_in
from games.engine.setup import Trigger
from games.engine.state import Company

LONGEST = 150  # a later limit, or none, is played as if it were this far off

# The share of its turns in which a company can act in a given area.
_ACCESS = {Stage.STARTUP: 0.1, Stage.EXPANSION: 0.11, Stage.RESTRUCTURING: 0.3, Stage.FINALE: 0.6}
_STAY = 10  # turns for which a product is expected to stay where it is


def next_round(state: State, company: Company) -> int:
    """The round of the company's next turn."""
    return state.round + (company.seat < state.turn)


def turns_left(state: State, company: Company) -> int:
    if state.setup.rounds is None:
        return LONGEST
    return min(LONGEST, state.setup.rounds - next_round(state, company) + 1)


def zone_prospects(state: State, company: Company) -> float:
    """A cautious guess at the cash that the zones will still pay to, or take from, products now in them."""
    if not state.setup.zones:
        return 0.0
    now = next_round(state, company)
    end = now + turns_left(state, company) - 1
    total = 0.0
    for zone in state.setup.zones:
        inside = company.cells & zone.cells
        first = max(now, zone.first_round)
        turns = min(end, end if zone.last_round is None else zone.last_round) - first + 1
        if not inside or turns <= 0:
            continue
        count = inside.bit_count()
        visits = turns * _ACCESS[company.stage] * len({cell.area.index for cell in cells_in(inside)})
        times = 0.0
        if Trigger.HOLD in zone.on:
            times += count * _both_allow(turns, _STAY)
        if Trigger.OPERATE in zone.on:
            second = inside >> 9 & zone.cells
            steps = count + second.bit_count() + (second >> 9 & zone.cells).bit_count()
            times += 0.7 * _both_allow(visits, steps)
        if Trigger.EXIT in zone.on:
            times += 0.5 * _both_allow(visits, (inside & ROWS[1]).bit_count() + count / 2)
        if Trigger.ALIGN in zone.on:
            times += 0.5 * _both_allow(visits, count - 1)
        if Trigger.INNOVATE in zone.on and zone.amount > 0:
            times += 0.3 * visits
        total += zone.amount * times * 0.9 ** min(first - now, LONGEST)
    return total


def _both_allow(one: float, other: float) -> float:
    """A soft minimum."""
    return one * other / hypot(one, other)
