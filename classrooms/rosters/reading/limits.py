"""How large a roster may be. docs/rosters.md states the same figures."""

from games.engine.refusals import gettext_noop

from .errors import PastLimit

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_STUDENTS = 20_000
MAX_ROWS = 60_000
MAX_COLUMNS = 2_000
MAX_CELLS = 3_000_000
MAX_SHEETS = 200
MAX_TAGS = 1_000_000
MAX_FIELD = 254
WORKBOOK_SECONDS = 20
WORKBOOK_MEMORY = 1024 * MEGABYTE

_LIMITS = {
    "bytes": (gettext_noop("The file is larger than the limit of %(limit)s MB."), MAX_BYTES // MEGABYTE),
    "unpacked": (
        gettext_noop("The workbook unpacks to more than the limit of %(limit)s MB. Save the list as CSV."),
        MAX_UNPACKED_BYTES // MEGABYTE,
    ),
    "students": (gettext_noop("The list has more than the limit of %(limit)s students."), MAX_STUDENTS),
    "rows": (gettext_noop("The list has more than the limit of %(limit)s rows."), MAX_ROWS),
    "columns": (gettext_noop("The list has more than the limit of %(limit)s columns."), MAX_COLUMNS),
    "cells": (
        gettext_noop(
            "The file spans more than the limit of %(limit)s cells. Copy the students alone to a new sheet."
        ),
        MAX_CELLS,
    ),
    "sheets": (gettext_noop("The file has more than the limit of %(limit)s sheets or tables."), MAX_SHEETS),
    "tags": (gettext_noop("The web page has more than the limit of %(limit)s tags."), MAX_TAGS),
    "seconds": (
        gettext_noop("The workbook did not open within the limit of %(limit)s seconds. Save it as CSV."),
        WORKBOOK_SECONDS,
    ),
}


def past(what: str) -> PastLimit:
    template, limit = _LIMITS[what]
    return PastLimit(template, limit=f"{limit:,}")
