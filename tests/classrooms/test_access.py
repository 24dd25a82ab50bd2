"""Every route that names a course, a session or a game, against everyone who has no business there."""

import re
import uuid

import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from classrooms import urls
from classrooms.models import Staff
from tests.support.classroom import Caller, Class


def filled(pattern, ids):
    others = {"uuid": str(uuid.uuid4()), "int": "1"}
    return re.sub(
        r"<(\w+):(\w+)>", lambda found: ids.get(found[2]) or others.get(found[1], "results"), str(pattern)
    )


def owned(routes):
    return [route for route in routes if re.search("course_id|session_id|game_id", str(route.pattern))]


@pytest.fixture
def room(instructor):
    room = Class(instructor, 4, team_size=1)
    room.ids = {"course_id": room.course, "session_id": room.id, "game_id": room.games[0]}
    room.ids["student_id"] = room.students[0].me["id"]
    return room


def test_outsiders_get_404_from_every_endpoint(room, new_instructor, send):
    colleague = new_instructor("colleague@school.example")
    other_table, player = room.team(1, table=1)[0], room.team(1)[0]
    before = room.dashboard
    for route in owned(urls.api):
        path = filled(route.pattern, room.ids)
        outsiders = [Caller(send), colleague, other_table, *([] if path.startswith("games/") else [player])]
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
            if hasattr(route.callback.view_class, method.lower()):
                for outsider in outsiders:
                    response = outsider.ask(method, path, {})
                    assert (response.status_code, "detail" in response.json()) == (404, True), (method, path)
    assert room.dashboard == before
    assert colleague.get("sessions/") == colleague.get("courses/") == []
    assert colleague.ask("POST", "sessions/", {"name": "Mine", "course": room.course}).status_code == 404


def test_outsiders_see_no_instructors_page(room, new_instructor):
    colleague, student = Client(), Client()
    colleague.force_login(new_instructor("colleague@school.example").account)
    student.cookies["ofmos_device"] = room.team(1, table=1)[0].token
    for route in owned(urls.pages):
        path = "/" + filled(route.pattern, room.ids)
        assert colleague.get(path).status_code == 404, path
        response = student.get(path)
        assert response.status_code == 404 or response.url.startswith("/sign-in/"), path


def test_only_an_instructor_makes_a_session(room, send):
    callers = (Caller(send), Caller(send, "made-up"), room.students[0])
    assert [caller.ask("POST", "sessions/", {"name": "x"}).status_code for caller in callers] == [
        401,
        401,
        403,
    ]


def test_an_assistant_runs_the_room_and_no_more(room, new_instructor):
    assistant = new_instructor("assistant@school.example")
    Staff.objects.create(course_id=room.course, instructor=assistant.account, role="assistant")
    assistant.post(f"{room.path}pause/")
    assistant.patch(room.path, locked=True)
    for method, route in (
        ("POST", "end/"),
        ("POST", "zones/"),
        ("GET", "exports/results.csv"),
        ("PATCH", ""),
    ):
        assert assistant.ask(method, room.path + route, {"name": "x"}).status_code == 403


def test_a_cookie_alone_cannot_be_used_by_another_site(room):
    phone = Client(enforce_csrf_checks=True)
    phone.cookies["ofmos_device"] = room.students[0].token
    assert phone.get("/api/v1/me/").status_code == 200
    assert phone.post("/api/v1/me/chat/", {"text": "hi"}, "application/json").status_code == 403


def test_a_post_without_its_last_slash_is_not_turned_into_a_get(instructor):
    assert instructor.ask("POST", "sessions", {"name": "x"}).status_code == 308


def test_an_unknown_route_answers_in_json(send):
    response = Caller(send).ask("GET", "games/7/")
    assert (response.status_code, "detail" in response.json()) == (404, True)


def test_the_schema_is_valid_and_describes_every_route(send, capsys):
    schema = SchemaGenerator().get_schema(public=True)
    validate_schema(schema)
    assert capsys.readouterr().err == ""
    assert len(schema["paths"]) >= len(urls.api)
    assert Caller(send).get("schema/")["paths"].keys() == schema["paths"].keys()
