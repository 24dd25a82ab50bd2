"""What else goes on in a real room while the tables play. Each runs until it is cancelled."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random

from websockets.asyncio.client import ClientConnection

from benchmarks.live.ofmos import School

PING_SECONDS, DESK_PING_SECONDS = 2, 4  # as the pages do
EXPORTS = ("decisions.csv", "workbook.xlsx")


@asynccontextmanager
async def meanwhile(chores: Iterable[Coroutine[None, None, None]]) -> AsyncIterator[None]:
    """A chore that fails, fails the run."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(chore) for chore in chores]
        yield
        for task in tasks:
            task.cancel()


async def ping(socket: ClientConnection, seconds: float = PING_SECONDS) -> None:
    await asyncio.sleep(Random(socket.id.int).uniform(0, seconds))
    while True:
        await socket.send('{"type": "ping"}')
        await asyncio.sleep(seconds)


async def watch(socket: ClientConnection) -> None:
    async with socket:
        while True:
            await socket.recv(decode=False)


async def export(school: School, session: str, done: list[str]) -> None:
    for name in cycle(EXPORTS):
        await school.call("GET", f"sessions/{session}/exports/{name}")
        done.append(name)
