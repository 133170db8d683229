from typing import Any, Self

from pydantic import BaseModel, Field


class RatedPlayer(BaseModel):
    player_id: str
    name: str
    rating: int
    matches: int = Field(description="Rated ones.")
    provisional: bool = Field(description="Too few matches or opponents to go by.")

    @classmethod
    def of(cls, row: dict[str, Any]) -> Self:
        return cls(
            **row,
            player_id=row["person_id"],
            matches=row["wins"] + row["losses"],
            provisional=not row["established"],
        )


class Ladder(BaseModel):
    players: list[RatedPlayer]
    more: bool


class PastRating(BaseModel):
    at: float
    rating: int


class PlayerRecord(RatedPlayer):
    wins: int
    losses: int
    history: list[PastRating] = Field(description="The last 200 changes, oldest first.")


class RatingChange(BaseModel):
    seat: int
    before: int
    after: int


class RatingChanges(BaseModel):
    changes: list[RatingChange]
