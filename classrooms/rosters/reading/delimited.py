"""Text to rows: separated values, typed lists, and addresses pasted from mail."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from games.engine.refusals import gettext_noop

from .errors import NotARoster
from .grid import Grid, Row, filled_rows
from .headings import SEARCHED_ROWS, heading_score
from .limits import MAX_CELLS, MAX_ROWS, past
from .values import ADDRESS, is_full_name, tidy

# Of equally good separators the earlier wins: a comma is the likeliest to be part of a name.
_SEPARATORS = "\t;|,，；、"
_DECLARED = re.compile(r'\s{0,9}"?sep=(.)"?[;,\t]*\n', re.I)
_DECORATION = re.compile(r"^(?:```.*|[|+][-:|+= ]+)$", re.M)
_MAIL_FIELD = re.compile(r"^(?:to|cc|bcc|an|à|para):", re.I)
_LEADING_ID = re.compile(r"^([A-Za-z]?\d{4,20}) (?=\D)", re.M)
_SAMPLE_LENGTH = 200_000
_MAX_LINES = 1_100_000  # Excel can save every blank row of a sheet.


def text_grid(text: str) -> Grid:
    text = re.sub(r"\r\r?\n|[\r\x0c\x85\u2028\u2029]", "\n", text).replace("\0", "").rstrip("\x1a")
    if text.count("\n") > _MAX_LINES:
        raise past("rows")
    if re.match(r'\s*(?:\{\s*["}]|\[\s*[{\["\]]|\{\\rtf|BEGIN:V)', text):
        raise NotARoster(gettext_noop("The file is not a table or a list of names. Save the roster as CSV."))
    text = _DECORATION.sub("", text)
    if declared := _DECLARED.match(text):
        text = "\n" + text[declared.end() :]
        if declared[1] != '"':
            return Grid(_split(text, declared[1]))
    if mail := _mail_rows(text):
        return Grid(mail)
    separator = _separator(text)
    if separator is None and (aligned := _aligned(text)):
        text, separator = aligned, "\t"
    rows = _split(text, separator or "\t")
    if len(rows) == 1 and len(rows[0].cells) > 1 and not heading_score(rows[0].cells):
        cells = rows[0].cells
        if all(is_full_name(tidy(cell)) for cell in cells):
            return Grid([Row(number, [cell]) for number, cell in enumerate(cells, 1)])
    return Grid(rows, typed_commas=separator == "," and not re.search(r",\S", text))


def _separator(text: str) -> str | None:
    sample = text[:_SAMPLE_LENGTH]
    best, best_score = None, (0, 0.0)
    for separator in _SEPARATORS:
        if separator not in sample:
            continue
        records = (cells for _, cells in _records(sample, separator, strict=False) if "".join(cells).strip())
        rows = list(islice(records, SEARCHED_ROWS))
        headings = max(map(heading_score, rows), default=0)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        parted = widths.total() / len(rows) if rows else 0.0
        # A lone "Name" above "Last, First" lines is one column.
        titled = [len(cells) for cells in rows if heading_score(cells)]
        if separator == "," and titled and max(titled) == 1 and "@" not in sample:
            continue
        if separator == "," and parted < 1 and not titled and not re.search(r",\S|[@\d]", sample):
            continue
        score = (headings if headings > 1 else 0, round(parted, 1))
        if (score[0] or parted >= 0.5) and score > best_score:
            best, best_score = separator, score
    return best


def _aligned(text: str) -> str | None:
    """Columns lined up with spaces, or an id and then a name, with tabs between them."""
    lines = [line.strip() for line in text[:_SAMPLE_LENGTH].split("\n") if line.strip()]
    if len(lines) > 1 and sum("  " in line for line in lines) >= 0.8 * len(lines):
        return "\n".join(re.sub(" {2,}", "\t", line.strip()) for line in text.split("\n"))
    if lines and sum(bool(_LEADING_ID.match(line)) for line in lines) >= 0.8 * len(lines):
        return _LEADING_ID.sub(r"\1\t", text)
    return None


def _split(text: str, separator: str) -> list[Row]:
    if text.count(separator) > 4 * MAX_CELLS:
        raise past("cells")
    try:
        return filled_rows(_records(text, separator, strict=True))
    except csv.Error:
        return filled_rows(_records(text, separator, strict=False))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Unless strict, each line stands alone, so that a stray quote cannot swallow the students below it."""

    def parse(lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)

    if strict:
        yield from enumerate(parse(io.StringIO(text)), 1)
        return
    for number, line in enumerate(text.split("\n"), 1):
        if '"' not in line or line.count('"') % 2 or len(line) >= csv.field_size_limit():
            yield number, line.replace('"', "").split(separator)
        else:
            yield number, next(parse([line]))


def _mail_rows(text: str) -> list[Row] | None:
    """One cell a person, if the text is names each followed by an address, and nothing else."""
    if "@" not in text or not ADDRESS.search(text, 0, _SAMPLE_LENGTH):
        return None
    # Mail programs fold a long line of recipients, even within a name.
    text = re.sub(r"\n[ \t]{0,40}(?=<)", " ", text)
    people: list[str] = []
    carried = ""
    for line in text.split("\n"):
        line = carried + _MAIL_FIELD.sub("", line.strip())
        if not line:
            continue
        start = count = 0
        for found in ADDRESS.finditer(line):
            before = line[start : found.start()]
            name = before.lstrip(">)]'\",; \t")
            if "\t" in name or name.rstrip('" ').endswith(tuple(_SEPARATORS)) or name.count(",") > 2:
                return None
            if name and before.count(",") + before.count(";") > 3:
                return None
            name = name.removesuffix("mailto:").rstrip("<([ ").replace('\\"', "").strip("\"' ")
            repeated = people and not name and people[-1] == f" <{found[0]}>"
            if not repeated:
                people.append(f"{name} <{found[0]}>")
            start, count = found.end(), count + 1
            if len(people) > MAX_ROWS:
                raise past("rows")
        rest = line[start:].lstrip(">)]'\",; \t") if count else line
        carried = ""
        if count > 1 and rest and "<" in line and len(rest) < 80:
            carried = rest + " "
        elif rest and (count or heading_score(re.split(f"[{_SEPARATORS}]| {{2,}}", rest[:500])) > 1):
            return None
        elif rest:
            people.append(rest)
            if len(people) > MAX_ROWS:
                raise past("rows")
    return filled_rows((number, [person]) for number, person in enumerate([*people, carried], 1))
