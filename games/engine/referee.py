"""Judges one entry: what kind of play it is and what it costs or earns, or why it is refused."""

from enum import StrEnum

from games.engine.board import Cell
from games.engine.choices import actions, everyone_in_finale, may_reroll, opening_cells
from games.engine.conversions import CONVERSIONS, Conversion, conversions_left
from games.engine.dice import Dice
from games.engine.editions import CHOSEN_REROLL_FEE, FORCED_REROLL_FEE
from games.engine.entries import Concede, Convert, Entry, Exit, Launch, Move, Pass, Roll, Stop
from games.engine.refusals import Illegal, Why
from games.engine.setup import Stage
from games.engine.state import STAGES_WITH_DICE, Company, State


class Kind(StrEnum):
    ROLL = "roll"
    REROLL = "reroll"
    PASS = "pass"
    LAUNCH = "launch"
    OPERATE = "operate"
    PRODUCT_INNOVATION = "product_innovation"
    TAKEOVER = "takeover"
    VALUE_INNOVATION = "value_innovation"
    EXIT = "exit"
    EARLY_EXIT = "early_exit"
    CONVERT = "convert"
    CONCEDE = "concede"
    STOP = "stop"


def judge(state: State, entry: Entry) -> tuple[Kind, int]:
    """The entry's kind and its own cash, before bonuses and zones. Raises `Illegal`."""
    if state.ending:
        raise Illegal(Why.GAME_OVER)
    company = state.actor
    match entry:
        case Roll():
            kind, cash = _roll(state, company, entry)
        case Move():
            kind, cash = _move(state, company, entry.origin, entry.target)
        case Launch():
            kind, cash = _launch(state, company, entry.cell)
        case Exit():
            kind, cash = _exit(state, company, entry.cell)
        case Convert():
            conversion_of(state, entry)
            return Kind.CONVERT, 0
        case Pass():
            _pass(state)
            return Kind.PASS, 0
        case Concede():
            if entry.seat not in [company.seat for company in state.playing]:
                raise Illegal(Why.NOT_PLAYING, seat=entry.seat)
            return Kind.CONCEDE, 0
        case Stop():
            return Kind.STOP, 0
    if company.cash + cash < 0:
        raise Illegal(Why.CANNOT_PAY, cost=-cash, cash=company.cash)
    return kind, cash


def conversion_of(state: State, entry: Convert) -> Conversion:
    """Which conversion the entry makes. Raises `Illegal`."""
    company = state.actor
    if company.stage is not Stage.RESTRUCTURING:
        raise Illegal(Why.NOT_RESTRUCTURING)
    for cell in entry.cells:
        _own_product(state, company, cell)
    shapes = [product.shape for cell, product in state.products(company) if cell in entry.cells]
    for conversion in CONVERSIONS:
        if len(entry.cells) != conversion.given or shapes != [conversion.gives] * conversion.given:
            continue
        if conversion.gives in company.converted:
            raise Illegal(Why.ALREADY_CONVERTED)
        if not conversions_left(state, company):
            raise Illegal(Why.ENOUGH_CONVERSIONS)
        if state.retired(company)[conversion.gains] < conversion.gained:
            raise Illegal(Why.NONE_RETIRED)
        return conversion
    raise Illegal(Why.NOT_A_CONVERSION)


def _roll(state: State, company: Company, roll: Roll) -> tuple[Kind, int]:
    if company.stage not in STAGES_WITH_DICE:
        raise Illegal(Why.NO_DICE)
    if roll.again != (state.outcome is not None):
        raise Illegal(Why.ROLL_FIRST if roll.again else Why.ALREADY_ROLLED)
    both = roll.outcome.dice is Dice.BOTH
    if both != (company.stage is Stage.EXPANSION):
        raise Illegal(Why.ONE_DIE if both else Why.BOTH_DICE)
    if not roll.again:
        return Kind.ROLL, 0
    if not may_reroll(state):
        raise Illegal(Why.NO_REROLLS)
    return Kind.REROLL, -(CHOSEN_REROLL_FEE if actions(state) else FORCED_REROLL_FEE)


