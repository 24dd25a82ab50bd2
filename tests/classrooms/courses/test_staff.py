from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Instructor
from classrooms.models import Invitation

ACCOUNT = {"name": "Tia", "email": "Tia@School.example", "password": "a long classroom phrase"}


@pytest.fixture
def base(instructor):
    return f"courses/{instructor.post('courses/', name='Strategy')['id']}/"


@pytest.fixture
def invite(instructor, base):
    def invite(role="assistant", by=instructor):
        return urlsplit(by.post(f"{base}invitations/", role=role)["url"]).path

    return invite


def roles(instructor, base):
    return {post["email"].split("@")[0]: post["role"] for post in instructor.get(f"{base}staff/")}


def test_row_17_a_link_survives_being_opened_and_is_spent_by_one_post(instructor, base, invite, client):
    link = invite()
    signed_in = Client()
    signed_in.force_login(Instructor.objects.create(email="reader@school.example"))
    for scan in (client.get, client.head, client.options, signed_in.get):
        assert scan(link).status_code == 200
    assert client.post(link, {**ACCOUNT, "password": "short"}).status_code == 200
    assert roles(instructor, base) == {"owner": "owner"}

    assert client.post(link, ACCOUNT).url == f"/{base}"
    assert client.get(f"/{base}").status_code == 200
    assert roles(instructor, base) == {"owner": "owner", "tia": "assistant"}
    assert Client().post(link, {**ACCOUNT, "email": "late@school.example"}).status_code == 404
    assert not Instructor.objects.filter(email="late@school.example").exists()


def test_an_invitation_never_sets_the_password_of_an_account_that_exists(instructor, invite, client):
    link = invite()
    page = client.post(link, {**ACCOUNT, "email": "OWNER@school.example"})
    assert "already has an account" in page.text
    assert Instructor.objects.get().password == instructor.account.password
    assert client.get(link).status_code == 200


def test_an_account_accepts_and_nobody_is_demoted_by_a_link(instructor, base, invite, new_instructor, client):
    tia, link = new_instructor("tia@school.example"), invite()
    assert instructor.post(link[1:])["role"] == "owner"
    client.force_login(tia.account)
    assert client.post(link).url == f"/{base}"
    assert tia.post(invite("instructor")[1:])["role"] == "instructor"
    assert instructor.get(f"{base}invitations/") == []


def test_old_and_withdrawn_links_are_refused(instructor, base, invite, client):
    old = invite()
    Invitation.objects.update(expires_at=timezone.now())
    withdrawn = invite()
    [listed] = instructor.get(f"{base}invitations/")
    assert "url" not in listed
    instructor.ok("DELETE", f"{base}invitations/{listed['id']}/")
    assert [client.post(link, ACCOUNT).status_code for link in (old, withdrawn)] == [404, 404]


@pytest.mark.parametrize("step", [("DELETE", None), ("PATCH", {"role": "assistant"})])
def test_a_course_keeps_an_owner_and_a_former_owners_links_lapse(
    instructor, base, invite, new_instructor, client, step
):
    tia = new_instructor("tia@school.example")
    tia.post(invite()[1:])
    mine, hers = (f"{base}staff/{post['id']}/" for post in instructor.get(f"{base}staff/"))
    method, body = step
    assert instructor.ask(method, mine, body).status_code == 409
    instructor.patch(hers, role="owner")
    link = invite()
    tia.ok(method, mine, body)
    assert client.get(link).status_code == 404
    assert roles(tia, base).get("owner") == (body and "assistant")


def test_anyone_may_leave(instructor, base, invite, new_instructor):
    tia = new_instructor("tia@school.example")
    tia.post(invite()[1:])
    tia.ok("DELETE", f"{base}staff/{tia.get(f'{base}staff/')[1]['id']}/")
    assert tia.ask("GET", base).status_code == 404
