"""Answers the pings of a whole room with a few queries a second, however many phones there are."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID

from classrooms.live import presence
from classrooms.live.threads import HEARTBEATS, from_database
from games.models import Game

GATHER_SECONDS = 0.1


@dataclass(frozen=True)
class Readings:
    versions: dict[UUID, int]
    present: set[UUID]


@dataclass
class _Batch:
    games: set[UUID] = field(default_factory=set)
    heard_from: set[UUID] = field(default_factory=set)
    asked_about: set[UUID] = field(default_factory=set)

    def read(self) -> Readings:
        presence.mark(*self.heard_from)
        versions = dict(Game.objects.filter(id__in=self.games).values_list("id", "version"))
        return Readings(versions, presence.present(self.asked_about))


_gathering: tuple[_Batch, asyncio.Task[Readings]] | None = None


async def beat(student: UUID | None, games: Iterable[UUID] = (), teammates: Iterable[UUID] = ()) -> Readings:
    """Marks the student present, and reads those games' versions and who of those teammates is present."""
    global _gathering
    if _gathering is None:
        batch = _Batch()
        _gathering = batch, asyncio.create_task(_read_soon(batch))
    batch, reading = _gathering
    batch.games.update(games)
    batch.asked_about.update(teammates)
    if student:
        batch.heard_from.add(student)
    return await asyncio.shield(reading)


async def _read_soon(batch: _Batch) -> Readings:
    global _gathering
    try:
        await asyncio.sleep(GATHER_SECONDS)
    finally:
        _gathering = None
    return await from_database(batch.read, threads=HEARTBEATS)
