import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.classroom import Class


def listen_until_closed(socket):
    while True:
        socket.recv(10)


def test_removing_an_assistant_closes_their_open_table(server):
    owner, assistant = server.instructor, server.new_instructor()
    room = Class(owner, 2, team_size=1)
    base = f"courses/{room.course}/"
    assistant.post(owner.post(f"{base}invitations/", role="assistant")["url"].split("/", 3)[3])
    [post] = [post for post in owner.get(f"{base}staff/") if post["email"] == assistant.email]
    url = f"ws://127.0.0.1:{server.port}/ws/v1/games/{room.games[0]}/"
    with connect(url, additional_headers=assistant.headers, proxy=None) as socket:
        assert json.loads(socket.recv(10))["type"] == "state"
        owner.ok("DELETE", f"{base}staff/{post['id']}/")
        with pytest.raises(ConnectionClosed) as closed:
            listen_until_closed(socket)
    assert closed.value.rcvd.code == 4404
