"""Matches written as text. The dealer sits in seat 0."""

from domain.petrangola import moves
from domain.petrangola.dealing import deal_from
from domain.petrangola.evolve import advanced
from domain.petrangola.match import Match
from domain.petrangola.play import join, possible_swaps
from domain.petrangola.play import play as decide
from domain.petrangola.rules import Rules

DEALER, OPPONENT = 0, 1
SEED = "5" * 64
PLAIN = {
    "ready": moves.Ready(),
    "keep": moves.Keep(),
    "take": moves.Take(),
    "knock": moves.Knock(),
    "resign": moves.Resign(),
}


def cards(text):
    return tuple(text.split())


def seated(seed=SEED, **rules):
    match = Match(Rules(**rules))
    for name in ("Ada", "Bo"):
        match = advanced(match, join(match, name, seed))
    return match


def choosing(dealer="2b 4c 6d", opponent="3b 5c 7d", table="Fb Cc Rs", match=None, **rules):
    """The dealer is to choose. The last card of `table` is still in the deck."""
    match = match or seated(**rules)
    return advanced(match, [deal_from(cards(f"{opponent} {dealer} {table}"), match, DEALER)])


def dealt(**position):
    """The dealer has kept, and the opponent is to move."""
    return play(choosing(**position), "keep")


def move_from(text):
    """`knock`, or a swap such as `2b 4c for Fb Cc`."""
    if text in PLAIN:
        return PLAIN[text]
    give, _, take = text.partition("for")
    return moves.Swap(cards(give), cards(take))


def play(match, *texts, seat=None):
    for text in texts:
        mover = seat if seat is not None else next(s for s in (0, 1) if match.awaits(s))
        match = advanced(match, decide(match, mover, move_from(text), SEED))
    return match


def lives(match):
    return {"dealer": match.players[DEALER].lives, "opponent": match.players[OPPONENT].lives}


def random_move(match, rng):
    """A seat that play is waiting for, and a legal move other than resigning."""
    seat = rng.choice([seat for seat in (0, 1) if match.awaits(seat)])
    action = rng.choice(match.actions(seat)[:-1] + ("swap",) * 2 * (match.phase == "turn"))
    if action == "swap":
        return seat, rng.choice(possible_swaps(match.hand.holdings[seat].cards, match.hand.table))
    return seat, moves.Ready(f"{rng.getrandbits(32):x}") if action == "ready" else PLAIN[action]


def random_match(rng):
    """Yields the events of each change, and the match after it, under random house rules."""
    match = Match(
        Rules(rng.randint(1, 4), rng.choice(["last_turn", "at_once"]), rng.random() < 0.5)
    )
    while match.phase != "finished":
        seed = f"{rng.getrandbits(256):064x}"
        if match.phase == "waiting":
            events = join(match, "Ada", seed)
        else:
            events = decide(match, *random_move(match, rng), seed)
        match = advanced(match, events)
        yield events, match
