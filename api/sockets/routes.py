from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from api.dependencies import services_of
from api.hub.subscriber import Close
from api.problems import Problem
from api.sockets.service import Session
from persistence.database import DatabaseError

router = APIRouter()


@router.websocket("/rooms/{room_id}/ws")
async def room_socket(socket: WebSocket, room_id: str) -> None:
    session = Session(services_of(socket), socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await session.run(room_id)
        except (Problem, DatabaseError) as refusal:
            await session.send(session.error_frame(refusal), Close(status.WS_1008_POLICY_VIOLATION))
