"""The debrief's deck for each session that has been played. A deck quotes people, so it has no research version."""

from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile

from django.utils.text import slugify

from classrooms.debrief.deck import deck_of
from classrooms.exports.columns import Scope


def decks(scope: Scope) -> Iterator[tuple[str, bytes]]:
    played = [session for session in scope.sessions if session.started_at and not scope.pseudonymised]
    for number, session in enumerate(played, 1):
        prefix = "" if len(scope.sessions) == 1 else f"{number}-{slugify(session.name)[:60]}-"
        yield f"{prefix}debrief.pptx", deck_of(session)


def write_decks(scope: Scope, file: IO[bytes]) -> None:
    with ZipFile(file, "w") as archive:
        for name, deck in decks(scope):
            archive.writestr(name, deck)
