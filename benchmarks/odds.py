"""Odds, tables and simulation, each from empty caches."""

import time
from statistics import median

import icepool

from benchmarks.report import row
from hotdice import farkle
from hotdice.chance.throws import distribution, throws
from hotdice.games.farkle.choices import choices
from hotdice.games.farkle.most_points import most_points
from hotdice.games.farkle.odds import odds
from hotdice.rules.farkle.scoring import scoring

FAIR, LOADED = (1, 1, 1, 1, 1, 1), (2, 1, 1, 1, 1, 1)


def cold(work, times=15):
    """The median milliseconds of `work`, and its result."""
    taken = []
    for _ in range(times):
        for cached in (throws, scoring, odds, choices, most_points):
            cached.cache_clear()
        started = time.perf_counter()
        result = work()
        taken.append((time.perf_counter() - started) * 1000)
    return median(taken), result


def against_icepool(name, weights):
    rules = farkle.Rules(three_pairs=750, weights=weights)

    def with_icepool():
        pool = icepool.Die(dict(enumerate(weights, 1))).pool(6)
        points = pool.expand().map(scoring(rules).points, star=False)
        return {value: points.probability(value) for value in points}

    ours, found = cold(lambda: distribution(6, weights, scoring(rules).points))
    theirs, expected = cold(with_icepool)
    assert found == expected
    return row(f"Six-dice score distribution, {name} dice", ours, theirs, "ms", "icepool")


def everything(settings):
    """Making and checking the rules counts too."""

    def work():
        rules = farkle.Rules(**settings)
        return [(odds(rules, n), farkle.bank_at(n, rules)) for n in range(1, rules.dice + 1)]

    return cold(work, 7)[0]


def measure():
    yield against_icepool("fair", FAIR)
    yield against_icepool("loaded", LOADED)
    slowest = max(everything(preset.settings) for preset in farkle.Rules.presets.values())
    yield row("All odds and the most-points table, slowest preset", slowest, 200, "ms")
    for name, settings in {
        "weights 2,1,1,1,1,1": {"weights": LOADED},
        "seven dice": {"dice": 7},
        "eight dice": {"dice": 8},
        "weights 10,1,1,1,1,1": {"weights": (10, 1, 1, 1, 1, 1)},
        "weights 100,1,1,1,1,1": {"weights": (100, 1, 1, 1, 1, 1)},
    }.items():
        yield row(f"The same, {name}", everything(settings), 200, "ms")

    def at_300(turn):
        return "bank" if turn.points >= 300 else "throw"

    taken, turns = cold(lambda: farkle.simulate_turns(at_300, 1_000_000, seed=1), 7)
    yield row("A million simulated turns, banking at 300", taken, 1000, "ms")
    gap = abs(turns.mean - turns.exact_mean)
    what = f"Their mean's distance from the exact {turns.exact_mean:.2f}"
    yield row(what, gap, turns.margin, "points", "95% margin")
