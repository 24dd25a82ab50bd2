"""The two conversions of Restructuring."""

from msgspec import Struct

from games.engine.board import Shape
from games.engine.setup import Stage
from games.engine.state import Company, State


class Conversion(Struct, frozen=True):
    gives: Shape
    given: int
    gains: Shape
    gained: int


CONVERSIONS = (
    Conversion(gives=Shape.TRIANGLE, given=3, gains=Shape.SQUARE, gained=2),
    Conversion(gives=Shape.SQUARE, given=2, gains=Shape.PENTAGON, gained=1),
)


def conversions_left(state: State, company: Company) -> int:
    return max(0, state.setup.conversions_required - len(company.converted))


def can_still_restructure(state: State, company: Company) -> bool:
    """Whether the company has kept enough products for the conversions it still owes.

    The products that a conversion brings back can always be retired first, so only those given up count.
    """
    left = conversions_left(state, company)
    active = state.active(company)
    held = [active[shape] + company.idle[shape] for shape in range(3)]
    for conversion in CONVERSIONS:
        if conversion.gives not in company.converted and held[conversion.gives] >= conversion.given:
            held[conversion.gains] += conversion.gained
            left -= 1
    return left <= 0


def is_stuck(state: State, company: Company) -> bool:
    """It plays on, but can never reach the last stage."""
    return company.stage not in (Stage.FINALE, Stage.OUT) and not can_still_restructure(state, company)
