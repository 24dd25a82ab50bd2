"""Settles seat order with the dice."""

from games.engine import Record, read_setup
from games.engine.dice import roll_off


def roll_for_seats(record: Record, seed: str) -> list[int]:
    """The companies' places (from 0) in their new seat order. Their throws go into the record as `roll_off`."""
    setup = read_setup(record)
    values = setup.area_values
    throws = roll_off(seed, setup.players, values)
    order = sorted(range(setup.players), key=lambda place: [-values[area.index] for area in throws[place]])
    record["roll_off"] = [[area.name for area in throws[place]] for place in order]
    return order
