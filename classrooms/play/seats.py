"""Checks before each move that a socket's seat is still its own."""

from uuid import UUID

from classrooms import access
from classrooms.access import Place
from classrooms.models import Student
from classrooms.visitors import Visitor
from games.prepared import Query

_SEATED = Query(
    lambda device, game: (
        Student.objects.filter(devices=device, team__seats__table__game=game, removed_at=None)
        .order_by()
        .values_list("id", "team", "team__seats__number", "session__decision_mode")
    ),
    UUID,
    UUID,
)


def place_now(visitor: Visitor, place: Place) -> Place:
    """The same place if all that a move depends on still holds, which one quick query tells."""
    if visitor.device and (student := place.student):
        held = [student.id, student.team_id, place.seat, student.session.decision_mode]
        if held in map(list, _SEATED.rows(visitor.device.id, place.game_id)):
            return place
    return access.place_at(visitor, place.game_id)
