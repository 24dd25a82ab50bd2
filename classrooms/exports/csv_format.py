import csv
import io
import unicodedata
from collections.abc import Iterator
from datetime import datetime

from classrooms.exports.columns import Value
from classrooms.exports.tables import Sheet

CHUNK_CHARACTERS = 64_000


def as_csv(sheet: Sheet) -> Iterator[bytes]:
    """With a byte-order mark, without which Excel garbles accents, and no `sep=` line, which breaks the rest."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(sheet.header)
    for row in sheet.rows:
        writer.writerow(map(as_cell, row))
        if text.tell() > CHUNK_CHARACTERS:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def as_cell(value: Value) -> Value:
    if isinstance(value, str):
        runs_as_formula = unicodedata.normalize("NFKC", value).lstrip().startswith(("=", "+", "-", "@"))
        return f"'{value}" if runs_as_formula else value
    return value.isoformat(timespec="seconds") if isinstance(value, datetime) else value
