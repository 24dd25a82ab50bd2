"""What the teams knew at a moment of a game. A record holds its zones and round limit as they ended up.

Three keys that the product adds to a record say when things became known: a zone's `announce_round` and
`added_after` (how many entries had been played), and `bells`, the times that the limit was shortened.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from games.engine import Setup, State


def known_setup(record: Mapping[str, Any], state: State, played: int) -> Setup:
    """The set-up as it looked in this position, which came after `played` entries."""
    setup = state.setup
    zones = tuple(
        zone
        for zone, written in zip(setup.zones, record.get("zones") or [], strict=True)
        if zone.first_round <= state.round
        or (written.get("announce_round", 0) <= state.round and written.get("added_after", 0) <= played)
    )
    unrung = [bell for bell in record.get("bells", []) if bell["rung_after"] > played]
    return replace(setup, zones=zones, rounds=unrung[0]["rounds_before"] if unrung else setup.rounds)
