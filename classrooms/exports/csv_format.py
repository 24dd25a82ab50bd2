import csv
import io
import unicodedata
from datetime import datetime

from classrooms.exports.tables import Export, Value
from classrooms.models import Session


def as_csv(export: Export, session: Session) -> bytes:
    """With a byte-order mark, without which Excel garbles accents, and no `sep=` line, which breaks the rest."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(export.columns)
    writer.writerows([_cell(row[column]) for column in export.columns] for row in export.rows(session))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Value) -> Value:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(
        ("=", "+", "-", "@")
    ):
        return f"'{value}"  # a spreadsheet would run it as a formula
    return value
