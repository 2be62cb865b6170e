"""Every game that a record may name."""

from hotdice.rules.farkle import FARKLE
from hotdice.rules.game import AnyGame

GAMES: dict[str, AnyGame] = {game.name: game for game in [FARKLE]}
