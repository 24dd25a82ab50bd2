from games import engine
from games.analysis.center import center


def test_the_center_is_the_mean_of_active_products_and_an_empty_board_has_none():
    start = [{"idle": {"T": 1}, "board": {"a9": "T", "e6": "S", "i3": "P", "c1": "T"}}, {"idle": {"T": 1}}]
    record = {"format": engine.FORMAT, "rules": "professional", "players": 2, "start": start, "actions": []}
    state = engine.replay(record)
    assert center(state, 1) == (4.5, 4.75)
    assert center(state, 2) is None
