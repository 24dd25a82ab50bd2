from typing import TypedDict

from django.db import transaction
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.address import room_url
from classrooms.api import Body, Endpoint, LineField, describe
from classrooms.joining import services, throttle
from classrooms.joining.codes import join_url, qr_code
from classrooms.models import RejoinPass, Student
from classrooms.models.students import MAX_NAME_LENGTH
from classrooms.visitors import new_device


class JoinBody(Body):
    code = serializers.CharField(max_length=100, help_text="A session's code, or a student's pass.")
    name = LineField(max_length=MAX_NAME_LENGTH, allow_blank=True, default="")
    roster_entry = serializers.UUIDField(required=False, default=None, allow_null=True)


class Joined(TypedDict):
    token: str


class RosterName(TypedDict):
    id: str
    name: str


class Door(TypedDict):
    session: str
    roster: list[RosterName]


class PassAnswer(TypedDict):
    name: str
    code: str
    url: str
    qr_code: str


def pass_answer(request: Request, student: Student, lender: Student | None = None) -> Response:
    code = services.issue_pass(student, lender)
    url = join_url(room_url(request), code)
    return Response(PassAnswer(name=student.name, code=code, url=url, qr_code=qr_code(url)), 201)


class Join(Endpoint):
    authentication_classes = []

    @describe("join", JoinBody, Joined, 201)
    def post(self, request: Request) -> Response:
        """Joins by `name`, or by claiming a `roster_entry`. A pass needs neither."""
        body = self.read(JoinBody)
        found = services.look_up(request, body["code"])
        with transaction.atomic():
            device, token = new_device()
            if isinstance(found, RejoinPass):
                student = services.rejoin(found, device)
            else:
                student = services.join(found, device, body["name"], body["roster_entry"])
        throttle.count_join(request, student.session)
        return Response(Joined(token=token), 201)


class JoinCode(Endpoint):
    authentication_classes = []

    @describe("look_up_code", answer=Door)
    def get(self, request: Request, code: str) -> Response:
        """The session that a code opens, and the names on its roster that nobody has claimed."""
        found = services.look_up(request, code)
        if isinstance(found, RejoinPass):
            return Response(Door(session=found.student.session.name, roster=[]))
        services.require_open(found)
        roster = [RosterName(id=str(entry), name=name) for entry, name in services.unclaimed_names(found)]
        return Response(Door(session=found.name, roster=roster))
