"""How often `best` wins at dominoes, through `hotdice simulate`. About a quarter of an hour."""

import json
import subprocess
import time

from benchmarks.report import row
from hotdice.chance.figures import share_interval
from tests.support.dominoes import ALL_GAMES
from tests.support.servers import HOTDICE

RIVALS = {"random": (40, 0.7), "greedy": (100, 0.5)}


def measure():
    slowest = 0
    for game in ALL_GAMES:
        for rival, (matches, least) in RIVALS.items():
            command = [
                "simulate",
                game,
                f"--players=best,{rival}",
                f"--games={matches}",
                "--seed=7",
            ]
            started = time.perf_counter()
            won = json.loads(subprocess.check_output([*HOTDICE, *command, "--json"]))["wins"][0]
            slowest = max(slowest, (time.perf_counter() - started) * (rival == "random"))
            low, high = share_interval(won, matches)
            met = "yes" if low > least else "within the margin" if won / matches > least else "no"
            yield (
                f"| {game}: `best` against `{rival}` "
                f"| {won} of {matches} ({low:.0%} to {high:.0%}) | {least:.0%} | {met} |"
            )
    yield row("40 matches against `random`, slowest game", slowest, 180, "s")
