"""Many whole games between computer players, each step through the gate."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from hotdice.rules import gate
from hotdice.rules.game import AnyGame, AwaitsRoll
from hotdice.rules.settings import HouseRules, Number
from hotdice.table.players import Player, roll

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


def winners(
    game: AnyGame, rules: HouseRules, players: Sequence[Player], seed: int, numbers: range
) -> Iterator[int | None]:
    """Which player wins each of these games, or None for a tie.

    Seats rotate from game to game, and are shuffled after each lap because it matters whom
    a player follows. Each game has its own generator, so the results do not depend on how the
    games are shared among processes.
    """
    for number in numbers:
        generator = Random(f"{seed}/{number}")
        lap, turned = divmod(number, len(players))
        order = Random(f"{seed}/lap/{lap}").sample(range(len(players)), len(players))
        seated = order[turned:] + order[:turned]
        position = gate.start(game, rules, len(players))
        while awaited := position.awaits:
            if isinstance(awaited, AwaitsRoll):
                position = position.then(roll(awaited, generator))
            else:
                view = game.view(position.state, awaited.seat)
                position = position.then(players[seated[awaited.seat]](view, generator))
        won = game.winners(position.state)
        yield seated[won[0]] if len(won) == 1 else None
