"""The rules of six domino games: five line games on one engine, and Texas 42."""

from hotdice.rules.dominoes.forty_two import FORTY_TWO
from hotdice.rules.dominoes.line import LINE_GAMES
from hotdice.rules.game import AnyGame

DOMINOES: tuple[AnyGame, ...] = (*LINE_GAMES, FORTY_TWO)
