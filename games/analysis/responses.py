"""How a company met a hot zone. docs/debrief.md defines each measure."""

from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from typing import Any

from msgspec import Struct

from games.analysis.knowledge import known_setup
from games.engine import State, Step
from games.engine.entries import Concede
from games.engine.setup import Trigger, Zone


class Response(Struct, frozen=True):
    exposure: int
    money: int
    number: int | None  # the entry that answered the zone
    rounds: int | None  # from the news to that entry
    ahead: bool  # it came before the zone began


def news_after(record: Mapping[str, Any], states: Sequence[State], place: int) -> int:
    """How many entries had been played when the table learned of that zone; more than all, if it never did."""
    zone = states[0].setup.zones[place]
    return bisect_left(
        range(len(states)), True, key=lambda played: zone in known_setup(record, states[played], played).zones
    )


def responses(
    record: Mapping[str, Any], start: State, steps: Sequence[Step], own: Container[int], place: int
) -> list[Response]:
    """One for each seat, to an announced zone. `own` holds the numbers of the entries that a team made itself."""
    zone, states = start.setup.zones[place], [start, *(step.state for step in steps)]
    played = min(news_after(record, states, place), len(steps))
    money = [0] * start.setup.players
    answered: dict[int, int] = {}
    for number, step in enumerate(steps[played:], played + 1):
        if zone.last_round is not None and step.before.round > zone.last_round:
            break
        for payment in step.payments:
            if payment.zone == place:
                money[payment.seat - 1] += payment.amount
        if number in own and step.seat not in answered and _answers(step, zone, place):
            answered[step.seat] = number
    found = []
    for seat, paid in enumerate(money, 1):
        answer = answered.get(seat)
        round = None if answer is None else states[answer - 1].round
        found.append(
            Response(
                exposure=_held(states[played], seat, zone),
                money=paid,
                number=answer,
                rounds=None if round is None else round - states[played].round,
                ahead=round is not None and round < zone.first_round,
            )
        )
    return found


def _held(state: State, seat: int, zone: Zone) -> int:
    return (state.companies[seat - 1].cells & zone.cells).bit_count()


def _answers(step: Step, zone: Zone, place: int) -> bool:
    held = _held(step.state, step.seat, zone)
    change = held - _held(step.before, step.seat, zone)
    if zone.amount < 0:
        return change < 0 and not isinstance(step.entry, Concede)
    paid = sum(each.amount for each in step.payments if (each.zone, each.seat) == (place, step.seat))
    for_holding = held * zone.amount if Trigger.HOLD in zone.on else 0
    return change > 0 or paid > for_holding
