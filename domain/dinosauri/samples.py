"""Standard decks to test a program with. The first ten hold what a shuffle seldom brings."""

from collections.abc import Callable, Iterator
from itertools import count

from domain.dinosauri.cards import STANDARD_DECK, Card
from domain.dinosauri.game import Game, play
from domain.dinosauri.shuffle import shuffled


def sample_decks(seed: str) -> Iterator[tuple[str, tuple[Card, ...]]]:
    """Each with a name that says what it tests. They never end."""
    for name, shows in _CASES.items():
        yield name, next(deck for deck in _shuffles(f"{seed}:{name}") if shows(play(deck)))
    pairs = shuffled(STANDARD_DECK[::2], f"{seed}:ties")
    yield "fifteen-ties", tuple(card for card in pairs for _ in range(2))
    for deck in _shuffles(seed):
        yield "shuffled", deck


def _shuffles(seed: str) -> Iterator[tuple[Card, ...]]:
    return (shuffled(STANDARD_DECK, f"{seed}:{attempt}") for attempt in count())


def _winners(game: Game) -> str:
    """A character for each hand: 1, 2, or = for a tie."""
    return "".join(str(hand.winner or "=") for hand in game.hands)


def _loser_takes_more_hands(game: Game) -> bool:
    return game.winner == 1 and _winners(game).count("1") < _winners(game).count("2")


def _won_in_the_last_hand(game: Game) -> bool:
    one, two = game.hands[-2].scores
    return game.winner == 2 and one > two


_CASES: dict[str, Callable[[Game], bool]] = {
    "player-1-wins": lambda game: game.winner == 1 and not game.left_on_table,
    "player-2-wins": lambda game: game.winner == 2 and not game.left_on_table,
    "draw": lambda game: not game.winner,
    "cards-left": lambda game: 0 < abs(game.scores[0] - game.scores[1]) < game.left_on_table,
    "tie-first": lambda game: _winners(game).startswith("="),
    "runs-of-ties": lambda game: "===1" in _winners(game) and "===2" in _winners(game),
    "nine-pairings": lambda game: len({hand.cards for hand in game.hands}) == 9,
    "loser-takes-more-hands": _loser_takes_more_hands,
    "won-in-the-last-hand": _won_in_the_last_hand,
}
