"""What an action and a socket cost each process of a campus server: `python -m benchmarks.live.campus`."""

import asyncio
import json
import os
import ssl
import subprocess
import sys
from typing import Any

import httpx

from benchmarks.live.load import SCREENS, play
from benchmarks.live.ofmos import School
from benchmarks.live.room import meanwhile, ping
from benchmarks.live.servers import Running, clean_environment

TABLES, SECONDS, EVERY = 100, 20, 2


async def measure(facts: dict[str, Any]) -> None:
    parts = {name: Running(process_id) for name, process_id in facts["processes"].items()}
    os.environ["SSL_CERT_FILE"] = facts["certificate"]
    school = School(facts["url"], facts["token"])
    trusting = ssl.create_default_context()
    school.http = httpx.AsyncClient(
        base_url=school.http.base_url, verify=trusting, timeout=120, trust_env=False
    )

    def megabytes() -> list[float]:
        # PostgreSQL's processes share most of their memory, so each counts only its part.
        return [sum(each.memory_full_info().pss for each in part.family()) / 1e6 for part in parts.values()]

    def milliseconds(since: list[float] | None = None) -> list[float]:
        now = [1000 * part.processor_seconds() for part in parts.values()]
        return [after - before for after, before in zip(now, since or [0] * len(now), strict=True)]

    empty = megabytes()
    async with school.http, school.tables(TABLES) as (_session, tables):
        start = milliseconds()
        await asyncio.sleep(SECONDS)
        idle = milliseconds(start)
        async with meanwhile(ping(socket) for table in tables for socket in table.sockets):
            start = milliseconds()
            await asyncio.sleep(SECONDS)
            pinging = milliseconds(start)
            start = milliseconds()
            timings = await play(tables, SECONDS, EVERY)
            playing = milliseconds(start)
        full = megabytes()
    sockets, actions = TABLES * SCREENS, len(timings.actions)
    print(f"{sockets} sockets, {actions} actions, {timings.errors} errors, p95 {timings.ms(95):.0f} ms")
    print("| Process | MB at start | MB in play | ms a second, idle | ms a second, pinged | ms an action |")
    print("|---|---|---|---|---|---|")
    for at, name in enumerate(parts):
        print(
            f"| {name} | {empty[at]:.0f} | {full[at]:.0f} | {idle[at] / SECONDS:.0f} "
            f"| {pinging[at] / SECONDS:.0f} | {(playing[at] - pinging[at]) / actions:.2f} |"
        )


def main() -> None:
    stack = [sys.executable, "-m", "tests.support.campus"]
    with subprocess.Popen(stack, stdout=subprocess.PIPE, env=clean_environment()) as campus:
        try:
            assert campus.stdout
            asyncio.run(measure(json.loads(campus.stdout.readline())))
        finally:
            campus.terminate()


if __name__ == "__main__":
    main()
