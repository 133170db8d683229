"""The page that a link was meant for, after a chat app or a person has copied it."""

import re

_TO_A_ROOM = re.compile(r"/+(t|replay)/+([a-z2-7]{24})(?![a-z2-7])")
_TO_A_PAGE = re.compile(r"/+(rules|dinosauri|docs|profile|link|privacy|)[\W_]*$")


def intended_path(path: str) -> str | None:
    """Forgives capitals, doubled slashes, and whatever followed the link in its sentence."""
    if found := _TO_A_ROOM.match(path.lower()) or _TO_A_PAGE.match(path.lower()):
        return "/" + "/".join(found.groups())
    return None
