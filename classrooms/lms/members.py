"""Puts a platform's students on the roster: one as they launch, or all by Names and Roles."""

from collections.abc import Sequence
from typing import TypedDict

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.tokens import digest
from classrooms.courses.locks import changing_roster
from classrooms.lms.calls import Connector, calling
from classrooms.lms.claims import ListedMember, Person, tidy
from classrooms.lms.tool import MEMBERS_SCOPE
from classrooms.models import Connection, Member, RosterEntry
from classrooms.rosters import entries
from classrooms.rosters.matching import match
from games.refused import Refused

_MEMBERS_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
_FIELDS = ["name", "email", "student_id"]


class _Page(msgspec.Struct):
    members: list[ListedMember]


class Synced(TypedDict):
    students: int
    added: int
    unnamed: int  # the platform withheld their names
    left: int  # were its students, and no longer are
    removed: int


def entry_of(connection: Connection, person: Person) -> RosterEntry:
    if entry := RosterEntry.objects.filter(
        member__connection=connection, member__subject=person.subject
    ).first():
        if person.full_name and entry.name == _stand_in(person):
            entry.name = person.full_name
            entry.save(update_fields=["name"])
        return entry
    with changing_roster(connection.course):
        # Students can rename themselves on some platforms, so a name alone takes over nobody's place.
        _enrol(connection, [person], by_name=False)
        entries.require_room_for(connection.course.roster.count())
    return connection.members.get(subject=person.subject).entry


def sync(connection: Connection, *, remove_missing: bool = False) -> Synced:
    """Nothing changes unless every page arrives."""
    students = _students_of(connection)
    with changing_roster(connection.course):
        added = _enrol(connection, list(students.values()), by_name=True)
        left = [
            entry
            for entry, subject in connection.members.values_list("entry", "subject")
            if subject not in students
        ]
        for entry in left if remove_missing else []:
            RosterEntry.objects.filter(id=entry).delete()
        entries.require_room_for(connection.course.roster.count())
        synced = Synced(
            students=len(students),
            added=added,
            unnamed=sum(not student.full_name for student in students.values()),
            left=0 if remove_missing else len(left),
            removed=len(left) if remove_missing else 0,
        )
        shown = {**synced, "leavers": [] if remove_missing else [str(entry) for entry in left]}
        Connection.objects.filter(pk=connection.pk).update(synced_at=timezone.now(), last_sync=shown)
    return synced


def _students_of(connection: Connection) -> dict[str, Person]:
    if not connection.members_url:
        raise Refused(
            409, _("The platform does not share its roster. Students are added as they open the link.")
        )
    students: dict[str, Person] = {}
    with calling():
        connector = Connector(connection.platform)
        for page in connector.get_paginated_data(
            [MEMBERS_SCOPE], connection.members_url, accept=_MEMBERS_TYPE
        ):
            for each in msgspec.convert(page["body"], _Page).members:
                if each.is_student and each.status in (None, "Active"):
                    students[each.subject] = each
            entries.require_room_for(len(students))
    return students


def _stand_in(person: Person) -> str:
    return _("Student %s") % digest(person.subject)[:6].upper()


def _enrol(connection: Connection, people: Sequence[Person], *, by_name: bool) -> int:
    """Returns how many were new to the roster. Whoever came in a file keeps their entry, and its ids."""
    subjects = dict(connection.members.values_list("entry", "subject"))
    roster = list(connection.course.roster.order_by("name", "id"))
    known = {subjects[entry.id]: entry for entry in roster if entry.id in subjects}
    strangers = [person for person in people if person.subject not in known]
    rows = [
        RosterEntry(
            name=each.full_name if by_name else "", email=tidy(each.email), student_id=each.student_id
        )
        for each in strangers
    ]
    matches = match(rows, [entry for entry in roster if entry.id not in subjects])
    found = {place: entry for place, entry in matches.entries.items() if place not in matches.unsure}
    for place, person in enumerate(strangers):
        new = RosterEntry(course_id=connection.course_id, name=_stand_in(person))
        known[person.subject] = found.get(place) or new
    for person in people:
        entry = known[person.subject]
        entry.name = person.full_name or entry.name
        entry.email = tidy(person.email) or entry.email
        entry.student_id = entry.student_id or person.student_id
    entries.store([known[person.subject] for person in people], _FIELDS)
    Member.objects.bulk_create(
        [
            Member(entry_id=known[each.subject].id, connection=connection, subject=each.subject)
            for each in strangers
        ],
        batch_size=1000,
    )
    return len(strangers) - len(found)
