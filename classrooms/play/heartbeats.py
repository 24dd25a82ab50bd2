"""Answers the pings of a whole room with a few queries a second, however many phones there are."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from classrooms.live import presence
from classrooms.live.sockets import Socket
from classrooms.live.threads import HEARTBEATS, from_database
from games.models import Game

GATHER_SECONDS = 0.1
ANSWERS_AT_ONCE = 20  # then moves get their turn


@dataclass(frozen=True)
class Readings:
    versions: dict[UUID, int]
    present: set[UUID]


Answer = Callable[[Readings], Awaitable[None]]


@dataclass
class _Batch:
    answers: dict[Socket, Answer] = field(default_factory=dict)
    games: set[UUID] = field(default_factory=set)
    heard_from: set[UUID] = field(default_factory=set)
    asked_about: set[UUID] = field(default_factory=set)

    def read(self) -> Readings:
        presence.mark(*self.heard_from)
        versions = dict(Game.objects.filter(id__in=self.games).values_list("id", "version"))
        return Readings(versions, presence.present(self.asked_about))


_gathering: tuple[_Batch, asyncio.Task[None]] | None = None
_under_way: set[asyncio.Task[None]] = set()  # the loop holds a task only weakly


async def beat(
    socket: Socket,
    answer: Answer,
    student: UUID | None,
    games: Iterable[UUID] = (),
    teammates: Iterable[UUID] = (),
) -> None:
    """Marks the student present. Soon `answer` gets those games' versions, and who of those teammates is present.

    Answers are given one after another, so none may wait for anything.
    """
    global _gathering
    if _gathering and socket in _gathering[0].answers:
        await asyncio.shield(_gathering[1])
    if _gathering is None:
        batch = _Batch()
        _gathering = batch, asyncio.create_task(_answer_soon(batch))
        _under_way.add(_gathering[1])
        _gathering[1].add_done_callback(_under_way.discard)
    batch = _gathering[0]
    batch.answers[socket] = answer
    batch.games.update(games)
    batch.asked_about.update(teammates)
    if student:
        batch.heard_from.add(student)


async def _answer_soon(batch: _Batch) -> None:
    global _gathering
    try:
        await asyncio.sleep(GATHER_SECONDS)
    finally:
        _gathering = None
    reading = asyncio.create_task(from_database(batch.read, threads=HEARTBEATS))
    await asyncio.gather(reading, return_exceptions=True)

    def given(answer: Answer) -> Awaitable[None]:
        return answer(reading.result())  # a failed reading is each socket's to deal with

    for count, (socket, answer) in enumerate(batch.answers.items(), 1):
        if not socket.is_closed:
            await socket.guard(partial(given, answer))
        if count % ANSWERS_AT_ONCE == 0:
            await asyncio.sleep(0)
