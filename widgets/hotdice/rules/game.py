"""The one shape that every game has: pure functions over an immutable state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from hotdice.rules.settings import HouseRules

RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT")
Faces = tuple[int, ...]


@dataclass(frozen=True)
class Roll:
    """Dice land. Chance is an event, so the rules hold no random generator."""

    faces: Faces


@dataclass(frozen=True)
class Move:
    """A seat's choice. `why` is the reason that a computer player gave for it."""

    seat: int
    why: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Leave(Move):
    """A player leaves the table. It need not be their turn."""


@dataclass(frozen=True)
class Undo:
    """The last choice is taken back."""


@dataclass(frozen=True)
class Correction:
    """The real dice just entered were mistyped. They showed these faces."""

    faces: Faces


Event = Roll | Move | Undo | Correction


@dataclass(frozen=True)
class AwaitsMove:
    seat: int


@dataclass(frozen=True)
class AwaitsRoll:
    """`count` dice are to be thrown by `seat`, or by everyone if that is None."""

    count: int
    weights: tuple[int, ...]
    seat: int | None


Awaited = AwaitsMove | AwaitsRoll | None


@dataclass(frozen=True)
class Game(Generic[RulesT, StateT]):
    name: str
    title: str
    rules: type[RulesT]
    players: range
    moves: tuple[type[Move], ...]
    start: Callable[[RulesT, int], StateT]
    awaits: Callable[[StateT], Awaited]
    legal_moves: Callable[[StateT], Sequence[Move]]
    # Only the gate calls `apply`, after it has checked that the event is the one awaited.
    apply: Callable[[StateT, Roll | Move], StateT]
    # All that one seat may know. Computer players are given nothing else.
    view: Callable[[StateT, int], Any]
    # (state before, event, state after, players' names) -> what happened.
    describe: Callable[[StateT, Roll | Move, StateT, Sequence[str]], str]
    scores: Callable[[StateT], Sequence[int]]
    winners: Callable[[StateT], Sequence[int]]


AnyGame = Game[Any, Any]
