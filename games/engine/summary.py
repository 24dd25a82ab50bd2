"""A position as `ofmos replay` prints it."""

from collections.abc import Sequence
from typing import Any

from games.engine.board import SHAPES
from games.engine.choices import legal
from games.engine.state import Company, State


def summarise(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "turn": None if state.ending else state.turn,
        "ending": state.ending and state.ending.value,
        "winners": state.winners,
        "companies": [
            {
                "cash": company.cash,
                "stage": company.stage.value,
                "idle": by_shape(company.idle),
                "board": shapes_by_cell(state, company),
            }
            for company in state.companies
        ],
        "legal": sorted(map(str, legal(state))),
    }


def shapes_by_cell(state: State, company: Company) -> dict[str, str]:
    return {cell.name: product.shape.letter for cell, product in state.products(company)}


def by_shape(counts: Sequence[int]) -> dict[str, int]:
    return dict(zip(SHAPES, counts, strict=True))
