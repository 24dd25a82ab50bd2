"""Everything in which the two printed editions differ."""

from enum import StrEnum

from msgspec import Struct

FORCED_REROLL_FEE = 3
CHOSEN_REROLL_FEE = 9


class Opening(StrEnum):
    NONE = "none"
    STARTUP = "startup"
    JUMPSTART = "jumpstart"


class Edition(Struct, frozen=True, kw_only=True):
    name: str
    cash: int
    opening: Opening
    rerolls: int
    conversions_required: tuple[int, int, int, int]  # with one to four companies
    early_exit_fee: int | None  # None: it collects E, once everyone is in the last stage
    pool: int | None
    last_stage: str


PROFESSIONAL = Edition(
    name="professional",
    cash=100,
    opening=Opening.STARTUP,
    rerolls=1,
    conversions_required=(2, 2, 2, 2),
    early_exit_fee=9,
    pool=None,
    last_stage="Finale",
)
ACADEMIC = Edition(
    name="academic",
    cash=150,
    opening=Opening.NONE,
    rerolls=3,
    conversions_required=(2, 2, 1, 1),
    early_exit_fee=None,
    pool=1440,
    last_stage="Conclusion",
)
EDITIONS = {edition.name: edition for edition in (PROFESSIONAL, ACADEMIC)}
