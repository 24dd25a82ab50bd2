"""Sends queued grades. What is due is read from the database, so a restart loses nothing.

A score replaces the one before it, and a column is looked for before it is made, so every step is safe to repeat.
"""

import time
from collections.abc import Iterable
from datetime import timedelta
from typing import Any, cast
from uuid import UUID

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem

from classrooms.grades.gradebook import grading_of
from classrooms.lms.calls import Connector, PlatformFault, calling, is_address
from classrooms.lms.registration import is_canvas
from classrooms.models import GradeColumn, Passback, Session
from games.runtime.background import JOBS

PAUSES = [timedelta(seconds=seconds) for seconds in (5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600)]
LONGEST_REST = timedelta(minutes=1)
BATCH_SECONDS = 10  # then a review may have the worker
LEASE = timedelta(minutes=3)


def line_item_of(session: Session) -> LineItem:
    item = LineItem().set_label(session.name).set_score_maximum(grading_of(session).points)
    return item.set_resource_id(str(session.id)).set_tag("ofmos")


def _due() -> QuerySet[Passback]:
    return Passback.objects.filter(due_at__lte=timezone.now())


def hand_out_passbacks() -> None:
    """One column a sweep, and one sender a column, so that a student's scores arrive in order."""
    now = timezone.now()
    due = _due().exclude(column__leased_until__gt=now).order_by("due_at")
    if session_id := due.values_list("column", flat=True).first():
        free = GradeColumn.objects.filter(session=session_id).exclude(leased_until__gt=now)
        if free.update(leased_until=now + LEASE):
            JOBS.enqueue(send_grades, str(session_id))


@shared_task(name="classrooms.send_grades")
def send_grades(session_id: str) -> None:
    stored = GradeColumn.objects.filter(session=UUID(session_id))
    if column := stored.select_related("session", "connection__platform").first():
        rest = _send_batch(column)
        stored.update(leased_until=timezone.now() + rest)


def _send_batch(column: GradeColumn) -> timedelta:
    """Returns how long to leave the platform alone."""
    connection, deadline = column.connection, time.monotonic() + BATCH_SECONDS
    due = list(_due().filter(column=column).select_related("member").order_by("due_at", "id"))
    connector = Connector(connection.platform)
    service = AssignmentsGradesService(
        connector, {"scope": connection.scopes, "lineitems": connection.columns_url}
    )
    try:
        with calling():
            connector.get_access_token(connection.scopes)
            item = LineItem().set_id(column.url or _find_or_make(column, service))
    except PlatformFault as fault:
        return _note(due, fault)
    for passback in due:
        try:
            with calling():
                service.put_grade(_score(passback, column), item)
        except PlatformFault as fault:
            if fault.answered == 404:  # it may have been deleted: the next sending looks for it again
                GradeColumn.objects.filter(pk=column.pk).update(url="")
            if rest := _note([passback], fault):
                return rest
        else:
            _update(passback, state=Passback.State.SENT, detail="", due_at=None)
        if time.monotonic() > deadline:
            break
    return timedelta()


def _find_or_make(column: GradeColumn, service: AssignmentsGradesService) -> str:
    may_look = column.connection.columns_url and service.can_read_lineitem()
    item = service.find_lineitem_by_resource_id(str(column.session_id)) if may_look else None
    if item is None and not (may_look and service.can_create_lineitem()):
        raise PlatformFault(
            _(
                "The platform does not let this tool add a column. Link to this session there, and open the link once."
            )
        )
    url = (item or service.create_lineitem(line_item_of(column.session))).get_id() or ""
    if not is_address(url):
        raise ValueError(url)
    GradeColumn.objects.filter(pk=column.pk).update(url=url)
    return url


def _score(passback: Passback, column: GradeColumn) -> Grade:
    score = Grade().set_user_id(passback.member.subject)
    score.set_timestamp(timezone.now().isoformat(timespec="milliseconds"))
    if is_canvas(column.connection.platform.issuer):
        # Or each sending would use up one of the student's attempts.
        score.set_extra_claims(
            cast(Any, {"https://canvas.instructure.com/lti/submission": {"new_submission": False}})
        )
    if passback.points is None:  # leaving the score out clears it
        return score.set_activity_progress("Initialized").set_grading_progress("NotReady")
    score.set_score_given(passback.points).set_score_maximum(passback.maximum)
    return score.set_activity_progress("Completed").set_grading_progress("FullyGraded")


def _note(passbacks: Iterable[Passback], fault: PlatformFault) -> timedelta:
    rest = timedelta()
    for passback in passbacks:
        changes: dict[str, object] = {
            "detail": fault.detail,
            "attempts": passback.attempts + 1,
            "due_at": None,
        }
        if not fault.passing:
            changes["state"] = Passback.State.REFUSED
        elif passback.attempts >= len(PAUSES):
            changes["state"] = Passback.State.FAILED
        else:
            pause, asked = PAUSES[passback.attempts], timedelta(seconds=fault.wait)
            changes["due_at"] = timezone.now() + max(pause, asked)
            rest = max(min(pause, LONGEST_REST), asked)
        _update(passback, **changes)
    return rest


def _update(passback: Passback, **changes: object) -> None:
    """Unless the instructor has queued a newer grade meanwhile."""
    Passback.objects.filter(id=passback.id, queued_at=passback.queued_at).update(**changes)
