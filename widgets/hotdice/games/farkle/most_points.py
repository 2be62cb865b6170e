"""The most-points model: the highest mean for one turn, playing on as well as possible.

The table holds the *edge* of a throw: its mean worth less the points at stake. Stakes only
grow, so it is filled from the top down. Loaded dice can make a throw right with billions at
stake, and safe dice always do, so there is no top to start from. The table therefore starts
absurdly high and strides down wherever the edge is a straight line, which loses nothing.
"""

from functools import lru_cache

import numpy as np

from hotdice.games.farkle.choices import Floats, choices
from hotdice.rules.farkle.house_rules import STEP, Rules

# Stakes are in steps of 50.
_TOP = 2**80
# Below this, a bend in the edge is followed a step at a time. Above it, in ever longer strides.
_EVERY_STEP_BELOW = 1024
_NEARLY_STRAIGHT = 1e-4
_TIE = 1e-9


class MostPoints:
    def __init__(self, rules: Rules, least_bank: int, farkle_cost: float) -> None:
        self._choices = choices(rules)
        self._least = least_bank // STEP
        self._cost = farkle_cost / STEP
        # Ascending. The first entry is a place-holder too far above the rest to matter.
        self._stakes: Floats = np.array([float(_TOP * 2**40)])
        self._edges: Floats = np.zeros((1, rules.dice))
        self._worst_bend = 0.0
        self._fill()

    @property
    def exact(self) -> bool:
        """False if a stride cut a corner by half a point or more, as with very loaded dice."""
        return self._worst_bend * STEP < 0.5

    def throwing(self, dice: int, at_stake: int) -> float:
        """The mean points banked by throwing `dice` now."""
        edge = np.interp(at_stake / STEP, self._stakes, self._edges[:, dice - 1])
        return at_stake + float(edge) * STEP

    def bank_at(self, dice: int) -> int | None:
        if not (self._choices.farkle[dice - 1] and self._choices.may_bank[dice - 1]):
            return None
        least = max(1, self._least)
        throws = self._edges[:-1, dice - 1] > _TIE
        first_bank = np.flatnonzero(throws)[-1] + 1 if throws.any() else 0
        return max(least, int(self._stakes[first_bank])) * STEP

    def _fill(self) -> None:
        stake = _TOP
        for _ in range(2):
            stake //= 2
            self._add(stake, self._edge_at(stake))
        stride = stake // 2
        while stake > 0:
            # The smallest bank puts a jump in the edge, so no stride may cross it.
            stride = max(1, min(stride, stake * 15 // 16, stake - self._least))
            edge = self._edge_at(stake - stride)
            bend = self._bend(stake - stride, edge)
            straight = bend <= (0 if stake <= _EVERY_STEP_BELOW else _NEARLY_STRAIGHT)
            longest = max(1, min(stake**2 // _EVERY_STEP_BELOW**2, stake // 32))
            # Find exactly where banking starts, or as nearly as floats allow.
            changes = ((edge > _TIE) != (self._edges[0] > _TIE)).any()
            if (changes and stride > max(1, stake >> 40)) or (not straight and stride > longest):
                stride //= 2
                continue
            if stride > 1:
                self._worst_bend = max(self._worst_bend, bend)
            stake -= stride
            self._add(stake, edge)
            stride = stride * 2 if straight else min(stride * 2, longest)

    def _add(self, stake: int, edge: Floats) -> None:
        self._stakes = np.concatenate([[float(stake)], self._stakes])
        self._edges = np.concatenate([edge[None], self._edges])

    def _bend(self, stake: int, edge: Floats) -> float:
        """How far `edge` is off the line through the last two. It is convex: 0 means straight."""
        (near, far), (at_near, at_far) = self._stakes[:2], self._edges[:2]
        line = at_near + (at_near - at_far) * ((near - stake) / (far - near))
        off = np.abs(edge - line)
        return float(off.max()) if (off > _TIE * (1 + np.abs(at_near))).any() else 0.0

    def _edge_at(self, stake: int) -> Floats:
        table, gains = self._choices, self._choices.gains
        # The edge after each gain: between the known stakes, or between this one and the nearest.
        ahead = np.concatenate([[0.0], self._stakes - float(stake)])
        above = ahead.searchsorted(gains)
        share = (gains - ahead[above - 1]) / (ahead[above] - ahead[above - 1])
        own = np.where(above == 1, 1 - share, 0.0)[:, None]
        known = self._edges[above - 1] * share[:, None]
        known += self._edges[above - 2] * ((1 - share)[:, None] - own)
        forced = ~table.may_bank | (gains < max(0, self._least - stake))[:, None]
        loss = table.farkle * (float(stake) + self._cost)

        edge: Floats = self._edges[0]
        # Within a stride the edge depends on itself. Policy iteration settles that in a few rounds.
        for _ in range(30):
            after = known + own * edge
            throws = forced | (after > 0)
            worth = gains[:, None] + after * throws
            found = table.mean_of_best(worth) - loss
            if ahead[1] <= gains[0]:
                return found
            error = found - edge
            if (np.abs(error) <= 1e-13 * (1 + np.abs(edge) + loss)).all():
                return found
            cells, dice = table.best_cells(worth), len(edge)
            feedback = (table.chance * (own * throws).take(cells)) @ np.eye(dice)[cells % dice]
            edge = edge + np.linalg.solve(np.eye(dice) - feedback, error)
        return edge


@lru_cache(maxsize=32)
def most_points(rules: Rules, least_bank: int, farkle_cost: float, /) -> MostPoints:
    return MostPoints(rules, least_bank, farkle_cost)


def plain_turn(rules: Rules) -> MostPoints:
    """A turn with no penalty hanging over it, by a player who has banked before."""
    return most_points(rules, rules.min_bank, 0)


def long_run_mean(rules: Rules) -> float:
    """The best mean turn over many turns, counting the penalty for three farkles in a row."""

    def turn(farkle_cost: float) -> float:
        return MostPoints(rules, rules.min_bank, farkle_cost).throwing(rules.dice, 0)

    def surplus(mean: float) -> float:
        # A farkle also costs what the next turn is then worth less than the mean.
        return turn(mean - turn(mean - third)) - mean

    third = turn(rules.penalty)
    # The surplus is almost a straight line, so the secant method needs three or four rounds.
    before, mean = third, plain_turn(rules).throwing(rules.dice, 0)
    was = surplus(before)
    for _ in range(20):
        now = surplus(mean)
        if abs(now) <= 1e-9 * (1 + abs(mean)) or now == was:
            break
        before, mean, was = mean, mean - now * (mean - before) / (now - was), now
    return mean
