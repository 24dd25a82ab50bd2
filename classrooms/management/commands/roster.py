import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms.rosters.reading import MAX_BYTES, Ambiguous, Meaning, RosterError, read_roster

PRINTED = ("name", "email", "username", "student_id", "team")


class Command(BaseCommand):
    help = "Print, as JSON, the students that an import of FILE would read. Stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="NUMBER=MEANING",
            help=f"say what a column holds, counting from 1: {', '.join(Meaning)}",
        )
        parser.add_argument("--sheet", help="the sheet to read, by name")
        parser.add_argument("--encoding", help="the text encoding, such as cp1250, where the guess is wrong")

    def handle(self, *args: Any, **options: Any) -> None:
        mapping = dict(map(_choice, options["column"]))
        try:
            with options["file"].open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            roster = read_roster(content, mapping, sheet=options["sheet"], encoding=options["encoding"])
        except OSError as error:
            raise CommandError(f"Cannot open {options['file']}: {error.strerror}.") from error
        except Ambiguous as error:
            raise CommandError(f"{error} For example: --column 1=first_name --column 2=last_name") from error
        except RosterError as error:
            raise CommandError(str(error)) from error
        for warning in roster.warnings:
            self.stderr.write(str(warning))
        students = [{key: getattr(student, key) or None for key in PRINTED} for student in roster.students]
        # Escaped to ASCII, so that no console's code page can garble a name.
        self.stdout.write(json.dumps(students, indent=2))


def _choice(text: str) -> tuple[int, Meaning]:
    number, _, meaning = text.partition("=")
    try:
        return int(number) - 1, Meaning(meaning)
    except ValueError as error:
        raise CommandError(f"Write --column as NUMBER=MEANING, with one of: {', '.join(Meaning)}.") from error
