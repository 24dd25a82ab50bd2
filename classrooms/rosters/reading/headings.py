"""What a column's heading means, and which row holds the headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .grid import Row
from .results import Meaning
from .values import address_in, fold, is_code, is_name
from .vocabulary import FILLER, HEADINGS, LOOSE_HEADINGS, OTHER_PEOPLE, PASSWORD, key

SEARCHED_ROWS = 100
NAMES = frozenset({Meaning.NAME, Meaning.FIRST_NAME, Meaning.LAST_NAME})
PERSONAL = NAMES | {Meaning.EMAIL, Meaning.USERNAME, Meaning.STUDENT_ID}


class Sense(NamedTuple):
    meaning: Meaning
    strength: int


_KNOWN = {
    term: Sense(meaning, strength)
    for strength, table in ((2, LOOSE_HEADINGS), (4, HEADINGS))
    for meaning, terms in table.items()
    for term in terms
}


def sense_of(heading: str) -> Sense | None:
    return _sense_of(heading[:200])


@lru_cache(maxsize=4096)
def _sense_of(heading: str) -> Sense | None:
    if exact := _KNOWN.get(key(heading)):
        return exact
    if about_someone_else(heading) or address_in(heading):
        return None
    # A Canvas assignment, "Team (1234)", ends in its id. Other brackets hold a remark.
    plain = re.sub(r"[(\[（](?!\d+[)）])[^)\]）]*(?:[)\]）]|$)", " ", heading)
    for text in (heading, plain, *re.split(r"[/\n|?]", plain)):
        words = fold(text).split()
        found = _KNOWN.get("".join(words)) or _KNOWN.get("".join(w for w in words if w not in FILLER))
        if found:
            return Sense(found.meaning, found.strength - 1)
    return None


def sense_of_question(question: str) -> Sense | None:
    """A form's question may name its subject anywhere: "What team do you want to join?"."""
    words = fold(question).split()
    if about_someone_else(question) or "why" in words:
        return None
    for size in (3, 2, 1):
        for start in range(len(words) - size + 1):
            sense = _KNOWN.get("".join(words[start : start + size]))
            if sense is None:
                continue
            plain_name = sense.meaning is Meaning.NAME and sense.strength == 4 and "your" in words[:start]
            if sense.meaning is Meaning.TEAM or plain_name or (size > 1 and sense.meaning in PERSONAL):
                return Sense(sense.meaning, 1)
    return None


def about_someone_else(heading: str) -> bool:
    return not OTHER_PEOPLE.isdisjoint(fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])).split())


def is_password(heading: str) -> bool:
    return bool(PASSWORD.search(key(heading)))


def heading_score(cells: Sequence[str]) -> int:
    """How many meanings a row names; 0 if it cannot be the row of headings."""
    meanings = {sense.meaning for cell in cells if (sense := sense_of(cell))}
    if not meanings & PERSONAL or any("@" in cell and address_in(cell[:200]) for cell in cells):
        return 0
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(meanings) == 1 and len(filled) > 1:
        # "Students: | 5" is a note, and "Ad | 004101" a student.
        is_note = len(filled) == 2 and (filled[0].endswith(":") or filled[1].isdigit())
        if is_note or is_code(filled[0]):
            return 0
    return len(meanings)


def find_headings(rows: Sequence[Row]) -> int | None:
    """The position of the row that names the most meanings; of equals, the widest, then the first."""
    scores = [(heading_score(row.cells), len(row.cells)) for row in rows[:SEARCHED_ROWS]]
    best = max(scores, default=(0, 0))
    if not best[0]:
        return None
    position = scores.index(best)
    if best[0] > 1:
        return position
    # One known word below a run of people is a student's name or a footer, not a heading.
    says_name = any(
        (sense := sense_of(cell)) and sense.meaning is Meaning.NAME for cell in rows[position].cells
    )
    above = [" ".join(row.cells)[:200] for row in rows[:position]]
    people = sum("@" in line or (not says_name and is_name(line)) for line in above)
    return None if people > 1 else position
