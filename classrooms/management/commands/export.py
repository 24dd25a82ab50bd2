from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError

from accounts.database import migrate
from classrooms.exports.csv_format import as_csv
from classrooms.exports.tables import EXPORTS
from classrooms.joining.codes import tidy
from classrooms.models import Session


class Command(BaseCommand):
    help = "Write every export of a session into a folder."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("session_id", metavar="SESSION_ID", help="the session's id, or its join code")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")

    def handle(self, *args: Any, session_id: str, out: Path, **options: Any) -> None:
        migrate()
        try:
            session = Session.objects.filter(id=UUID(session_id)).first()
        except ValueError:
            session = Session.objects.filter(code=tidy(session_id)).first()
        if session is None:
            raise CommandError(f"There is no session {session_id!r}. Its id is in its dashboard's address.")
        try:
            out.mkdir(parents=True, exist_ok=True)
            for export in EXPORTS.values():
                path = out / f"{export.name}.csv"
                path.write_bytes(as_csv(export, session))
                self.stdout.write(str(path))
        except OSError as fault:
            raise CommandError(f"Cannot write to {out}: {fault.strerror}.") from None
