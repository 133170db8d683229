"""A player's three cards, and who has seen them."""

from typing import NamedTuple

from domain.petrangola.cards import Cards, in_order


class Holding(NamedTuple):
    cards: Cards
    shown: Cards = ()  # those that came from the table, which everyone saw
    picked_up: bool = True  # false while a dealer may not look at their own

    def swapped(self, give: Cards, take: Cards) -> "Holding":
        return Holding(exchanged(self.cards, give, take), exchanged(self.shown, give, take))


def exchanged(cards: Cards, out: Cards, into: Cards) -> Cards:
    return in_order([card for card in cards if card not in out] + list(into))
