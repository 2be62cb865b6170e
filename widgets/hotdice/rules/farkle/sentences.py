"""What happened, in the players' words. The past tense suits 'You' as well as a name."""

from collections.abc import Sequence

from hotdice.rules import words
from hotdice.rules.farkle.checks import check_keep
from hotdice.rules.farkle.play import MOST_ROUNDS, winners
from hotdice.rules.farkle.state import Bank, Phase, Piggyback, State, Throw
from hotdice.rules.game import Faces, Leave, Roll, Step


def describe(before: State, event: Step, after: State, names: Sequence[str]) -> str:
    text = _event(before, event, after, names)
    if after.phase is Phase.OVER:
        (winner,) = winners(after)
        limit = f" That was round {MOST_ROUNDS}, the last." if after.rounds >= MOST_ROUNDS else ""
        return f"{text}{limit} {names[winner]} won with {after.scores[winner]:,} points!"
    if before.last_turns is None and after.last_turns:
        return f"{text} The last round begins!"
    return text


def _event(before: State, event: Step, after: State, names: Sequence[str]) -> str:
    name = names[before.seat]
    match event:
        case Roll(faces) if before.phase is Phase.WHO_STARTS:
            return _who_starts(before, faces, after, names)
        case Roll(faces) if after.phase is Phase.PICKING:
            return f"{name} threw {words.faces(faces)}."
        case Roll(faces):
            return f"{name} threw {words.faces(faces)}. Farkle! {_loss(before)}"
        case Throw() if before.phase is Phase.READY:
            return (
                f"{name} started {'afresh ' if before.offer else ''}with {words.dice(after.dice)}."
            )
        case Throw(keep=dice):
            keep = check_keep(before, dice)
            hot = " Hot dice!" if before.is_hot(keep) else ""
            risk = f"{after.at_stake:,} on {words.dice(after.dice)}"
            return f"{name} kept {words.faces(keep.dice)} and risked {risk}.{hot}"
        case Bank(keep=dice):
            keep = check_keep(before, dice)
            points = before.at_stake + keep.points
            return f"{name} kept {words.faces(keep.dice)} and banked {points:,}."
        case Piggyback():
            return f"{name} took the piggyback: {after.at_stake:,} on {words.dice(after.dice)}."
        case Leave(seat):
            return f"{names[seat]} left the game."
    raise TypeError(event)


def _who_starts(before: State, faces: Faces, after: State, names: Sequence[str]) -> str:
    throws = " ".join(
        f"{names[s]} threw a {f}." for s, f in zip(before.contenders, faces, strict=True)
    )
    if after.phase is Phase.WHO_STARTS:
        return f"{throws} A tie!"
    return f"{throws} {names[after.starter]} will start."


def _loss(before: State) -> str:
    lost = f"{before.at_stake:,} points lost." if before.at_stake else "Nothing scores."
    if before.farkle_cost:
        return f"{lost} Three in a row cost {before.farkle_cost:,} banked points."
    return lost
