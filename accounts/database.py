"""Brings the database up to date, for the commands that may be the first to use it."""

import sys
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from accounts.backups import schema
from accounts.backups.saving import back_up

_MIGRATING = 0x0F305  # the number of a PostgreSQL advisory lock


def migrate() -> None:
    settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
    # A pool would only time out; a direct connection says why the database cannot be reached.
    with schema.own_connection():
        if connection.vendor == "postgresql":  # processes that start together take turns
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        applied = schema.applied_steps()
        schema.refuse_newer(applied, "The database")
        if applied != schema.known_steps():
            if applied and connection.vendor == "sqlite":
                _back_up_first(len(applied))
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def upgrade_backups() -> Path:
    return settings.DATA_DIR / "backups"


def _back_up_first(steps: int) -> None:
    # With the count in its name, trying a half-done upgrade again spares the backup from before it.
    path = upgrade_backups() / f"before-upgrade-{timezone.now():%Y-%m-%d}-{steps}.ofmos"
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
    except OSError as fault:
        raise CommandError(f"Cannot make {path.parent}: {fault.strerror}.") from None
    back_up(path)
    print(f"Upgrading the database. A backup of it is in {path}", file=sys.stderr)
