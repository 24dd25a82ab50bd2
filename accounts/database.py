"""Brings the database up to date, for the commands that may be the first to use it."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection


def migrate() -> None:
    settings.DATA_DIR.mkdir(parents=True, exist_ok=True)
    # A pool would only time out; a direct connection says why the database cannot be reached.
    with connection.wrap_database_errors:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    connection.close()
