"""Which student of a file is which student of the roster."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from classrooms.models import RosterEntry
from classrooms.rosters.reading.values import fold

_MARKS = ("student_id", "platform_id", "email", "username")  # the surest first
_COMPARED = 50  # bounds the work when thousands share a name

Keys = dict[str, str]


class Matches(NamedTuple):
    entries: dict[int, RosterEntry]  # by position in the file
    unsure: list[int]  # matched by a name alone, which several bear


def name_key(name: str) -> str:
    return fold(name) or name


def _id_key(student_id: str) -> str:
    """A spreadsheet drops leading zeros."""
    return student_id.casefold().lstrip("0") or student_id


def match(rows: Sequence[RosterEntry], roster: Sequence[RosterEntry]) -> Matches:
    """By id, then email, then username, and by name last. Each entry is matched at most once."""
    mine, theirs = [_keys(row) for row in rows], [_keys(entry) for entry in roster]
    found: dict[int, int] = {}

    def pair(
        fields: Sequence[str], fits: Callable[[Keys, Keys], bool] = lambda row, entry: True
    ) -> list[int]:
        """Pairs what is still free and agrees on `fields`. Returns the rows for which more than one entry fitted."""
        taken, torn = set(found.values()), []
        free: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for place, entry in enumerate(theirs):
            if place not in taken:
                free[tuple(entry[field] for field in fields)].append(place)
        for position, row in enumerate(mine):
            if position in found or not row[fields[0]]:
                continue
            candidates = free[tuple(row[field] for field in fields)]
            if fitting := [place for place in islice(candidates, _COMPARED) if fits(row, theirs[place])]:
                found[position] = fitting[0]
                candidates.remove(fitting[0])
                if len(fitting) > 1:
                    torn.append(position)
        return torn

    def pair_by_mark(mark: str) -> None:
        pair([mark, "name"])
        # Under a new name, the mark must be one person's: siblings may share an address.
        in_file, on_roster = Counter(row[mark] for row in mine), Counter(entry[mark] for entry in theirs)
        surer = _MARKS[: _MARKS.index(mark)]
        pair(
            [mark],
            lambda row, entry: in_file[row[mark]] == on_roster[row[mark]] == 1 and _agree(row, entry, surer),
        )

    pair(["name", *_MARKS, "section", "team"])
    for mark in _MARKS:
        pair_by_mark(mark)
    unsure = []
    for fields in (["name", "section", "team"], ["name", "section"], ["name", "team"], ["name"]):
        unsure += pair(fields, lambda row, entry: _agree(row, entry, _MARKS))
    return Matches({position: roster[place] for position, place in found.items()}, unsure)


def _keys(entry: RosterEntry) -> Keys:
    keys = {field: getattr(entry, field).casefold() for field in (*_MARKS, "section", "team")}
    return {**keys, "student_id": _id_key(entry.student_id), "name": name_key(entry.name)}


def _agree(row: Keys, entry: Keys, marks: Sequence[str]) -> bool:
    return all(row[mark] == entry[mark] for mark in marks if row[mark] and entry[mark])
