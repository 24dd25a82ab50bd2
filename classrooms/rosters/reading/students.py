"""Rows to students, setting aside the rows that are something else."""

import re
from collections.abc import Iterator
from dataclasses import replace

from games.engine.refusals import gettext_noop

from .grid import Row
from .headings import NAMES, PERSONAL, sense_of
from .limits import MAX_FIELD
from .meanings import Meanings, is_team_label
from .results import Meaning, Message, SkippedRow, Source, Student
from .sources import KEPT_HEADINGS
from .table import Table
from .values import (
    address_in,
    fold,
    identifier,
    is_name,
    joined_name,
    share,
    spoken_name,
    tidy,
    without_address,
    without_bullet,
)
from .vocabulary import (
    FOOTER_OPENINGS,
    LEFT_THE_COURSE,
    STAFF_ROLES,
    STUDENT_ROLES,
    SUMMARIES,
    TEST_STUDENTS,
    key,
)

_LAST_NAME_PARTS = (Meaning.NAME_PARTICLE, Meaning.LAST_NAME, Meaning.SECOND_LAST_NAME)
_IDENTITY = PERSONAL | {*_LAST_NAME_PARTS, Meaning.PLATFORM_ID, Meaning.SECTION}
_NOT_A_STUDENT = gettext_noop("A title, a total or a note, not a student.")
_PAGE = re.compile(r"\b(?:page|seite|pagina) \d")
_DIGIT = re.compile(r"\d")
# Excel saves a long number to CSV as 1.23457E+11, and the other digits are gone.
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.I)


