"""A client that sends faster than anyone plays is slowed, and then cut off."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.classroom import Class
from tests.support.sockets import Screen, framed


@pytest.mark.parametrize("large", [False, True], ids=["many", "large"])
def test_a_flood_is_cut_off_with_its_reason_and_the_table_plays_on(server, large):
    # The small ones use up the burst, so that the large ones must wait however slow this machine is.
    piled = framed(b"{}") * 420 + framed(b" " * 60_000 + b"{}") * 300
    flood = piled if large else framed(b'{"type": "ping"}') * 3000
    room = Class(server.instructor, 2, team_size=1)
    [mover], [rival] = room.team(1), room.team(2)
    with Screen(server, rival, max_queue=None) as flooder, Screen(server, mover) as screen:
        with suppress(OSError):
            flooder.socket.socket.sendall(flood)
        with pytest.raises(ConnectionClosed) as closed:
            flooder.next("nothing")
        # A client that is stuck in sending megabytes may be dropped before it has read why.
        if closed.value.rcvd or not large:
            assert (closed.value.rcvd.code, closed.value.rcvd.reason[:17]) == (4429, "Too many messages")
        assert screen.act()["type"] == "ack"
    with Screen(server, rival) as back:
        assert back.state()["entries"] == 1
