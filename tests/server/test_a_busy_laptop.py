import asyncio
import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import psutil
from websockets.asyncio.client import connect

from tests.support.classroom import Class
from tests.support.server import until
from tests.support.sockets import Screen

MOVES = 6


def test_sqlite_is_never_locked_with_a_hundred_tables_at_full_speed(server):
    room = Class(server.instructor, 100, team_size=1, companies=1)
    games = [student.game for student in room.students]

    async def play(student, game):
        url = f"ws://127.0.0.1:{server.port}/ws/v1/{game}"
        async with connect(url, additional_headers=student.headers, proxy=None, open_timeout=60) as socket:
            async for message in socket:
                news = json.loads(message)
                assert news["type"] in ("state", "ack"), news
                if state := news.get("state"):
                    if state["entries"] == MOVES:
                        return
                    move = {"action": state["legal"][0], "version": state["version"], "key": uuid.uuid4().hex}
                    await socket.send(json.dumps({"type": "act", **move}))

    async def play_all():
        await asyncio.wait_for(asyncio.gather(*map(play, room.students, games)), 120)

    # Requests write on threads of their own, and so compete with the sockets' moves.
    with ThreadPoolExecutor(8) as pool:
        others = [pool.submit(Class, server.instructor, 2, team_size=1) for _ in range(8)]
        asyncio.run(play_all())
        assert len({other.result().id for other in others}) == 8
    assert len(room.export("decisions")) == 100 * MOVES
    assert "locked" not in server.output


def test_a_bot_that_never_stops_thinking_holds_up_no_other_table(own_server):
    against_bot, people = Class(own_server.instructor, 1), Class(own_server.instructor, 2, team_size=1)
    student = against_bot.students[0]
    student.act()
    until(lambda: student.state["turn"] == 1)
    thinkers = psutil.Process(own_server.process.pid).children()
    try:
        for thinker in thinkers:
            thinker.suspend()
        student.act()
        with Screen(own_server, people.team(1)[0]) as one, Screen(own_server, people.team(2)[0]) as other:
            for version, screen in enumerate([one, other] * 4):
                screen.state(lambda state, version=version: state["version"] == version)
                assert screen.act()["type"] == "ack"
        assert student.state["turn"] == 2
    finally:
        for thinker in thinkers:
            thinker.resume()
    until(lambda: student.state["turn"] == 1)
