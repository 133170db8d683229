"""Why the rules say no. A message never depends on a card that the mover cannot see."""


class IllegalMove(Exception):
    pass


class StaleMove(Exception):
    """The move was chosen for another table than the present one."""


class SeatsTaken(Exception):
    pass


class CalledOff(SeatsTaken):
    """The table has no seat to give any more."""


class TooEarly(Exception):
    """The win cannot be claimed yet."""
