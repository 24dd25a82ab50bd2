"""What importing a class list would change, and changing it. Nothing is stored between the two."""

import json
from copy import copy
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils.translation import gettext as _

from classrooms.api import one_line
from classrooms.courses.locks import changing_roster
from classrooms.models import Course, RosterEntry
from classrooms.rosters import entries
from classrooms.rosters.matching import match
from classrooms.rosters.reading import MAX_FIELD, Roster, Student
from games.refused import Refused

_STORED = (*entries.FIELDS, "platform_id")
_REMOVED_AT_ONCE = 500  # SQLite bounds a query's parameters


@dataclass
class Plan:
    new: list[RosterEntry] = field(default_factory=list)
    changed: list[tuple[RosterEntry, dict[str, str]]] = field(default_factory=list)  # with the old values
    unchanged: list[RosterEntry] = field(default_factory=list)
    missing: list[RosterEntry] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)

    @property
    def fingerprint(self) -> str:
        groups = (self.new, [entry for entry, _was in self.changed], self.unchanged, self.missing)
        values = [[[getattr(entry, name) for name in _STORED] for entry in group] for group in groups]
        return sha256(json.dumps(values).encode()).hexdigest()


def plan_import(course: Course, roster: Roster) -> Plan:
    known = list(course.roster.order_by("name", "id"))
    rows = [_entry_of(course, student) for student in roster.students]
    matches = match(rows, known)
    plan = Plan(unsure=sorted({rows[position].name for position in matches.unsure}))
    for position, (student, row) in enumerate(zip(roster.students, rows, strict=True)):
        old = matches.entries.get(position)
        if old is None:
            plan.new.append(row)
            continue
        entry = _updated(old, row, has_name=bool(student.name))
        if was := {
            name: getattr(old, name) for name in entries.FIELDS if getattr(old, name) != getattr(entry, name)
        }:
            plan.changed.append((entry, was))
        else:
            plan.unchanged.append(entry)
    matched = set(matches.entries.values())
    plan.missing = [entry for entry in known if entry not in matched]
    return plan


def import_roster(course: Course, roster: Roster, *, remove_missing: bool, fingerprint: str) -> Plan:
    """With the `fingerprint` of a preview, it does what that preview showed or nothing."""
    with changing_roster(course):
        plan = plan_import(course, roster)
        if fingerprint and fingerprint != plan.fingerprint:
            raise Refused(
                409, _("The roster has changed since this preview. Check the new one, then confirm.")
            )
        entries.require_room_for(len(roster.students) + (0 if remove_missing else len(plan.missing)))
        # The unchanged too, since the platform's own columns may be new.
        entries.store(
            [*plan.new, *(entry for entry, _was in plan.changed), *plan.unchanged], [*_STORED, "identity"]
        )
        gone = [entry.id for entry in plan.missing] if remove_missing else []
        for first in range(0, len(gone), _REMOVED_AT_ONCE):
            course.roster.filter(id__in=gone[first : first + _REMOVED_AT_ONCE]).delete()
    return plan


def _entry_of(course: Course, student: Student) -> RosterEntry:
    values = {name: getattr(student, name) for name in _STORED} | {"name": student.display_name}
    return RosterEntry(
        course_id=course.id,
        identity=[list(pair) for pair in student.identity.items()],
        **{name: one_line(value)[:MAX_FIELD] for name, value in values.items()},
    )


def _updated(old: RosterEntry, row: RosterEntry, *, has_name: bool) -> RosterEntry:
    """What the file lacks is kept: a gradebook has no teams, and a groups file no addresses."""
    entry = copy(old)
    for name in _STORED:
        setattr(entry, name, getattr(row, name) or getattr(old, name))
    if not has_name:
        entry.name = old.name
    if old.student_id.lstrip("0") == row.student_id:
        entry.student_id = old.student_id
    entry.identity = [list(pair) for pair in dict([*old.identity, *row.identity]).items()]
    return entry
