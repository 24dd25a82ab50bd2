from random import Random

import pytest

from games.bots.matches import full_game
from games.bots.portfolio import Survey
from games.engine import apply, legal, replay
from games.engine.board import CELLS
from games.engine.entries import Move
from games.engine.payments import Reason


@pytest.mark.parametrize("repeat_bonus", [False, True])
def test_the_best_ready_line_is_the_best_bonus_that_the_engine_would_pay(repeat_bonus):
    random = Random(1)
    for _ in range(100):
        cells = random.sample(CELLS[18:45], 9)
        start = [{"stage": "finale", "board": {cell.name: "T" for cell in cells}}]
        state = replay(
            {**full_game(1), "options": {"repeat_bonus": repeat_bonus}, "start": start, "actions": []}
        )
        bonuses = [
            payment.amount - state.setup.value(move.origin) * (move.target is move.origin.above)
            for move in legal(state)
            if isinstance(move, Move)
            for payment in apply(state, move).payments
            if payment.reason is Reason.ALIGNMENT
        ]
        survey = Survey(state.setup)
        _, lines, _ = survey.of(state, state.actor)
        assert lines.best_ready * survey.terrain.unit == pytest.approx(max([0, *bonuses]))
