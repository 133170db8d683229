from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from api.sockets.service import Session

_ROUTE = WebSocketRoute("/rooms/{room_id}/ws", Session)


class RoomSockets:
    """Middleware, since a route's every frame would pass through FastAPI's exception handlers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match, found = _ROUTE.matches(scope)
        if match is Match.FULL:
            await Session(scope, receive, send).run(found["path_params"]["room_id"])
        else:
            await self._app(scope, receive, send)
