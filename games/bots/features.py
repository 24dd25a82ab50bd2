"""A position as the network's inputs: for each company, itself, its richest rival, and the game.

Changing anything here calls for training the network again.
"""

from collections.abc import Sequence
from struct import pack

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from games.bots import portfolio
from games.bots.horizon import LONGEST, turns_left
from games.engine import Stage, State
from games.engine.state import Company

_STAGES = (Stage.STARTUP, Stage.EXPANSION, Stage.RESTRUCTURING, Stage.FINALE)
# How often a company finds a given product in its selection.
_ACCESS = {Stage.STARTUP: 0.0, Stage.EXPANSION: 1 / 9, Stage.RESTRUCTURING: 1 / 3, Stage.FINALE: 1.0}


def _packed(*numbers: float) -> bytes:
    return pack(f"{len(numbers)}d", *numbers)


_TIME = [_packed(*(min(turns, cap) for cap in (2, 5, 12, 30, 70, LONGEST))) for turns in range(LONGEST + 1)]


class Reader:
    def __init__(self, survey: portfolio.Survey) -> None:
        setup = survey.setup
        self.survey = survey
        self.terrain = survey.terrain
        self._portfolios: dict[int, bytes] = {}
        areas = self.terrain.areas
        self._game = _packed(
            setup.edition.early_exit_fee is None,
            setup.conversions_required,
            min(3.0, 5 / self.terrain.unit),  # how much the fixed fees weigh
            *(sum(areas[first : first + 3]) for first in (0, 3, 6)),
            sum(areas[2::3]) - sum(areas[0::3]),
        )

    def inputs(self, states: Sequence[State]) -> NDArray[np.float64]:
        """By position, seat and feature."""
        rows = b"".join([row for state in states for row in self._rows(state)])
        return np.frombuffer(rows).reshape(len(states), len(states[0].companies), -1)

    def _rows(self, state: State) -> list[bytes]:
        unit = self.terrain.unit
        playing = state.playing
        blocks = {company.seat: self._company(state, company) for company in playing}
        nobody = bytes(len(blocks[state.turn]))
        pool = state.pool
        room = 200.0 if pool is None else min(200.0, pool / unit)
        rows = []
        for company in state.companies:
            rival = None
            for other in playing:
                if other is not company and (rival is None or other.cash > rival.cash):
                    rival = other
            lead = (company.cash - rival.cash) / unit if rival else 0.0
            rows += [
                blocks.get(company.seat, nobody),
                blocks[rival.seat] if rival else nobody,
                _TIME[turns_left(state, company)],
                self._game,
                pack(
                    "6d",
                    max(-2.0, min(2.0, lead)),
                    max(-10.0, min(10.0, lead)),
                    max(-60.0, min(60.0, lead)),
                    room,
                    min(room, 30.0),
                    len(playing),
                ),
            ]
        return rows

    def _company(self, state: State, company: Company) -> bytes:
        key = id(self.survey.of(state, company))
        if key not in self._portfolios:
            self._portfolios[key] = self._portfolio(state, company)
        contact = portfolio.contact(self.terrain, state, company)
        to_act = company.seat == state.turn
        strike = contact.best_prey * _ACCESS[company.stage]
        return self._portfolios[key] + pack(
            "14d",
            *astuple(contact),
            to_act,
            strike,
            strike * to_act,
            min(company.cash, 12),
            min(company.cash / self.terrain.unit, 12.0),
        )

    def _portfolio(self, state: State, company: Company) -> bytes:
        earnings, lines, plan = self.survey.of(state, company)
        products = company.cells.bit_count() + sum(company.idle)
        return _packed(
            *earnings.stock,
            *earnings.best_in_band,
            *earnings.runways,
            earnings.covered,
            earnings.uncovered,
            earnings.steps,
            min(earnings.steps, 12),
            *astuple(lines),
            lines.best_ready * _ACCESS[company.stage],
            *astuple(plan),
            *[company.stage is stage for stage in _STAGES],
            *company.idle,
            *[count > 0 for count in company.idle],
            products,
            min(products, 4),
            min(len(company.rewarded), 60),
        )
