"""Finds students on a roster, and changes them by hand."""

import re

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from classrooms.courses.locks import changing_roster
from classrooms.models import Course, RosterEntry, Student
from classrooms.rosters.reading import MAX_STUDENTS
from games.refused import Refused

FIELDS = ("name", "email", "username", "student_id", "section", "team")


def in_section(entries: QuerySet[RosterEntry], section: str) -> QuerySet[RosterEntry]:
    """A student in several sections has them as "A, B", and belongs to each."""
    if not section:
        return entries
    return entries.filter(
        Q(section=section)
        | Q(section__startswith=f"{section}, ")
        | Q(section__endswith=f", {section}")
        | Q(section__contains=f", {section}, ")
    )


def natural(text: str) -> str:
    """Sorts Team 2 before Team 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text.casefold())


def values_of(course: Course, field: str) -> list[str]:
    return sorted(set(course.roster.values_list(field, flat=True)) - {""}, key=natural)


def listed(course: Course) -> QuerySet[RosterEntry]:
    """Each with `tutorial_done`."""
    done = Student.objects.filter(roster_entry=OuterRef("id")).exclude(tutorial_done_at=None)
    return course.roster.annotate(tutorial_done=Exists(done)).defer("identity").order_by("name", "id")


def require_room_for(students: int) -> None:
    if students > MAX_STUDENTS:
        raise Refused(409, _("A roster holds at most %s students.") % f"{MAX_STUDENTS:,}")


def save_entry(course: Course, entry: RosterEntry, fields: dict[str, str]) -> None:
    with changing_roster(course):
        others = course.roster.exclude(id=entry.id)
        require_room_for(others.count() + 1)
        student_id = fields.get("student_id")
        if (
            student_id
            and student_id != entry.student_id
            and (holder := others.filter(student_id=student_id).first())
        ):
            raise Refused(409, _("%s already has that student id.") % holder.name)
        # "red" typed by hand joins "Red".
        for field in ("section", "team"):
            if typed := fields.get(field):
                known = others.filter(**{f"{field}__iexact": typed}).values_list(field, flat=True)
                fields[field] = known.first() or typed
        for field, value in fields.items():
            setattr(entry, field, value)
        entry.save()


def remove_entry(course: Course, entry: RosterEntry) -> None:
    """Their games and moves stay, under the name that they played with."""
    with changing_roster(course):
        entry.delete()


def store(entries: list[RosterEntry], fields: list[str]) -> None:
    """Adds or updates thousands at once. `bulk_update` takes many times as long."""
    RosterEntry.objects.bulk_create(
        entries, batch_size=1000, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )
