"""Reads a class list from a file or pasted text. Needs no database and no settings."""

from .errors import Ambiguous, NotARoster, PastLimit, RosterError, Unreadable
from .limits import MAX_BYTES, MAX_FIELD, MAX_STUDENTS
from .reader import read_roster
from .results import Column, Meaning, Message, Roster, SkippedRow, Source, Student

__all__ = [
    "MAX_BYTES",
    "MAX_FIELD",
    "MAX_STUDENTS",
    "Ambiguous",
    "Column",
    "Meaning",
    "Message",
    "NotARoster",
    "PastLimit",
    "Roster",
    "RosterError",
    "SkippedRow",
    "Source",
    "Student",
    "Unreadable",
    "read_roster",
]
