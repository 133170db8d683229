"""The ways to get a seat: make a room, join one, or ask for a rematch. And saying a phrase."""

from functools import partial

from api.dependencies import Services
from api.hub.hub import Hub
from api.hub.intents import Join
from api.hub.room import Room
from api.hub.state import RoomState
from api.problems import IllegalMove
from api.rooms.schemas import Seated
from api.rooms.tokens import hash_of, new_match_id, new_room_id, new_token, token_from
from domain.petrangola.evolve import advanced
from domain.petrangola.match import other
from domain.petrangola.play import join
from domain.petrangola.rules import Rules
from persistence import rematches
from persistence.database import DatabaseRejected
from persistence.records import RoomSetup, Seat


async def make_room(
    hub: Hub,
    name: str,
    rules: Rules,
    bot: str | None = None,
    public: bool = False,
    reserved_for: str | None = None,
    quick_match: bool = False,
) -> Seated:
    setup = RoomSetup(
        new_match_id(),
        new_room_id(),
        rules,
        bot,
        public,
        reserved_for=reserved_for,
        quick_match=quick_match,
    )
    return await _open(hub, setup, name, new_token())


async def join_room(
    room: Room, name: str, key: str | None = None, reservation: str | None = None
) -> Seated:
    token = new_token() if key is None else token_from(key, room.setup.room_id)
    return await _sit(room, token, Join(name, hash_of(token), reservation=reservation))


async def rematch(hub: Hub, finished: Room, seat: int, old_token: str) -> Seated:
    """The first to ask opens the next room and the other joins it, each by their old token."""
    before, match_id = finished.state, finished.setup.match_id
    if before.match.is_called_off():
        raise IllegalMove("This table was called off, so there is no match to play again.")
    name, score = before.match.players[seat].name, before.score
    find = partial(rematches.offers, match_ids=[match_id])
    if not (offers := await hub.database.read(find)):
        setup = finished.setup._replace(
            match_id=new_match_id(),
            room_id=new_room_id(),
            public=False,
            rematch_of=match_id,
            offered_by=seat,
            previous_room_id=finished.setup.room_id,
            began_in_public=finished.setup.public or finished.setup.began_in_public,
            quick_match=False,
            reserved_for=before.seats[other(seat)].token_hash,
        )
        wins = (score[seat], score[other(seat)])
        try:
            return await _open(hub, setup, name, token_from(old_token, setup.room_id), wins)
        except DatabaseRejected:  # both asked at once, and the other's room stands
            if not (offers := await hub.database.read(find)):
                raise
        finally:
            hub.presence.publish(finished)
    room = await hub.rooms.get(offers[match_id]["room_id"])
    token = token_from(old_token, room.setup.room_id)
    seated = await _sit(room, token, Join(name, hash_of(token), score[seat], hash_of(old_token)))
    hub.presence.publish(finished)
    return seated


async def say(services: Services, room: Room, seat: int, phrase: str) -> None:
    services.limits.phrases.spend(f"{room.setup.room_id}:{seat}")
    await services.hub.say(room, seat, phrase)


async def _open(
    hub: Hub, setup: RoomSetup, name: str, token: str, earlier_wins: tuple[int, int] = (0, 0)
) -> Seated:
    empty = RoomState(setup, hub.clock)
    events = join(empty.match, name, empty.next_seed)
    seats = [Seat(hash_of(token), earlier_wins[0])]
    if setup.bot:
        events += join(advanced(empty.match, events), f"{setup.bot.title()} bot", empty.next_seed)
        seats.append(Seat(None, earlier_wins[1]))
    await hub.rooms.create(empty.entry_for(0, events, new_seats=tuple(seats)))
    return Seated(room_id=setup.room_id, seat=0, token=token)


async def _sit(room: Room, token: str, joining: Join) -> Seated:
    await room.change(joining)
    seat = room.state.seat_with(joining.token_hash)
    assert seat is not None
    return Seated(room_id=room.setup.room_id, seat=seat, token=token)
