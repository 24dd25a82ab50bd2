import json
import re
from pathlib import Path

from games.engine import replay, summarise


def test_the_manuals_record_replays_to_what_it_prints():
    manual = (Path(__file__).parents[3] / "docs/records.md").read_text(encoding="utf-8")
    record, printed = map(json.loads, re.findall(r"```json(.*?)```", manual, re.DOTALL))
    assert summarise(replay(record)) == printed
