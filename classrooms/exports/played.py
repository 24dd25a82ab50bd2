"""A session's games, replayed one at a time with the names that belong to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from accounts.models import Instructor
from classrooms.exports.columns import Label
from classrooms.models import Session, Student, Table, Team
from classrooms.sessions.seating import seat_name
from games.engine import State, Step
from games.models import Entry, Game
from games.records import history, position


@dataclass(frozen=True)
class PlayedGame:
    table: Table
    teams: dict[int, Team | None]  # by seat
    members: dict[int, list[str]]
    people: dict[str, Label]  # by an entry's `player`

    @property
    def game(self) -> Game:
        return self.table.game

    @cached_property
    def label(self) -> Label:
        return Label(str(self.game.id), "game", self.game.id)

    @cached_property
    def names(self) -> dict[int, Label | str]:
        return {
            seat: team_label(team) if team else seat_name(None, seat) for seat, team in self.teams.items()
        }

    @cached_property
    def state(self) -> State:
        return position(self.game)

    @cached_property
    def history(self) -> list[tuple[Entry, Step]]:
        return history(self.game)


def student_label(student: Student) -> Label:
    """Someone on the roster is the same person in every session of the course."""
    return Label(student.name, "student", student.roster_entry_id or student.id)


def team_label(team: Team) -> Label:
    return Label(team.name, "team", team.roster_team or team.id)


def instructor_label(instructor: Instructor) -> Label:
    return Label(str(instructor), "staff", instructor.id)


def zone_label(zone: dict[str, object]) -> Label:
    return Label(str(zone.get("headline", "")), "zone", zone.get("headline", ""))


def played_games(session: Session) -> Iterator[PlayedGame]:
    students = list(session.students.all())
    people = {str(student.id): student_label(student) for student in students}
    # By the log, not the staff list: whoever stopped a game may have left the course since.
    staff = Instructor.objects.filter(id__in=session.interventions.values("instructor"))
    people |= {str(person.id): instructor_label(person) for person in staff}
    members: dict[object, list[str]] = {}
    for student in students:
        if student.team_id:
            members.setdefault(student.team_id, []).append(student.name)
    for table in (
        session.tables.select_related("game").prefetch_related("seats__team").iterator(chunk_size=50)
    ):
        seats = table.seats.all()
        teams = {seat.number: seat.team for seat in seats}
        yield PlayedGame(table, teams, {seat.number: members.get(seat.team_id, []) for seat in seats}, people)
