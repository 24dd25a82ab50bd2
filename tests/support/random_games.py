"""Seeded random games, over random set-ups."""

from games.engine import FORMAT, apply, begin, legal, read_setup
from games.engine.board import AREA_NAMED, CELLS
from games.engine.dice import FACES
from games.engine.entries import Concede, Roll, Throw
from games.engine.setup import Trigger


def random_record(random):
    players = random.randint(1, 4)
    options = {
        "rounds": random.choice([5, 40, 80]),
        "cash": random.choice([4, 30, 100, 350]),
        "opening": random.choice(["none", "startup", "jumpstart"]),
        "repeat_bonus": random.random() < 0.2,
        "area_values": {area: random.randint(1, 12) for area in AREA_NAMED},
    }
    zones = [
        {
            "cells": [random.choice(list(AREA_NAMED)), random.choice(CELLS).name],
            "on": random.sample([trigger.value for trigger in Trigger], 2),
            "amount": random.randint(-9, 15),
            "first_round": random.randint(1, 20),
        }
        for _ in range(random.randint(0, 3))
    ]
    rules = random.choice(["professional", "academic"])
    record = {"format": FORMAT, "rules": rules, "players": players, "options": options, "zones": zones}
    if random.random() < 0.6:
        cells = random.sample(CELLS, 9 * players)
        record["start"] = [
            {
                "stage": random.choice(["restructuring", "finale"]),
                "board": {
                    cell.name: shape for cell, shape in zip(cells[seat::players], "TTTTTSSSP", strict=True)
                },
            }
            for seat in range(players)
        ]
    return record


def random_steps(record, random):
    state = begin(read_setup(record))
    while not state.ending:
        entry = random.choice(legal(state))
        if isinstance(entry, Throw):
            entry = Roll(random.choice(FACES[entry.dice]), entry.again)
        if random.random() < 0.002:
            entry = Concede(random.choice(state.playing).seat)
        step = apply(state, entry)
        state = step.state
        yield step
