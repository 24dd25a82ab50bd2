from collections import Counter
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.tokens import digest
from classrooms.joining import throttle
from classrooms.joining.codes import PASS_LENGTH, new_code, tidy
from classrooms.live import presence
from classrooms.live.nudges import nudge
from classrooms.models import Device, Loan, RejoinPass, RosterEntry, Session, Status, Student, Teaming
from classrooms.models.students import MAX_NAME_LENGTH
from classrooms.room import changing
from classrooms.rosters.entries import in_section
from classrooms.sessions import seating, teams
from games.refused import Refused
from games.runtime.prepared import prepared

MAX_STUDENTS = 5000
PASS_LIFETIME = timedelta(minutes=10)


def look_up(request: HttpRequest, typed: str) -> Session | RejoinPass:
    """What a code opens. A session's code and a student's pass go into the same box."""
    code = tidy(typed)
    found: Session | RejoinPass | None
    if len(code) == PASS_LENGTH:
        passes = RejoinPass.objects.filter(expires_at__gt=timezone.now(), student__removed_at=None)
        found = passes.filter(digest=digest(code)).select_related("student__session").first()
    else:
        found = _session_with.first(code)
    throttle.check(request, found.student.session if isinstance(found, RejoinPass) else found)
    if found is None:
        throttle.count_wrong_code(request)
        if len(code) == PASS_LENGTH:
            raise Refused(
                404, _("That pass is wrong, used or too old. Ask a teammate or your instructor for another.")
            )
        raise Refused(404, _("No session has that code. Check it against the screen."))
    return found


@prepared
def _session_with(code: str) -> QuerySet[Session]:
    return Session.objects.filter(code=code)


def require_open(session: Session) -> None:
    if session.status == Status.ENDED:
        raise Refused(409, _("This session has ended."))
    if session.course.archived_at:
        raise Refused(409, _("This session's course has been archived."))
    if session.locked:
        raise Refused(403, _("Your instructor has locked this session. Ask them to let you in."))


def roster_of(session: Session) -> QuerySet[RosterEntry]:
    entries = RosterEntry.objects.filter(course=session.course_id).order_by("name", "id")
    return in_section(entries, session.section)


def unclaimed(session: Session) -> QuerySet[RosterEntry]:
    return roster_of(session).exclude(claims__session=session)


def unclaimed_names(session: Session) -> list[tuple[UUID, str]]:
    """Students who share a name are told apart by the end of their id, which gives little away."""
    entries = list(roster_of(session))
    claimed = set(session.students.values_list("roster_entry", flat=True))
    names = Counter(entry.name for entry in entries)

    def label(entry: RosterEntry) -> str:
        mark = entry.student_id or entry.username or entry.email.partition("@")[0]
        hint = f"…{mark[-3:]}" if mark else entry.team or entry.section
        return f"{entry.name} ({hint})" if names[entry.name] > 1 and hint else entry.name

    return [(entry.id, label(entry)) for entry in entries if entry.id not in claimed]


def join(session: Session, device: Device, name: str, roster_entry: UUID | None = None) -> Student:
    """A name never opens a seat that exists: two students may share one."""
    with changing(session.id) as room:
        session = room.session
        require_open(session)
        if session.students.count() >= MAX_STUDENTS:
            raise Refused(409, _("This session is full: it holds %d students.") % MAX_STUDENTS)
        entry = _claim(session, name, roster_entry)
        name = entry.name[:MAX_NAME_LENGTH] if entry else name
        if not name:
            raise Refused(400, _("Type your name."))
        student = session.students.create(
            name=name, roster_entry=entry, tutorial_done_at=device.tutorial_done_at
        )
        use_device(device, student)
        if session.status == Status.LOBBY:
            teams.put_in_team(student, teams.roster_team_of(session, student))
        elif not (
            seating.play_is_over(session) or (session.is_homework and session.teaming == Teaming.CHOSEN)
        ):
            team = seating.seat_latecomer(session, student)
            if not session.is_homework:
                room.log(
                    "latecomer",
                    _("%(name)s came late and joined %(team)s") % {"name": name, "team": team.name},
                )
    presence.mark(student.id)
    return student


@transaction.atomic(savepoint=False)  # so that sockets are nudged only once the change is stored
def use_device(device: Device, student: Student) -> None:
    """A device is one student in a session."""
    if others := set(_students_on(device.id, student.session_id)) - {student.id}:
        device.students.remove(*Student.objects.filter(id__in=others))
    device.students.add(student)
    if device.current_id:
        nudge(device.current_id)
    device.current = student
    device.save(update_fields=["current"])


@prepared
def _students_on(device_id: UUID, session_id: UUID) -> QuerySet[Student, UUID]:
    return Student.objects.filter(devices=device_id, session=session_id).values_list("id", flat=True)


@transaction.atomic
def leave(device: Device) -> None:
    """For a shared computer. The student keeps their seat, and can come back to it with a pass."""
    if device.current:
        nudge(device.current_id)
        device.students.remove(device.current)
        device.current = None
        device.save(update_fields=["current"])


def issue_pass(student: Student, lender: Student | None = None) -> str:
    code = new_code(PASS_LENGTH)
    fresh = {"digest": digest(code), "expires_at": timezone.now() + PASS_LIFETIME, "lender": lender}
    RejoinPass.objects.update_or_create(student=student, defaults=fresh)
    return code


@transaction.atomic
def rejoin(rejoin_pass: RejoinPass, device: Device) -> Student:
    spent, _kinds = RejoinPass.objects.filter(digest=rejoin_pass.digest).delete()
    if not spent:
        raise Refused(404, _("That pass has just been used."))
    student, lender = rejoin_pass.student, rejoin_pass.lender
    loans = Loan.objects.filter(device=device, student=student)
    is_their_own = device.students.contains(student) and not loans.exists()
    loans.delete()
    if lender and not is_their_own:
        Loan.objects.create(device=device, student=student, lender=lender)
    use_device(device, student)
    return student


def _claim(session: Session, name: str, entry_id: UUID | None) -> RosterEntry | None:
    if entry_id is None:
        if not _one_on_roster(session.course_id):
            return None
        matches = list(roster_of(session).filter(name__iexact=name)[:2])
        return unclaimed(session).filter(id=matches[0].id).first() if len(matches) == 1 else None
    entry = unclaimed(session).filter(id=entry_id).first()
    if entry is None:
        raise Refused(409, _("That name has been claimed. If it is yours, tell your instructor."))
    return entry


@prepared
def _one_on_roster(course_id: UUID) -> QuerySet[RosterEntry, UUID]:
    return RosterEntry.objects.filter(course=course_id).order_by().values_list("id", flat=True)[:1]
