"""What cells are worth on a board with given numbers, in units of its average number."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from games.engine.board import CELLS, Region, cells_in

_NOT_A = sum(cell.bit for cell in CELLS if cell.left)
_NOT_I = sum(cell.bit for cell in CELLS if cell.right)


def right_of(region: Region) -> Region:
    return region << 1 & _NOT_A


def left_of(region: Region) -> Region:
    return region >> 1 & _NOT_I


class Terrain:
    def __init__(self, area_values: tuple[int, ...]) -> None:
        self.unit = sum(area_values) / len(area_values)
        self.areas = [value / self.unit for value in area_values]
        self.value = [self.areas[cell.area.index] for cell in CELLS]
        # A product's runway is all that it earns by operating down to its exit.
        self.runway = [sum(self.value[cell.column : cell.index + 1 : 9]) for cell in CELLS]
        self.values_in = _adder(self.value)
        self.runways_in = _adder(self.runway)
        self.lines_at = _adder(_with_neighbours(self.value))
        self.line_runways_at = _adder(_with_neighbours(self.runway))

    def longest_runway(self, region: Region) -> float:
        return max([self.runway[cell.index] for cell in cells_in(region)]) if region else 0.0


@lru_cache(maxsize=8)
def terrain_of(area_values: tuple[int, ...]) -> Terrain:
    return Terrain(area_values)


def _with_neighbours(amounts: Sequence[float]) -> list[float]:
    return [sum(amounts[near.index] for near in (cell.left, cell, cell.right) if near) for cell in CELLS]


def _adder(amounts: Sequence[float]) -> Callable[[Region], float]:
    @lru_cache(maxsize=1 << 13)
    def total(region: Region) -> float:
        return sum([amounts[cell.index] for cell in cells_in(region)])

    return total
