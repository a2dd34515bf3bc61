"""A WebSocket that a room can read and write at once.

ASGI's tasks and queues would take a third of a large hall's time. Only refusals, closing, and
messages that must wait their turn go that way.
"""

from collections.abc import Callable

from starlette.requests import HTTPConnection
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from riskroom.server.turns import TakesTurns

_KEY = "riskroom.socket"


class Socket(TakesTurns, WebSocketsSansIOProtocol):
    on_text: Callable[[bytes], bool] | None = None
    """Offered each message that has none ahead of it. If it gives False, that is passed on."""
    on_answer: Callable[[], None] | None = None
    """Called in place of parsing an answer to a heartbeat, which most of a hall's messages are."""
    on_drained: Callable[[], None] | None = None
    """Called when it can write again."""

    @staticmethod
    def of(connection: HTTPConnection) -> "Socket":
        socket: Socket = connection.scope["extensions"][_KEY]["socket"]
        return socket

    @property
    def can_write(self) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        return is_open and self.writable.is_set()

    def write(self, message: bytes, *, text: bool) -> None:
        frame = Frame(Opcode.TEXT if text else Opcode.BINARY, message)
        self.transport.write(frame.serialize(mask=False))

    async def run_asgi(self) -> None:
        self.scope["extensions"][_KEY] = {"socket": self}
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        if self.on_answer and not self._unread and _is_answer(data):
            self.on_answer()
        else:
            super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        first = event.fin and self.queue.empty() and self.conn.state is State.OPEN
        if not (first and self.on_text and self.on_text(bytes(event.data))):
            super().handle_text(event)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.on_drained()


def _is_answer(data: bytes) -> bool:
    """Whether it is one whole text frame of `{}`: a header, a mask, and the two masked bytes."""
    whole = len(data) == 8 and data.startswith(b"\x81\x82")
    return whole and bytes((data[2] ^ data[6], data[3] ^ data[7])) == b"{}"
