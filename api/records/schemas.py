from typing import Literal

from pydantic import BaseModel, Field

from api.rooms.schemas import Event, HouseRules, Step


class Witnessed(BaseModel):
    hand_number: int
    seat: Literal[0, 1]
    commitment: str
    entropy: str


class Record(BaseModel):
    format: Literal["bussa-match"]
    format_version: Literal[1]
    room_id: str
    rules: HouseRules
    events: list[Event]
    witnessed: list[Witnessed] = Field(
        default=[],
        description="Added by the client, never the server: what it saw and sent before each deal.",
    )


class Replay(BaseModel):
    steps: list[Step]
