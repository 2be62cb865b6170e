"""Set-up positions, random play, and the same position with the hidden tiles moved about."""

from dataclasses import replace
from random import Random

from hotdice import dominoes
from hotdice.games.dominoes import knowledge
from hotdice.games.dominoes.deals import deals
from hotdice.games.dominoes.masks import tiles_in
from hotdice.rules import gate
from hotdice.rules.dominoes.line.ends import End, Ends, Tip
from hotdice.rules.dominoes.line.state import Allow, Call, Claim, Deed, Did, Draw, Lay, Phase
from hotdice.rules.dominoes.tiles import Pass, read_tile
from hotdice.rules.game import AwaitsMove, Shuffle
from hotdice.rules.registry import GAMES
from hotdice.table.players import by_chance

LINE_GAMES = ["block", "draw", "muggins", "fives-and-threes", "bergen"]
ALL_GAMES = [*LINE_GAMES, "forty-two"]


def tiles(text):
    return tuple(map(read_tile, text.split()))


def high_first(ends):
    """Another program's tile, as ours."""
    return tuple(sorted(map(int, ends), reverse=True))


def start(game, players=None, /, **settings):
    rules = dominoes.rules(game, **settings)
    return gate.start(GAMES[game], rules, players or rules.fixed_players or 2)


def shuffle_of(hands, highest=6):
    """Deal these hands, and leave the rest in order."""
    first = [tile for hand in hands for tile in hand]
    return Shuffle((*first, *(tile for tile in dominoes.tiles(highest) if tile not in first)))


class Line:
    """A line game driven through the gate. Seat 0 moves first."""

    def __init__(self, game, *hands, ends="", boneyard="", scores=None, **settings):
        self.position = start(game, len(hands), **settings)
        open_ends = Ends(
            tuple(End(int(n), Tip.PLAIN) for n in ends.split()), settings.get("spinner", False)
        )
        state = self.position.state._replace(
            phase=Phase.PLAYING,
            hand_number=2,
            hands=tuple(map(tiles, hands)),
            boneyard=tiles(boneyard),
            ends=open_ends,
            deeds=(Deed(len(hands) - 1, Did.LAY, Ends(), (0, 0), "lead"),) if ends else (),
            scores=scores or self.position.state.scores,
        )
        self.position = replace(self.position, state=state)

    def __getattr__(self, name):
        return getattr(self.position.state, name)

    def then(self, moves):
        """Moves such as '5-2 right, pass, draw'."""
        plain = {"pass": Pass, "draw": Draw, "call": Call, "claim": Claim, "allow": Allow}
        for first, *place in map(str.split, moves.split(",")):
            move = (
                plain[first](self.seat)
                if first in plain
                else Lay(self.seat, read_tile(first), *place)
            )
            self.position = self.position.then(move)
        return self

    @property
    def legal(self):
        return self.position.game.legal_moves(self.position.state)


def random_positions(game, seed, players=None, hands=1, **settings):
    """Each position of a few random hands at which a seat is to move."""
    generator, position = Random(seed), start(game, players, **settings)
    while (awaited := position.awaits) and (
        position.state.in_play or position.state.hand_number < hands
    ):
        if isinstance(awaited, AwaitsMove):
            yield position
            position = position.then(generator.choice(position.game.legal_moves(position.state)))
        else:
            position = position.then(by_chance(awaited, generator))


def rearranged(state, seat, generator):
    """Another state that looks just the same from `seat`."""
    known, _ = knowledge.read(state.seen_from(seat), seat)
    others = deals(known).sample(generator)
    hands = tuple(tuple(tiles_in(others[s])) if s != seat else state.hands[s] for s in state.seats)
    rest = tiles_in(known.unseen - sum(others.values()))
    generator.shuffle(rest)
    return state._replace(hands=hands, **({"boneyard": tuple(rest)} if rest else {}))
