"""What each column holds: the instructor's word first, then its heading, then its values."""

import re
from collections import defaultdict
from collections.abc import Mapping

from games.engine.refusals import gettext_noop

from .errors import Ambiguous, NotARoster
from .headings import NAMES, Sense, about_someone_else, sense_of, sense_of_question
from .results import Meaning, Source
from .sources import OWN_HEADINGS
from .table import Table
from .values import address_in, fold, is_address, is_code, is_full_name, is_name, share, tidy
from .vocabulary import GOODS, key

Meanings = dict[int, Meaning]

_MOST = 0.7
_FIRST_WINS = {Meaning.SECTION, Meaning.ROLE, Meaning.STATUS}
_USERNAME = re.compile(r"#?[a-z][a-z0-9._-]{1,30}")


def meanings_of(table: Table, chosen: Mapping[int, Meaning]) -> Meanings:
    _check(table, chosen)
    meanings = dict(chosen)
    rivals = _by_heading(table, meanings)
    _settle_name_parts(table, meanings, chosen)
    _by_values(table, meanings)
    if rivals:
        raise Ambiguous(
            gettext_noop("Columns %(one)s and %(other)s could both be “%(heading)s”. Say which to use."),
            table.columns(meanings),
            one=rivals[0] + 1,
            other=rivals[1] + 1,
            heading=tidy(table.heading(rivals[0])),
        )
    if not NAMES & set(chosen.values()):
        _find_names(table, meanings, asked=bool(chosen))
    return {index: meaning for index, meaning in meanings.items() if meaning is not Meaning.IGNORED}


def _check(table: Table, chosen: Mapping[int, Meaning]) -> None:
    given: list[Meaning] = [meaning for meaning in chosen.values() if meaning is not Meaning.IGNORED]
    for index, meaning in chosen.items():
        if not 0 <= index < len(table.values) or index in table.passwords:
            problem = gettext_noop("Column %(number)s is not in the file, or holds passwords.")
        elif given.count(meaning) > 1:
            problem = gettext_noop("Column %(number)s has the same meaning as another. Choose one of them.")
        else:
            continue
        raise Ambiguous(problem, table.columns(chosen), number=index + 1)


def _sense(table: Table, index: int) -> Sense | None:
    heading, values = table.heading(index), table.values[index]
    if own := OWN_HEADINGS.get(table.source, {}).get(key(heading)):
        return Sense(own, 5)
    sense = sense_of(heading)
    if sense is None and table.source is Source.FORM and share(lambda v: len(v) <= 40, values) >= _MOST:
        sense = sense_of_question(heading)
    if sense is None or not values:
        return sense and Sense(sense.meaning, 0)
    if sense.meaning is Meaning.EMAIL and not any(map(address_in, values)):
        return Sense(Meaning.EMAIL, 0)
    # Older Google Forms head the address "Username".
    vague = sense.meaning is Meaning.NAME or (sense.meaning, table.source) == (Meaning.USERNAME, Source.FORM)
    if vague and share(is_address, values) >= _MOST:
        return Sense(Meaning.EMAIL, 1)
    if sense.meaning is Meaning.NAME and sense.strength <= 2 and share(is_code, values) >= _MOST:
        return Sense(Meaning.STUDENT_ID, 3)
    if key(heading) in ("userid", "uid") and share(is_code, values) < _MOST:
        return Sense(Meaning.USERNAME, 2)
    if key(heading) == "user" and share(is_full_name, values) >= _MOST:
        return Sense(Meaning.NAME, 1)
    if key(heading) in ("fullname", "studentname"):  # Surer than a plain "Name" beside it.
        return Sense(Meaning.NAME, 5)
    return sense


def _by_heading(table: Table, meanings: Meanings) -> tuple[int, int] | None:
    """Gives each meaning to its best column, and returns two that have an equal claim, if any do."""
    claims: dict[Meaning, list[tuple[int, int]]] = defaultdict(list)
    for index in range(len(table.headings)):
        if index not in meanings and index not in table.passwords and (sense := _sense(table, index)):
            claims[sense.meaning].append((-sense.strength, index))
    rivals = None
    for meaning, claimants in claims.items():
        if meaning in meanings.values():
            continue
        (strength, best), *others = sorted(claimants)
        meanings[best] = meaning
        for other_strength, other in others:
            tied = strength == other_strength != 0 and meaning not in _FIRST_WINS
            if tied and table.values[best] != table.values[other]:
                rivals = (best, other)
    return rivals


def _settle_name_parts(table: Table, meanings: Meanings, chosen: Mapping[int, Meaning]) -> None:
    """Beside "Vorname", "Name" is the last name. Beside "Apellidos", "Nombre" is the first."""
    at = {meaning: index for index, meaning in meanings.items()}
    parts = [part for part in (Meaning.FIRST_NAME, Meaning.LAST_NAME) if part in at]
    if Meaning.NAME not in at or at[Meaning.NAME] in chosen or len(parts) != 1:
        return
    pairs = [(fold(row.cell(at[Meaning.NAME])), fold(row.cell(at[parts[0]]))) for row in table.rows[:50]]
    whole = [part != name and f" {part} " in f" {name} " for name, part in pairs if name and part]
    if sum(whole) * 2 < len(whole):
        other = Meaning.LAST_NAME if parts[0] is Meaning.FIRST_NAME else Meaning.FIRST_NAME
        meanings[at[Meaning.NAME]] = other


