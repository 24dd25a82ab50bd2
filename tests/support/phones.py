"""Students who play on through a fault, as the pages do: they ping, reconnect, and send a move again with its key."""

import json
import threading
import time
import uuid
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from tests.support.sockets import Screen

PING_SECONDS = 1
THINK_SECONDS = 0.5


class Phone(threading.Thread):
    def __init__(self, server, student):
        super().__init__(daemon=True)
        self.server, self.student, self.me = server, student, student.me
        self.game = f"games/{self.me['game']}/"
        self.random = Random(self.me["name"])
        self.state = self.move = self.screen = None
        self.playing, self.on = False, True
        self.sockets, self.news_at = 0, 0
        self.acknowledged, self.refused, self.went_backwards = [], [], False

    def run(self):
        while self.on:
            with (
                suppress(OSError, WebSocketException),
                Screen(self.server, self.student, self.game) as screen,
            ):
                self.sockets += 1
                self.screen = screen
                self._follow(screen)
            self.screen = None
            time.sleep(0.5)

    def _follow(self, screen):
        version, pinged_at, sent = -1, time.monotonic(), False
        while self.on:
            if time.monotonic() > pinged_at + PING_SECONDS:
                pinged_at = time.monotonic()
                screen.send(type="ping")
            self.move = self.move or self._choose()
            if self.move and not sent:
                screen.send(type="act", **self.move)
                sent = True
            try:
                message = json.loads(screen.socket.recv(timeout=0.1))
            except TimeoutError:
                continue
            if message["type"] == "state":
                self.news_at = time.monotonic()
                self.went_backwards |= message["state"]["version"] < version
                self.state, version = message["state"], message["state"]["version"]
            elif message["type"] in ("ack", "refused"):
                sent, self.news_at = False, time.monotonic()
                self._answered(message)

    def _choose(self):
        state = self.state
        rested = time.monotonic() > self.news_at + THINK_SECONDS
        if self.playing and rested and state and state["turn"] == self.me["seat"] and state["legal"]:
            # Launching seldom and exiting often, a company outlasts the test.
            thrifty = [action for action in state["legal"] if action.startswith(("exit", "pass"))]
            action = self.random.choice(thrifty or state["legal"])
            return {"action": action, "version": state["version"], "key": uuid.uuid4().hex}
        return None

    def _answered(self, answer):
        if answer["type"] == "ack":
            self.acknowledged.append(self.move)
        elif answer["status"] == 503:  # it may or may not be stored, so the same key goes again
            time.sleep(0.2)
            return
        else:
            self.refused.append({**self.move, **answer})
        self.move = None
