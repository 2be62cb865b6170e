"""The gate: every step passes here, from a click, a notebook cell, a computer or a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from hotdice.rules import words
from hotdice.rules.dice import check_faces
from hotdice.rules.game import (
    Awaited,
    AwaitsMove,
    AwaitsRoll,
    Correction,
    Event,
    Game,
    Leave,
    Move,
    Roll,
    RulesT,
    StateT,
    Undo,
)
from hotdice.rules.refusal import Refusal


@dataclass(frozen=True, eq=False)
class Position(Generic[StateT]):
    """A state, the event that led to it, and the position before that."""

    game: Game[Any, StateT] = field(repr=False)
    state: StateT
    event: Roll | Move | None = None
    before: "Position[StateT] | None" = field(default=None, repr=False)

    @property
    def awaits(self) -> Awaited:
        return self.game.awaits(self.state)

    def then(self, event: Event) -> "Position[StateT]":
        """The position after `event`. An illegal event raises a Refusal."""
        if isinstance(event, Undo):
            return self._undone()
        if isinstance(event, Correction):
            if self.before is None or not isinstance(self.event, Roll):
                raise Refusal("nothing-to-correct", "Dice can only be fixed before the next move.")
            return self.before.then(Roll(event.faces))
        awaited = self.awaits
        if awaited is None:
            raise Refusal("game-over", "This game is over. Start a new one to play on.")
        if isinstance(event, Roll):
            _check_roll(awaited, event)
        elif type(event) not in self.game.moves:
            raise Refusal("unknown-move", f"That is not a move in {self.game.title}.")
        elif not isinstance(event, Leave):
            _check_turn(awaited, event)
        return Position(self.game, self.game.apply(self.state, event), event, self)

    def _undone(self) -> "Position[StateT]":
        if self.before is None:
            raise Refusal("nothing-to-undo", "There is nothing to take back yet.")
        if isinstance(self.event, Roll):
            raise Refusal("undo-roll", "The dice have landed. A throw can't be taken back.")
        return self.before

    def looking_back(self) -> Iterator["Position[StateT]"]:
        """This position and each earlier one that an event led to, newest first."""
        position = self
        while position.before is not None:
            yield position
            position = position.before

    def sentence(self, names: Sequence[str]) -> str:
        """What has just happened."""
        if self.before is None or self.event is None:
            return ""
        return self.game.describe(self.before.state, self.event, self.state, names)


def start(game: Game[RulesT, StateT], rules: RulesT, players: int) -> Position[StateT]:
    if players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        raise Refusal(
            "player-count", f"{game.title} is for {fewest} to {most} players, not {players:,}."
        )
    return Position(game, game.start(rules, players))


def _check_roll(awaited: AwaitsMove | AwaitsRoll, roll: Roll) -> None:
    if not isinstance(awaited, AwaitsRoll):
        raise Refusal("not-awaited", "No dice are being thrown. A player has to choose first.")
    check_faces(roll.faces)
    if len(roll.faces) != awaited.count:
        raise Refusal(
            "dice-count", f"This throw needs {words.dice(awaited.count)}, not {len(roll.faces):,}."
        )


def _check_turn(awaited: AwaitsMove | AwaitsRoll, move: Move) -> None:
    if not isinstance(awaited, AwaitsMove):
        raise Refusal("not-awaited", "The dice have to land first.")
    if move.seat != awaited.seat:
        raise Refusal("out-of-turn", "It is another player's turn.")
