"""Many whole games between computer players, each step through the gate."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from hotdice.rules import gate
from hotdice.rules.game import AnyGame, AwaitsMove
from hotdice.rules.kinds import Number
from hotdice.rules.refusal import Refusal
from hotdice.rules.settings import HouseRules
from hotdice.table.players import Player, by_chance

GAME_COUNTS = Number(1, 1_000_000)


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Tally:
    """`wins` follows the order in which the players were given."""

    wins: tuple[int, ...]
    ties: int

    @classmethod
    def of(cls, winners: Iterable[int | None], players: int) -> "Tally":
        found = list(winners)
        return cls(tuple(found.count(player) for player in range(players)), found.count(None))


def first_position(game: AnyGame, rules: HouseRules, players: int) -> gate.Position[Any]:
    """In a partnership game, each player plays both seats of one side."""
    seats = rules.fixed_players or players
    sides = len({rules.side_of(seat) for seat in range(seats)})
    if sides != players:
        raise Refusal("player-count", f"This game has {sides} sides. Name one player for each.")
    return gate.start(game, rules, seats)


def winners(
    game: AnyGame, rules: HouseRules, players: Sequence[Player], seed: int, numbers: range
) -> Iterator[int | None]:
    """Which player wins each of these games, or None for a tie.

    Seats rotate from game to game, and are shuffled after each lap because it matters whom
    a player follows. Each game has its own generator, so the results do not depend on how the
    games are shared among processes.
    """
    start = first_position(game, rules, len(players))
    for number in numbers:
        generator = Random(f"{seed}/{number}")
        lap, turned = divmod(number, len(players))
        order = Random(f"{seed}/lap/{lap}").sample(range(len(players)), len(players))
        seated = order[turned:] + order[:turned]
        position = start
        while awaited := position.awaits:
            if isinstance(awaited, AwaitsMove):
                player = players[seated[rules.side_of(awaited.seat)]]
                position = position.then(player(game.view(position.state, awaited.seat), generator))
            else:
                position = position.then(by_chance(awaited, generator))
        won = {rules.side_of(seat) for seat in game.winners(position.state)}
        yield seated[won.pop()] if len(won) == 1 else None
