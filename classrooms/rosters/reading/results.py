"""What reading a roster gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from django.utils.translation import gettext


@dataclass(frozen=True)
class Message:
    """A sentence for the instructor. It may quote the file, so a page must escape it."""

    template: str
    params: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template % self.params

    def translated(self) -> str:
        return gettext(self.template) % self.params


class Meaning(StrEnum):
    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    NAME_PARTICLE = "name_particle"  # The "van der" that Dutch lists keep apart.
    SECOND_LAST_NAME = "second_last_name"
    EMAIL = "email"
    USERNAME = "username"
    STUDENT_ID = "student_id"
    PLATFORM_ID = "platform_id"
    TEAM = "team"
    SECTION = "section"
    ROLE = "role"
    STATUS = "status"
    IGNORED = "ignored"


class Source(StrEnum):
    CANVAS_GRADEBOOK = "canvas_gradebook"
    CANVAS_GROUPS = "canvas_groups"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"
    GOOGLE_CLASSROOM = "google_classroom"
    FORM = "form"
    ONEROSTER = "oneroster"
    BANNER = "banner"
    PEOPLESOFT = "peoplesoft"
    TABLE = "table"
    LIST = "list"


@dataclass(frozen=True)
class Student:
    """A field that the file lacks is empty. One of name, email and username is always there."""

    row: int
    name: str = ""
    email: str = ""
    username: str = ""
    student_id: str = ""
    platform_id: str = ""
    team: str = ""
    section: str = ""
    # Heading to cell, both untouched and in the file's order: a grade export must give them back.
    identity: Mapping[str, str] = field(default_factory=dict)

    @property
    def display_name(self) -> str:
        return self.name or self.username or self.email


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    meaning: Meaning
    samples: tuple[str, ...]


@dataclass(frozen=True)
class SkippedRow:
    row: int
    text: str
    reason: Message


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    columns: tuple[Column, ...]
    skipped: tuple[SkippedRow, ...]
    warnings: tuple[Message, ...]
    source: Source
    encoding: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
