"""Reading and playing decks for the routes. Runs in a worker process."""

from fastapi import Response
from fastapi.responses import PlainTextResponse

from api.dinosauri.problems import as_problem
from api.dinosauri.schemas import DinosauriComparison, DinosauriGame
from api.dinosauri.upload import deck_file
from domain.dinosauri.comparison import first_difference
from domain.dinosauri.game import play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import DeckRefused
from domain.dinosauri.transcript import transcript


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
