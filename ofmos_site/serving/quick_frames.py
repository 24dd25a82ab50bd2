"""Short cuts through Daphne's WebSocket protocol for the commonest frames (RFC 6455, section 5.2).

2,000 sockets send a thousand pings a second, and the general path costs more than all that we do with them.
Whatever is not exactly such a frame takes the general path, with all of its checks.
"""

from daphne.ws_protocol import WebSocketProtocol

WHOLE_TEXT = 0x81  # a final frame of text, with no extension's bits
MASKED = 0x80
LONGEST_SHORT = 125  # up to here, the length is in the header's second byte


def short_text(frame: bytes) -> bytes | None:
    """The payload, if these bytes are one whole masked frame of short ASCII text."""
    length = len(frame) - 6
    if not 0 < length <= LONGEST_SHORT or frame[0] != WHOLE_TEXT or frame[1] != MASKED | length:
        return None
    mask = (frame[2:6] * 32)[:length]
    payload = (int.from_bytes(frame[6:]) ^ int.from_bytes(mask)).to_bytes(length)
    return payload if payload.isascii() else None


class QuickProtocol(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        at_rest = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        if at_rest and (payload := short_text(data)):
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:  # noqa: N802
        payload = content.encode() if isinstance(content, str) else b""
        if self.state != self.STATE_OPEN or not 0 < len(payload) < 1 << 16:
            super().serverSend(content, binary)
        elif len(payload) <= LONGEST_SHORT:
            self.sendData(bytes((WHOLE_TEXT, len(payload))) + payload)
        else:
            self.sendData(bytes((WHOLE_TEXT, LONGEST_SHORT + 1)) + len(payload).to_bytes(2) + payload)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        # Twisted would first ask the system whether it may write: three more calls for every message.
        transport = self.transport
        if transport.connected and not (transport.dataBuffer or transport._tempDataLen):
            written = transport.writeSomeData(data)
            data = data[written:] if isinstance(written, int) else data
        if data:
            transport.write(data)
