from pydantic import Field

from api.problems import PROBLEM_JSON, Problem, ProblemBody, TooLarge
from domain.dinosauri.refusals import DeckRefused, FileTooLarge


class BadDeck(Problem):
    status, code, title = 422, "bad_deck", "Bad deck"


class BadDeckBody(ProblemBody):
    """A `bad_deck` has `reason`, `line`, `word` and `suggestion`; a `bad_request` has none."""

    reason: str | None = Field(None, description="Stable, such as `unknown_word` or `odd_count`.")
    line: int | None = Field(None, description="From 1. Null if the fault is not on one line.")
    word: str | None = Field(None, description="The word at fault.")
    suggestion: str | None = Field(None, description="The card closest to an unknown word.")
    near_miss: bool | None = Field(None, description="Whether that card is close to the word.")
    missing: dict[str, int] | None = Field(
        None, description="What a standard deck lacks, if the line stands in its place."
    )
    excerpt: list[str] | None = Field(None, description="The text before and after the word.")


BAD_DECK = {
    "description": "`bad_deck`, `bad_request`",
    "content": {PROBLEM_JSON: {"schema": BadDeckBody.model_json_schema()}},
}


def as_problem(refusal: DeckRefused) -> Problem:
    if isinstance(refusal, FileTooLarge):
        return TooLarge(str(refusal))
    facts = {"line": None, "word": None, "suggestion": None, **refusal.facts}
    return BadDeck(str(refusal), reason=refusal.reason, **facts)
