import json
import re

from django.test import Client

from classrooms.models import ChatMessage, Course, Device, Reflection, RosterEntry, Student, Team
from classrooms.privacy.inventory import HOLDINGS
from classrooms.privacy.people import person_in
from games.models import Entry, Game
from tests.support.classroom import Class, check_exports_against_record
from tests.support.personal import ZOE, everything_stored

OWN = [
    *(f"own-{what}" for what in ("journal", "chat", "reflection", "rating", "reason", "vote")),
    *("own-subject", "own-passback", "canvas-771", "sis-771", "Zazzle", *list(ZOE.values())[1:]),
]


def test_a_students_export_has_all_of_theirs_and_no_secret_or_classmates_words(room):
    person = person_in(Course.objects.get(), RosterEntry.objects.get(name=ZOE["name"]).id)
    assert [holding for holding in HOLDINGS if not holding.rows(person)] == []  # or the fixture falls short
    response = room.instructor.ask("GET", room.person)
    assert "zo%C3%AB-quill-data.json" in response["Content-Disposition"]
    text = response.getvalue().decode()
    assert [mark for mark in (*OWN, "own-answer") if mark not in text] == []
    assert not re.search("in-confidence|led us well|wanted this|pass-|digest", text)
    dossier = json.loads(text)
    assert dossier["grades"] == [{"session": "Strategy", "status": "overridden", "points": 71, "of": 100}]
    assert len(dossier["moves"]) == Entry.objects.filter(game=room.games[0], player=room.zoe.id).count() >= 2
    by_session_id = f"courses/{room.course}/people/{room.zoe.id}/?with_ratings=true"
    (rating,) = json.loads(room.instructor.ask("GET", by_session_id).getvalue())["ratings_received"]
    assert (rating["comment"], "Ben" in str(rating)) == ("in-confidence", False)


def test_an_erased_student_is_nowhere_and_the_games_are_whole(room):
    teacher, game = room.instructor, room.games[0]
    record, results = teacher.get(f"games/{game}/record/"), room.export("results")
    marks = [*OWN, "own-key", "in-confidence", "Zoë", r"Zo\\u00eb", "zoë", "zoe ", "Quill", "ZQ@", "Mum"]
    marks += [room.zoe.id, room.zoe.id.replace("-", ""), room.entry.replace("-", "")]

    def found():
        stored = str(everything_stored())
        return [mark for mark in marks if mark in stored]

    assert found() == marks
    teacher.ok("DELETE", room.person)
    assert found() == []
    assert (room.zoe.ask("GET", "me/").status_code, teacher.ask("GET", room.person).status_code) == (401, 404)
    assert not Game.objects.filter(id=room.practice).exists()

    after = teacher.get(f"games/{game}/record/")
    assert (after["actions"], after["zones"][0]["headline"]) == (record["actions"], "[erased] resigns")
    assert [row["cash"] for row in room.export("results")] == [row["cash"] for row in results]
    check_exports_against_record(game, after, *map(room.export, ("decisions", "payments", "results")))
    assert {"[erased] wanted this", "[erased] will regret it"} <= set(
        Entry.objects.values_list("note", flat=True)
    )
    assert {each.text for each in ChatMessage.objects.all()} == {
        "mail [erased] or ask [erased]",
        "[erased] writes with a quill",
    }
    assert Reflection.objects.get().text == "[erased] led us well"
    team = Team.objects.get(members=room.ben.me["id"])
    assert team.name == team.roster_team == RosterEntry.objects.get(name="Ben Okafor").team == "Team 1"
    assert len(teacher.get(f"{room.path}grades/")["grades"]) == 3
    assert teacher.get(f"{room.path}debrief/")["slides"]
    assert room.ben.get("me/report/")["reports"][0]["members"] == ["Ben Okafor"]


def test_erasing_a_guest_in_play_hands_the_seat_to_a_bot_and_spares_namesakes(instructor):
    room = Class(instructor, team_size=1)
    other = Class(instructor, course=room.course, team_size=1)
    erased, rival, namesake = room.join("Alex"), room.join("Alex Byrne"), other.join("Alex")
    for each in (room, other):
        each.do("start")
    rival.post("me/chat/", text="Alex Byrne beats Alex")
    namesake.post("me/chat/", text="Alex here")
    seat, people = erased.me["seat"], f"courses/{room.course}/people/"
    assert [len(person["sessions"]) for person in instructor.get(people)] == [1, 1, 1]
    instructor.ok("DELETE", f"{people}{erased.me['id']}/")
    assert rival.state["companies"][seat - 1]["bot"]
    assert [each.text for each in ChatMessage.objects.order_by("id")] == [
        "Alex Byrne beats [erased]",
        "Alex here",
    ]
    assert (rival.me["name"], namesake.me["name"]) == ("Alex Byrne", "Alex")


def test_a_nickname_cannot_wreck_the_rules_or_others_sentences(instructor):
    room = Class(instructor, team_size=1)
    rival, *pranksters = [room.join(name) for name in ("Ada", "operate", "T3", "I", "Team")]
    room.do("start")
    room.do("zones", headline="Boom", cells=["T3"], on=["operate"], amount=2)
    rival.post("me/chat/", text="I say we operate as a team")
    zones, names = list(Game.objects.values_list("zones")), list(Team.objects.values_list("name"))
    for student in pranksters:
        instructor.ok("DELETE", f"courses/{room.course}/people/{student.me['id']}/")
    assert ChatMessage.objects.get().text == "I say we operate as a team"
    assert (list(Game.objects.values_list("zones")), list(Team.objects.values_list("name"))) == (zones, names)


def test_a_removed_student_can_be_found_and_erased_under_their_later_name(instructor):
    room, laptop = Class(instructor), Client()
    student = room.join("rudeword").me["id"]
    instructor.patch(f"{room.path}students/{student}/", name="Politer")
    instructor.ok("DELETE", f"{room.path}students/{student}/")
    laptop.force_login(instructor.account)
    assert student in laptop.get(f"/courses/{room.course}/privacy/?q=polit").text
    assert student not in laptop.get(f"/courses/{room.course}/privacy/?q=ada").text
    instructor.ok("DELETE", f"courses/{room.course}/people/{student}/")
    assert not re.search("rudeword|Politer", str(everything_stored()))


def test_a_deleted_course_leaves_nothing_and_touches_no_other(room, new_instructor):
    teacher, route = room.instructor, f"courses/{room.course}/delete/"
    playing = Class(teacher, 2, course=room.course)
    assert teacher.ask("POST", route, {"name": "Strategy"}).status_code == 409
    playing.do("end")
    assert teacher.ask("POST", route, {"name": "Other"}).status_code == 400
    assert teacher.get(f"courses/{room.course}/")["archived"] is False
    teacher.post(route, name="strategy")
    left = {table for table, rows in everything_stored().items() if rows}
    assert {table for table in left if table.startswith(("classrooms", "games"))} == {"classrooms_platform"}

    kept, gone = (Class(new_instructor(f"{name}@school.example"), 2) for name in ("kept", "gone"))
    gone.do("end")
    Device.objects.get(current=kept.students[0].me["id"]).students.add(gone.students[0].me["id"])
    gone.instructor.post(f"courses/{gone.course}/delete/", name="My classes")
    assert (Student.objects.count(), Device.objects.count()) == (2, 2)
    assert kept.team(1)[0].act()["version"]
