from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts.links import password_link
from accounts.models import Instructor
from accounts.passwords import TRIES
from tests.support.classroom import Caller

OLD, NEW = "a long classroom phrase", "another phrase entirely"


@pytest.fixture
def colleague(instructor, new_instructor):
    colleague = new_instructor("colleague@school.example")
    colleague.account.set_password(OLD)
    colleague.account.save()
    return colleague


def signed_in(password=OLD):
    client = Client()
    assert client.login(username="colleague@school.example", password=password)
    return client


def test_a_token_is_shown_once_and_only_its_owner_revokes_it(instructor, colleague, send):
    made = colleague.post("account/tokens/", name="Grades")
    program, path = Caller(send, made["token"]), f"account/tokens/{made['id']}/"
    assert program.patch("account/", name="Dr Kim")["name"] == colleague.get("account/")["name"] == "Dr Kim"
    assert (
        made["token"] not in colleague.ask("GET", "account/tokens/").text + signed_in().get("/account/").text
    )
    assert instructor.ask("DELETE", path).status_code == 404
    colleague.ok("DELETE", path)
    assert program.ask("GET", "account/").status_code == 401


def test_changing_a_password_signs_out_other_browsers_and_voids_links(colleague):
    here, there, link = signed_in(), signed_in(), password_link(colleague.account)
    for current, new, status in (("wrong", NEW, 400), (OLD, "password", 400), (OLD, NEW, 204)):
        body = {"current": current, "new": new}
        assert here.post("/api/v1/account/password/", body, "application/json").status_code == status
    assert [client.get("/account/").status_code for client in (here, there, signed_in(NEW))] == [
        200,
        302,
        200,
    ]
    assert here.get(link).status_code == 404


def test_guessing_the_current_password_is_slowed(colleague):
    for guess in [*["wrong"] * TRIES, OLD]:
        answer = colleague.ask("POST", "account/password/", {"current": guess, "new": NEW})
    assert "Too many tries" in answer.json()["detail"]


def test_the_administrators_reset_link_takes_the_account_back_from_everyone(instructor, colleague, client):
    before = signed_in()
    link = urlsplit(instructor.post(f"instructors/{colleague.account.id}/reset-link/")["url"]).path
    assert client.get(link).status_code == 200
    assert not colleague.get("account/")["is_administrator"]
    client.post(link, {"password": NEW})
    assert [browser.get("/account/").status_code for browser in (before, signed_in(NEW))] == [302, 200]
    assert colleague.ask("GET", "account/").status_code == 401


def test_the_administrator_invites_a_new_colleague(instructor, client):
    link = urlsplit(instructor.post("instructors/", email="New@School.example")["url"]).path
    client.post(link, {"password": NEW})
    assert Instructor.objects.get(email="new@school.example").check_password(NEW)
    assert instructor.ask("POST", "instructors/", {"email": "new@school.example"}).status_code == 409
    assert len(instructor.get("instructors/")) == 2


def test_nobody_else_gets_a_link_into_an_account(instructor, colleague):
    reset = f"instructors/{instructor.account.id}/reset-link/"
    assert colleague.ask("POST", reset).status_code == 403
    assert colleague.ask("POST", "instructors/", {"email": "owner@school.example"}).status_code == 403
    assert colleague.ask("GET", "instructors/").status_code == 403
    assert "owner@" not in signed_in().get("/account/").text
    assert instructor.ask("POST", reset).status_code == 403
    assert not instructor.account.password_links.exists()
