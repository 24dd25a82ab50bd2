"""A position. States never change: `apply` returns a new one."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from games.engine.board import OWNED, WHOLE_BOARD, Cell, Region, Shape, cells_in
from games.engine.dice import Outcome
from games.engine.setup import Setup, Stage


class Ending(StrEnum):
    CLOSED = "closed"
    POOL = "pool"
    ROUNDS = "rounds"
    STOPPED = "stopped"
    LAST_STANDING = "last_standing"


class Product(Struct, frozen=True, array_like=True):
    seat: int
    shape: Shape
    serial: int  # counts its company's launches, so a product that is brought back is a new one


Board: TypeAlias = tuple[Product | None, ...]
RewardedLine: TypeAlias = tuple[int, int]  # a row, and one bit for each product's serial


class Company(Struct, frozen=True, array_like=True):
    seat: int
    cash: int
    stage: Stage
    idle: tuple[int, ...]  # by shape
    cells: Region = 0
    converted: frozenset[Shape] = frozenset()
    launched: int = 0
    rewarded: tuple[RewardedLine, ...] = ()


class State(Struct, frozen=True):
    setup: Setup
    companies: tuple[Company, ...]
    board: Board
    round: int = 1
    turn: int = 1  # the seat to act; after the end, the last seat whose turn it was
    outcome: Outcome | None = None
    rerolls: int = 0  # made in this turn
    ending: Ending | None = None

    @property
    def actor(self) -> Company:
        return self.companies[self.turn - 1]

    @property
    def playing(self) -> list[Company]:
        return [company for company in self.companies if company.stage is not Stage.OUT]

    @property
    def must_roll(self) -> bool:
        return self.outcome is None and self.companies[self.turn - 1].stage in STAGES_WITH_DICE

    @property
    def selection(self) -> Region:
        """What the company to act may touch; nothing before it has rolled."""
        if self.outcome:
            return self.outcome.cells
        return 0 if self.must_roll else WHOLE_BOARD

    @property
    def occupied(self) -> Region:
        region = 0
        for company in self.companies:
            region |= company.cells
        return region

    @property
    def pool(self) -> int | None:
        total = self.setup.edition.pool
        return None if total is None else total - sum([company.cash for company in self.companies])

    @property
    def winners(self) -> list[int]:
        playing = self.playing
        if self.ending is None or not playing:
            return []
        most = max(company.cash for company in playing)
        return [company.seat for company in playing if company.cash == most]

    def products(self, company: Company) -> list[tuple[Cell, Product]]:
        board = self.board
        return [(cell, product) for cell in cells_in(company.cells) if (product := board[cell.index])]

    def active(self, company: Company) -> list[int]:
        """How many products of each shape the company has on the board."""
        counts = [0, 0, 0]
        for cell in cells_in(company.cells):
            if product := self.board[cell.index]:
                counts[product.shape] += 1
        return counts

    def retired(self, company: Company) -> list[int]:
        active = self.active(company)
        return [OWNED[shape] - company.idle[shape] - active[shape] for shape in range(3)]


STAGES_WITH_DICE = (Stage.EXPANSION, Stage.RESTRUCTURING)
