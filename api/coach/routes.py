from fastapi import APIRouter

from api.coach.schemas import Hint, Review
from api.coach.service import NoHint, TooLong
from api.dependencies import ServicesDep
from api.problems import ROOM_PROBLEMS, NotFinished, documented
from api.rooms.dependencies import TOKEN_IS_OPTIONAL, CurrentRoom, FinishedRoom, PlayerSeat

router = APIRouter(prefix="/rooms", tags=["Coach"])


@router.get("/{room_id}/hint", responses=documented(*ROOM_PROBLEMS, NoHint))
async def ask_for_hint(room: CurrentRoom, seat: PlayerSeat, services: ServicesDep) -> Hint:
    """Your best move against a bot, from what you can see, with its chance and a reason."""
    return await services.coach.hint(room, seat)


@router.get(
    "/{room_id}/review",
    responses=documented(*ROOM_PROBLEMS, NotFinished, TooLong),
    openapi_extra=TOKEN_IS_OPTIONAL,
)
async def review_match(room: FinishedRoom, services: ServicesDep) -> Review:
    """Each decision of a finished match beside the best one, and luck set apart from skill."""
    return await services.coach.review(room)
