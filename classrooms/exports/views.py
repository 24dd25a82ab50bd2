from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import access
from classrooms.downloads import aside
from classrooms.exports.tables import EXPORTS
from classrooms.models import Role
from classrooms.visitors import visitor_with_cookies


@login_required
def session_exports(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = access.session_for(visitor_with_cookies(request), session_id, Role.INSTRUCTOR)
    return _page(request, f"sessions/{session.id}", course=session.course, session=session)


@login_required
def course_exports(request: HttpRequest, course_id: UUID) -> HttpResponse:
    course = access.course_for(visitor_with_cookies(request), course_id, Role.INSTRUCTOR)
    return _page(request, f"courses/{course.id}", course=course)


def _page(request: HttpRequest, path: str, **context: Any) -> HttpResponse:
    aside.get_ready()
    return render(
        request,
        "exports/exports.html",
        {"path": f"/api/v1/{path}/exports/", "exports": EXPORTS.values(), **context},
    )
