"""The shapes of what a viewer sees. OpenAPI and the page's types are derived from these."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, get_type_hints

from typing_extensions import TypeAliasType, TypedDict  # Pydantic needs these before Python 3.12

from domain.doc import Doc
from domain.petrangola import rules
from domain.petrangola.cards import DECK
from domain.petrangola.match import Phase
from domain.petrangola.moves import Action
from domain.petrangola.value import Kind

if TYPE_CHECKING:  # a type checker cannot follow a type that is derived at run time
    CardCode = str
    Rules = dict[str, Any]
else:
    CardCode = TypeAliasType("CardCode", Literal[DECK])
    Rules = TypedDict("Rules", get_type_hints(rules.Rules, include_extras=True))

Cards = Sequence[CardCode]
SomeHidden = Annotated[Sequence[CardCode | None], Doc("A card that you may not see is null.")]


class Value(TypedDict):
    kind: Kind
    points: int


class Player(TypedDict):
    name: str
    lives: int
    ready: bool
    cards: SomeHidden
    shown: Annotated[Cards, Doc("The player's cards that everyone has seen.")]
    value: Annotated[Value | None, Doc("Null unless you see all three cards.")]


class View(TypedDict):
    version: int
    seat: Annotated[int | None, Doc("Yours; null for a spectator.")]
    phase: Phase
    rules: Rules
    players: list[Player]
    hand_number: int
    dealer: int | None
    turn: int | None
    turns_played: int
    table: Cards
    closed_by: Annotated[int | None, Doc("Who closed the hand: the other's turn is the last.")]
    actions: Annotated[Sequence[Action], Doc("The moves that you may send now.")]
    winner: int | None
    commitment: Annotated[str | None, Doc("SHA-256 of the coming or running hand's seed.")]


class PossibleSwap(TypedDict):
    give: Cards
    take: Cards
    value: Annotated[Value, Doc("What your hand would then be worth.")]


class _Event(TypedDict):
    version: int


class _MoveEvent(_Event):
    seat: int
    timeout: NotRequired[Annotated[bool, Doc("Present if the clock made this move.")]]


class JoinedEvent(_Event):
    type: Literal["joined"]
    seat: int
    name: str


class ReadyEvent(_MoveEvent):
    type: Literal["ready"]
    entropy: str
    commitment: str
    absent: NotRequired[Annotated[bool, Doc("Present if the server said it, in a slow match.")]]


class DrawEvent(_Event):
    type: Literal["draw"]
    cards: Annotated[Sequence[Cards], Doc("The pairs drawn, each by seat.")]
    dealer: int


class DealEvent(_Event):
    type: Literal["deal"]
    hand_number: int
    dealer: int
    table: Cards
    cards: list[SomeHidden]


class ChoiceEvent(_MoveEvent):
    type: Literal["keep", "take"]
    table: Cards
    cards: list[SomeHidden]


class SwapEvent(_MoveEvent):
    type: Literal["swap"]
    give: Cards
    take: Cards


class KnockOrResignEvent(_MoveEvent):
    type: Literal["knock", "resign"]


class ShowdownEvent(_Event):
    type: Literal["showdown"]
    cards: Sequence[Cards]
    values: list[Value]
    loser: int | None
    seed: str
    entropy: Sequence[str]


class LivesEvent(_Event):
    type: Literal["life_lost", "life_gained"]
    seat: int
    lives: int


class MatchOverEvent(_Event):
    type: Literal["match_over"]
    winner: int | None
    closed: NotRequired[Annotated[bool, Doc("Present if the host or an organiser ended it.")]]


Event = (
    JoinedEvent
    | ReadyEvent
    | DrawEvent
    | DealEvent
    | ChoiceEvent
    | SwapEvent
    | KnockOrResignEvent
    | ShowdownEvent
    | LivesEvent
    | MatchOverEvent
)
