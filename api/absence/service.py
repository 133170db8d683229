from api.absence.schemas import Claim
from api.hub.hub import Hub
from api.hub.intents import CallOff
from api.hub.presence import Company
from api.hub.room import Room
from domain.petrangola.claim import kept_waiting

_SECONDS_AMONG_FRIENDS = 7 * 24 * 3600


async def call_off(hub: Hub, room: Room, seat: int) -> None:
    await room.change(CallOff(seat))
    if previous := room.setup.previous_room_id:
        hub.presence.publish(await hub.rooms.get(previous))  # its offer of a rematch has gone


def seconds_allowed(hub: Hub, room: Room) -> float:
    among_strangers = room.setup.public or room.setup.began_in_public
    return hub.settings.claim_seconds if among_strangers else _SECONDS_AMONG_FRIENDS


def claim_in(hub: Hub, room: Room) -> Claim:
    match, allowed = room.state.match, seconds_allowed(hub, room)
    seat = None if room.setup.bot else kept_waiting(match)
    left = None if seat is None else room.state.seconds_to_claim(allowed)
    return Claim(version=match.version, seat=seat, seconds_left=left, seconds_allowed=allowed)


async def attend(hub: Hub, room: Room, seat: int) -> Company:
    room.host_has_connected |= seat == 0
    hub.presence.hear(room, seat)
    return await hub.presence.company(room)