def _pass(state: State) -> None:
    if state.must_roll:
        raise Illegal(Why.ROLL_FIRST)
    if actions(state):
        raise Illegal(Why.MUST_ACT)
    if may_reroll(state):
        raise Illegal(Why.MUST_REROLL)


def _launch(state: State, company: Company, cell: Cell) -> tuple[Kind, int]:
    if company.stage is Stage.FINALE:
        raise Illegal(Why.NO_LAUNCHES)
    _in_selection(state, cell)
    there = state.board[cell.index]
    if company.stage is Stage.STARTUP:
        if company.cells & cell.area.cells:
            raise Illegal(Why.AREA_TAKEN, area=cell.area.name)
        if there:
            raise Illegal(Why.OCCUPIED, cell=cell.name)
        if not opening_cells(state, cell.area) & cell.bit:
            raise Illegal(Why.TOP_ROW_ONLY)
    if not company.idle[cell.area.shape]:
        raise Illegal(Why.NONE_IDLE, cell=cell.name)
    if there and there.seat == company.seat:
        raise Illegal(Why.OWN_PRODUCT, cell=cell.name)
    if there and (cell.below is None or state.board[cell.below.index]):
        raise Illegal(Why.CANNOT_PUSH, cell=cell.name)
    return Kind.LAUNCH, -state.setup.value(cell)


def _move(state: State, company: Company, origin: Cell, target: Cell) -> tuple[Kind, int]:
    _own_product(state, company, origin)
    if target not in (origin.below, origin.left, origin.right, origin.above):
        raise Illegal(Why.NOT_ADJACENT)
    if company.cells & target.bit:
        raise Illegal(Why.OWN_PRODUCT, cell=target.name)
    value = state.setup.value(origin)
    if target is origin.below:
        return Kind.OPERATE, value
    rival = state.board[target.index]
    last_stage = company.stage is Stage.FINALE
    if target is origin.above:
        if not last_stage:
            raise Illegal(Why.NO_CLIMBING)
        if rival:
            raise Illegal(Why.OCCUPIED, cell=target.name)
        return Kind.VALUE_INNOVATION, -value
    if rival:
        if not last_stage:
            raise Illegal(Why.NO_TAKEOVER)
        return Kind.TAKEOVER, -value
    if target.area is not origin.area and not last_stage:
        raise Illegal(Why.NO_CROSSING)
    return Kind.PRODUCT_INNOVATION, 0


def _exit(state: State, company: Company, cell: Cell) -> tuple[Kind, int]:
    _own_product(state, company, cell)
    if cell.row == 1:
        return Kind.EXIT, state.setup.value(cell)
    if company.stage is not Stage.FINALE:
        raise Illegal(Why.NO_EARLY_EXIT)
    fee = state.setup.edition.early_exit_fee
    if fee is not None:
        return Kind.EARLY_EXIT, -fee
    if not everyone_in_finale(state):
        raise Illegal(Why.EARLY_EXIT_WAITS)
    return Kind.EARLY_EXIT, state.setup.value(cell)


def _own_product(state: State, company: Company, cell: Cell) -> None:
    if company.stage is Stage.STARTUP:
        raise Illegal(Why.ONLY_LAUNCHES)
    _in_selection(state, cell)
    if not company.cells & cell.bit:
        raise Illegal(Why.NOT_YOURS, cell=cell.name)


def _in_selection(state: State, cell: Cell) -> None:
    if state.selection & cell.bit:
        return
    if state.outcome is None:
        raise Illegal(Why.ROLL_FIRST)
    raise Illegal(Why.OUTSIDE_AREA if state.outcome.dice is Dice.BOTH else Why.OUTSIDE_AREAS, cell=cell.name)
