"""A hand of a line game with every tile known: solved by minimax, or played out greedily.

The compact state is a mask for each hand and a `Node` for the ends. Nodes are built on demand
by the rules' own functions. Everyone is taken to call "domino".
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from hotdice.games.dominoes.masks import BIT, TILES, mask_of, showing, tile_of, tiles_in
from hotdice.games.dominoes.odds import ends_after
from hotdice.rules.dominoes.line import scoring
from hotdice.rules.dominoes.line.ends import Ends
from hotdice.rules.dominoes.line.house_rules import LineRules
from hotdice.rules.dominoes.line.state import Lay, State
from hotdice.rules.dominoes.tiles import pips, whole_set

_PIPS = {BIT[tile]: sum(tile) for tile in TILES}
_MOST_NODES_KEPT = 20_000


class TooBig(Exception):
    """The search used up its budget of positions."""


class Node(dict[int, list[tuple[int, "Node"]]]):
    """By tile's bit: the points and the ends that each way of laying it gives, best first."""

    __slots__ = ("_ends", "_nodes", "fits", "number")

    def __init__(self, nodes: "_Nodes", ends: Ends) -> None:
        self._nodes, self._ends = nodes, ends
        self.fits, self.number = showing(tuple(sorted(set(ends.numbers)))), len(nodes)

    def __missing__(self, bit: int) -> list[tuple[int, "Node"]]:
        tile, ends = tile_of(bit), self._ends
        places = {end: place for place, end in enumerate(ends.open) if end.number in tile}
        ways = (self._nodes.reach(ends.after(tile, place)) for place in places.values())
        self[bit] = sorted(ways, key=lambda way: -way[0])
        return self[bit]


class _Nodes(dict[Ends, Node]):
    def __init__(self, rules: LineRules) -> None:
        self._rules = rules

    def reach(self, ends: Ends) -> tuple[int, Node]:
        key = Ends(tuple(sorted(ends.open)), ends.wants_spinner)
        if key not in self:
            self[key] = Node(self, key)
        return scoring.points_for(self._rules, ends), self[key]


@lru_cache(maxsize=2)
def _nodes(rules: LineRules) -> _Nodes:
    return _Nodes(rules)


@lru_cache(maxsize=1 << 14)
def _pips_in(hand: int) -> int:
    return pips(tiles_in(hand))


