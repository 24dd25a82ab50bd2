"""Everything that the company to act may choose."""

from functools import lru_cache
from itertools import combinations

from games.engine.board import AREAS, CELLS, ROWS, SHAPE_COLUMNS, Area, Cell, Region, cells_in
from games.engine.conversions import CONVERSIONS, conversions_left
from games.engine.dice import Dice
from games.engine.editions import CHOSEN_REROLL_FEE, Opening
from games.engine.entries import Action, Choice, Convert, Exit, Launch, Move, Pass, Throw
from games.engine.setup import Stage
from games.engine.state import Company, State

_DICE = {Stage.EXPANSION: (Dice.BOTH,), Stage.RESTRUCTURING: (Dice.COMPLEXITY, Dice.VALUE)}
_ROLLS = {stage: [Throw(die) for die in dice] for stage, dice in _DICE.items()}
_REROLLS = {stage: [Throw(die, again=True) for die in dice] for stage, dice in _DICE.items()}
_LAUNCHES = [Launch(cell) for cell in CELLS]
_EXITS = [Exit(cell) for cell in CELLS]
_DOWN = [Move(cell, cell.below) if cell.below else None for cell in CELLS]
_UP = [Move(cell, cell.above) if cell.above else None for cell in CELLS]
_SIDEWAYS = [[Move(cell, side) for side in (cell.left, cell.right) if side] for cell in CELLS]


def legal(state: State) -> list[Choice]:
    """The choices now open, apart from conceding and stopping. Empty only after the end."""
    if state.ending:
        return []
    company = state.actor
    if state.must_roll:
        return [*_ROLLS[company.stage]]
    choices: list[Choice] = [*actions(state)]
    # A company that cannot pay for a forced reroll is already bankrupt.
    if may_reroll(state) and (not choices or company.cash >= CHOSEN_REROLL_FEE):
        choices += _REROLLS[company.stage]
    return choices or [Pass()]


def may_reroll(state: State) -> bool:
    return state.outcome is not None and state.rerolls < state.setup.edition.rerolls


def actions(state: State) -> list[Action]:
    """The actions that the selection offers and the company can pay for."""
    company = state.actor
    stage = company.stage
    occupied = state.occupied
    affordable = _affordable(state.setup.area_values, company.cash)
    if stage is Stage.STARTUP:
        room = sum([opening_cells(state, area) for area in AREAS if not company.cells & area.cells])
        return [*_launches(room & affordable & _launchable(company.idle))]
    if stage is Stage.FINALE:
        return _finale_actions(state, company, occupied, affordable)

    selection = state.selection
    found: list[Action] = []
    if room := selection & affordable & _launchable(company.idle):
        pushable = occupied & ~company.cells & ~ROWS[1] & ~(occupied << 9)
        found += _launches(room & (~occupied | pushable))
    for cell in cells_in(company.cells & selection):
        down = _DOWN[cell.index]
        if down is None:
            found.append(_EXITS[cell.index])
        elif not company.cells & down.target.bit:
            found.append(down)
        for move in _SIDEWAYS[cell.index]:
            if not occupied & move.target.bit and move.target.area is cell.area:
                found.append(move)
    if stage is Stage.RESTRUCTURING and conversions_left(state, company):
        found += _conversions(state, company, selection)
    return found


def opening_cells(state: State, area: Area) -> Region:
    """Where in an area an opening launch may go."""
    empty = area.cells & ~state.occupied
    if state.setup.opening is Opening.JUMPSTART and empty:
        return empty & ROWS[cells_in(empty)[-1].row]
    return empty


def everyone_in_finale(state: State) -> bool:
    return all(company.stage is Stage.FINALE for company in state.playing)


def _finale_actions(state: State, company: Company, occupied: Region, affordable: Region) -> list[Action]:
    fee = state.setup.edition.early_exit_fee
    may_exit_early = everyone_in_finale(state) if fee is None else company.cash >= fee
    own = company.cells
    found: list[Action] = []
    for cell in cells_in(own):
        down, up = _DOWN[cell.index], _UP[cell.index]
        can_pay = affordable & cell.bit
        if down is None or may_exit_early:
            found.append(_EXITS[cell.index])
        if down and not own & down.target.bit:
            found.append(down)
        if up and can_pay and not occupied & up.target.bit:
            found.append(up)
        for move in _SIDEWAYS[cell.index]:
            if not (own if can_pay else occupied) & move.target.bit:
                found.append(move)
    return found


def _conversions(state: State, company: Company, selection: Region) -> list[Convert]:
    found: list[Convert] = []
    if (company.cells & selection).bit_count() < 2:
        return found
    selected: tuple[list[Cell], ...] = [], [], []
    for cell in cells_in(company.cells & selection):
        if product := state.board[cell.index]:
            selected[product.shape].append(cell)
    for conversion in CONVERSIONS:
        if conversion.gives in company.converted:
            continue
        cells = selected[conversion.gives]
        if len(cells) >= conversion.given and state.retired(company)[conversion.gains] >= conversion.gained:
            cells.sort(key=lambda cell: cell.name)
            found += map(Convert, combinations(cells, conversion.given))
    return found


@lru_cache(maxsize=1 << 12)
def _launches(region: Region) -> tuple[Launch, ...]:
    return tuple([_LAUNCHES[cell.index] for cell in cells_in(region)])


@lru_cache(maxsize=1 << 10)
def _launchable(idle: tuple[int, ...]) -> Region:
    return sum(columns for columns, count in zip(SHAPE_COLUMNS, idle, strict=True) if count)


@lru_cache(maxsize=1 << 12)
def _affordable(area_values: tuple[int, ...], cash: int) -> Region:
    return sum(area.cells for area in AREAS if area_values[area.index] <= cash)
