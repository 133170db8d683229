"""From the shuffled deck to the first turn."""

from domain.petrangola.cards import Cards, in_order
from domain.petrangola.events import Chose, Dealt, Drew, Events, Readied
from domain.petrangola.evolve import advanced
from domain.petrangola.holding import Holding
from domain.petrangola.match import Hand, Match, other
from domain.petrangola.shuffle import draw_for_dealer, shuffled


def once_both_are_ready(match: Match, readied: Readied, seed: str) -> Events:
    if not match.players[other(readied.seat)].ready:
        return (readied,)
    return (readied, *deal(advanced(match, [readied]), seed))


def deal(match: Match, seed: str) -> Events:
    """Both are ready: draw for the first dealer, or pass the deal on, and deal."""
    entropy = tuple(player.entropy for player in match.players)
    deck = shuffled(seed, entropy, "deal")
    if match.hand.dealer is not None:
        return (deal_from(deck, match, other(match.hand.dealer)),)
    draw = draw_for_dealer(shuffled(seed, entropy, "draw"))
    return Drew(draw.pairs, draw.dealer), deal_from(deck, match, draw.dealer)


def deal_from(deck: Cards, match: Match, dealer: int) -> Dealt:
    """Only the first nine cards of `deck` come into play."""
    opponents = Holding(in_order(deck[0:3]))
    dealers = Holding(in_order(deck[3:6]), picked_up=match.rules.dealer_looks)
    holdings = (opponents, dealers) if dealer else (dealers, opponents)
    return Dealt(match.hand.number + 1, dealer, holdings, in_order(deck[6:8]), deck[8])


def choose(hand: Hand, dealer: int, take: bool, timeout: bool) -> Chose:
    dealt = hand.holdings[dealer].cards
    completed = in_order((*hand.table, hand.third_card))
    holdings = list(hand.holdings)
    holdings[dealer] = Holding(completed, shown=hand.table) if take else Holding(dealt)
    return Chose(dealer, take, tuple(holdings), dealt if take else completed, timeout)
