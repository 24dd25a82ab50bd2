"""Takes a student's names and ids out of what others wrote."""

import re
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classrooms.models import Intervention, Student, Team
from classrooms.privacy.inventory import TEAM_NAMES, WRITINGS, Writing
from classrooms.privacy.mentions import Mentions, forms_of
from classrooms.privacy.people import Person

SHORTEST_ID = 4  # a shorter one would be found in every sum of money


def lines_about(person: Person) -> QuerySet[Intervention]:
    """Those of the log that changed their name."""
    lines = Intervention.objects.filter(session__in=person.session_ids, kind__in=("rename", "claim"))
    ids = {str(student.id) for student in person.students}
    return lines.filter(id__in=[line.id for line in lines if line.facts.get("student") in ids])


def names_of(person: Person) -> set[str]:
    """With those that they had before, unless one was a classmate's that they claimed by mistake."""
    former = {line.facts["old"] for line in lines_about(person)} - _classmates(person)
    return {person.name, *(student.name for student in person.students), *former}


def _classmates(person: Person) -> set[str]:
    others = Student.objects.filter(session__course=person.course).exclude(
        id__in=[student.id for student in person.students]
    )
    listed = person.course.roster.exclude(id=person.id)
    return {*others.values_list("name", flat=True), *listed.values_list("name", flat=True)}


class Unnaming:
    """In their team and at its tables, any word of their name means them. Elsewhere it must have a capital."""

    def __init__(self, person: Person) -> None:
        self.person, entry, names = person, person.entry, names_of(person)
        ids = {entry.email, entry.username, entry.student_id, entry.platform_id} if entry else set()
        ids = {each for each in ids if len(each) >= SHORTEST_ID}
        spared: dict[str, str | None] = dict.fromkeys(_classmates(person) | {_("[erased]")})
        # A nickname such as "I" or "a" must not wreck everyone's sentences.
        forms = {form for form in forms_of(names) if form[1:] or not form.isascii()}
        stand_ins = {**spared, **dict.fromkeys(forms | ids, _("[erased]"))}
        self.strict = Mentions(stand_ins)
        self.careful = Mentions(stand_ins, doubtful={form for form in forms if " " not in form})
        self.in_the_log = Mentions({**stand_ins, **dict.fromkeys(names, _("[erased]"))}, forms - names)
        self.teams = {student.team_id for student in person.students if student.team_id}
        sessions = person.course.sessions.all()
        self.sessions = sessions if entry else sessions.filter(id__in=person.session_ids)

    def everywhere(self) -> None:
        """Row by row, so that no move waits long for the database. It is safe to do again."""
        for writing in WRITINGS:
            rows = writing.model._default_manager.filter(**{f"{writing.session}__in": self.sessions})
            if writing.team:
                self._rewrite(writing, rows.filter(**{f"{writing.team}__in": self.teams}), self.strict)
            self._rewrite(writing, rows, self.in_the_log if writing.model is Intervention else self.careful)
        self._number_teams()

    def _rewrite(self, writing: Writing, rows: QuerySet[Any], mentions: Mentions) -> None:
        longest = getattr(writing.model._meta.get_field(writing.field), "max_length", None)
        written = rows.exclude(**{writing.field: ""}) if longest else rows
        for key, words in list(written.values_list("pk", writing.field)):
            if _without(words, mentions, writing.keys) == words:
                continue
            with transaction.atomic():
                row = writing.model._default_manager.filter(pk=key)
                for latest in row.select_for_update().values_list(writing.field, flat=True):
                    cleaned = _without(latest, mentions, writing.keys)
                    row.update(**{writing.field: cleaned[:longest] if longest else cleaned})

    @transaction.atomic
    def _number_teams(self) -> None:
        """One name becomes one number throughout the course, so that lasting teams hold together."""
        course = self.person.course
        teams = Team.objects.filter(session__course=course)
        places: list[tuple[QuerySet[Any], str]] = [
            (teams if model is Team else course.roster.all(), field) for model, field in TEAM_NAMES
        ]
        taken = {name for rows, field in places for name in rows.values_list(field, flat=True)}
        free = (each for each in (_("Team %d") % n for n in count(1)) if each not in taken)
        near = teams.filter(session__in=self.sessions).values_list("name", flat=True)
        own = teams.filter(id__in=self.teams).values_list("name", flat=True)
        named = {
            name for name in (taken if self.person.entry else near) if self.careful.replaced(name) != name
        }
        named |= {name for name in own if self.strict.replaced(name) != name}
        numbered = re.escape(_("Team %d")).replace("%d", r"\d+")
        for name in sorted(name for name in named if not re.fullmatch(numbered, name)):
            number = next(free)
            for rows, field in places:
                rows.filter(**{field: name}).update(**{field: number})


def _without(words: Any, mentions: Mentions, keys: tuple[str, ...]) -> Any:
    if isinstance(words, dict):
        return {key: _without(part, mentions, keys) if key in keys else part for key, part in words.items()}
    if isinstance(words, list):
        return [_without(part, mentions, keys) for part in words]
    return mentions.replaced(words) if isinstance(words, str) else words
