from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from classrooms.joining import throttle
from classrooms.joining.codes import ALPHABET
from classrooms.models import Device, RejoinPass, RosterEntry
from tests.support.classroom import Caller, Class, Student


@pytest.fixture
def stranger(send):
    return Caller(send)


def test_a_code_has_no_look_alike_characters_and_forgives_how_it_is_typed(instructor, stranger):
    room = Class(instructor)
    assert set(room.code) <= set(ALPHABET)
    assert not set(ALPHABET) & set("0OQD1IL2Z5S6G8BUV")
    typed = f" {room.code[:3].lower()}-{room.code[3:]} "
    assert stranger.ask("POST", "join/", {"code": typed, "name": "Ann"}).status_code == 201


@pytest.mark.parametrize(
    ("change", "status"), [({"code": "000000"}, 404), ({"name": " \n"}, 400), ({"name": "x" * 81}, 400)]
)
def test_a_bad_join_changes_nothing(instructor, stranger, change, status):
    room = Class(instructor)
    response = stranger.ask("POST", "join/", {"code": room.code, "name": "Ann", **change})
    assert (response.status_code, bool(response.json()["detail"])) == (status, True)
    assert not Device.objects.exists()


def test_a_locked_or_ended_session_takes_nobody(instructor, stranger):
    room = Class(instructor, 1)
    instructor.patch(room.path, locked=True)
    assert stranger.ask("POST", "join/", {"code": room.code, "name": "Ann"}).status_code == 403
    room.do("end")
    assert stranger.ask("POST", "join/", {"code": room.code, "name": "Ann"}).status_code == 409


def test_the_lobby_of_an_archived_course_takes_nobody(instructor, stranger):
    room = Class(instructor)
    instructor.post(f"courses/{room.course}/archive/")
    assert stranger.ask("POST", "join/", {"code": room.code, "name": "Ann"}).status_code == 409


def test_a_campus_on_one_address_gets_in_while_guessing_is_stopped(instructor, stranger, monkeypatch):
    """Field fault 1."""
    monkeypatch.setattr(throttle, "time", SimpleNamespace(time=lambda: 0))  # all within one minute
    room = Class(instructor)

    def status(code, address="127.0.0.1"):
        body = {"code": code, "name": "Ann"}
        return Client().post("/api/v1/join/", body, "application/json", REMOTE_ADDR=address).status_code

    for number in range(400):
        if number % 3 == 0:
            assert status("XXXXX") == 404
        assert status(room.code) == 201
    assert {status("XXXXX") for _ in range(200)} == {404, 429}
    assert status(room.code) == 201
    assert [status("XXXXX", "127.0.0.2") for _ in range(101)][-2:] == [404, 429]
    assert status(room.code, "127.0.0.2") == 429  # a lucky guess looks like any other


def test_a_name_alone_never_opens_a_seat(instructor):
    room = Class(instructor, 1, start=False)
    assert room.join("Student 1").me["id"] != room.students[0].me["id"]
    page = Client().post(f"/join/{room.code}/", {"name": "student 1"})
    assert b"ask a teammate or your instructor for a pass" in page.content


def test_a_pass_works_once_and_only_by_post(instructor):
    """Field fault 17."""
    room = Class(instructor, 2)
    lost, mate = room.students
    lost_id = lost.me["id"]
    assert mate.ask("POST", "me/passes/", {"student": lost_id}).status_code == 409  # still here
    cache.delete(f"present:{lost_id}")
    link = f"/join/{mate.post('me/passes/', student=lost_id)['code']}/"
    assert room.dashboard["log"][0]["summary"] == "Student 2 gave Student 1 a pass for another device"
    assert Client().get(link).status_code == Client().head(link).status_code == 200
    phone = Client()
    assert phone.post(link).url == "/play/"
    assert phone.get("/api/v1/me/").json()["id"] == lost.me["id"]
    assert Client().post(link).status_code == 404


