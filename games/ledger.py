"""The facts of each entry, from which a screen tells the game in plain words."""

from typing import NotRequired, TypedDict

from games.engine import Step
from games.engine.entries import Launch

# Seat, reason, amount. A list, because a state holds dozens and must stay small.
Paid = tuple[int, str, int]


class Line(TypedDict):
    number: int
    round: int
    seat: int
    action: str
    kind: str
    made_by: str
    paid: list[Paid]
    shape: NotRequired[str]
    rival: NotRequired[int]
    stages: NotRequired[list[tuple[int, str]]]  # the seats whose stage changed, and to what


def line_of(step: Step, number: int, made_by: str) -> Line:
    line = Line(
        number=number,
        round=step.before.round,
        seat=step.seat,
        action=str(step.entry),
        kind=step.kind.value,
        made_by=made_by,
        paid=[(payment.seat, payment.reason.value, payment.amount) for payment in step.payments],
    )
    if shape := _shape(step):
        line["shape"] = shape
    if step.rival:
        line["rival"] = step.rival.seat
    pairs = zip(step.before.companies, step.state.companies, strict=True)
    if stages := [(now.seat, now.stage.value) for before, now in pairs if now.stage is not before.stage]:
        line["stages"] = stages
    return line


def _shape(step: Step) -> str | None:
    if isinstance(step.entry, Launch):
        return step.entry.cell.area.shape.letter
    product = step.before.board[cell.index] if (cell := step.origin) else None
    return product.shape.letter if product else None
