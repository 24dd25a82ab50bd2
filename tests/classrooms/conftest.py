import json

import pytest
from django.test import Client

from accounts.models import Instructor
from accounts.tokens import issue_token
from tests.support.classroom import Caller


@pytest.fixture
def send(db):
    def send(method, path, body, headers):
        data = "" if body is None else body if isinstance(body, bytes) else json.dumps(body)
        return Client().generic(method, path, data, content_type="application/json", headers=headers)

    return send


@pytest.fixture
def new_instructor(send):
    def make(email):
        account = Instructor.objects.create(email=email)
        caller = Caller(send, issue_token(account, "tests"))
        caller.account = account
        return caller

    return make


@pytest.fixture
def instructor(new_instructor):
    return new_instructor("owner@school.example")
