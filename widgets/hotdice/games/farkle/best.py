"""The player `best`: most points in each turn, until the end of the game is in sight."""

from math import prod
from random import Random

from hotdice.chance.figures import percent
from hotdice.chance.throws import all_ways, throws
from hotdice.games.farkle.most_points import MostPoints, most_points
from hotdice.games.farkle.reach import reach
from hotdice.rules import words
from hotdice.rules.farkle.checks import bank_refusal
from hotdice.rules.farkle.house_rules import STEP
from hotdice.rules.farkle.scoring import Keep, scoring
from hotdice.rules.farkle.state import Bank, Phase, Piggyback, State, Throw
from hotdice.rules.game import Move


def best(state: State, _: Random) -> Move:
    if state.phase is Phase.READY:
        return _start(state)
    return _finish(state) or _chase(state) or for_most_points(state)


def turn_table(state: State) -> MostPoints:
    """The most-points table for this turn, with its smallest bank and any penalty at risk."""
    return most_points(state.rules, state.least_bank(state.seat), state.farkle_cost)


def worth_of_throwing(state: State, keep: Keep) -> float:
    return turn_table(state).throwing(state.dice_left(keep), state.at_stake + keep.points)


def for_most_points(state: State) -> Bank | Throw:
    keep = max(state.keeps, key=lambda keep: worth_of_throwing(state, keep))
    worth, banked = worth_of_throwing(state, keep), _top_bank(state)
    throw = f"throwing {words.dice(state.dice_left(keep))} is worth {worth:,.0f} on average"
    if banked is None:
        return Throw(state.seat, keep.dice, why=f"I can't bank yet, and {throw}.")
    points = state.at_stake + banked.points
    if points >= worth:
        return Bank(state.seat, banked.dice, why=f"I can bank {points:,}, and {throw}.")
    return Throw(state.seat, keep.dice, why=f"I could bank {points:,}, but {throw}.")


def points_to_lead(state: State, seat: int, lead: int) -> int:
    """The smallest bank that takes `seat` past `lead`. A tie is not enough."""
    return max(lead + STEP - state.scores[seat], state.least_bank(seat))


def top_rival(state: State) -> int:
    return max((state.scores[s] for s in state.seated if s != state.seat), default=0)


def _start(state: State) -> Move:
    seat, offer, rules = state.seat, state.offer, state.rules
    if offer is None:
        return Throw(seat)
    if state.last_turns:
        needed = points_to_lead(state, seat, top_rival(state))
        taken = reach(rules).throwing(offer.dice, needed - offer.points)
        fresh = reach(rules).throwing(rules.dice, needed)
        why = f"My chance to take the lead: {percent(taken)} by piggyback, {percent(fresh)} afresh."
    else:
        taken = turn_table(state).throwing(offer.dice, offer.points)
        fresh = turn_table(state).throwing(rules.dice, 0)
        why = f"On average the piggyback is worth {taken:,.0f}, and a fresh start {fresh:,.0f}."
    return Piggyback(seat, why=why) if taken > fresh else Throw(seat, why=why)


def _top_bank(state: State) -> Keep | None:
    return next((keep for keep in state.keeps if not bank_refusal(state, keep)), None)


def _chase(state: State) -> Move | None:
    """On a last turn, while behind, only the chance of taking the lead matters."""
    if not state.last_turns:
        return None
    needed = points_to_lead(state, state.seat, top_rival(state))
    chances = {
        keep: reach(state.rules).throwing(
            state.dice_left(keep), needed - state.at_stake - keep.points
        )
        for keep in state.keeps
    }
    keep = max(chances, key=chances.__getitem__)
    why = f"It's my last turn and I need {needed:,}. My chance is {percent(chances[keep])}."
    return Throw(state.seat, keep.dice, why=why)


def _finish(state: State) -> Move | None:
    """What to do when a bank would reach the target, or lead the last round."""
    rules, seat, banked = state.rules, state.seat, _top_bank(state)
    if banked is None:
        return None
    points = state.at_stake + banked.points
    goal = top_rival(state) + STEP if state.last_turns else rules.target
    if state.scores[seat] + points < goal:
        return None
    rivals = [s for s in state.last_turns or state.seated if s != seat and rules.last_round]
    if not rivals:
        return Bank(seat, banked.dice, why="Banking now wins the game.")

    # Rivals still have a turn, so a bigger lead may be worth one more throw.
    safe = _lead_holds(state, rivals, points, state.dice_left(banked))
    # A farkle loses a last turn. Before the last round, call what is left an even game.
    after_farkle = 0.0 if state.last_turns else safe / 2
    risky = {keep: _after_one_more(state, rivals, keep, after_farkle) for keep in state.keeps}
    keep = max(risky, key=risky.__getitem__)
    if risky[keep] > safe:
        why = (
            f"If I bank now, my chance to stay ahead is about {percent(safe)}. A throw improves it."
        )
        return Throw(seat, keep.dice, why=why)
    return Bank(seat, banked.dice, why=f"My chance to stay ahead is about {percent(safe)}.")


def _lead_holds(state: State, rivals: list[int], points: int, dice_left: int) -> float:
    """The chance that no rival passes a bank of `points`, if each aims just at that."""
    rules, table = state.rules, reach(state.rules)
    following = min(rivals, key=lambda seat: (seat - state.seat) % len(state.scores))

    def passes(rival: int) -> float:
        needed = points_to_lead(state, rival, state.scores[state.seat] + points)
        offered = rules.piggyback and rival == following
        taken = table.throwing(dice_left, needed - points) if offered else 0.0
        return max(taken, table.throwing(rules.dice, needed))

    return prod(1 - passes(rival) for rival in rivals)


def _after_one_more(state: State, rivals: list[int], keep: Keep, after_farkle: float) -> float:
    rules, dice, total = state.rules, state.dice_left(keep), 0.0
    table, holds = scoring(rules), dict[tuple[int, int], float]()
    for throw, ways in throws(dice, rules.weights).items():
        if keeps := table.keeps(throw):
            bank = (state.at_stake + keep.points + keeps[0].points, table.dice_left(dice, keeps[0]))
            if bank not in holds:
                holds[bank] = _lead_holds(state, rivals, *bank)
            total += ways * holds[bank]
        else:
            total += ways * after_farkle
    return total / all_ways(dice, rules.weights)
