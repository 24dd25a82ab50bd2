"""Bots play each other: one game, or a match with the seats rotated."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.engine import FORMAT, Choice, Record, State, Step, apply, begin, read_setup
from games.engine.board import AREAS, cells_in
from games.engine.dice import shown, thrown_area
from games.engine.entries import Roll, Throw

Player: TypeAlias = Callable[[State, Random], Choice]
# The zones that students can see in a position, as places in the set-up's list.
Announced: TypeAlias = Callable[[State], Sequence[int]]

ROUND_LIMIT = 150
CLASS_PERIOD_ROUNDS = 30


class Played(Struct, frozen=True):
    order: list[int]  # for each seat, its player's place in the match's list
    record: Record
    end: State


class Tally:
    """A match's results so far, by player. A shared win is split."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.wins = [0.0] * players
        self.cash = [0] * players

    def add(self, game: Played) -> None:
        self.games += 1
        winners = game.end.winners
        for company, player in zip(game.end.companies, game.order, strict=True):
            self.cash[player] += company.cash
            if company.seat in winners:
                self.wins[player] += 1 / len(winners)

    def interval(self, player: int) -> tuple[float, float]:
        """Wilson's 95% interval for the player's share of wins."""
        share, pull = self.wins[player] / self.games, 1.96**2 / self.games
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
        return max(0, (share + pull / 2 - reach) / (1 + pull)), min(
            1, (share + pull / 2 + reach) / (1 + pull)
        )


def full_game(players: int = 2, rules: str = "professional", rounds: int = ROUND_LIMIT) -> Record:
    return {"format": FORMAT, "rules": rules, "players": players, "options": {"rounds": rounds}}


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


def class_period(seed: str, players: int = 2, rules: str = "professional") -> Record:
    return with_opening_placed(full_game(players, rules, CLASS_PERIOD_ROUNDS), seed)


def begun(state: State) -> list[int]:
    return [place for place, zone in enumerate(state.setup.zones) if zone.first_round <= state.round]


def as_seen(state: State, places: Sequence[int]) -> State:
    """The position with only these of its zones."""
    zones = state.setup.zones
    if len(places) == len(zones):
        return state
    return replace(state, setup=replace(state.setup, zones=tuple(zones[place] for place in places)))


def play(state: State, players: Sequence[Player], seed: str, announced: Announced = begun) -> Iterator[Step]:
    """Plays to the end. The dice depend on the seed, seat and round alone, as they do in a class."""
    randoms = [Random(f"{seed}/choices/{seat}") for seat in range(len(players))]
    while not state.ending:
        choice = players[state.turn - 1](as_seen(state, announced(state)), randoms[state.turn - 1])
        if isinstance(choice, Throw):
            area = thrown_area(seed, state.turn, state.round, state.rerolls + choice.again)
            step = apply(state, Roll(shown(area, choice.dice), choice.again))
        else:
            step = apply(state, choice)
        yield step
        state = step.state


def match(
    set_up: Callable[[str], Mapping[str, Any]],
    players: Sequence[Player],
    games: int,
    seed: str,
    announced: Announced = begun,
) -> Iterator[Played]:
    """Each deal (a set-up and its dice) is played once with each player in each seat, so luck evens out.

    `set_up` turns a deal's seed into any record set-up; one without a round limit is given the usual one.
    """
    for number in range(games):
        deal, shift = divmod(number, len(players))
        deal_seed = f"{seed}/{deal}"
        record = dict(set_up(deal_seed))
        options = record.get("options") or {}
        record["options"] = {**options, "rounds": options.get("rounds") or ROUND_LIMIT}
        order = [(seat + shift) % len(players) for seat in range(len(players))]
        state = begin(read_setup(record))
        record["actions"] = []
        for step in play(state, [players[place] for place in order], deal_seed, announced):
            record["actions"].append(str(step.entry))
            state = step.state
        yield Played(order, record, state)
