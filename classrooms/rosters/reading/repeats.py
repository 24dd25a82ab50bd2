"""One student on several rows is one student; two students who share a name are two."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from games.engine.refusals import gettext_noop

from .limits import MAX_FIELD, MAX_STUDENTS, past
from .results import Message, SkippedRow, Student
from .values import fold

_MARKS = ("platform_id", "student_id", "username", "email")  # The surest first.
_COMPARED = 8  # Bounds the work when a whole class shares one placeholder address.


def merge_repeats(
    students: Iterable[Student], skipped: list[SkippedRow], warnings: list[Message], *, latest_wins: bool
) -> list[Student]:
    """`latest_wins` is for a form's responses, where a second row corrects the first."""
    kept: list[Student] = []
    holders: dict[tuple[str, str], list[int]] = defaultdict(list)
    for student in students:
        marks = [(mark, value.casefold()) for mark in _MARKS if (value := getattr(student, mark))]
        sharing = [position for mark in marks for position in holders[mark][-_COMPARED:]]
        position = next((p for p in sharing if _same(kept[p], student, any_name=latest_wins)), None)
        if position is None:
            if sharing:
                warnings.append(
                    Message(
                        gettext_noop("Rows %(one)s and %(other)s share an id or an address. Both were kept."),
                        {"one": kept[sharing[0]].row, "other": student.row},
                    )
                )
            position = len(kept)
            kept.append(student)
            if len(kept) > MAX_STUDENTS:
                raise past("students")
        else:
            earlier = kept[position]
            reason = gettext_noop("The same student as in row %(row)s.")
            if not latest_wins and student.team and earlier.team and fold(student.team) != fold(earlier.team):
                reason = gettext_noop("The same student as in row %(row)s, whose team was kept.")
            skipped.append(
                SkippedRow(student.row, student.display_name, Message(reason, {"row": earlier.row}))
            )
            kept[position] = _merged(student, earlier) if latest_wins else _merged(earlier, student)
        for mark in marks:
            if position not in holders[mark][-_COMPARED:]:
                holders[mark].append(position)
    return _with_one_spelling_a_team(kept)


def _same(one: Student, other: Student, *, any_name: bool) -> bool:
    pairs = [(getattr(one, mark).casefold(), getattr(other, mark).casefold()) for mark in _MARKS]
    agreements = [mine == theirs for mine, theirs in pairs if mine and theirs]
    if not agreements[:1] or not agreements[0]:
        return False
    # Siblings may share an address, so one mark alone needs the names to agree too.
    mine, theirs = set(fold(one.name).split()), set(fold(other.name).split())
    return any_name or sum(agreements) > 1 or mine <= theirs or theirs <= mine


def _merged(main: Student, other: Student) -> Student:
    gaps = {field: getattr(other, field) for field in ("name", "team", *_MARKS) if not getattr(main, field)}
    sections = dict.fromkeys(filter(None, [*main.section.split(", "), *other.section.split(", ")]))
    return replace(main, **gaps, section=", ".join(sections)[:MAX_FIELD])


def _with_one_spelling_a_team(students: list[Student]) -> list[Student]:
    """Red, RED and "Red." are one team, spelled as most rows spell it."""
    usual: dict[str, str] = {}
    spelling: dict[str, str] = {}
    for team, _ in Counter(student.team for student in students).most_common():
        plain = unicodedata.normalize("NFKC", team).casefold().rstrip(".")
        spelling[team] = usual.setdefault(plain, team)
    return [s if spelling[s.team] == s.team else replace(s, team=spelling[s.team]) for s in students]
