"""Fixed dice, random house rules, and a scorer that shares no code with the product."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import assume
from hypothesis import strategies as st

from hotdice import Refusal, farkle
from hotdice.rules import gate
from hotdice.rules.dice import read_faces
from hotdice.rules.farkle import FARKLE
from hotdice.rules.farkle.state import Bank, Piggyback, Throw
from hotdice.rules.game import Leave, Roll

FARKLE_THROW = "223346"


class Play:
    """A game driven through the gate. Seat 0 starts."""

    def __init__(self, preset="classic", players=2, **settings):
        self.position = gate.start(FARKLE, farkle.rules(preset, **settings), players)
        if players > 1:
            self.roll([6] + [1] * (players - 1))

    def __getattr__(self, name):
        return getattr(self.position.state, name)

    def having(self, **fields):
        self.position = replace(self.position, state=replace(self.position.state, **fields))
        return self

    def then(self, event):
        self.position = self.position.then(event)
        return self

    def roll(self, faces):
        return self.then(Roll(read_faces(faces)))

    def throw(self, faces, keep=""):
        return self.then(Throw(self.seat, read_faces(keep))).roll(faces)

    def piggyback(self, faces):
        return self.then(Piggyback(self.seat)).roll(faces)

    def bank(self, keep):
        return self.then(Bank(self.seat, read_faces(keep)))

    def farkle(self, times=1):
        for _ in range(times):
            self.throw(FARKLE_THROW)
        return self

    def leave(self, seat):
        return self.then(Leave(seat))

    @property
    def winners(self):
        return FARKLE.winners(self.position.state)


@st.composite
def house_rules(draw, most_dice=6):
    points = st.sampled_from([0, 0, 50, 100, 750, 1500])
    names = "one five three_ones straight low_run high_run three_pairs four_and_pair two_triples"
    settings = {name: draw(points) for name in [*names.split(), "full_house", "nothing", "penalty"]}
    settings |= {
        name: draw(st.booleans())
        for name in ("must_keep_all", "must_throw_hot_dice", "piggyback", "last_round")
    }
    settings |= {
        name: draw(st.sampled_from([0, 300])) for name in ("opening", "min_bank", "head_start")
    }
    settings["dice"] = draw(st.sampled_from(range(most_dice, 1, -1)))
    settings["many"] = draw(st.sampled_from(["double", "add", "flat", "none"]))
    settings["weights"] = draw(st.sampled_from([(1,) * 6, (2, 1, 1, 1, 1, 1), (1, 2, 1, 1, 1, 3)]))
    try:
        return farkle.Rules(target=1000, **settings)
    except Refusal:
        assume(False)


def _as_one_combination(rules, dice):
    shape, face, size = sorted(Counter(dice).values()), dice[0], len(dice)
    if shape == [1]:
        return {1: rules.one, 5: rules.five}.get(face, 0)
    if len(shape) == 1 and size >= 3:
        three = rules.three_ones if face == 1 else face * 100
        table = {
            "double": three * 2 ** (size - 3),
            "add": three * (size - 2),
            "flat": 1000 * (size - 3),
        }
        return three if size == 3 else table.get(rules.many, 0)
    runs = {"123456": rules.straight, "12345": rules.low_run, "23456": rules.high_run}
    shapes = {
        (2, 2, 2): rules.three_pairs,
        (2, 4): rules.four_and_pair,
        (3, 3): rules.two_triples,
        (2, 3): rules.full_house,
    }
    return runs.get("".join(map(str, dice)), 0) or shapes.get(tuple(shape), 0)


def _subsets(dice):
    return {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}


@cache
def _reading(rules, dice):
    """The best way to split all of `dice` into combinations, or None."""
    if not dice:
        return 0
    totals = []
    for part in _subsets(dice):
        if points := _as_one_combination(rules, part):
            rest = _reading(rules, tuple(sorted((Counter(dice) - Counter(part)).elements())))
            totals += [] if rest is None else [points + rest]
    return max(totals, default=None)


@cache
def keeps_by_brute_force(rules, throw):
    dice = tuple(sorted(throw))
    found = {part: points for part in _subsets(dice) if (points := _reading(rules, part))}
    if not found and rules.nothing and len(dice) == rules.dice:
        return {dice: rules.nothing}
    if rules.must_keep_all:
        return {a: p for a, p in found.items() if not any(Counter(a) < Counter(b) for b in found)}
    return found