class RowReader:
    """Reads the rows of one table, collecting what it skips and what the instructor should check."""

    def __init__(self, table: Table, meanings: Meanings) -> None:
        self.table = table
        self.skipped: list[SkippedRow] = []
        self.warnings: list[Message] = []
        self._at = {meaning: index for index, meaning in meanings.items()}
        self._identity = {
            heading: index
            for index, heading in enumerate(table.headings)
            if 0 < len(heading) <= MAX_FIELD
            and (meanings.get(index) in _IDENTITY or key(heading) in KEPT_HEADINGS)
        }
        self._heading_keys = {index: key(table.heading(index)) for index in meanings}
        names = [value for index in meanings if meanings[index] in NAMES for value in table.values[index]]
        self._numbered_names = share(lambda name: _DIGIT.search(_bare(name)), names) > 0.5
        self._has_ids = any(
            meaning in PERSONAL - NAMES and table.values[i] for i, meaning in meanings.items()
        )

    def students(self) -> Iterator[Student]:
        for row in self.table.above:
            self._skip(row, gettext_noop("Above the headings."))
        titles = self._title_count()
        for row in self.table.rows[:titles]:
            self._skip(row, _NOT_A_STUDENT)
        team = ""
        for row in self.table.rows[titles:]:
            cells = {meaning: tidy(row.cell(index)) for meaning, index in self._at.items()}
            filled = [cell for cell in row.cells if cell.strip()]
            if len(filled) == 1 and Meaning.TEAM not in self._at and is_team_label(filled[0]):
                team = tidy(filled[0]).rstrip(":")[:MAX_FIELD]
                self._skip(row, gettext_noop("Names the team of the students below it."))
                continue
            student = self._student(row, cells)
            if reason := self._why_not(row, student, cells, alone=len(filled) == 1):
                self._skip(row, reason)
            else:
                yield self._checked(replace(student, team=team) if team else student, cells)

    def _title_count(self) -> int:
        """A bare list may open with a course and its term, set off by a blank line."""
        rows = self.table.rows
        if self.table.headings or self._numbered_names:
            return 0
        count = next((n for n in range(1, min(4, len(rows))) if rows[n].number > rows[n - 1].number + 1), 0)
        opening = tidy(rows[0].cell(0))
        is_title = _DIGIT.search(_bare(opening)) and "@" not in opening and not is_team_label(opening)
        return count if is_title and all(len(row.cells) == 1 for row in rows[:count]) else 0

    def _skip(self, row: Row, reason: str) -> None:
        text = ", ".join(value for cell in row.cells[:8] if (value := tidy(cell)))
        self.skipped.append(SkippedRow(row.number, text[:120], Message(reason, {"limit": MAX_FIELD})))

    def _student(self, row: Row, cells: dict[Meaning, str]) -> Student:
        whole = cells.get(Meaning.NAME, "")
        first = cells.get(Meaning.FIRST_NAME, "")
        last = " ".join(filter(None, map(cells.get, _LAST_NAME_PARTS)))
        if not self.table.headings:
            whole, last = without_bullet(whole).rstrip(";"), without_bullet(last)
        if whole and not (first and last):
            name = spoken_name(without_address(whole))
        else:
            name = joined_name(first, last)
        return Student(
            row=row.number,
            name=name,
            email=address_in(cells.get(Meaning.EMAIL, "")) or address_in(whole),
            username=identifier(cells.get(Meaning.USERNAME, "")),
            student_id=identifier(cells.get(Meaning.STUDENT_ID, "")),
            platform_id=identifier(cells.get(Meaning.PLATFORM_ID, "")),
            team=cells.get(Meaning.TEAM, "")[:MAX_FIELD],
            section=cells.get(Meaning.SECTION, "")[:MAX_FIELD],
            identity={heading: row.cell(index)[:2_000] for heading, index in self._identity.items()},
        )

    def _why_not(self, row: Row, student: Student, cells: dict[Meaning, str], *, alone: bool) -> str | None:
        if not student.email and self._repeats_headings(row):
            return gettext_noop("The headings again.")
        if not student.display_name:
            return gettext_noop("No name, email address or username.")
        if self._is_note(student, alone=alone):
            return _NOT_A_STUDENT
        if self._is_test_student(student):
            return gettext_noop("The platform's test student.")
        role = fold(cells.get(Meaning.ROLE, ""))
        is_staff = self.table.source is Source.ONEROSTER or STAFF_ROLES.search(role)
        if role and is_staff and not STUDENT_ROLES.search(role):
            return gettext_noop("Their role is not a student's.")
        if LEFT_THE_COURSE.search(fold(cells.get(Meaning.STATUS, ""))):
            return gettext_noop("Dropped, withdrawn or on the waiting list.")
        fields = (student.name, student.email, student.username, student.student_id, student.platform_id)
        if max(map(len, fields)) > MAX_FIELD:
            return gettext_noop("A name, address or id is longer than %(limit)s characters.")
        return None

    def _repeats_headings(self, row: Row) -> bool:
        if not self.table.headings:
            return False
        same = sum(key(row.cell(index)) == known != "" for index, known in self._heading_keys.items())
        return same >= min(2, len(self._heading_keys))

    def _is_note(self, student: Student, *, alone: bool) -> bool:
        if student.email:
            return False
        placed = student.platform_id or student.student_id or student.username or student.section
        if self.table.source is Source.CANVAS_GRADEBOOK and self._has_ids and not placed:
            return True  # Points Possible, in any language.
        label = fold(student.display_name)
        words = [word for word in label.split() if not word.isdigit()]
        identified = student.username or len(student.student_id) > 3
        if "".join(words) in SUMMARIES and not (identified and student.name and len(label) < 5):
            return True
        if identified:
            return False
        if not words:
            return True
        counted = bool(_DIGIT.search(label))
        opens_as_note = words[0] in SUMMARIES or words[0] in FOOTER_OPENINGS
        if opens_as_note and (counted or sense_of(words[-1]) or (alone and self._has_ids)):
            return True
        if (label[0].isdigit() and sense_of(words[0])) or _PAGE.search(label):  # "5 students"
            return True
        if alone and not counted and all(map(sense_of, words)) and len(label) > 3:
            return True
        if self.table.headings and not alone:
            # Units or hints under the headings, as in "(required)".
            return student.name.endswith(":") or bool(re.fullmatch(r"[(\[].*[)\]]", student.name))
        if self.table.headings and len(self.table.values) == 1:
            return ": " in student.name or len(words) > 8
        # "Sam Lee 2" is how a typed list tells namesakes apart.
        namesake = (
            len(words) > 1 and re.fullmatch(r"\D+ \d", label) and student.row != self.table.rows[0].number
        )
        return not is_name(student.name) or (counted and not self._numbered_names and not namesake)

    def _is_test_student(self, student: Student) -> bool:
        if student.username.endswith("_previewuser"):  # Blackboard's student preview.
            return True
        if self.table.source not in (Source.CANVAS_GRADEBOOK, Source.CANVAS_GROUPS) or student.student_id:
            return False
        return key(student.name) in TEST_STUDENTS or bool(re.fullmatch(r"[0-9a-f]{40}", student.username))

    def _checked(self, student: Student, cells: dict[Meaning, str]) -> Student:
        def warn(template: str, value: str) -> None:
            self.warnings.append(Message(template, {"row": student.row, "value": value[:80]}))

        if (typed := cells.get(Meaning.EMAIL)) and not student.email:
            warn(gettext_noop("Row %(row)s: “%(value)s” is not an email address, and was left out."), typed)
        if "\ufffd" in student.name:
            warn(gettext_noop("Row %(row)s: a letter of “%(value)s” is damaged in the file."), student.name)
        if _ROUNDED.fullmatch(student.student_id):
            warn(
                gettext_noop("Row %(row)s: a spreadsheet rounded the id to “%(value)s”, so it was left out."),
                student.student_id,
            )
            return replace(student, student_id="")
        return student


def _bare(name: str) -> str:
    return without_bullet(without_address(name))
