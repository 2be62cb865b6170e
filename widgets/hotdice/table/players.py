"""What a computer player is, and where chance comes from."""

from collections.abc import Callable
from random import Random
from typing import Any

from hotdice.rules.dice import FACES
from hotdice.rules.game import AwaitsRoll, Move, Roll

# From its seat's view to a move. The generator is for players that choose at random.
Player = Callable[[Any, Random], Move]


def roll(awaited: AwaitsRoll, generator: Random) -> Roll:
    return Roll(tuple(generator.choices(FACES, awaited.weights, k=awaited.count)))
