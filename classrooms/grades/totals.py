"""Grades across sessions, a row for each person. One session is the simplest case."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from classrooms.grades.gradebook import Gradebook, gradebook_of
from classrooms.models import Course, RosterEntry
from classrooms.rosters.matching import name_key


@dataclass
class Total:
    id: UUID
    name: str
    entry: RosterEntry | None
    points: list[float | None]  # one for each gradebook
    possible: int = 0  # in the sessions where they have a grade: a blank counts neither way

    @property
    def earned(self) -> float | None:
        return round(sum(each or 0 for each in self.points), 2) if self.possible else None

    @property
    def percent(self) -> float | None:
        return None if self.earned is None else round(100 * self.earned / self.possible, 1)


def gradebooks_in(course: Course) -> list[Gradebook]:
    """Of the sessions that have begun."""
    return [
        gradebook_of(session) for session in course.sessions.exclude(started_at=None).order_by("started_at")
    ]


def totals_of(books: Sequence[Gradebook]) -> list[Total]:
    """Nothing proves that two guests are one person, so a guest has a row for each session."""
    totals: dict[UUID, Total] = {}
    for place, book in enumerate(books):
        for grade in book.grades:
            person = grade.person
            total = totals.setdefault(
                person.id, Total(person.id, person.name, grade.entry, [None] * len(books))
            )
            if (points := grade.points) is not None:
                total.points[place] = points
                total.possible += book.grading.points
    return sorted(totals.values(), key=lambda total: (name_key(total.name), total.id))
