"""Seeded random games, over random set-ups."""

from random import Random

import pytest

from games.engine import FORMAT, Illegal, Stage, apply, begin, legal, read_entry, read_setup, replay
from games.engine.board import AREA_NAMED, CELLS, OWNED
from games.engine.dice import FACES, OUTCOME_NAMED
from games.engine.entries import Concede, Convert, Exit, Launch, Move, Pass, Roll, Throw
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


def every_entry(state, random):
    own = [cell for cell, _ in state.products(state.actor)]
    yield Pass()
    yield from (Roll(outcome, again) for outcome in OUTCOME_NAMED.values() for again in (False, True))
    for cell in CELLS:
        yield from (Launch(cell), Exit(cell), Move(cell, random.choice(CELLS)))
        yield from (Move(cell, near) for near in (cell.below, cell.above, cell.left, cell.right) if near)
    yield from (choice for choice in legal(state) if isinstance(choice, Convert))
    for size in (1, 2, 3, 4) * 15 if own else ():
        yield Convert(tuple(sorted(random.choices(own, k=size), key=str)))


@pytest.mark.parametrize("seed", range(80))
def test_products_and_cash_are_accounted_for(seed):
    random = Random(seed)
    record = random_record(random)
    state = begin(read_setup(record))
    cash = [company.cash for company in state.companies]
    actions = []
    for step in random_steps(record, random):
        state = step.state
        actions.append(str(step.entry))
        assert read_entry(actions[-1]) == step.entry
        for payment in step.payments:
            cash[payment.seat - 1] += payment.amount
            assert payment.amount != 0
            assert cash[payment.seat - 1] >= 0
        assert cash == [company.cash for company in state.companies]
        assert state.pool is None or state.pool >= 0
        for company, earlier in zip(state.companies, step.before.companies, strict=True):
            on_board = [cell for cell in CELLS if (p := state.board[cell.index]) and p.seat == company.seat]
            assert company.cells == sum(cell.bit for cell in on_board)
            retired = state.retired(company)
            assert all(0 <= count <= owned for count, owned in zip(retired, OWNED, strict=True))
            assert min(company.idle) >= 0
            if company.stage is not Stage.OUT:
                assert sum(retired) - sum(step.before.retired(earlier)) == newly_retired(step, company.seat)
    assert replay({**record, "actions": actions}) == state


def newly_retired(step, seat):
    if isinstance(step.entry, Move):
        return int(step.rival is not None and step.rival.seat == seat)
    # Either conversion retires one product more than it brings back.
    return int(seat == step.seat and isinstance(step.entry, Exit | Convert))


@pytest.mark.parametrize("seed", range(40))
def test_whatever_legal_lists_is_accepted_and_nothing_else(seed):
    random = Random(seed)
    played = list(random_steps(random_record(random), random))
    for step in random.sample(played, min(25, len(played))):
        accepted = set()
        for entry in every_entry(step.state, random):
            try:
                apply(step.state, entry)
            except Illegal:
                continue
            accepted.add(Throw(entry.outcome.dice, entry.again) if isinstance(entry, Roll) else entry)
        listed = legal(step.state)
        assert accepted == set(listed)
        assert len(listed) == len(accepted)
        assert bool(listed) == (step.state.ending is None)
