import pytest

from tests.support.classroom import Class
from tests.support.worked_class import put_game, put_review


@pytest.fixture
def room(instructor):
    """Two teams of two that played the hand-worked game, each with S2 for its last Focus."""
    room = Class(instructor, 4)
    room.ants, room.bees = room.team(1), room.team(2)
    for student, focus in ((room.ants[0], "S2"), (room.bees[0], "T1"), (room.bees[0], "S2")):
        student.patch("me/team/", focus=focus)
    put_game(room.games[0])
    put_review(room.games[0])
    return room
