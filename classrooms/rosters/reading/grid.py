"""Rows of text cells: what every format is turned into."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, past


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    name: str = ""
    # The cells were parted by a comma and a space, as in a typed list of "Last, First".
    typed_commas: bool = False


def filled_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Drops blank rows and trailing blank cells, and stops as soon as a limit is passed."""
    rows: list[Row] = []
    width = 0
    for number, cells in numbered:
        if not "".join(cells).strip():
            continue
        while not cells[-1].strip():
            cells.pop()
        rows.append(Row(number, cells))
        width = max(width, len(cells))
        if width > MAX_COLUMNS:
            raise past("columns")
        if len(rows) > MAX_ROWS:
            raise past("rows")
        if width * len(rows) > MAX_CELLS:
            raise past("cells")
    return rows
