"""Which player is calling, and from which device."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request

from api.dependencies import limit_heavy_requests, services_of
from api.problems import BadToken
from api.rooms.dependencies import Token
from api.rooms.tokens import KEY_PREFIX, hash_of
from persistence.people.devices import Device

NEEDS_KEY = "This needs a player's key. Get one from POST /players, and send it as a bearer."
_CHEAP_PAGES = 20


class Caller(NamedTuple):
    secret: str  # what they sent, from which their seats' tokens are derived
    device: Device


async def caller_if_any(token: Token, request: Request) -> Caller | None:
    if not token or not token.startswith(KEY_PREFIX):
        return None
    request.state.key_hash = key_hash = hash_of(token)
    device = await services_of(request).hub.access.device_with(key_hash)
    if device is None or device.only_in is not None:
        raise BadToken("This key is unknown. Its device may have been signed out.")
    return Caller(token, device)


MaybeCaller = Annotated[Caller | None, Depends(caller_if_any)]


async def _caller(caller: MaybeCaller) -> Caller:
    if caller is None:
        raise BadToken(NEEDS_KEY)
    return caller


async def _device(caller: Annotated[Caller, Depends(_caller)]) -> Device:
    return caller.device


async def _page(request: Request, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> int:
    if page > _CHEAP_PAGES:
        await limit_heavy_requests(request)
    return page


KeyHolder = Annotated[Caller, Depends(_caller)]
Me = Annotated[Device, Depends(_device)]
PageNumber = Annotated[int, Depends(_page)]
