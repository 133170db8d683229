"""The room routes' bodies, with the examples that /docs offers. A test sends each as it stands."""

from api.bodies import JsonBody
from api.rooms.schemas import Guest, Move, NewRoom, Saying

NEW_ROOM = JsonBody[NewRoom](
    NewRoom,
    {
        "A room for two": {"name": "Ada"},
        "Against a bot": {"name": "Ada", "bot": "easy"},
        "In the lobby, with house rules": {
            "name": "Ada",
            "public": True,
            "rules": {"lives": 1, "knock": "at_once", "turn_seconds": 600},
        },
    },
)
GUEST = JsonBody[Guest](Guest, {"Take the free seat": {"name": "Bo"}})
SAYING = JsonBody[Saying](Saying, {"Wish them luck": {"phrase": "good_luck"}})
MOVE = JsonBody[Move](
    Move,
    {
        "Ready: both say it before each deal": {"move": "ready"},
        "Keep: the dealer plays the cards dealt": {"move": "keep"},
        "Take: the dealer plays the table's cards": {"move": "take"},
        "Swap: write a card of yours, and one of the table's": {
            "move": "swap",
            "give": ["2b"],
            "take": ["Ad"],
        },
        "Knock: keep your cards, and close the hand": {"move": "knock"},
        "Resign: give up the match": {"move": "resign"},
    },
)
