from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms import access
from classrooms.api import one_line
from classrooms.debrief.rights import with_reports
from classrooms.joining import reach, services, throttle
from classrooms.joining.codes import tidy
from classrooms.models import RejoinPass, Session, Student
from classrooms.models.students import MAX_NAME_LENGTH
from classrooms.sessions.teams import enrolled
from classrooms.visitors import browser_device, remember_device, visitor_with_cookies
from games.refused import Refused


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    reach.note_visit(request)
    if code := tidy(request.GET.get("code", "")):
        return redirect("join", code)
    return _code_page(request)


@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    reach.note_visit(request)
    try:
        found = services.look_up(request, code)
        if isinstance(found, RejoinPass):
            return _rejoin(request, found)
        device = visitor_with_cookies(request).device
        if device and (student := device.students.filter(session=found, removed_at=None).first()):
            services.use_device(device, student)
            return redirect("play")
        services.require_open(found)
    except Refused as refusal:
        return _code_page(request, refusal.status, code=code[:20], error=refusal.detail)
    return _join(request, found) if request.method == "POST" else _name_page(request, found)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    if device := visitor_with_cookies(request).device:
        services.leave(device)
    return redirect("home")


def _join(request: HttpRequest, session: Session) -> HttpResponse:
    name = one_line(request.POST.get("name", ""))
    if len(name) > MAX_NAME_LENGTH:
        error = _("A name is at most %d characters.") % MAX_NAME_LENGTH
        return _name_page(request, session, 400, name=name, error=error)
    try:
        entry = UUID(request.POST["roster_entry"])
    except (KeyError, ValueError):
        entry = None
    if not entry and "namesake" not in request.POST and enrolled(session).filter(name__iexact=name).exists():
        return _name_page(request, session, name=name, namesake=True)
    try:
        with transaction.atomic():
            device, secret = browser_device(request)
            student = services.join(session, device, name, entry)
    except Refused as refusal:
        return _name_page(request, session, refusal.status, name=name, error=refusal.detail)
    return _enter(request, student, secret)


def _rejoin(request: HttpRequest, rejoin_pass: RejoinPass) -> HttpResponse:
    if request.method != "POST":  # a link is opened by scanners and previews too
        return render(request, "joining/rejoin.html", {"student": rejoin_pass.student})
    device, secret = browser_device(request)
    return _enter(request, services.rejoin(rejoin_pass, device), secret)


def _enter(request: HttpRequest, student: Student, secret: str) -> HttpResponse:
    throttle.count_join(request, student.session)
    return remember_device(redirect("play"), secret)


def _code_page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    visitor = visitor_with_cookies(request)
    student = access.current_student(visitor)
    context = {"student": student, "reported": with_reports(visitor, student), **context}
    return render(request, "joining/code.html", context, status=status)


def _name_page(request: HttpRequest, session: Session, status: int = 200, **context: Any) -> HttpResponse:
    context = {"session": session, "roster": services.unclaimed_names(session), **context}
    return render(request, "joining/name.html", {**context, "longest": MAX_NAME_LENGTH}, status=status)
