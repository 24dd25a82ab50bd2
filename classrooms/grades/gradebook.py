"""Everybody's grade for a session: those who played, and those on the roster who did not."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Instructor
from classrooms.courses.standings import identified
from classrooms.grades.evidence import Evidence
from classrooms.grades.parts import PARTS, Score, contributions
from classrooms.joining.services import roster_of
from classrooms.models import GradeOverride, Grading, RosterEntry, Session, Student
from classrooms.room import changing
from classrooms.rosters.matching import name_key
from games.refused import Refused

GradeStatus: TypeAlias = Literal[
    "graded",
    "overridden",
    "excused",
    "never_joined",
    "never_played",
    "playing",
    "reviewing",
    "nothing_counts",
]
STATUSES = {
    "graded": gettext_lazy("Graded"),
    "overridden": gettext_lazy("Set by hand"),
    "excused": gettext_lazy("Excused"),
    "never_joined": gettext_lazy("Never joined"),
    "never_played": gettext_lazy("Never played"),
    "playing": gettext_lazy("Still playing"),
    "reviewing": gettext_lazy("Being reviewed"),
    "nothing_counts": gettext_lazy("No weighted part applies"),
}


@dataclass
class Grade:
    grading: Grading
    entry: RosterEntry | None
    student: Student | None
    computed_status: GradeStatus = "never_joined"
    scores: dict[str, Score] = field(default_factory=dict)
    silent: bool = False  # their team played, and they made no move, vote or message
    override: GradeOverride | None = None

    @property
    def person(self) -> RosterEntry | Student:
        person = self.entry or self.student
        assert person
        return person

    @property
    def shares(self) -> dict[str, float]:
        """Of the grade, for each part that counts: those left out pass their weight to the rest."""
        weights: dict[str, int] = {
            name: getattr(self.grading, name)
            for name, score in self.scores.items()
            if score.percent is not None
        }
        return {name: weight / sum(weights.values()) for name, weight in weights.items() if weight}

    @property
    def earned(self) -> dict[str, float]:
        return {
            name: share * (self.scores[name].percent or 0) * self.grading.points / 100
            for name, share in self.shares.items()
        }

    @property
    def computed(self) -> float | None:
        return round(sum(self.earned.values()), 2) if self.computed_status == "graded" else None

    @property
    def points(self) -> float | None:
        if self.override is None:
            return self.computed
        percent = self.override.percent
        return None if percent is None else round(percent * self.grading.points / 100, 2)

    @property
    def status(self) -> GradeStatus:
        if self.override is None:
            return self.computed_status
        return "excused" if self.override.percent is None else "overridden"


@dataclass(frozen=True)
class Gradebook:
    session: Session
    grading: Grading
    grades: list[Grade]

    @property
    def column(self) -> str:
        return self.grading.column or self.session.name

    def grade_of(self, person_id: UUID) -> Grade:
        for grade in self.grades:
            if grade.person.id == person_id:
                return grade
        raise Http404


def grading_of(session: Session) -> Grading:
    return Grading.objects.filter(session=session).first() or Grading(session_id=session.id)


def gradebook_of(session: Session) -> Gradebook:
    grading = grading_of(session)
    students = list(session.students.filter(removed_at=None).select_related("team"))
    listed = Q(id__in=roster_of(session).values("id")) | Q(id__in=session.students.values("roster_entry"))
    entries = list(RosterEntry.objects.filter(listed))
    evidence = Evidence(session, students)
    grades = [
        _grade(
            Grade(grading, person if isinstance(person, RosterEntry) else None, student), student, evidence
        )
        for person, student in identified(entries, students)
    ]
    joined = {grade.entry for grade in grades}
    grades += [Grade(grading, entry, None) for entry in entries if entry not in joined]
    overrides = {each.roster_entry_id or each.student_id: each for each in session.overrides.all()}
    for grade in grades:
        # A guest's override follows them when they are given their name on the roster.
        grade.override = overrides.get(grade.person.id) or overrides.get((grade.student or grade.person).id)
    grades.sort(key=lambda grade: (name_key(grade.person.name), grade.person.id))
    return Gradebook(session, grading, grades)


def _grade(grade: Grade, student: Student, evidence: Evidence) -> Grade:
    plays = evidence.plays_of(student)
    if any(not play.over for play in plays):
        grade.computed_status = "playing"
    elif not any(play.own for play in plays):
        grade.computed_status = "never_played"
    elif grade.grading.decisions and any(play.awaits_review for play in plays):
        grade.computed_status = "reviewing"
    else:
        grade.scores = {name: part.score(student, evidence, grade.grading) for name, part in PARTS.items()}
        grade.computed_status = "graded" if grade.shares else "nothing_counts"
        grade.silent = not contributions(student, evidence)
    return grade


@transaction.atomic
def change_grading(session: Session, changes: dict[str, object], *, whole_course: bool) -> None:
    with changing(session.id):
        grading = grading_of(session)
        for name, value in changes.items():
            setattr(grading, name, value)
        if not any(getattr(grading, name) for name in PARTS):
            raise Refused(400, _("Give at least one part a weight above 0."))
        grading.save()
    if whole_course:
        shared = {name: getattr(grading, name) for name in (*PARTS, "last_place")}
        for other in session.course.sessions.exclude(id=session.id):
            Grading.objects.update_or_create(session=other, defaults=shared)


def override(book: Gradebook, grade: Grade, points: float | None, reason: str, by: Instructor | None) -> None:
    """With no points, the student is excused."""
    most = book.grading.points
    if points is not None and not 0 <= points <= most:
        raise Refused(400, _("A grade is between 0 and %d points.") % most)
    with changing(book.session.id):
        drop_override(book, grade)
        grade.override = book.session.overrides.create(
            roster_entry=grade.entry,
            student=None if grade.entry else grade.student,
            percent=None if points is None else 100 * points / most,
            reason=reason,
            made_by=by,
        )


def drop_override(book: Gradebook, grade: Grade) -> None:
    ids = [person.id for person in (grade.entry, grade.student) if person]
    book.session.overrides.filter(Q(roster_entry__in=ids) | Q(student__in=ids)).delete()
    grade.override = None
