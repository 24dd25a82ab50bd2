"""What each legal choice would do, so that no screen has to know the rules."""

from games.engine import Choice, Stage, State, Step, apply
from games.engine.board import AREAS
from games.engine.conversions import can_still_restructure
from games.engine.dice import FACES
from games.engine.editions import FORCED_REROLL_FEE
from games.engine.entries import Convert, Exit, Launch, Roll, Throw
from games.engine.referee import judge
from games.engine.state import STAGES_WITH_DICE

# The kind of entry, its payments and its warnings: a list, because a state holds dozens and must stay small.
# A payment is seat, reason and amount, and for a zone's payment the zone's `number`.
Preview = tuple[str, list[list[int | str]], list[str]]


def previews(state: State, choices: list[Choice]) -> tuple[list[Preview], list[int]]:
    """The distinct previews, and for each choice the place of its own. Most launches share one."""
    alike: dict[object, Choice] = {}
    stand_ins = [alike.setdefault(_likeness(state, choice), choice) for choice in choices]
    made = {choice: apply(state, choice) for choice in alike.values() if not isinstance(choice, Throw)}
    # In a game's very last turn there may be no way round losing, and then a warning is noise.
    avoidable = any(not _ends_behind(step) for step in made.values()) or state.round != state.setup.rounds
    distinct: list[Preview] = []
    places = {}
    for choice in alike.values():
        preview = _of_throw(state, choice) if isinstance(choice, Throw) else _of_step(made[choice], avoidable)
        if preview not in distinct:
            distinct.append(preview)
        places[choice] = distinct.index(preview)
    return distinct, [places[choice] for choice in stand_ins]


def _likeness(state: State, choice: Choice) -> object:
    """Launches that touch no product pay the same throughout an area, zones apart, so one is played for all."""
    if not isinstance(choice, Launch):
        return choice
    cell, board = choice.cell, state.board
    if board[cell.index] or any(side and state.actor.cells & side.bit for side in (cell.left, cell.right)):
        return choice
    return cell.area.index, *[bool(zone.cells & cell.bit) for zone in state.setup.zones]


def _of_throw(state: State, throw: Throw) -> Preview:
    kind, cash = judge(state, Roll(FACES[throw.dice][0], throw.again))
    warnings = ["bankruptcy"] if state.actor.cash + cash < FORCED_REROLL_FEE else []
    return kind.value, [[state.turn, "reroll", cash]] if cash else [], warnings


def _of_step(step: Step, losing_is_avoidable: bool) -> Preview:
    paid: list[list[int | str]] = [
        [
            payment.seat,
            payment.reason.value,
            payment.amount,
            *([] if payment.zone is None else [payment.zone]),
        ]
        for payment in step.payments
    ]
    warnings = []
    if _strands(step):
        warnings.append("no_conversion")
    if losing_is_avoidable and _ends_behind(step):
        warnings.append("ends_behind")
    if _risks_bankruptcy(step):
        warnings.append("bankruptcy")
    return step.kind.value, paid, warnings


def _strands(step: Step) -> bool:
    before, after = step.before.actor, step.state.companies[step.seat - 1]
    return (
        isinstance(step.entry, Exit | Convert)
        and after.stage in STAGES_WITH_DICE
        and not step.state.ending
        and can_still_restructure(step.before, before)
        and not can_still_restructure(step.state, after)
    )


def _ends_behind(step: Step) -> bool:
    return step.state.ending is not None and step.seat not in step.state.winners


def _risks_bankruptcy(step: Step) -> bool:
    company = step.state.companies[step.seat - 1]
    if company.stage is Stage.OUT:
        return True
    if step.state.ending:
        return False
    if company.stage is Stage.STARTUP:
        values = step.state.setup.area_values
        return company.cash < sum(values[area.index] for area in AREAS if not company.cells & area.cells)
    return company.stage in STAGES_WITH_DICE and company.cash < FORCED_REROLL_FEE
