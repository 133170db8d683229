"""Checks the network's favourite moves against the hands that the opponent may hold."""

from typing import NamedTuple

import numpy as np

from bots.masks import result
from bots.master.lookahead import after_reply
from bots.master.model import Model
from bots.policy import Policy, within_patience
from bots.positions import CLOSING, GOING_ON, Positions
from bots.ranges import Range

_HANDS_TRIED = 400
_SWAPS_TRIED = 4
_WITHIN_REACH = 0.05  # of the best rating; the network is seldom further out


class Search(NamedTuple):
    """Of one position in an open hand. It draws no random numbers."""

    position: Positions
    theirs: Range
    rival: Policy
    model: Model

    def candidates(self) -> list[int]:
        ratings = within_patience(self.position, self.model.rate_moves(self.position))[0]
        swaps = GOING_ON.start + np.argsort(-ratings[GOING_ON], kind="stable")[:_SWAPS_TRIED]
        return CLOSING + [int(at) for at in swaps if ratings[at] > ratings.max() - _WITHIN_REACH]

    def chance(self, move: int) -> float:
        """Of winning the hand after this move, a tie counting half."""
        position, (hands, weights) = self.position, self.theirs
        kept = position.options()[:, move]
        if move in CLOSING:
            chance = weights @ position.closing_results(hands)[:, CLOSING.index(move)]
        else:
            # Closing on these cards can be counted over the whole range, so only what playing on
            # adds to that is sampled.
            left = (position.hand | position.table) ^ kept
            few, shares = self.theirs.thinned(_HANDS_TRIED)
            repeats = min(8, _HANDS_TRIED // len(few))
            few, shares = few.repeat(repeats), shares.repeat(repeats) / repeats
            mine = kept.repeat(len(few))
            replies = position.holding(position.hand.repeat(len(few))).after(mine, few)
            luck = np.arange(1, len(few) + 1) * 0.618034 % 1
            played_on = after_reply(replies, mine, self.rival, self.model, luck)
            added = shares @ (played_on - result(kept, few | left))
            chance = weights @ result(kept, hands | left) + added
        return float(np.clip(chance, 0, 1))