class Search:
    """Values are for the side to move in `state`: its points in this hand less the others' mean.

    `prize` is added for winning the match. Only the public parts of `state` are read.
    """

    def __init__(self, state: State, prize: float = 0, budget: float = inf) -> None:
        self._state, self._rules, self._prize = state, state.rules, prize
        self._nodes = _nodes(state.rules)
        if len(self._nodes) > _MOST_NODES_KEPT:
            self._nodes.clear()
        self._sides = [state.rules.side_of(seat) for seat in state.seats]
        self._needs = [state.rules.target - score for score in state.scores]
        self._limit = state.rules.hand_limit or len(TILES)
        self._chip, self._exact = scoring.chip(state.rules), scoring.must_hit_target(state.rules)
        self._width = len(whole_set(state.rules.set))
        self.budget = budget

    def _first(self, lay: Lay) -> tuple[int, int, Node]:
        return BIT[lay.tile], *self._nodes.reach(ends_after(self._state, lay))

    def play_out(self, hands: Sequence[int], boneyard: Sequence[int], lay: Lay) -> float:
        """After `lay`, everyone takes the most points, and then sheds the most pips."""
        rules, sides, held, needs = self._rules, self._sides, list(hands), self._needs.copy()
        seat, drawn, players = lay.seat, 0, len(hands)
        spare = len(boneyard) if rules.draw else 0
        bit, points, node = self._first(lay)
        while True:
            held[seat] ^= bit
            points += 0 if held[seat] else self._chip
            if points and not (self._exact and points > needs[sides[seat]]):
                needs[sides[seat]] -= points
                if needs[sides[seat]] <= 0:
                    return self._worth(needs)
            if not held[seat]:
                return self._worth(self._finish(held, needs, seat, blocked=False))
            for _ in range(players):
                seat = (seat + 1) % players
                while (
                    not held[seat] & node.fits
                    and drawn < spare
                    and held[seat].bit_count() < self._limit
                ):
                    held[seat] |= boneyard[drawn]
                    drawn += 1
                if fitting := held[seat] & node.fits:
                    break
            else:
                return self._worth(self._finish(held, needs, seat, blocked=True))
            top, here = -1, node
            while fitting:
                each = fitting & -fitting
                fitting ^= each
                way = here[each][0]
                if (rank := way[0] * 32 + _PIPS[each]) > top:
                    top, bit, (points, node) = rank, each, way

    def _finish(
        self, held: Sequence[int], needs: list[int], last: int, *, blocked: bool
    ) -> list[int]:
        left = [_pips_in(hand) for hand in held]
        winner = scoring.blocked_winner(self._rules, left, last) if blocked else last
        if winner is not None:
            needs[self._sides[winner]] -= scoring.points_for_winning(self._rules, left, winner)
        return needs

    def _worth(self, needs: Sequence[int]) -> float:
        gains = [
            before - now + (self._prize if now <= 0 else 0)
            for before, now in zip(self._needs, needs, strict=True)
        ]
        mine = gains[self._sides[self._state.seat]]
        return mine - (sum(gains) - mine) / (len(gains) - 1)

    def solve(
        self,
        hands: Sequence[int],
        boneyard: Sequence[int],
        lays: Sequence[Lay],
        *,
        only_best: bool = False,
    ) -> list[float]:
        """Each lay's value with best play by two sides. With `only_best`, the rest are bounds."""
        players, width, limit, sides = len(hands), self._width, self._limit, self._sides
        whole, mine = (1 << width) - 1, sides[self._state.seat]
        spare = len(boneyard) if self._rules.draw else 0
        shifts, chip, exact = [seat * width for seat in range(players)], self._chip, self._exact
        bounds: dict[tuple[int, ...], tuple[float, float]] = {}
        # Tiles that caused a cut-off are tried first elsewhere.
        merit = dict(_PIPS)

        def finish(held: int, needs: tuple[int, int], last: int, blocked: bool) -> float:
            apart = [held >> shift & whole for shift in shifts]
            return self._worth(self._finish(apart, list(needs), last, blocked=blocked))

        def laid(
            held: int,
            seat: int,
            points: int,
            node: Node,
            drawn: int,
            needs: tuple[int, int],
            low: float,
            high: float,
        ) -> float:
            """The value once `seat` has laid a tile, leaving `held` and `node`."""
            out = not held >> shifts[seat] & whole
            if points or out:
                points += chip if out else 0
                if not (exact and points > needs[sides[seat]]):
                    needs = (
                        (needs[0], needs[1] - points)
                        if sides[seat]
                        else (needs[0] - points, needs[1])
                    )
                if min(needs) <= 0:
                    return self._worth(needs)
                if out:
                    return finish(held, needs, seat, False)
            self.budget -= 1
            if self.budget < 0:
                raise TooBig
            for _ in shifts:
                seat = (seat + 1) % players
                hand = held >> shifts[seat] & whole
                while drawn < spare and not hand & node.fits and hand.bit_count() < limit:
                    hand |= boneyard[drawn]
                    held |= boneyard[drawn] << shifts[seat]
                    drawn += 1
                if fitting := hand & node.fits:
                    break
            else:
                return finish(held, needs, seat, True)

            key = (held, seat, node.number, drawn, *needs)
            least, most = bounds.get(key, (-inf, inf))
            if least >= high or least == most:
                return least
            if most <= low:
                return most
            low, high = max(low, least), min(high, most)
            ours, alpha, beta = sides[seat] == mine, low, high
            best, options = -inf if ours else inf, []
            while fitting:
                options.append(fitting & -fitting)
                fitting &= fitting - 1
            if len(options) > 1:
                options.sort(key=merit.__getitem__, reverse=True)
            for bit in options:
                for gained, after in node[bit]:
                    value = laid(
                        held ^ bit << shifts[seat], seat, gained, after, drawn, needs, alpha, beta
                    )
                    if ours and value > best:
                        best, alpha = value, max(alpha, value)
                    elif not ours and value < best:
                        best, beta = value, min(beta, value)
                    if alpha >= beta:
                        merit[bit] += 1
                        break
                if alpha >= beta:
                    break
            bounds[key] = (best if best > low else least, best if best < high else most)
            return best

        start = sum(hand << shift for hand, shift in zip(hands, shifts, strict=True))
        needs, values = (self._needs[0], self._needs[1]), list[float]()
        for lay in lays:
            bit, points, node = self._first(lay)
            floor = max(values, default=-inf) if only_best else -inf
            held = start ^ bit << shifts[lay.seat]
            values.append(laid(held, lay.seat, points, node, 0, needs, floor, inf))
        return values


def solve_open_hand(state: State, lays: Sequence[Lay], budget: float = inf) -> tuple[Lay, float]:
    """The best of `lays` in a state with nothing face down, and its value."""
    hands, boneyard = [mask_of(hand) for hand in state.hands], [BIT[t] for t in state.boneyard]
    values = Search(state, budget=budget).solve(hands, boneyard, lays, only_best=True)
    return lays[values.index(max(values))], max(values)
