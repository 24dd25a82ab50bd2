"""Rehearses the built-in scenarios and writes scenarios/library/balance.json: `measure_library.py [SLUG...]`."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from games.bots import DEFAULT_BOT
from scenarios import library
from scenarios.records import play_fingerprint, usual_record
from scenarios.rehearsal import Counts, play_more

GAMES = 400


def main(slugs: list[str]) -> None:
    if unknown := set(slugs) - set(library.SLUGS):
        sys.exit(f"There is no built-in scenario {', '.join(sorted(unknown))}.")
    balance = json.loads(library.BALANCE_FILE.read_text(encoding="utf-8"))
    played: dict[str, Counts] = {}  # scenarios that differ only in words play the same games
    for slug in slugs or library.SLUGS:
        record = usual_record(library.built_in(slug), 2)
        key = play_fingerprint(record)
        if key not in played:
            played[key] = play_more(record, DEFAULT_BOT, Counts.none_yet(record), GAMES)
        balance[slug] = {"bot": DEFAULT_BOT, "record": key, "counts": played[key].plain()}
        rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in sorted(balance.items()))
        library.BALANCE_FILE.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
        print(f"{slug}: seat 1 wins {played[key].wins[0] / GAMES:.1%} of {GAMES} games", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
