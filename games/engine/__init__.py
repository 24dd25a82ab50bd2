"""The rules: a state and an entry give a new state and its payments, or a typed refusal."""

from games.engine.choices import legal
from games.engine.entries import Choice, Entry, read_choice, read_entry
from games.engine.play import Step, apply, begin
from games.engine.record import FORMAT, Record, read_setup, replay, steps
from games.engine.refusals import BrokenRecord, Illegal, Malformed, Refusal
from games.engine.setup import Setup, Stage
from games.engine.state import State
from games.engine.summary import summarise

__all__ = [
    "FORMAT",
    "BrokenRecord",
    "Choice",
    "Entry",
    "Illegal",
    "Malformed",
    "Record",
    "Refusal",
    "Setup",
    "Stage",
    "State",
    "Step",
    "apply",
    "begin",
    "legal",
    "read_choice",
    "read_entry",
    "read_setup",
    "replay",
    "steps",
    "summarise",
]
