"""Seeded random games, over random set-ups."""

from random import Random

import pytest

from games.engine import Illegal, Stage, apply, begin, legal, read_entry, read_setup, replay
from games.engine.board import CELLS, OWNED
from games.engine.dice import OUTCOME_NAMED
from games.engine.entries import Convert, Exit, Launch, Move, Pass, Roll, Throw
from tests.support.random_games import random_record, random_steps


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
