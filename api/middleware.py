"""What is done to every request."""

import asyncio
import logging
import time
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import Unavailable
from api.responses import problem_response

log = logging.getLogger("bussa")

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),  # a room's address is its invitation
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
    (b"cache-control", b"no-store"),
)


class RootPath:
    """Serves the site under a sub-path, whether or not the proxy strips that from requests."""

    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root_path = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["root_path"] = self._root_path
            if not f"{scope['path']}/".startswith(f"{self._root_path}/"):
                scope["path"] = self._root_path + scope["path"]
        await self._app(scope, receive, send)


class AnswerWhenStopping:
    """As it stops, uvicorn cancels the requests that take too long. This tells them why."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except asyncio.CancelledError as cancelled:
            if scope["type"] != "http" or "graceful shutdown" not in str(cancelled):
                raise
            refusal = problem_response(Unavailable("The server is stopping. Try again shortly."))
            with suppress(RuntimeError):  # the answer had begun
                await refusal(scope, receive, send)


class SafeHeaders:
    """Puts the safety headers on every HTTP response, and logs it by route, never by room."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began = time.perf_counter()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                message["headers"] += [header for header in _HEADERS if header[0] not in given]
                _log_request(scope, message["status"], time.perf_counter() - began)
            await send(message)

        await self._app(scope, receive, send_with_headers)


def _log_request(scope: Scope, status: int, seconds: float) -> None:
    if log.isEnabledFor(logging.DEBUG):
        route = getattr(scope.get("route"), "path", None)
        fields = {"method": scope["method"], "route": route, "status": status}
        log.debug("request", extra={**fields, "ms": round(seconds * 1000, 1)})
