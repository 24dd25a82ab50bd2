"""Reads one match of a session into what the debrief and the reports are made from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from classrooms.models import FocusChange, Session, Table
from classrooms.review.stored import ReviewStatus, review_of
from classrooms.sessions.seating import seat_name
from games import engine
from games.analysis.decisions import Decision
from games.analysis.profile import Profile, gap, profiles
from games.analysis.responses import Response, responses
from games.analysis.review import Cause, Split, TurningPoint
from games.engine.board import AREA_NAMED
from games.models import MadeBy
from games.records import announced_zones, setup_of, standing_entries


@dataclass(frozen=True)
class MetZone:
    key: str  # the same at every table
    written: dict[str, Any]  # as in the record
    response: Response

    @property
    def first_round(self) -> int:
        return int(self.written.get("first_round") or 1)

    @property
    def last_round(self) -> int | None:
        return self.written.get("last_round")


@dataclass(frozen=True)
class Company:
    """A seat at a table, and how it played. `team` is None where a bot filled the seat."""

    name: str
    team: UUID | None
    game: UUID
    table: int
    seat: int
    over: bool
    profile: Profile
    focuses: list[tuple[int, str]]  # from that round on, that area
    journal: dict[int, str]
    zones: list[MetZone]  # those that have begun
    review: ReviewStatus
    split: Split | None
    decisions: list[Decision]  # only the team's own
    throws: list[tuple[int, TurningPoint]]  # its rolls that turned the game, each with its round

    @property
    def cash(self) -> int:
        return self.profile.cash[-1]

    @property
    def focus(self) -> str | None:
        return self.focuses[-1][1] if self.focuses else None

    @property
    def gap(self) -> float | None:
        """From its last Center to its last Focus."""
        path = [point for point in self.profile.centers if point]
        return gap(path[-1], AREA_NAMED[self.focus]) if path and self.focus else None

    @property
    def score(self) -> float | None:
        return sum(each.cost for each in self.decisions) / len(self.decisions) if self.decisions else None

    def replay(self, number: int | None = None) -> str:
        """Its game's replay, at the position before that entry."""
        return reverse("replay", args=[self.game]) + (f"?at={number - 1}" if number else "")


def is_demonstration(session: Session) -> bool:
    """Its teams are bots, and every slide says so. Once a student has joined, it is a class like any other."""
    return session.played_by_bots and not session.students.exists()


def names_at(table: Table, *, hidden: bool = False) -> list[str]:
    return [
        _("Team %d") % seat.team.number
        if seat.team and hidden
        else seat_name(seat.team.name if seat.team else None, seat.number)
        for seat in table.seats.all()
    ]


def companies_in(
    session: Session, match: int, *, hide_names: bool = False, team: UUID | None = None
) -> list[Company]:
    """By table and seat. With `team`, only those at its table."""
    tables = session.tables.filter(match=match).select_related("game").prefetch_related("seats__team")
    if team:
        tables = tables.filter(seats__team=team)
    focuses = _focuses(session, match)
    player = MadeBy.BOT if is_demonstration(session) else MadeBy.STUDENT
    return [
        company
        for table in tables.iterator(chunk_size=50)
        for company in _companies(table, names_at(table, hidden=hide_names), player, focuses)
    ]


def _focuses(session: Session, match: int) -> dict[UUID | None, list[tuple[int, str]]]:
    stated: dict[UUID | None, dict[int, str]] = defaultdict(dict)
    changes = FocusChange.objects.filter(team__session=session).order_by("made_at", "id")
    for team, made_in, round, area in changes.values_list("team", "game__table__match", "round", "area"):
        if area and (made_in or 0) <= match:
            since = round if made_in == match else 1
            stated[team] = {**{r: a for r, a in stated[team].items() if r < since}, since: area}
    return {team: list(areas.items()) for team, areas in stated.items()}


def _companies(
    table: Table, names: list[str], player: MadeBy, focuses: dict[UUID | None, list[tuple[int, str]]]
) -> Iterator[Company]:
    game = table.game
    entries = list(standing_entries(game).values_list("number", "action", "seat", "made_by", "note"))
    own = {number for number, _action, _seat, made_by, _note in entries if made_by == player}
    start = engine.begin(setup_of(game))
    steps = list(engine.steps(start, (entry[1] for entry in entries)))
    played = profiles(start, steps, own)
    record: dict[str, Any] = {**game.setup, "zones": announced_zones(game)}
    zones = [
        (_zone_key(written), written, responses(record, start, steps, own, place))
        for place, written in enumerate(record["zones"])
        if (written.get("first_round") or 1) <= played[0].rounds
    ]
    status, review = review_of(game)
    for place, seat in enumerate(table.seats.all()):
        yield Company(
            name=names[place],
            team=seat.team_id,
            game=game.id,
            table=table.number,
            seat=seat.number,
            over=bool(game.ending),
            profile=played[place],
            focuses=focuses.get(seat.team_id, []),
            journal={
                number: note for number, _action, by, _made_by, note in entries if note and by == seat.number
            },
            zones=[MetZone(key, written, found[place]) for key, written, found in zones],
            review=status,
            split=review.splits[place] if review else None,
            decisions=[
                each
                for each in (review.decisions if review else [])
                if each.seat == seat.number and each.number in own
            ],
            throws=[
                (review.positions[point.number - 1].round, point)
                for point in review.turning_points
                if point.cause is Cause.ROLL and point.seat == seat.number
            ]
            if review
            else [],
        )


def _zone_key(zone: dict[str, Any]) -> str:
    """An injected zone has an id. A scenario's own is written alike at every table."""
    return str(
        zone.get("id") or [zone.get(key) for key in ("headline", "cells", "on", "amount", "first_round")]
    )
