"""A campus network between a browser and the server, on loopback."""

import select
import socket
import threading
from contextlib import suppress


class Network:
    def __init__(self, server, *, blocks_sockets=False, idle_seconds=None):
        self.server, self.blocks_sockets, self.idle_seconds = server, blocks_sockets, idle_seconds
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets_opened = self.dead_up_to = self.bytes_down = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.listener.close()

    def kill_sockets_silently(self):
        """The WebSockets now open stay open, and carry nothing."""
        self.dead_up_to = self.sockets_opened

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=(self.listener.accept()[0],), daemon=True).start()

    def _carry(self, browser):
        number = None
        with suppress(OSError), browser, socket.create_connection(("127.0.0.1", self.server.port)) as server:
            while ready := select.select([browser, server], [], [], number and self.idle_seconds)[0]:
                for source in ready:
                    data = source.recv(65536)
                    if data.startswith(b"GET /ws/"):
                        number = self.sockets_opened = self.sockets_opened + 1
                    if not data or (number and self.blocks_sockets):
                        return
                    if not (number and number <= self.dead_up_to):
                        self.bytes_down += len(data) * (source is server)
                        (server if source is browser else browser).sendall(data)
