"""Why something was refused, in a player's words."""

from enum import Enum


def gettext_noop(text: str) -> str:
    """Marks a text for the translation catalogue; the web layer translates it."""
    return text


class Why(Enum):
    UNKNOWN_ENTRY = gettext_noop("“%(text)s” is not an action of this game")
    UNKNOWN_CELL = gettext_noop("“%(text)s” is not a cell; cells run from a1 to i9")
    UNKNOWN_OUTCOME = gettext_noop("“%(text)s” is not something the dice can show")
    GAME_OVER = gettext_noop("The game is over")
    NOT_PLAYING = gettext_noop("No company is playing in seat %(seat)s")
    ROLL_FIRST = gettext_noop("Roll the dice first")
    ALREADY_ROLLED = gettext_noop("You have already rolled this turn")
    NO_DICE = gettext_noop("There are no dice in this stage")
    BOTH_DICE = gettext_noop("In Expansion you roll both dice")
    ONE_DIE = gettext_noop("In Restructuring you roll one die: choose complexity or value")
    NO_REROLLS = gettext_noop("You have no reroll left this turn")
    CANNOT_PAY = gettext_noop("That costs $%(cost)sM and you hold $%(cash)sM")
    MUST_ACT = gettext_noop("You cannot pass while you have an action")
    MUST_REROLL = gettext_noop("You cannot pass while you have a reroll left")
    OUTSIDE_AREA = gettext_noop("%(cell)s is outside the area you rolled")
    OUTSIDE_AREAS = gettext_noop("%(cell)s is outside the areas you rolled")
    ONLY_LAUNCHES = gettext_noop("In the opening you can only launch")
    AREA_TAKEN = gettext_noop("You have already launched in area %(area)s")
    TOP_ROW_ONLY = gettext_noop("A Jumpstart launch goes in the area's highest row with room")
    NO_LAUNCHES = gettext_noop("There are no launches in the last stage")
    NONE_IDLE = gettext_noop("You have no idle product of the shape that %(cell)s needs")
    OCCUPIED = gettext_noop("%(cell)s is occupied")
    OWN_PRODUCT = gettext_noop("Your own product is on %(cell)s")
    CANNOT_PUSH = gettext_noop("The product on %(cell)s has no empty cell below it to drop to")
    NOT_YOURS = gettext_noop("You have no product on %(cell)s")
    NOT_ADJACENT = gettext_noop("A product moves one cell down, up or sideways")
    NO_CROSSING = gettext_noop("A product crosses into another shape's columns only in the last stage")
    NO_TAKEOVER = gettext_noop("A sideways takeover is open only in the last stage")
    NO_CLIMBING = gettext_noop("A product moves up only in the last stage")
    NO_EARLY_EXIT = gettext_noop("Before the last stage a product exits only from row 1")
    EARLY_EXIT_WAITS = gettext_noop("An early exit waits until every company is in the last stage")
    NOT_RESTRUCTURING = gettext_noop("Conversions are made in Restructuring")
    NOT_A_CONVERSION = gettext_noop("A conversion takes three triangles or two squares")
    ALREADY_CONVERTED = gettext_noop("You have already made that conversion")
    ENOUGH_CONVERSIONS = gettext_noop("You have made every conversion that is required")
    NONE_RETIRED = gettext_noop("The products that this conversion brings back must be retired first")


class Refusal(Exception):
    def __init__(self, why: Why, **facts: object) -> None:
        super().__init__(why.value % facts)
        self.why = why
        self.facts = facts


class Malformed(Refusal):
    """The text is no entry at all."""


class Illegal(Refusal):
    """The entry is well formed, but the rules do not allow it now."""


class BrokenRecord(Exception):
    """A record that cannot be replayed. `action` counts from 1, and is None for a fault in the set-up."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action
