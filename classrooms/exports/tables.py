"""The exports. Each yields rows and knows no file format. Columns may be added, never renamed or removed."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from classrooms.exports.played import PlayedGame, played_games
from classrooms.models import Session
from games.engine import begin
from games.records import announced_zones

Value = str | int | float | datetime | None
Row = dict[str, Value]


class Export(NamedTuple):
    name: str
    title: Promise | str
    columns: tuple[str, ...]
    rows: Callable[[Session], Iterator[Row]]


def _seat(played: PlayedGame, seat: int) -> Row:
    return {
        "game": str(played.game.id),
        "table": played.table.number,
        "seat": seat,
        "team": played.teams[seat],
    }


def _decisions(session: Session) -> Iterator[Row]:
    for played in played_games(session):
        for entry, step in played.history:
            yield {
                **_seat(played, step.seat),
                "number": entry.number,
                "round": step.before.round,
                "player": played.people.get(entry.player, entry.player),
                "stage": step.before.companies[step.seat - 1].stage.value,
                "action": entry.action,
                "kind": step.kind.value,
                "cash_change": step.cash_change(step.seat),
                "cash_after": step.state.companies[step.seat - 1].cash,
                "seconds": entry.seconds,
                "made_by": entry.made_by,
                "made_at": entry.made_at,
                "journal": entry.note,
            }


def _payments(session: Session) -> Iterator[Row]:
    for played in played_games(session):
        zones = announced_zones(played.game)
        for entry, step in played.history:
            for payment in step.payments:
                yield {
                    **_seat(played, payment.seat),
                    "number": entry.number,
                    "round": step.before.round,
                    "reason": payment.reason.value,
                    "amount": payment.amount,
                    "zone": None if payment.zone is None else zones[payment.zone].get("headline"),
                }


def _results(session: Session) -> Iterator[Row]:
    for played in played_games(session):
        state = played.state
        for company, at_start in zip(state.companies, begin(state.setup).companies, strict=True):
            yield {
                **_seat(played, company.seat),
                "cash": company.cash,
                "won": int(company.seat in state.winners),
                "ending": played.game.ending,
                "starting_cash": at_start.cash,
                "stage": company.stage.value,
                "rounds": state.round,
                "members": "; ".join(played.members[company.seat]),
                "match": played.table.match,
            }


def _export(
    name: str, title: Promise | str, columns: str, rows: Callable[[Session], Iterator[Row]]
) -> Export:
    return Export(name, title, tuple(columns.split()), rows)


EXPORTS = {
    export.name: export
    for export in (
        _export(
            "decisions",
            _("Decisions: every roll and move"),
            "game number round seat team player stage action kind cash_change cash_after seconds made_by"
            " made_at table journal",
            _decisions,
        ),
        _export(
            "payments",
            _("Payments: every sum, with its reason"),
            "game number seat team reason amount round table zone",
            _payments,
        ),
        _export(
            "results",
            _("Results: each team's final cash"),
            "game seat team cash won ending starting_cash stage rounds members table match",
            _results,
        ),
    )
}