def test_a_pass_comes_from_a_teammate_or_the_instructor_and_runs_out(instructor, stranger):
    room = Class(instructor, 2, team_size=1)
    lost, rival = room.students
    assert rival.ask("POST", "me/passes/", {"student": lost.me["id"]}).status_code == 404
    route = f"students/{lost.me['id']}/pass"
    again = Student(stranger.send, stranger.post("join/", code=room.do(route)["code"])["token"])
    assert again.me["id"] == lost.me["id"]
    code = room.do(route)["code"]
    RejoinPass.objects.update(expires_at=timezone.now())
    assert stranger.ask("POST", "join/", {"code": code}).status_code == 404


def test_a_browser_returns_to_each_session_that_it_joined(instructor):
    rooms, phone = [Class(instructor), Class(instructor)], Client()
    for room, name in zip(rooms, ("Ann", "Annie"), strict=True):
        phone.post(f"/join/{room.code}/", {"name": name})
    assert phone.get(f"/join/{rooms[0].code}/").url == "/play/"
    assert phone.get("/api/v1/me/").json()["name"] == "Ann"
    phone.post("/leave/")
    assert phone.get("/api/v1/me/").status_code == 404


def test_students_claim_roster_names_and_a_wrong_claim_is_undone(instructor, stranger):
    room = Class(instructor, teaming="roster")
    for student_id, team in (("004104", "Blue"), ("004105", "Red")):
        RosterEntry.objects.create(course_id=room.course, name="Sam Lee", student_id=student_id, team=team)
    blue, red = sorted(stranger.get(f"join/{room.code}/")["roster"], key=lambda entry: entry["name"])
    assert (blue["name"], red["name"]) == ("Sam Lee (…104)", "Sam Lee (…105)")
    sam = room.join("", roster_entry=blue["id"])
    assert (sam.me["name"], sam.me["team_name"]) == ("Sam Lee", "Blue")
    assert stranger.ask("POST", "join/", {"code": room.code, "roster_entry": blue["id"]}).status_code == 409
    instructor.patch(f"{room.path}students/{sam.me['id']}/", roster_entry=red["id"])
    assert sam.me["team_name"] == "Red"
    assert instructor.get(f"{room.path}unclaimed/") == [blue]


def test_no_two_teams_share_a_name_when_lasting_teams_come_late(instructor):
    room = Class(instructor, 1, teaming="roster")
    long = "The Strategic Management Study Group No. "
    for name, team in (("Ann", "Team 1"), ("Ben", "Team 1"), ("Cy", f"{long}1"), ("Di", f"{long}2")):
        RosterEntry.objects.create(course_id=room.course, name=name, team=team)
        room.join(name)
    names = [student.me["team"] for student in room.students]
    assert names == ["Team 1", "Team 1 (2)", "Team 1 (2)", long[:40], f"{long[:36]} (2)"]


def test_a_latecomer_fills_a_short_team_then_a_bots_seat_then_the_smallest_team(instructor):
    room = Class(instructor, 1)
    seats = [room.join(f"Late {number}").me["seat"] for number in range(4)]
    assert seats == [1, 2, 2, 1]
    assert [company["bot"] for company in room.students[0].state["companies"]] == [None, None]


def test_a_session_started_empty_seats_whoever_comes(instructor):
    room = Class(instructor, team_size=1)
    assert room.do("start")["games"] == []
    assert [room.join(name).me["seat"] for name in ("Ann", "Bo")] == [1, 2]


def test_a_latecomer_joins_no_company_that_is_out_or_handed_to_a_bot(instructor):
    room = Class(instructor, 3, companies=3, team_size=1)
    room.team(1)[0].act("concede")
    room.do("seats", game=room.games[0], seat=2, bot=True)
    assert room.join("Late").me["seat"] == 3


def test_a_table_opened_after_the_bell_meets_it_and_none_opens_once_play_is_over(instructor):
    room = Class(instructor, 2, team_size=1)
    room.do("bell", rounds=1)
    late = room.join("Late")
    room.do("teams", students=[late.me["id"]])
    assert late.state["rounds"] == 2
    room.do("end", games=room.games)
    later = room.join("Later")
    assert later.me["game"] is None
    room.do("rematch")
    assert later.state["rounds"] == 150
