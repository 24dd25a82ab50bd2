"""A session's games, replayed one at a time with the names that belong to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from accounts.models import Instructor
from classrooms.models import Session, Table
from classrooms.sessions.seating import seat_name
from games.engine import State, Step
from games.models import Entry, Game
from games.records import history, position


@dataclass(frozen=True)
class PlayedGame:
    table: Table
    teams: dict[int, str]  # by seat
    members: dict[int, list[str]]
    people: dict[str, str]  # an entry's `player`, and that person's name

    @property
    def game(self) -> Game:
        return self.table.game

    @cached_property
    def state(self) -> State:
        return position(self.game)

    @cached_property
    def history(self) -> list[tuple[Entry, Step]]:
        return history(self.game)


def played_games(session: Session) -> Iterator[PlayedGame]:
    students = list(session.students.all())
    people = {str(student.id): student.name for student in students}
    people |= {
        str(person.id): str(person) for person in Instructor.objects.filter(posts__course=session.course_id)
    }
    members: dict[object, list[str]] = {}
    for student in students:
        if student.team_id:
            members.setdefault(student.team_id, []).append(student.name)
    for table in (
        session.tables.select_related("game").prefetch_related("seats__team").iterator(chunk_size=50)
    ):
        seats = table.seats.all()
        teams = {seat.number: seat_name(seat.team.name if seat.team else None, seat.number) for seat in seats}
        yield PlayedGame(table, teams, {seat.number: members.get(seat.team_id, []) for seat in seats}, people)
