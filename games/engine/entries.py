"""The entries of a game record, and how they are written."""

from typing import TypeAlias

from msgspec import Struct

from games.engine.board import CELL_NAMED, Cell
from games.engine.dice import OUTCOME_NAMED, Dice, Outcome
from games.engine.refusals import Malformed, Why


class Launch(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"launch {self.cell.name}"


class Move(Struct, frozen=True):
    origin: Cell
    target: Cell

    def __str__(self) -> str:
        return f"move {self.origin.name} {self.target.name}"


class Exit(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"exit {self.cell.name}"


class Convert(Struct, frozen=True):
    cells: tuple[Cell, ...]  # sorted by name

    def __str__(self) -> str:
        return " ".join(["convert", *(cell.name for cell in self.cells)])


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Throw(Struct, frozen=True):
    """The choice to roll. It enters the record as a `Roll`, once its outcome is known."""

    dice: Dice
    again: bool = False

    def __str__(self) -> str:
        verb = "reroll" if self.again else "roll"
        return verb if self.dice is Dice.BOTH else f"{verb} {self.dice.value}"


class Roll(Struct, frozen=True):
    outcome: Outcome
    again: bool = False

    def __str__(self) -> str:
        return f"{'reroll' if self.again else 'roll'} {self.outcome.name}"


class Concede(Struct, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"concede {self.seat}"


class Stop(Struct, frozen=True):
    def __str__(self) -> str:
        return "stop"


Action: TypeAlias = Launch | Move | Exit | Convert
Choice: TypeAlias = Action | Pass | Throw
Entry: TypeAlias = Action | Pass | Roll | Concede | Stop

_THROWS = {str(throw): throw for dice in Dice for throw in (Throw(dice), Throw(dice, again=True))}


def read_entry(text: str) -> Entry:
    """An entry as a record writes it."""
    match text.split():
        case ["roll" | "reroll" as verb, name]:
            if name not in OUTCOME_NAMED:
                raise Malformed(Why.UNKNOWN_OUTCOME, text=_quoted(name))
            return Roll(OUTCOME_NAMED[name], again=verb == "reroll")
        case ["concede", seat] if len(seat) == 1 and seat in "0123456789":
            return Concede(int(seat))
        case ["stop"]:
            return Stop()
    return _read_action(text)


def read_choice(text: str) -> Choice:
    """A choice as `legal` writes it: dice are named, not their outcome."""
    return _THROWS.get(" ".join(text.split())) or _read_action(text)


def _read_action(text: str) -> Action | Pass:
    match text.split():
        case ["launch", name]:
            return Launch(_cell(name))
        case ["move", origin, target]:
            return Move(_cell(origin), _cell(target))
        case ["exit", name]:
            return Exit(_cell(name))
        case ["convert", *names] if 0 < len(names) <= 9:
            return Convert(tuple(_cell(name) for name in sorted(names)))
        case ["pass"]:
            return Pass()
    raise Malformed(Why.UNKNOWN_ENTRY, text=_quoted(text))


def _cell(name: str) -> Cell:
    if name not in CELL_NAMED:
        raise Malformed(Why.UNKNOWN_CELL, text=_quoted(name))
    return CELL_NAMED[name]


def _quoted(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:40]}…"
