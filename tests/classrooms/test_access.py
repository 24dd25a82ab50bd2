"""What holds across the API. Who may use each route is in tests/security/routes.txt."""

import pytest
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from classrooms import urls
from tests.support.classroom import Caller, Class


@pytest.fixture
def room(instructor):
    return Class(instructor, 4, team_size=1)


def test_a_colleague_lists_nothing_of_anothers(room, new_instructor):
    colleague = new_instructor("colleague@school.example")
    assert colleague.get("sessions/") == colleague.get("courses/") == []


def test_only_an_instructor_makes_a_session(room, send):
    callers = (Caller(send), Caller(send, "made-up"), room.students[0])
    assert [caller.ask("POST", "sessions/", {"name": "x"}).status_code for caller in callers] == [
        401,
        401,
        403,
    ]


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
