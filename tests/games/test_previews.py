from random import Random

import pytest

from games import previews
from games.engine import legal
from tests.support.random_games import random_record, random_steps


@pytest.mark.parametrize("seed", range(40))
def test_a_launch_that_stands_in_for_others_previews_as_each_would(seed, monkeypatch):
    random = Random(seed)
    states = [step.before for step in random_steps(random_record(random), random)][:120]
    shared = [previews.previews(state, legal(state)) for state in states]
    monkeypatch.setattr(previews, "_likeness", lambda state, choice: choice)
    assert shared == [previews.previews(state, legal(state)) for state in states]
