"""Reading and playing decks for the routes."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from fastapi import Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from api.dinosauri.problems import as_problem
from api.dinosauri.schemas import DinosauriComparison, DinosauriGame
from api.dinosauri.upload import deck_file
from api.workers import Workers
from domain.dinosauri.comparison import first_difference
from domain.dinosauri.game import play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import DeckRefused
from domain.dinosauri.transcript import transcript

T = TypeVar("T")
Args = TypeVarTuple("Args")

_QUICKLY_READ = 128 * 1024


async def off_the_loop(workers: Workers, size: int, work: Callable[[*Args], T], *args: *Args) -> T:
    """The tables go on playing while a deck is read: on a thread, or if large in a worker."""
    if size > _QUICKLY_READ:
        return await workers.reviews.run(work, *args)
    return await run_in_threadpool(work, *args)


def game_reply(body: bytes, content_type: str, as_text: bool) -> Response:
    try:
        deck = read_deck(deck_file(body, content_type))
    except DeckRefused as refusal:
        raise as_problem(refusal) from None
    game = play(deck.cards)
    if not as_text:
        content = DinosauriGame.of(deck, game).model_dump_json()
        return Response(content, media_type="application/json")
    codes = ", ".join(dict.fromkeys(note.code for note in deck.notes))
    return PlainTextResponse(transcript(game), headers={"Bussa-Warnings": codes} if codes else None)


def comparison(deck: str, output: str) -> DinosauriComparison:
    try:
        game = play(read_deck(deck.encode()).cards)
    except DeckRefused as refusal:
        raise as_problem(refusal) from None
    return DinosauriComparison.of(first_difference(game, output))
