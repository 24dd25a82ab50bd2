"""Where a verified launch leads: a student to their session, and staff to their course."""

import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

import msgspec
from django.contrib.auth import login
from django.core import signing
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import Instructor
from classrooms.joining import services as joining
from classrooms.lms import courses, handshake, members
from classrooms.lms.claims import Launch
from classrooms.lms.views import shows_refusals_in_frames
from classrooms.models import Loan, Platform, Role, RosterEntry, Session, Status
from classrooms.room import changing
from classrooms.visitors import browser_device, remember_device
from games.refused import Refused

TO_DECIDE = timedelta(minutes=15)
_PENDING, _SALT = "lti_launch", "lti-student"


@shows_refusals_in_frames
def enter(request: HttpRequest, ticket: str) -> HttpResponse:
    platform, launch = handshake.collect(request, ticket)
    if launch.post:
        return _admit_staff(request, platform, launch, {})
    if not launch.is_student:
        raise Refused(403, _("Only this course's students and instructors can open this."))
    connection = courses.connection_of(platform, launch)
    if connection is None:
        raise _not_connected()
    entry = members.entry_of(connection, launch)
    if session := courses.session_of(connection, launch):
        return _seat(request, entry, session)
    sessions = _sessions_for(entry)
    if len(sessions) == 1 and sessions[0].status != Status.ENDED and not launch.session_id:
        return _seat(request, entry, sessions[0])
    context = {
        "course": connection.course,
        "sessions": sessions,
        "ticket": signing.dumps(str(entry.id), salt=_SALT),
    }
    return render(request, "lms/sessions.html", context)


@require_POST
def pick_session(request: HttpRequest) -> HttpResponse:
    with suppress(signing.BadSignature, RosterEntry.DoesNotExist):
        entry_id = signing.loads(request.POST.get("ticket", ""), salt=_SALT, max_age=TO_DECIDE)
        entry = RosterEntry.objects.get(id=entry_id)
        for session in _sessions_for(entry):
            if str(session.id) == request.POST.get("session"):
                return _seat(request, entry, session)
    raise _too_old()


@never_cache
def welcome(request: HttpRequest) -> HttpResponse:
    """The questions of an instructor's first launch."""
    since, *pending = request.session.get(_PENDING, [0])
    if time.time() - since > TO_DECIDE.total_seconds():
        raise _too_old()
    return _admit_staff(request, *handshake.restore(*pending), request.POST.dict())


def _sessions_for(entry: RosterEntry) -> list[Session]:
    theirs = Q(id__in=entry.claims.values("session"))
    sessions = Session.objects.filter(
        theirs | ~Q(status=Status.ENDED), course=entry.course_id, played_by_bots=False
    )
    claimed = set(entry.claims.values_list("session", flat=True))
    return [each for each in sessions.order_by("-created_at") if each.id in claimed or _may_join(entry, each)]


def _may_join(entry: RosterEntry, session: Session) -> bool:
    return joining.roster_of(session).filter(id=entry.id).exists()


def _seat(request: HttpRequest, entry: RosterEntry, session: Session) -> HttpResponse:
    with changing(session.id):  # or the second of two launches at once would find its own name claimed
        device, secret = browser_device(request)
        if student := session.students.filter(roster_entry=entry, removed_at=None).first():
            joining.use_device(device, student)
            Loan.objects.filter(device=device, student=student).delete()  # the platform says it is theirs
        elif _may_join(entry, session):
            joining.join(session, device, entry.name, entry.id)
        else:
            detail = _("This session is for section %s. Ask your instructor to put you in it.")
            raise Refused(403, detail % session.section)
    return remember_device(redirect("play"), secret)


def _admit_staff(
    request: HttpRequest, platform: Platform, launch: Launch, answers: dict[str, Any]
) -> HttpResponse:
    assert launch.post
    connection = courses.connection_of(platform, launch)
    if connection is None and launch.post != Role.INSTRUCTOR:
        raise _not_connected()

    instructor = courses.known_account(platform, launch)
    if instructor is None:
        here = request.user if isinstance(request.user, Instructor) else None
        # An address proves nothing: an account that exists is joined only by someone signed in to it.
        if (here or courses.address_is_taken(launch)) and "account" not in answers:
            return _ask(request, platform, launch, {"asks": "account"})
        instructor = courses.bind_account(
            platform, launch, here if answers.get("account") == "this" else None
        )
    if request.user != instructor:
        login(request, instructor)

    if connection is None:
        owned = list(courses.connectable(instructor))
        if owned and "course" not in answers:
            return _ask(request, platform, launch, {"asks": "course", "courses": owned})
        chosen = next((course for course in owned if str(course.id) == answers["course"]), None)
        connection = courses.connect(platform, launch, instructor, chosen)
        with suppress(Refused):  # the roster's page offers it again, and says what went wrong
            members.sync(connection)
    courses.appoint(connection, instructor, launch.post)
    request.session.pop(_PENDING, None)
    session = courses.session_of(connection, launch)
    return redirect("dashboard", session.id) if session else redirect("course", connection.course_id)


def _ask(request: HttpRequest, platform: Platform, launch: Launch, context: dict[str, Any]) -> HttpResponse:
    if (
        request.resolver_match
        and request.resolver_match.url_name == "lti-welcome"
        and request.method == "GET"
    ):
        return render(request, "lms/welcome.html", {"platform": platform, "launch": launch, **context})
    request.session[_PENDING] = [time.time(), str(platform.id), msgspec.to_builtins(launch)]
    return redirect("lti-welcome")


def _not_connected() -> Refused:
    return Refused(409, _("This course is not set up yet. Its instructor needs to open this link first."))


def _too_old() -> Refused:
    return Refused(400, _("This page is too old. Open the link in your course again."))
