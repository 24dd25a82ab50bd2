"""What is settled before the first entry: edition, options, formation and hot zones."""

from enum import StrEnum

from msgspec import Struct

from games.engine.board import AREA_NAMED, Cell, Region, Shape
from games.engine.editions import Edition, Opening

# In the order of `board.AREAS`. Not checked against a printed board, so only ever a default.
DEFAULT_AREA_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9)
DEFAULT_VALUE_OF_AREA = dict(zip(AREA_NAMED, DEFAULT_AREA_VALUES, strict=True))


class Stage(StrEnum):
    STARTUP = "startup"
    EXPANSION = "expansion"
    RESTRUCTURING = "restructuring"
    FINALE = "finale"
    OUT = "out"


class Trigger(StrEnum):
    LAUNCH = "launch"
    OPERATE = "operate"
    INNOVATE = "innovate"
    EXIT = "exit"
    ALIGN = "align"
    HOLD = "hold"


class Zone(Struct, frozen=True):
    cells: Region
    on: frozenset[Trigger]
    amount: int
    first_round: int = 1
    last_round: int | None = None

    def applies_in(self, round: int) -> bool:
        return self.first_round <= round and (self.last_round is None or round <= self.last_round)


class Formation(Struct, frozen=True):
    """One company's starting position."""

    stage: Stage
    cash: int
    idle: tuple[int, ...]
    board: tuple[tuple[Cell, Shape], ...]
    converted: frozenset[Shape]


class Setup(Struct, frozen=True, kw_only=True):
    edition: Edition
    players: int
    cash: int
    opening: Opening
    rounds: int | None = None
    repeat_bonus: bool = False
    area_values: tuple[int, ...] = DEFAULT_AREA_VALUES
    start: tuple[Formation, ...] | None = None
    zones: tuple[Zone, ...] = ()

    @property
    def conversions_required(self) -> int:
        return self.edition.conversions_required[self.players - 1]

    @property
    def value_of_area(self) -> dict[str, int]:
        return dict(zip(AREA_NAMED, self.area_values, strict=True))

    def value(self, cell: Cell) -> int:
        """The cell's number, E."""
        return self.area_values[cell.area.index]
