"""The games that tuning plays. Openings are drawn at random, so that no bot learns one formation by heart."""

from collections.abc import Mapping
from random import Random
from typing import Any

from games.bots.matches import full_game
from games.engine import Record, read_setup
from games.engine.board import AREA_NAMED, AREAS, cells_in


def with_opening_placed(record: Mapping[str, Any], seed: str) -> Record:
    """The record with its Jumpstart already made and paid for. The seed draws each company's cells."""
    options = {**record.get("options", {}), "opening": "jumpstart"}
    setup = read_setup({**record, "options": options})
    random = Random(f"{seed}/opening")
    boards: list[dict[str, str]] = [{} for _ in range(setup.players)]
    for area in AREAS:
        top_first = sorted(cells_in(area.cells), key=lambda cell: (-cell.row, random.random()))
        for board, cell in zip(boards, random.sample(top_first[: setup.players], setup.players), strict=True):
            board[cell.name] = area.shape.letter
    cash = max(0, setup.cash - sum(setup.area_values))
    start = [
        {"stage": "expansion", "cash": cash, "idle": {"T": 6, "S": 3}, "board": board} for board in boards
    ]
    return {**record, "options": options, "start": start}


def short_game(seed: str) -> Record:
    return with_opening_placed(full_game(rounds=Random(f"{seed}/rounds").choice([30, 40, 40])), seed)


def any_set_up(seed: str) -> Record:
    """Mostly the two formats that classes play; otherwise any edition, table size, limit and board."""
    random = Random(seed)
    draw = random.random()
    if draw < 0.54:
        return short_game(seed)
    if draw < 0.74:
        return full_game()
    record = full_game(
        random.choice([1, 2, 2, 2, 3, 4]),
        random.choice(["professional", "academic"]),
        random.choice([15, 20, 30, 30, 40, 60, 150]),
    )
    if random.random() < 0.4:
        scale = random.choice([1, 1, 1, 2])
        numbers = [scale * number for number in random.sample(range(1, 10), 9)]
        record["options"]["area_values"] = dict(zip(AREA_NAMED, numbers, strict=True))
    return with_opening_placed(record, seed) if random.random() < 0.5 else record
