"""A grid parted into what lies above the headings, the headings, and the rows below."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from .grid import Grid, Row
from .headings import find_headings, is_password, sense_of
from .results import Column, Meaning, Source
from .sources import source_of
from .values import is_address, is_code, is_name, share, tidy
from .vocabulary import HEADINGS, key

_SAMPLED_ROWS = 200


@dataclass(frozen=True)
class Table:
    above: list[Row]
    headings: list[str]
    rows: list[Row]
    source: Source
    passwords: frozenset[int]
    typed_commas: bool

    @cached_property
    def values(self) -> list[list[str]]:
        """By column, the filled cells of the first rows: enough to tell what the column holds."""
        rows = self.rows[:_SAMPLED_ROWS]
        width = max([len(self.headings), *(len(row.cells) for row in rows)])
        # A title or a footer says nothing of its column.
        wide = [row for row in rows if len(row.cells) > 1]
        rows = wide if len(wide) * 2 >= len(rows) else rows
        return [[value for row in rows if (value := tidy(row.cell(index)))] for index in range(width)]

    def heading(self, index: int) -> str:
        return self.headings[index] if index < len(self.headings) else ""

    def columns(self, meanings: Mapping[int, Meaning]) -> tuple[Column, ...]:
        return tuple(
            Column(index, tidy(self.heading(index)), meanings.get(index, Meaning.IGNORED), tuple(values[:3]))
            for index, values in enumerate(self.values)
            if index not in self.passwords and (values or tidy(self.heading(index)))
        )


def table_of(grid: Grid) -> Table:
    position = find_headings(grid.rows)
    if position is None:
        position = _unknown_headings(grid.rows)
    if position is None:
        return Table([], [], grid.rows, Source.LIST, frozenset(), grid.typed_commas)
    headings = grid.rows[position].cells
    passwords = frozenset(index for index, heading in enumerate(headings) if is_password(heading))
    rows = [_rejoined(row, headings) for row in grid.rows[position + 1 :]]
    if passwords:
        # Gone before anything else sees them, with any cell that a stray separator pushed past the end.
        rows = [
            Row(number, ["" if i in passwords else cell for i, cell in enumerate(cells[: len(headings)])])
            for number, cells in rows
        ]
    return Table(grid.rows[:position], headings, rows, source_of(headings, rows), passwords, False)


def _unknown_headings(rows: list[Row]) -> int | None:
    """Headings in words that are not known still stand out: text above a column of addresses or ids."""
    for position, row in enumerate(rows[:5]):
        cells = [tidy(cell) for cell in row.cells]
        if any(is_address(cell) or is_code(cell) for cell in cells):
            break
        if len(cells) < 2:
            continue
        if any(is_password(cell) or key(cell) in HEADINGS[Meaning.TEAM] for cell in cells):
            return position
        below = rows[position + 1 : position + 20]
        for index, cell in enumerate(cells):
            values = [value for other in below if (value := tidy(other.cell(index)))]
            if cell and share(lambda v: is_address(v) or v.replace(".", "", 1).isdigit(), values) >= 0.8:
                return None if any(c.isdigit() for c in cell) or "@" in cell else position
    return None


def _rejoined(row: Row, headings: list[str]) -> Row:
    """Mends "Last, First" typed without quotes, which pushes the rest of the row one cell to the right."""
    if len(row.cells) != len(headings) + 1:
        return row
    senses = [sense.meaning if (sense := sense_of(heading)) else None for heading in headings]
    if Meaning.NAME not in senses or {Meaning.FIRST_NAME, Meaning.LAST_NAME} & set(senses):
        return row
    at = senses.index(Meaning.NAME)
    last, first = row.cells[at : at + 2]
    cells = [*row.cells[:at], f"{last}, {first}", *row.cells[at + 2 :]]
    if Meaning.EMAIL in senses[at:]:
        fits = is_address(tidy(cells[senses.index(Meaning.EMAIL, at)]))
    else:
        fits = " " not in last.strip() or last.strip()[0].islower()
    return Row(row.number, cells) if fits and is_name(tidy(first)) else row
