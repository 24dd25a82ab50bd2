"""What to tell someone whose change could not be stored."""

import errno
import logging

from django.db import OperationalError
from django.utils.translation import gettext as _

from games.outages import DATABASE_AWAY, report_database_away
from games.refused import Refused

logger = logging.getLogger(__name__)

# SQLite calls a write past a quota or a limit on file size an I/O error. 53100 is PostgreSQL's `disk_full`.
_NO_ROOM_IN_DATABASE = ("SQLITE_FULL", "SQLITE_IOERR", "53100")
_NO_ROOM_FOR_FILE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def refusal_for(fault: BaseException) -> Refused | None:
    """The refusal to give, if the fault is the disk's or the database's and not the program's."""
    return full_disk(fault) or _database_away(fault)


def _database_away(fault: BaseException) -> Refused | None:
    if not isinstance(fault, DATABASE_AWAY):
        return None
    report_database_away(fault)
    # A commit whose answer was lost may have gone through, so this does not say that nothing was stored.
    detail = _("The server cannot use its database just now. Every confirmed move is saved. Try again.")
    return Refused(503, detail, why="unavailable")


def full_disk(fault: BaseException) -> Refused | None:
    """The refusal to give, if that is what the fault means."""
    if isinstance(fault, OperationalError):
        code = getattr(fault.__cause__, "sqlite_errorname", None) or getattr(
            fault.__cause__, "sqlstate", None
        )
        full = str(code).startswith(_NO_ROOM_IN_DATABASE)
    else:
        full = isinstance(fault, OSError) and fault.errno in _NO_ROOM_FOR_FILE
    if not full:
        return None
    logger.error("The disk is full or failing (%s). Nothing can be stored until there is room.", fault)
    return Refused(
        503, _("The server's disk is full or failing, so this was not saved. Try again once there is room.")
    )
