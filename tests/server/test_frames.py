"""The short cuts for common frames agree with another WebSocket library, however the bytes arrive."""

import json
import time

import pytest
from websockets.frames import Opcode

from tests.support.classroom import Class
from tests.support.sockets import Screen, framed


@pytest.fixture(scope="module")
def student(server):
    return Class(server.instructor, 2, team_size=1).students[0]


def test_messages_and_answers_of_every_length_about_the_limits_are_whole(server, student):
    with Screen(server, student) as screen:
        for key in ("é", "李" * 20, *("k" * length for length in range(1, 140))):
            screen.socket.send(json.dumps({"type": "?", "key": key}, ensure_ascii=False))
            assert screen.next("refused")["key"] == key


def test_frames_that_are_split_joined_or_fragmented_are_read_the_same(server, student):
    first, second = (b'{"key": "%s"}' % key for key in (b"first", b"second"))
    # The end of this frame looks like a whole one: its mask is zeros, and its payload is a frame.
    inner = framed(second)
    disguised = bytes((0x82, 0x80 | len(inner), 0, 0, 0, 0))
    arrivals = [
        ([(whole := framed(first))[:9], whole[9:]], ["first"]),
        ([framed(first) + framed(second)], ["first", "second"]),
        ([framed(first[:5], fin=False), framed(first[5:], Opcode.CONT)], ["first"]),
        ([disguised, inner], [None]),
    ]
    with Screen(server, student) as screen:
        for pieces, keys in arrivals:
            for piece in pieces:
                screen.socket.socket.sendall(piece)
                time.sleep(0.05)  # so that each is read alone
            assert [screen.next("refused")["key"] for _key in keys] == keys


def test_each_of_several_pings_at_once_is_answered(server, student):
    with Screen(server, student) as screen:
        for _ping in range(3):
            screen.send(type="ping")
        assert [screen.next("pong")["version"] for _ping in range(3)] == [screen.state()["version"]] * 3
