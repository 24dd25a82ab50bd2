"""Alignments: lines of three or more of one company's products, and what they pay for."""

from collections.abc import Sequence

from games.engine.board import Cell, Region, cells_in
from games.engine.setup import Setup
from games.engine.state import Company, Product, RewardedLine

ALIGNMENT = 3


def line_through(cell: Cell, own: Region) -> list[Cell]:
    """The unbroken run of a company's products that holds `cell`, from left to right."""
    while cell.left and own & cell.left.bit:
        cell = cell.left
    line = [cell]
    while cell.right and own & cell.right.bit:
        cell = cell.right
        line.append(cell)
    return line


def alignments(own: Region) -> list[list[Cell]]:
    starts = [cell for cell in cells_in(own) if not (cell.left and own & cell.left.bit)]
    return [line for cell in starts if len(line := line_through(cell, own)) >= ALIGNMENT]


def grouping(line: list[Cell], board: Sequence[Product | None]) -> RewardedLine:
    return line[0].row, sum(1 << product.serial for cell in line if (product := board[cell.index]))


def already_rewarded(company: Company, line: RewardedLine) -> bool:
    row, products = line
    return any(not products & ~old for old_row, old in company.rewarded if old_row == row)


def counted_cells(setup: Setup, line: list[Cell], arrival: Cell) -> list[Cell]:
    """The cells that a bonus pays for: the line, less one alignment that already existed."""
    at = line.index(arrival)
    existing = [part for part in (line[:at], line[at + 1 :]) if len(part) >= ALIGNMENT]
    if not existing:
        return line
    cheapest = min(existing, key=lambda part: sum(map(setup.value, part)))
    return [cell for cell in line if cell not in cheapest]
