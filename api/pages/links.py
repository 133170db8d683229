"""The page that a link was meant for, after a chat app or a person has copied it."""

import re

_TO_A_ROOM_OR_TOURNAMENT = re.compile(r"/+(t|replay|c|tv)/+([a-z2-7]{24})(?![a-z2-7])")
_TO_A_PLAYER = re.compile(r"/+(p)/+([a-z2-7]{16})(?![a-z2-7])")
_TO_A_PAGE = re.compile(r"/+(rules|club|dinosauri|docs|profile|link|privacy|)[\W_]*$")


def intended_path(path: str) -> str | None:
    """Forgives capitals, doubled slashes, and whatever followed the link in its sentence."""
    for pattern in (_TO_A_ROOM_OR_TOURNAMENT, _TO_A_PLAYER, _TO_A_PAGE):
        if found := pattern.match(path.lower()):
            return "/" + "/".join(found.groups())
    return None
