from fastapi import APIRouter, Response

from api.problems import ROOM_PROBLEMS, NotFinished, documented
from api.records import service
from api.records.schemas import Record, Replay
from api.responses import json_response
from api.rooms.dependencies import TOKEN_IS_OPTIONAL, FinishedRoom

router = APIRouter(prefix="/rooms", tags=["Afterwards"])


@router.get(
    "/{room_id}/record",
    response_model=Record,
    responses=documented(*ROOM_PROBLEMS, NotFinished),
    openapi_extra=TOKEN_IS_OPTIONAL,
)
async def download_record(room: FinishedRoom) -> Response:
    """A finished match with its cards and seeds, as a file for `bussa verify`."""
    disposition = f'attachment; filename="bussa-{room.setup.room_id[:8]}.json"'
    return json_response(await service.record_of(room), {"Content-Disposition": disposition})


@router.get(
    "/{room_id}/replay",
    response_model=Replay,
    responses=documented(*ROOM_PROBLEMS, NotFinished),
    openapi_extra=TOKEN_IS_OPTIONAL,
)
async def replay_match(room: FinishedRoom) -> Response:
    """A finished match version by version, with the cards of every hand that was shown down."""
    return json_response(await service.replay_of(room))
