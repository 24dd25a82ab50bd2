"""A class that played the hand-worked game, whose grades were worked out by hand too."""

from classrooms.models import Seat
from games.models import Entry
from tests.support.worked_class import put_game, put_review


def play_worked_game(room):
    """The first two students are the Ants, who win, and the next two the Bees. The first of each makes every move."""
    ids = {student["name"]: student["id"] for student in room.dashboard["students"]}
    names = [student.me["name"] for student in room.students]
    for team, members in (("Ants", names[:2]), ("Bees", names[2:4])):
        room.do("teams", name=team, students=[ids[name] for name in members])
    room.do("start")
    game = room.games[0]
    assert [seat.team.name for seat in Seat.objects.filter(table__game=game)] == ["Ants", "Bees"]
    put_game(game)
    put_review(game)
    for seat, name in ((1, names[0]), (2, names[2])):
        Entry.objects.filter(game=game, seat=seat, made_by="student").update(player=ids[name])


def grades_of(room):
    return {grade["name"]: grade for grade in room.instructor.get(f"{room.path}grades/")["grades"]}


def points_of(room):
    return {name: grade["points"] for name, grade in grades_of(room).items()}


def override(room, name, points, reason=""):
    path = f"{room.path}grades/overrides/{grades_of(room)[name]['id']}/"
    return room.instructor.ask("PUT", path, {"points": points, "reason": reason})
