import json
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import BOTS
from games.bots.simulation import Tally, UnknownBots, read_names, simulate
from games.engine import Record
from games.engine.editions import EDITIONS, PROFESSIONAL
from scenarios.formats import FORMATS, record_for


def at_least_one(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text.lstrip("0")) <= 9:
        raise ArgumentTypeError(f"“{text[:40]}” is not a whole number from 1 to 999999999")
    return int(text)


class Command(BaseCommand):
    help = "Plays bots against each other, rotating the seats. The last line is the result as JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bots", required=True, help=f"one for each company, from {','.join(BOTS)}")
        parser.add_argument("--games", type=at_least_one, default=100)
        parser.add_argument("--seed", default="1", help="the same seed plays the same games")
        parser.add_argument("--rules", type=str.lower, choices=EDITIONS, default=PROFESSIONAL.name)
        parser.add_argument(
            "--format", choices=FORMATS, default="full", help="as in a session (default full)"
        )
        parser.add_argument("--rounds", type=at_least_one, help="the round limit, in place of the format's")
        parser.add_argument("--records", type=Path, metavar="DIR", help="write each game's record there")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            names = read_names(options["bots"])
        except UnknownBots as fault:
            raise CommandError(str(fault)) from None
        record = record_for(FORMATS[options["format"]], len(names), options["rules"], options["rounds"])
        tally = Tally(names)
        for game in simulate(names, options["games"], options["seed"], lambda _: record):
            tally.add(game)
            if folder := options["records"]:
                digits = len(str(options["games"]))
                self.write_record(folder / f"game-{tally.games:0{digits}}.json", game.record)
        for player, name in enumerate(names):
            self.stdout.write(
                f"{name} wins {tally.share(player)}, and ends with ${tally.cash[player] // tally.games}M"
            )
        self.stdout.write(json.dumps(tally.summary()))

    def write_record(self, file: Path, record: Record) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(record) + "\n", encoding="utf-8")
        except OSError as fault:
            raise CommandError(f"cannot write {file}: {fault.strerror}") from None
