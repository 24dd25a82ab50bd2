"""Tables in HTML, and in Excel's 2003 XML. Registrars' systems save both as ".xls"."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from games.engine.refusals import gettext_noop

from .errors import NotARoster, Unreadable
from .grid import Grid, filled_rows
from .limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_TAGS, past

_OPENING = re.compile(r"\s*<(?:[!?]|[a-z][a-z0-9]*[\s>/])", re.I)
_TABLE = re.compile(r"<(?:ss:)?table[\s>]", re.I)
_ROW = re.compile(r"<(?:tr|row|ss:row)[\s>]", re.I)
_CELLS = {"td", "th", "cell"}
_UNSHOWN = {"script", "style", "select", "comment"}


def is_markup(text: str) -> bool:
    return bool(_OPENING.match(text) or (_TABLE.search(text, 0, 5_000) and _ROW.search(text, 0, 10_000)))


def markup_grids(text: str) -> list[Grid]:
    if not _TABLE.search(text):
        raise NotARoster(gettext_noop("The file is a web page or an XML file that holds no table."))
    if len(_ROW.findall(text)) > MAX_ROWS:
        raise past("rows")
    if text.count("<") > MAX_TAGS:
        raise past("tags")
    parser = _Tables()
    try:
        # Never closed: all that could be left is an unfinished tag, and some Pythons are quadratic on those.
        parser.feed(text)
    except (AssertionError, ValueError) as error:  # How html.parser reports a broken declaration.
        raise Unreadable(gettext_noop("The web page is damaged. Download it again.")) from error
    return [
        Grid(filled_rows(enumerate(table.text(), 1)), str(number))
        for number, table in enumerate(parser.tables, 1)
    ]


@dataclass
class _Table:
    rows: list[list[list[str]]] = field(default_factory=list)
    cell: list[str] | None = None
    # By column: a cell that spans rows, and the number of the last row that it covers.
    hanging: dict[int, tuple[list[str], int]] = field(default_factory=dict)

    def fill_hanging(self) -> None:
        row = self.rows[-1]
        while (above := self.hanging.get(len(row))) and above[1] >= len(self.rows):
            row.append(above[0])

    def open_cell(self, attributes: dict[str, str | None]) -> None:
        def number(name: str, default: int) -> int:
            value = attributes.get(name) or ""
            return int(value) if re.fullmatch(r"[0-9]{1,6}", value) else default

        if not self.rows:
            self.rows.append([])
        row = self.rows[-1]
        row.extend([] for _ in range(min(number("ss:index", 0), MAX_COLUMNS) - 1 - len(row)))
        self.cell = []
        if (down := number("rowspan", 1 + number("ss:mergedown", 0))) > 1:
            self.hanging[len(row)] = (self.cell, len(self.rows) + down - 1)
        across = min(number("colspan", 1 + number("ss:mergeacross", 0)), 100)
        row.extend([self.cell, *([] for _ in range(across - 1))])
        self.fill_hanging()

    def text(self) -> list[list[str]]:
        return [[" ".join("".join(cell[:200]).split()) for cell in row] for row in self.rows]


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []
        self._unshown = False
        self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        if tag in _UNSHOWN:
            self._unshown = True
        elif tag == "table":
            self.tables.append(_Table())
            self._open.append(self.tables[-1])
            if len(self.tables) > MAX_SHEETS:
                raise past("sheets")
        elif self._open:
            self._start_within(self._open[-1], tag, dict(attrs))

    def _start_within(self, table: _Table, tag: str, attributes: dict[str, str | None]) -> None:
        if tag in ("tr", "row"):
            table.cell = None
            table.rows.append([])
            table.fill_hanging()
            self._cells += len(table.rows[-1])
        elif tag in _CELLS:
            before = len(table.rows[-1]) if table.rows else 0
            table.open_cell(attributes)
            self._cells += len(table.rows[-1]) - before
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")
        elif (link := attributes.get("href") or "").startswith("mailto:"):
            # Banner shows an icon, and keeps the address in the link.
            self.handle_data(f" <{link.removeprefix('mailto:').partition('?')[0]}> ")
        if self._cells > MAX_CELLS:
            raise past("cells")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag in _UNSHOWN:
            self._unshown = False
        elif tag == "table" and self._open:
            self._open.pop()
        elif tag in _CELLS and self._open:
            self._open[-1].cell = None

    def handle_data(self, data: str) -> None:
        if self._open and not self._unshown and (cell := self._open[-1].cell) is not None:
            cell.append(data[:2_000])
