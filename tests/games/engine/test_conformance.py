import json
from pathlib import Path

import pytest

from games.engine import BrokenRecord, replay, summarise

DATA = Path(__file__).parents[2] / "data"
CASES = [
    json.loads(line)
    for name in ("cases.jsonl", "games.jsonl")
    for line in (DATA / name).read_text(encoding="utf-8").splitlines()
]


def named(key):
    return [pytest.param(case, id=case["name"]) for case in CASES if key in case]


@pytest.mark.parametrize("case", named("result"))
def test_a_worked_case_gives_its_result(case):
    assert summarise(replay(case["record"])) == case["result"]


@pytest.mark.parametrize("case", named("refused_action"))
def test_a_worked_case_is_refused_at_its_action(case):
    with pytest.raises(BrokenRecord) as refusal:
        replay(case["record"])
    assert refusal.value.action == case["refused_action"]
