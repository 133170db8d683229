from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.routing import WebSocketRoute

from api.dependencies import services_of
from api.hub.subscriber import Close
from api.problems import Problem
from api.sockets.service import Session
from persistence.database import DatabaseError


async def room_socket(socket: WebSocket) -> None:
    session = Session(services_of(socket), socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await session.run(socket.path_params["room_id"])
        except (Problem, DatabaseError) as refusal:
            await session.send(session.error_frame(refusal), Close(status.WS_1008_POLICY_VIOLATION))


# Starlette's own route: FastAPI's would add a tenth to the cost of a connection, for no dependency.
route = WebSocketRoute("/rooms/{room_id}/ws", room_socket)
