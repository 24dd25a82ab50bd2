import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from games.engine import BrokenRecord, replay, summarise
from games.engine.record import MAX_RECORD_BYTES, decode_record


class Command(BaseCommand):
    help = "Replay game records and print each one's last position as a line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        failed = False
        for path in files:
            try:
                line = summarise(replay(decode_record(_read(path))))
            except BrokenRecord as fault:
                line, failed = {"error": str(fault), "action": fault.action}, True
            self.stdout.write(json.dumps(line))
        if failed:
            sys.exit(1)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as fault:
        raise BrokenRecord(f"cannot read {path}: {fault.strerror}") from None
