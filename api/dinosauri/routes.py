from secrets import token_hex
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from api.bodies import JsonBody, read_body
from api.dependencies import Client, ServicesDep
from api.dinosauri.accept import prefers_text
from api.dinosauri.deck_files import deck_text
from api.dinosauri.problems import BAD_DECK, as_problem
from api.dinosauri.schemas import DinosauriComparison, DinosauriGame, DinosauriOutput, Format
from api.dinosauri.service import comparison, game_reply
from api.dinosauri.upload import body_limit
from api.problems import TooLarge, TooSlow, Unavailable, documented
from domain.dinosauri.cards import STANDARD_DECK
from domain.dinosauri.refusals import FileTooLarge
from domain.dinosauri.shuffle import shuffled

router = APIRouter(prefix="/dinosauri", tags=["Dinosauri"])

_REFUSALS = {422: BAD_DECK, **documented(TooSlow, TooLarge, Unavailable)}
_OUTPUT_BYTES = 2 * 1024 * 1024  # twice the largest deck with its transcript
_OUTPUT = JsonBody[DinosauriOutput](
    DinosauriOutput,
    {"A wrong first line": {"deck": "Rossa\nVerde\n", "output": "Punteggio giocatore 1: 1\n"}},
)
_TEXT = {"text/plain": {"schema": {"type": "string"}}}
_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary", "description": "mazzo.txt"}},
}
_UPLOAD = {
    "required": True,
    "content": {
        # First, since Swagger UI garbles this example on a switch from the form.
        "text/plain": {
            "schema": {"type": "string"},
            "examples": {"Two hands": {"value": "Verde\nRossa\nRossa\nGialla\n"}},
        },
        "multipart/form-data": {"schema": _FORM},
    },
}


@router.post(
    "/simulate",
    response_model=DinosauriGame,
    responses={200: {"content": _TEXT}, **_REFUSALS},
    openapi_extra={"requestBody": _UPLOAD},
)
async def simulate(
    request: Request,
    services: ServicesDep,
    client: Client,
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
    pool = services.workers.files(len(body))
    return await pool.run_for(client, game_reply, body, content_type, as_text)


@router.get("/deck", response_class=PlainTextResponse, responses=documented())
async def shuffled_deck(
    seed: Annotated[str | None, Query(description="Any text. It repeats a shuffle.")] = None,
) -> PlainTextResponse:
    """The standard deck of 30 cards, shuffled, as a deck file.

    Without a seed the shuffle is new, and the header `Bussa-Seed` has the seed that repeats it.
    """
    headers = {"Cache-Control": "no-store"}
    if seed is None:
        seed = headers["Bussa-Seed"] = token_hex(8)
    return PlainTextResponse(deck_text(shuffled(STANDARD_DECK, seed)), headers=headers)


@router.post("/compare", responses=_REFUSALS, openapi_extra=_OUTPUT.openapi())
async def compare_output(
    request: Request, services: ServicesDep, client: Client
) -> DinosauriComparison:
    """Find where a program's output first differs from the transcript of its deck."""
    body = await read_body(request, _OUTPUT_BYTES)
    sent = _OUTPUT.parse(body)
    pool = services.workers.files(len(body))
    return await pool.run_for(client, comparison, sent.deck, sent.output)
