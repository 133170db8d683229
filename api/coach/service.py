"""Has hints and reviews worked out in the worker processes, each of them once."""

from async_lru import alru_cache

from api.coach.schemas import Hint, Review
from api.hub.room import Room
from api.problems import Problem
from api.workers import Workers
from bots.coach.hint import hint
from bots.coach.models import PERSON
from bots.coach.review import review
from domain.petrangola.match import Match
from domain.petrangola.view import view_of

MOST_VERSIONS_REVIEWED = 3000  # an ordinary match has about 50


class NoHint(Problem):
    status, code, title = 409, "no_hint", "No hint"


class TooLong(Problem):
    status, code, title = 409, "too_long", "Too long to review"
    advice = f"Matches of over {MOST_VERSIONS_REVIEWED:,} moves are not reviewed. Use the replay."


class Coach:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._cached_hint = alru_cache(maxsize=256)(self._hint)
        self._cached_review = alru_cache(maxsize=64)(self._review)

    async def hint(self, room: Room, seat: int) -> Hint:
        if not room.setup.bot:
            raise NoHint("Hints are only for games against a bot.")
        if room.state.match.hand.turn != seat:
            raise NoHint("You have nothing to decide now. Ask again on your turn.")
        return await self._cached_hint(room, seat, room.state.match)

    async def review(self, room: Room) -> Review:
        if room.state.match.version > MOST_VERSIONS_REVIEWED:
            raise TooLong
        return await self._cached_review(room)

    async def _hint(self, room: Room, seat: int, match: Match) -> Hint:
        events = await room.hand_seen_by(seat, match)
        view, opponent = view_of(match, seat), room.setup.bot or PERSON
        advice = await self._workers.moves.run(hint, view, events, opponent)
        return Hint.of(advice, match.version)

    async def _review(self, room: Room) -> Review:
        changes = [change.events for change in await room.changes(0, room.state.match.version)]
        players = PERSON, room.setup.bot or PERSON
        hands = await self._workers.reviews.run(review, room.setup.rules, changes, players)
        return Review.of(hands)
