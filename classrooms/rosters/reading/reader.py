"""From bytes to a roster: tell the format, choose the sheet, read the students."""

from collections.abc import Mapping
from dataclasses import replace

from games.engine.refusals import gettext_noop

from .decoding import decode
from .delimited import text_grid
from .errors import Ambiguous, NotARoster, Unreadable
from .grid import Grid, filled_rows
from .headings import find_headings, heading_score
from .limits import MAX_BYTES, past
from .markup import is_markup, markup_grids
from .meanings import meanings_of
from .repeats import merge_repeats
from .results import Meaning, Message, Roster, Source
from .students import RowReader
from .table import table_of
from .vocabulary import key
from .workbooks import is_workbook, workbook_grids

_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"\x1f\x8b": "gzip",
}
_MAX_WARNINGS = 50


def read_roster(
    content: bytes | str,
    mapping: Mapping[int, Meaning] | None = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Roster:
    """Reads a file's bytes, or pasted text. Raises only kinds of RosterError.

    `mapping` is the instructor's choice of meanings by Column.index; columns that it leaves out are guessed.
    `sheet` (one of Roster.sheets) and `encoding` likewise overrule a guess.
    """
    grids, found_encoding = _grids(content, encoding)
    grids = [grid for grid in grids if grid.rows]
    names = tuple(grid.name for grid in grids if grid.name)
    if not grids:
        raise NotARoster(gettext_noop("The file or text is empty."))
    if sheet and sheet not in names:
        raise Unreadable(gettext_noop("The file has no sheet named “%(sheet)s”."), sheet=sheet)
    candidates = [grid for grid in grids if grid.name == sheet] if sheet else _likeliest_first(grids)
    failures: list[NotARoster | Ambiguous] = []
    for grid in candidates:
        try:
            roster = _read_grid(grid, mapping or {})
        except (NotARoster, Ambiguous) as failure:
            # A sheet with headings is the roster, even if empty: a sheet of notes must not stand in for it.
            if find_headings(grid.rows) is not None:
                raise
            failures.append(failure)
            continue
        if len(names) > 1 and not sheet:
            read = gettext_noop("The file has several sheets or tables. Read: %(sheet)s.")
            roster = replace(roster, warnings=(Message(read, {"sheet": grid.name}), *roster.warnings))
        return replace(roster, encoding=found_encoding, sheet=grid.name, sheets=names)
    raise failures[0]


def _grids(content: bytes | str, encoding: str | None) -> tuple[list[Grid], str]:
    if len(content) > MAX_BYTES:
        raise past("bytes")
    if isinstance(content, str):
        # Lone surrogates could not be stored.
        text, encoding = decode(content.encode(errors="replace"), "utf-8")
    elif is_workbook(content):
        return [_unpacked(grid) for grid in workbook_grids(content)], ""
    else:
        for mark, kind in _OTHER_FORMATS.items():
            if content.startswith(mark):
                raise NotARoster(
                    gettext_noop(
                        "This is a %(kind)s file, not a roster. Use CSV or Excel, or paste the names."
                    ),
                    kind=kind,
                )
        text, encoding = decode(content, encoding)
    return (markup_grids(text) if is_markup(text) else [_unpacked(text_grid(text))]), encoding


def _unpacked(grid: Grid) -> Grid:
    """Excel leaves whole lines in the first column when a CSV file has another country's separator."""
    if any(len(row.cells) > 1 for row in grid.rows) or find_headings(grid.rows) is not None:
        return grid
    inner = text_grid("\n".join(row.cells[0] for row in grid.rows))
    return replace(inner, name=grid.name) if find_headings(inner.rows) is not None else grid


def _likeliest_first(grids: list[Grid]) -> list[Grid]:
    """Sheets with the same headings are one list: a sheet for each section, or a table for each page."""
    joined: dict[object, Grid] = {}
    scores: dict[object, tuple[int, int]] = {}
    for number, grid in enumerate(grids):
        position = find_headings(grid.rows)
        headings = [] if position is None else grid.rows[position].cells
        kind = tuple(map(key, headings)) or number
        if kind not in joined:
            joined[kind] = grid
        elif (first := joined[kind]).rows != grid.rows:
            rows = filled_rows([*first.rows, *grid.rows[(position or 0) + 1 :]])
            joined[kind] = Grid(rows, f"{first.name}, {grid.name}")
        size = len(joined[kind].rows) - (position or 0)
        scores[kind] = (heading_score(headings) if size > 1 else 0, 0 if headings else size)
    return [joined[kind] for kind in sorted(joined, key=scores.__getitem__, reverse=True)]


def _read_grid(grid: Grid, mapping: Mapping[int, Meaning]) -> Roster:
    table = table_of(grid)
    meanings = meanings_of(table, mapping)
    reader = RowReader(table, meanings)
    skipped, warnings = reader.skipped, reader.warnings
    if table.source is Source.ONEROSTER and Meaning.ROLE not in meanings.values():
        warnings.append(
            Message(gettext_noop("The file gives no roles, so it may list staff and parents too."))
        )
    students = merge_repeats(reader.students(), skipped, warnings, latest_wins=table.source is Source.FORM)
    if not students:
        raise NotARoster(gettext_noop("No row of the list is a student."))
    if not any(student.name for student in students):
        warnings.insert(0, Message(gettext_noop("The list has no names, only addresses or usernames.")))
    elif not table.headings and len(table.values) > 1:
        warnings.insert(0, Message(gettext_noop("The list has no headings. Check what each column holds.")))
    return Roster(
        students=tuple(students),
        columns=table.columns(meanings),
        skipped=tuple(skipped),
        warnings=tuple(warnings[:_MAX_WARNINGS]),
        source=table.source,
    )
