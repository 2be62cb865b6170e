"""What a computer player is, and where chance comes from."""

from collections.abc import Callable
from random import Random
from typing import Any

from hotdice.rules.dice import FACES
from hotdice.rules.game import (
    AwaitsChance,
    AwaitsRoll,
    AwaitsShuffle,
    Chance,
    Lots,
    Move,
    Roll,
    Shuffle,
)

# From its seat's view to a move. The generator is for players that choose at random.
Player = Callable[[Any, Random], Move]


def by_chance(awaited: AwaitsChance, generator: Random) -> Chance:
    if isinstance(awaited, AwaitsRoll):
        return Roll(tuple(generator.choices(FACES, awaited.weights, k=awaited.count)))
    if isinstance(awaited, AwaitsShuffle):
        return Shuffle(tuple(generator.sample(awaited.tiles, len(awaited.tiles))))
    return Lots(generator.randrange(awaited.seats))
