"""The benchmark's own load still plays legal games. Its figures are not tested."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from benchmarks.live.load import Timings, play
from benchmarks.live.ofmos import School


def test_every_timed_action_is_an_entry_of_a_game(server):
    async def run():
        school = School(server.url, server.instructor.token)
        async with school.http, school.tables(2) as (_session, tables):
            timings = await play(tables, 0.5, every=0.05)
            states = [await school.call("GET", f"games/{table.students[0].game}/") for table in tables]
        return timings, sum(state["entries"] for state in states)

    with ThreadPoolExecutor(1) as apart:  # Playwright may be holding this thread's loop
        timings, entries = apart.submit(asyncio.run, run()).result()
    assert timings.errors == 0
    assert len(timings.actions) == entries > 0


def test_a_percentile_is_the_time_that_so_many_actions_were_within():
    timings = Timings(2, [ms / 1000 for ms in range(200, 0, -1)])
    assert (timings.a_second, round(timings.ms(50)), round(timings.ms(95))) == (100, 101, 191)
