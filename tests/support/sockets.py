import json
import uuid

from websockets.frames import Frame, Opcode
from websockets.sync.client import connect


def framed(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


class Screen:
    """A program on a table's socket. `states` holds every state that it has been sent."""

    def __init__(self, server, caller, path=None, **options):
        url = f"{server.url.replace('http', 'ws', 1)}/ws/v1/{path or caller.game}"
        options = {"ssl": getattr(server, "tls", None), **options}
        self.socket = connect(
            url, **{"additional_headers": caller.headers, "proxy": None, **options}
        ).__enter__()
        self.states = []

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, *types):
        while True:
            message = json.loads(self.socket.recv(timeout=30))
            if message["type"] == "state":
                self.states.append(message["state"])
            if message["type"] in types:
                return message

    def state(self, that=lambda state: True):
        while not (self.states and that(self.states[-1])):
            self.next("state")
        return self.states[-1]

    def offer(self, action=None, **more):
        state = self.state()
        move = {"action": action or state["legal"][0], "version": state["version"], "key": uuid.uuid4().hex}
        self.send(type="act", **{**move, **more})

    def act(self, action=None, **more):
        self.offer(action, **more)
        return self.next("ack", "refused")
