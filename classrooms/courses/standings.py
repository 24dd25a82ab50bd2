"""Standings across a course's sessions. docs/courses.md states the measure.

Cash is never added up across games: it depends on the board, the length of the game and the rival.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, TypedDict
from uuid import UUID

from django.db.models import QuerySet

from classrooms.models import Course, RosterEntry, Seat, Student, Table
from classrooms.rosters.matching import name_key
from games.records import position


class Mark(NamedTuple):
    score: float  # the percentage of rivals beaten
    cash: float  # as a percentage of the table's mean


class Finish(NamedTuple):
    """Ordered as the rules order companies: one that is out is behind all that are not."""

    playing: bool
    cash: int


class Standing(TypedDict):
    rank: int
    name: str
    score: float
    cash_index: float
    played: int
    scores: list[float | None]  # one for each of `sessions`


class StudentStanding(Standing):
    roster_entry: str | None
    team: str
    section: str


class CountedSession(TypedDict):
    id: str
    name: str


class Standings(TypedDict):
    sessions: list[CountedSession]
    students: list[StudentStanding]
    teams: list[Standing]


Person = RosterEntry | tuple[str, int]  # a guest is a name, and which of its bearers in a session
Marks = dict[UUID, Mark]  # by session


def standings_of(course: Course) -> Standings:
    marks = _marks_by_team(course)
    names: dict[Person, str] = {}
    people: dict[Person, Marks] = defaultdict(dict)
    joined = list(Student.objects.filter(session__course=course, removed_at=None))
    for person, student in identified(course.roster.defer("identity"), joined):
        if student.team_id in marks:
            names[person] = person.name if isinstance(person, RosterEntry) else student.name
            people[person][student.session_id] = _mean(marks[student.team_id])
    counted = {session for own in people.values() for session in own}
    sessions = [session for session in course.sessions.order_by("started_at") if session.id in counted]
    order = [session.id for session in sessions]

    students: list[StudentStanding] = []
    members: dict[str, list[Marks]] = defaultdict(list)
    for person, own in people.items():
        entry = person if isinstance(person, RosterEntry) else None
        students.append(
            {
                **_standing(names[person], own, order),
                "roster_entry": str(entry.id) if entry else None,
                "team": entry.team if entry else "",
                "section": entry.section if entry else "",
            }
        )
        if entry and entry.team:
            members[entry.team].append(own)
    teams = [_standing(name, _pooled(theirs), order) for name, theirs in members.items()]
    for rows in (students, teams):
        rows.sort(key=lambda row: (-row["score"], -row["cash_index"], row["name"].casefold()))
        _rank(rows)
    listed = [CountedSession(id=str(session.id), name=session.name) for session in sessions]
    return Standings(sessions=listed, students=students, teams=teams)


def mark_of(finish: Finish, field: Sequence[Finish]) -> Mark:
    """`field` holds `finish` and its rivals. A tie is half a win, and so is having no rival."""
    rivals = len(field) - 1
    beaten = sum(other < finish for other in field) + (field.count(finish) - 1) / 2
    mean_cash = fmean(other.cash for other in field)
    return Mark(
        100 * beaten / rivals if rivals else 50, 100 * finish.cash / mean_cash if mean_cash > 0 else 100
    )


def marks_by_seat(tables: QuerySet[Table]) -> Iterator[tuple[Seat, Mark]]:
    """For the games that are over, unless they were stopped in their first round."""
    tables = tables.exclude(game__ending="").exclude(game__ending="stopped", game__round=1)
    fields: dict[object, list[tuple[Seat, Finish]]] = defaultdict(list)
    for table in tables.select_related("game").prefetch_related("seats").iterator(chunk_size=500):
        state = position(table.game)
        # A company that is alone on its board is measured against the other tables.
        field = fields[table.id if len(state.companies) > 1 else (table.session_id, table.match)]
        for seat in table.seats.all():
            company = state.companies[seat.number - 1]
            field.append((seat, Finish(company in state.playing, company.cash)))
    for field in fields.values():
        finishes = [finish for _, finish in field]
        for seat, finish in field:
            yield seat, mark_of(finish, finishes)


def _marks_by_team(course: Course) -> dict[UUID | None, list[Mark]]:
    marks: dict[UUID | None, list[Mark]] = defaultdict(list)
    for seat, mark in marks_by_seat(Table.objects.filter(session__course=course)):
        if seat.team_id:
            marks[seat.team_id].append(mark)
    return marks


def identified(
    roster: Iterable[RosterEntry], students: Sequence[Student]
) -> Iterator[tuple[Person, Student]]:
    """Someone who claimed no name counts as the one student of that name on the roster, or else as a guest."""
    entries = {entry.id: entry for entry in roster}
    namesakes: dict[str, list[RosterEntry]] = defaultdict(list)
    for entry in entries.values():
        namesakes[name_key(entry.name)].append(entry)
    claimed = {(student.session_id, student.roster_entry_id) for student in students}
    bearers: Counter[tuple[UUID, str]] = Counter()
    for student in students:
        if student.roster_entry_id in entries:
            yield entries[student.roster_entry_id], student
            continue
        name = name_key(student.name)
        if (
            len(namesakes[name]) == 1
            and (claim := (student.session_id, namesakes[name][0].id)) not in claimed
        ):
            claimed.add(claim)
            yield namesakes[name][0], student
        else:
            bearers[student.session_id, name] += 1
            yield (name, bearers[student.session_id, name]), student


def _mean(marks: Iterable[Mark]) -> Mark:
    return Mark(*map(fmean, zip(*marks, strict=True)))


def _pooled(members: list[Marks]) -> Marks:
    sessions = {session for own in members for session in own}
    return {session: _mean(own[session] for own in members if session in own) for session in sessions}


def _standing(name: str, marks: Marks, sessions: list[UUID]) -> Standing:
    overall = _mean(marks.values())
    return Standing(
        rank=0,
        name=name,
        score=round(overall.score, 1),
        cash_index=round(overall.cash, 1),
        played=len(marks),
        scores=[round(marks[session].score, 1) if session in marks else None for session in sessions],
    )


def _rank(rows: Sequence[Standing]) -> None:
    firsts: dict[tuple[float, float], int] = {}
    for place, row in enumerate(rows, 1):
        row["rank"] = firsts.setdefault((row["score"], row["cash_index"]), place)
