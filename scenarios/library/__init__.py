"""The built-in scenarios, one file each, and how bots fared in them."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from scenarios.document import Scenario
from scenarios.files import read_file

FOLDER = Path(__file__).parent
BALANCE_FILE = FOLDER / "balance.json"
BLANK = "my-case"
# In the order of a course.
SLUGS = (
    *("abstract", "bikes-cars-planes", "cars", "car-manufacturers", "economy-versus-economy"),
    *("price-war", "entrant-from-below", "regulatory-shock", "turnaround", BLANK),
)


@cache
def built_in(slug: str) -> Scenario:
    scenario = read_file((FOLDER / f"{slug}.yaml").read_bytes())
    scenario.case, scenario.teaching_note = _unwrapped(scenario.case), _unwrapped(scenario.teaching_note)
    for seat in scenario.seats:
        seat.briefing = _unwrapped(seat.briefing)
    return scenario


@cache
def measured(slug: str) -> dict[str, Any]:
    """`bot`, the `record` that was played (a fingerprint) and the `counts`, by scripts/measure_library.py."""
    return dict(json.loads(BALANCE_FILE.read_text(encoding="utf-8"))[slug])


def _unwrapped(text: str) -> str:
    """The files wrap their paragraphs, which would look ragged in the editor. Lists and tables keep their lines."""
    return re.sub(r"(?<=\S)\n(?![\n|]|- |\d\. )", " ", text)
