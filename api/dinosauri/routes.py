from random import SystemRandom
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from api.bodies import read_body
from api.dependencies import ServicesDep
from api.dinosauri.accept import prefers_text
from api.dinosauri.problems import BAD_DECK, as_problem
from api.dinosauri.schemas import DinosauriGame, Format
from api.dinosauri.upload import body_limit, deck_file
from api.problems import TooLarge, TooSlow, Unavailable, documented
from domain.dinosauri.cards import STANDARD_DECK
from domain.dinosauri.game import play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import DeckRefused, FileTooLarge
from domain.dinosauri.transcript import transcript

router = APIRouter(prefix="/dinosauri", tags=["Dinosauri"])

# The tables go on playing while a deck is read: on a thread, or above this size in another process.
_QUICKLY_READ = 128 * 1024

_TEXT = {"text/plain": {"schema": {"type": "string"}}}
_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary", "description": "mazzo.txt"}},
}
_UPLOAD = {
    "required": True,
    "content": {
        "multipart/form-data": {"schema": _FORM},
        "text/plain": {
            "schema": {"type": "string"},
            "examples": {"Two hands": {"value": "Verde\nRossa\nRossa\nGialla\n"}},
        },
    },
}


@router.post(
    "/simulate",
    response_model=DinosauriGame,
    responses={
        200: {"content": _TEXT},
        422: BAD_DECK,
        **documented(TooSlow, TooLarge, Unavailable),
    },
    openapi_extra={"requestBody": _UPLOAD},
)
async def simulate(
    request: Request,
    services: ServicesDep,
    reply_as: Annotated[
        Format | None, Query(alias="format", description="`text` gives the transcript alone.")
    ] = None,
) -> Response:
    """Play a deck file of up to 1 MiB, sent in a form or as the whole body."""
    content_type = request.headers.get("content-type", "")
    accept = request.headers.get("accept", "")
    as_text = reply_as == "text" if reply_as else prefers_text(accept)
    try:
        body = await read_body(request, body_limit(content_type))
    except TooLarge:
        raise as_problem(FileTooLarge()) from None
    if len(body) > _QUICKLY_READ:
        return await services.workers.reviews.run(_reply, body, content_type, as_text)
    return await run_in_threadpool(_reply, body, content_type, as_text)


@router.get("/deck", response_class=PlainTextResponse, responses=documented())
async def shuffled_deck() -> PlainTextResponse:
    """The standard deck of 30 cards, freshly shuffled, as a deck file."""
    cards = SystemRandom().sample(STANDARD_DECK, len(STANDARD_DECK))
    text = "".join(f"{card}\n" for card in cards)
    return PlainTextResponse(text, headers={"Cache-Control": "no-store"})


def _reply(body: bytes, content_type: str, as_text: bool) -> Response:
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
