"""The two dice, and the part of the board that a throw selects."""

from collections.abc import Iterator
from enum import Enum
from hashlib import blake2b
from itertools import count

from msgspec import Struct

from games.engine.board import AREAS, SHAPE_COLUMNS, Area, Region, Shape


class Dice(Enum):
    BOTH = "both"
    COMPLEXITY = "complexity"
    VALUE = "value"


class Outcome(Struct, frozen=True):
    """What the dice showed, named as in the record: `S2`, `S` or `2`."""

    name: str
    dice: Dice
    cells: Region


FACES = {
    Dice.BOTH: tuple(Outcome(area.name, Dice.BOTH, area.cells) for area in AREAS),
    Dice.COMPLEXITY: tuple(Outcome(shape.letter, Dice.COMPLEXITY, SHAPE_COLUMNS[shape]) for shape in Shape),
    Dice.VALUE: tuple(
        Outcome(str(notches), Dice.VALUE, sum(area.cells for area in AREAS if area.notches == notches))
        for notches in (1, 2, 3)
    ),
}
OUTCOME_NAMED = {outcome.name: outcome for faces in FACES.values() for outcome in faces}


def thrown_area(seed: str, seat: int, round: int, throw: int) -> Area:
    """Both dice for one throw. Tables that share a seed meet the same luck, seat by seat."""
    digest = blake2b(f"{seed}/{seat}/{round}/{throw}".encode(), digest_size=8).digest()
    return AREAS[int.from_bytes(digest) % 9]


def shown(area: Area, dice: Dice) -> Outcome:
    """What the chosen dice show of a throw."""
    face = {Dice.BOTH: area.index, Dice.COMPLEXITY: area.shape, Dice.VALUE: area.notches - 1}[dice]
    return FACES[dice][face]


def roll_off(seed: str, companies: int, area_values: tuple[int, ...]) -> list[list[Area]]:
    """Each company's throws for seat order: companies that tie on E throw again."""
    throws: list[list[Area]] = [[] for _ in range(companies)]
    # A board whose numbers are all equal would tie for ever.
    attempts: Iterator[int] = count() if len(set(area_values)) > 1 else iter([0])
    for attempt in attempts:
        scores = [[area_values[area.index] for area in made] for made in throws]
        tied = [company for company, score in enumerate(scores) if not score or scores.count(score) > 1]
        if not tied:
            break
        for company in tied:
            throws[company].append(thrown_area(seed, company + 1, 0, attempt))
    return throws
