from functools import partial

from fastapi import APIRouter
from sqlalchemy import Connection

from api import problems as p
from api.dependencies import ServicesDep
from api.players.dependencies import PageNumber
from api.problems import ROOM_PROBLEMS, documented
from api.ratings.schemas import Ladder, PlayerRecord, RatedPlayer, RatingChanges
from api.rooms.dependencies import TOKEN_IS_OPTIONAL, CachedRoom, ViewerSeat
from api.rooms.schemas import Id
from persistence.club import ratings
from persistence.people import profiles

router = APIRouter(tags=["Ratings"])


@router.get("/ladder", responses=documented(p.BadRequest, p.Unavailable))
async def view_ladder(services: ServicesDep, page: PageNumber) -> Ladder:
    """Those who have played a rated match: best first, and provisional players last."""
    rows, more = await services.database.read(partial(ratings.ladder, page=page))
    return Ladder(players=list(map(RatedPlayer.of, rows)), more=more)


@router.get(
    "/players/{player_id}", responses=documented(p.NoSuchPlayer, p.BadRequest, p.Unavailable)
)
async def view_player(player_id: Id, services: ServicesDep) -> PlayerRecord:
    """A player's rated record. It names no room, since a room's id is its invitation."""

    def read(connection: Connection) -> PlayerRecord:
        if (name := profiles.name_of(connection, player_id)) is None:
            raise p.NoSuchPlayer
        row, history = (
            ratings.of_person(connection, player_id),
            ratings.history(connection, player_id),
        )
        return PlayerRecord.of({**row, "name": name, "history": history})

    return await services.database.read(read)


@router.get(
    "/rooms/{room_id}/ratings",
    responses=documented(*ROOM_PROBLEMS),
    openapi_extra=TOKEN_IS_OPTIONAL,
)
async def view_rating_changes(
    room: CachedRoom, _: ViewerSeat, services: ServicesDep
) -> RatingChanges:
    """What this match did to the two ratings, if anything."""
    changes = await services.database.read(
        partial(ratings.changes_in, match_id=room.setup.match_id)
    )
    return RatingChanges.model_validate({"changes": changes})
