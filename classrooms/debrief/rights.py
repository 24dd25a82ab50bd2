"""Staff see everything of the debrief; a student sees their own part, once it is released."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from classrooms import access
from classrooms.joining.loans import require_own_seat
from classrooms.models import Session, Student, Table
from classrooms.visitors import Visitor
from games.refused import Refused


def _require_released(session: Session) -> None:
    if not session.show_reports:
        raise Refused(404, _("Your instructor has not released the team reports yet."))


def reader_of(visitor: Visitor, session: UUID | None = None) -> Student:
    student = access.student_in(visitor, session) if session else access.student_of(visitor)
    _require_released(student.session)
    require_own_seat(visitor.device, student)
    if student.team_id is None:
        raise Refused(404, _("You were in no team, so you have no report."))
    return student


def table_to_replay(visitor: Visitor, game_id: UUID) -> tuple[Table, access.Place]:
    place = access.place_at(visitor, game_id)
    table = get_object_or_404(Table.objects.select_related("game", "session"), game=game_id)
    if not place.is_staff:
        _require_released(table.session)
    return table, place


def with_reports(visitor: Visitor, student: Student | None) -> list[Session]:
    """The student's sessions whose reports are out, latest first. On a shared device, others go by other names."""
    if student is None or visitor.device is None:
        return []
    joined = visitor.device.students.filter(session__show_reports=True, team__isnull=False, removed_at=None)
    theirs = joined.filter(name__iexact=student.name).select_related("session")
    return [each.session for each in theirs.order_by("-joined_at")]
