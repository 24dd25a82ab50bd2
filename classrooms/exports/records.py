"""Every game's record, in one zip file."""

import json
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from classrooms.exports.columns import Label, Scope, shown
from classrooms.exports.played import played_games
from games.engine import Record
from games.records import record_of

# All that a replay reads. Any other key may hold a name, a headline or an id.
_RULES_KEYS = {
    *("format", "rules", "players", "options", "start", "zones", "actions"),
    *("stage", "cash", "idle", "board", "converted"),
    *("cells", "on", "amount", "first_round", "last_round"),
}


def write_records(scope: Scope, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for session in scope.sessions:
            for played in played_games(session):
                record = record_of(played.game, with_secret_zones=True)
                record = _bare(record) if scope.pseudonymised else record
                record["names"] = [
                    shown(name, session, scope) if isinstance(name, Label) else name
                    for name in played.names.values()
                ]
                name = f"table-{played.table.number}-{shown(played.label, session, scope)}.json"
                archive.writestr(name, json.dumps(record, ensure_ascii=False))


def _bare(record: Record) -> Record:
    kept = {key: value for key, value in record.items() if key in _RULES_KEYS}
    return {key: [*map(_bare, value)] if key in ("start", "zones") else value for key, value in kept.items()}