def _unclaimed(table: Table, meanings: Meanings) -> dict[int, list[str]]:
    return {
        index: values
        for index, values in enumerate(table.values)
        if values
        and index not in meanings
        and not about_someone_else(table.heading(index))
        and not sense_of(table.heading(index))
    }


def _by_values(table: Table, meanings: Meanings) -> None:
    for index, values in _unclaimed(table, meanings).items():
        distinct = len(set(values)) * 2 > len(values)
        if distinct and share(is_address, values) >= _MOST and len(table.values) > 1:
            meaning = Meaning.EMAIL
        elif table.headings or len(table.values) == 1:
            continue
        elif distinct and share(lambda value: is_code(value) and len(value) > 3, values) >= _MOST:
            meaning = Meaning.STUDENT_ID
        elif share(is_team_label, values) >= _MOST:
            meaning = Meaning.TEAM
        else:
            continue
        if meaning not in meanings.values():
            meanings[index] = meaning


def is_team_label(text: str) -> bool:
    """Such as "Team 4" or "Gruppe Rot"."""
    words = fold(text).split()
    sense = sense_of(words[0]) if 1 < len(words) <= 3 else None
    return sense is not None and sense.meaning is Meaning.TEAM


def _find_names(table: Table, meanings: Meanings, *, asked: bool) -> None:
    found = set(meanings.values())
    addressed = bool(found & {Meaning.EMAIL, Meaning.USERNAME})
    if not addressed and Meaning.STUDENT_ID not in found and GOODS & set(map(key, table.headings)):
        raise _no_names()
    if found & NAMES or (asked and addressed):
        return
    if not found and _is_prose(table):
        raise _no_names()
    unclaimed = _unclaimed(table, meanings)
    likely = [
        i for i, values in unclaimed.items() if share(lambda v: is_name(v) or is_address(v), values) >= 0.6
    ]
    varied = [i for i in likely if len(set(unclaimed[i])) > 0.6 * len(unclaimed[i])]
    full = [i for i in varied if share(is_full_name, unclaimed[i]) >= _MOST]
    if addressed and not full:  # Namesakes make a short column repeat.
        full = [i for i in likely if share(is_full_name, unclaimed[i]) >= _MOST]
    if len(table.values) == 1 and likely:
        meanings[0] = Meaning.NAME
    elif table.typed_commas and likely == [0, 1] and (1 in varied or not full) and full != [0, 1]:
        meanings.update({0: Meaning.LAST_NAME, 1: Meaning.FIRST_NAME})
    elif len(full) == 1 and (addressed or not table.headings):
        meanings[full[0]] = Meaning.NAME
        _place_the_rest(table, meanings)
    elif len(likely) > 1 and (order := _order_in_addresses(table, meanings, likely[0], likely[1])):
        meanings.update(order)
        _place_the_rest(table, meanings)
    elif len(varied) == 1 and varied == likely and addressed:
        meanings[varied[0]] = Meaning.NAME
    elif len(table.values) > 1 and (varied or Meaning.STUDENT_ID in found) and (varied or not addressed):
        parts = (Meaning.FIRST_NAME, Meaning.LAST_NAME) if len(likely) > 1 else (Meaning.NAME,)
        raise Ambiguous(
            gettext_noop("No heading says which columns hold the students' names. Say what each column is."),
            table.columns(meanings | dict(zip(likely, parts, strict=False))),
        )
    elif not addressed:
        raise _no_names()


def _is_prose(table: Table) -> bool:
    def is_sentence(line: str) -> bool:
        small = sum(word.islower() and word.rstrip(".,").isalpha() for word in line.split())
        return small >= 6 or (small >= 3 and line.endswith((".", "?", "!")))

    return share(is_sentence, [tidy(" ".join(row.cells)) for row in table.rows[:50]]) >= 0.5


def _no_names() -> NotARoster:
    return NotARoster(
        gettext_noop("No students' names or email addresses were found, so this is not a roster.")
    )


def _order_in_addresses(table: Table, meanings: Meanings, left: int, right: int) -> Meanings:
    """Addresses such as ann.lee@ or alee@ show which of two columns is the first name."""
    email = next((index for index, meaning in meanings.items() if meaning is Meaning.EMAIL), None)
    rows = table.rows[:50]
    for first, last in ((left, right), (right, left)) if email is not None else ():
        trios = [(key(r.cell(first)), key(r.cell(last)), key(r.cell(email or 0).split("@")[0])) for r in rows]
        fitting = sum(bool(a and b) and box.startswith((a + b, a[:1] + b)) for a, b, box in trios)
        if fitting * 2 > len(rows):
            return {first: Meaning.FIRST_NAME, last: Meaning.LAST_NAME}
    return {}


def _place_the_rest(table: Table, meanings: Meanings) -> None:
    """In a list without headings, a column whose few values repeat is the teams."""
    if table.headings:
        return
    for index, values in _unclaimed(table, meanings).items():
        kinds = len(set(values))
        if 1 < kinds <= _MOST * len(values):
            meaning = Meaning.TEAM
        elif kinds == len(values) and share(_USERNAME.fullmatch, values) == 1:
            meaning = Meaning.USERNAME
        else:
            continue
        if meaning not in meanings.values():
            meanings[index] = meaning
