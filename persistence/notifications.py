"""What nodes tell each other: `room:kind:detail`. It is a hint, and never holds a card."""

MOVED, PRESENCE, SAID = "m", "c", "s"


def moved(room_id: str, version: int) -> str:
    return f"{room_id}:{MOVED}:{version}"


def presence_changed(room_id: str) -> str:
    return f"{room_id}:{PRESENCE}:"


def said(room_id: str, node_id: str, seat: int, phrase: str) -> str:
    return f"{room_id}:{SAID}:{node_id},{seat},{phrase}"
