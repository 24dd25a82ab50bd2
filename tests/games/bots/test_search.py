from random import Random

import pytest

from games.bots import strategist
from games.bots.forecast import forecast
from games.bots.lookahead import Lookahead
from games.bots.matches import full_game
from games.bots.network import Oracle
from games.engine import replay
from games.engine.dice import Dice
from games.engine.entries import Throw


def position(*start, actions=(), **more):
    return replay(
        {**full_game(len(start), rounds=20), "start": list(start), "actions": list(actions), **more}
    )


def cash_now(states):
    return [
        forecast([float(c.cash) for c in state.companies], 1, [True] * len(state.companies))
        for state in states
    ]


def test_a_throw_is_worth_the_average_of_its_faces_with_forced_rerolls_paid_for():
    state = position({"stage": "restructuring", "cash": 50, "board": {"h9": "P"}})
    # One face in three earns 9. The others pay 3, and earn 9 one time in three.
    faces = Lookahead(state, cash_now).faces(Throw(Dice.VALUE))
    assert [face.cash[0] for face in faces] == pytest.approx([50, 50, 59])


def test_a_face_that_bankrupts_the_company_counts_as_a_loss():
    poor = {"stage": "restructuring", "cash": 2, "board": {"h9": "P"}}
    state = position(poor, {"stage": "finale", "cash": 1, "board": {"a9": "T"}})
    faces = Lookahead(state, cash_now).faces(Throw(Dice.COMPLEXITY))
    assert [round(face.chances[0]) for face in faces] == [0, 0, 1]


def test_chances_add_up_and_a_company_that_is_out_has_none():
    seen = forecast([100.0, 0.0, 90.0, 100.0], 10, [True, False, True, True])
    assert sum(seen.chances) == pytest.approx(1)
    assert seen.chances[0] == seen.chances[3] > seen.chances[2] > seen.chances[1] == 0


CROWDED = (
    {"stage": "finale", "board": {"a9": "T", "c8": "T", "d6": "S", "f5": "S", "g9": "P", "i4": "P"}},
    {"stage": "finale", "board": {"a3": "T", "b5": "T", "d2": "S", "e9": "S", "g2": "P", "i7": "P"}},
)


def test_the_search_goes_deeper_with_more_nodes_and_stops_without_them():
    def nodes_used(nodes):
        state = position(*CROWDED)
        oracle = Oracle(state.setup)
        strategist.search(
            Lookahead(state, oracle), oracle, Random(0), strategist.Budget(nodes=nodes, rounds=3, close=99)
        )
        return oracle.nodes

    assert nodes_used(0) < nodes_used(1) < nodes_used(1000)


def test_the_strategist_sees_that_a_reply_would_close_the_game_against_it():
    # The rival can exit its last product for 110. Only the pentagon's 9 keeps us ahead of that.
    ours = {"stage": "finale", "cash": 102, "board": {"d9": "S", "e8": "S", "f7": "S", "i9": "P"}}
    theirs = {"stage": "finale", "cash": 103, "board": {"g1": "P"}}
    assert str(strategist.choose(position(ours, theirs), Random(0))) == "move i9 i8"


def test_a_forecast_does_not_depend_on_what_else_is_forecast_with_it():
    first, second = position(*CROWDED), position(*CROWDED, actions=["move g9 g8"])
    assert Oracle(first.setup)([first, second])[1] == Oracle(first.setup)([second])[0]
