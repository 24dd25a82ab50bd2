"""The map: 81 cells in nine areas. A set of cells is a `Region`, one bit a cell."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

Region: TypeAlias = int

COLUMNS = "abcdefghi"


class Shape(IntEnum):
    TRIANGLE = 0
    SQUARE = 1
    PENTAGON = 2

    @property
    def letter(self) -> str:
        return "TSP"[self]


SHAPES = {shape.letter: shape for shape in Shape}
OWNED = (9, 6, 3)


class Area(Struct, frozen=True):
    index: int
    name: str
    shape: Shape
    notches: int
    cells: Region


def _area(shape: Shape, notches: int) -> Area:
    corner = 27 * (notches - 1) + 3 * shape
    cells = sum(0b111 << corner + 9 * row for row in range(3))
    return Area(3 * shape + notches - 1, f"{shape.letter}{notches}", shape, notches, cells)


AREAS = tuple(_area(shape, notches) for shape in Shape for notches in (1, 2, 3))
AREA_NAMED = {area.name: area for area in AREAS}


class Cell:
    """One of the 81 cells. Each exists once, so cells compare by identity."""

    __slots__ = ("above", "area", "below", "bit", "column", "index", "left", "name", "right", "row")

    above: Cell | None
    below: Cell | None
    left: Cell | None
    right: Cell | None

    def __init__(self, index: int) -> None:
        self.index = index
        self.bit: Region = 1 << index
        self.column = index % 9
        self.row = index // 9 + 1
        self.name = f"{COLUMNS[self.column]}{self.row}"
        self.area = AREAS[self.column // 3 * 3 + index // 27]

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, ...]:
        return cell_named, (self.name,)


CELLS = tuple(Cell(index) for index in range(81))
CELL_NAMED = {cell.name: cell for cell in CELLS}

for _cell in CELLS:
    _cell.below = CELLS[_cell.index - 9] if _cell.row > 1 else None
    _cell.above = CELLS[_cell.index + 9] if _cell.row < 9 else None
    _cell.left = CELLS[_cell.index - 1] if _cell.column > 0 else None
    _cell.right = CELLS[_cell.index + 1] if _cell.column < 8 else None

WHOLE_BOARD: Region = (1 << 81) - 1
ROWS = {row: 0b111111111 << 9 * (row - 1) for row in range(1, 10)}
SHAPE_COLUMNS = tuple(sum(area.cells for area in AREAS if area.shape == shape) for shape in Shape)


def _patterns(row: tuple[Cell, ...]) -> list[tuple[Cell, ...]]:
    """The cells that each of a row's 512 patterns of bits stands for."""
    patterns: list[tuple[Cell, ...]] = [()]
    for cell in row:
        patterns += [(*cells, cell) for cells in patterns]
    return patterns


_ROW_PATTERNS = [_patterns(CELLS[first : first + 9]) for first in range(0, 81, 9)]


def cell_named(name: str) -> Cell:
    return CELL_NAMED[name]


def region_named(name: str) -> Region | None:
    """The cells that a cell's or an area's name stands for."""
    if name in CELL_NAMED:
        return CELL_NAMED[name].bit
    return AREA_NAMED[name].cells if name in AREA_NAMED else None


@lru_cache(maxsize=1 << 12)
def cells_in(region: Region) -> tuple[Cell, ...]:
    """From a1 along each row, and so upward."""
    found: tuple[Cell, ...] = ()
    for patterns in _ROW_PATTERNS:
        found += patterns[region & 0b111111111]
        region >>= 9
    return found


def region_names(region: Region) -> list[str]:
    """The shortest way to name a region: its whole areas, then the cells left over."""
    areas = [area for area in AREAS if region & area.cells == area.cells]
    rest = region & ~sum(area.cells for area in areas)
    return [area.name for area in areas] + sorted(cell.name for cell in cells_in(rest))
