"""Guards that ASGI cannot express, since they concern bytes that the app never sees."""

import asyncio
import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from api.limits import HEAD_BYTES, HEAD_SECONDS, REFUSED_BODY_BYTES, UNREAD_BYTES

# httptools drops the body of a request that offers an upgrade, as Java and curl do for HTTP/2.
_OTHER_UPGRADE = re.compile(rb"(?<=\n)upgrade:(?![ \t]*websocket)[^\n]*\n", re.IGNORECASE)


class BoundedWebSocket(WebSocketsSansIOProtocol):
    """Bounds the pongs owed to a client that keeps pinging and never reads."""

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > UNREAD_BYTES:
            self.transport.abort()
        if not self.transport.is_closing():
            super().handle_ping()


class BoundedHttp(HttpToolsProtocol):
    """Bounds a request's head, and a body that nobody reads. Declines upgrades but WebSocket."""

    _head_bytes = 0
    _body_bytes = 0
    _in_body = False
    _head_timer: asyncio.TimerHandle | None = None  # set while a head is awaited

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._in_body:
            head, end, rest = data.partition(b"\n\r\n")
            data = _OTHER_UPGRADE.sub(b"", head + end) + rest
        awaited = self._head_timer
        super().data_received(data)
        if awaited and awaited is self._head_timer:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response(f"The headers are over {HEAD_BYTES // 1024} KiB.")

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # it refers back to us, so all this would be kept until a collection

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_head()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        self._body_bytes, self._in_body = 0, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._body_bytes += len(body)
        if self._body_bytes > REFUSED_BODY_BYTES:
            self.transport.close()

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_bytes = 0
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None
