import json

import pytest
from django.db import transaction
from django.test import Client

from tests.security.school import School, make_accounts
from tests.support.classroom import Caller


def send(method, path, body, headers):
    data = "" if body is None else body if isinstance(body, bytes) else json.dumps(body)
    return Client().generic(method, path, data, content_type="application/json", headers=headers)


@pytest.fixture(scope="module")
def _school(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield School(send, make_accounts("school.example"))
        transaction.set_rollback(True)


@pytest.fixture
def school(_school, db):
    """In process. It is built once for a module, and what a test changes is rolled back."""
    return _school


@pytest.fixture
def stranger(db):
    return Caller(send)
