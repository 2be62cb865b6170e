"""Bank against throw, under the two one-turn models."""

from dataclasses import dataclass

from hotdice.chance.figures import percent
from hotdice.games.farkle.best import for_most_points, points_to_lead, top_rival, worth_of_throwing
from hotdice.games.farkle.most_points import most_points
from hotdice.games.farkle.odds import may_bank_with, odds, one_more_throw
from hotdice.rules import words
from hotdice.rules.farkle.checks import bank_refusal
from hotdice.rules.farkle.house_rules import Rules
from hotdice.rules.farkle.scoring import Keep
from hotdice.rules.farkle.state import Phase, State, Throw


@dataclass(frozen=True)
class Spot:
    """A throw that is being thought about."""

    rules: Rules
    dice: int
    at_stake: int = 0
    least_bank: int = 0
    farkle_cost: int = 0
    is_piggyback: bool = False
    notes: tuple[str, ...] = ()

    @property
    def can_bank(self) -> bool:
        return self.at_stake >= self.least_bank and may_bank_with(self.rules, self.dice)


@dataclass(frozen=True)
class Verdict:
    model: str
    meaning: str
    worth: dict[str, float]  # The mean points of each choice. On a tie, the first is safer.
    working: str
    exact: bool = True

    @property
    def choice(self) -> str:
        return max(self.worth, key=self.worth.__getitem__)


def spot_at(state: State, keep: Keep | None) -> Spot | None:
    """The next throw at the table: None while it depends on dice not yet picked."""
    rules, dice, at_stake, notes = state.rules, state.dice, state.at_stake, []
    if state.phase in (Phase.WHO_STARTS, Phase.OVER):
        return None
    if state.phase is Phase.PICKING:
        if keep is None:
            return None
        dice, at_stake = state.dice_left(keep), at_stake + keep.points
        notes += _other_keep(state, keep)
    elif state.offer:
        dice, at_stake = state.offer.dice, state.offer.points
    notes += _endgame(state, keep)
    if state.farkle_cost:
        notes.append(f"A third farkle in a row would cost {state.farkle_cost:,}. Both count that.")
    least = state.least_bank(state.seat)
    return Spot(rules, dice, at_stake, least, state.farkle_cost, bool(state.offer), tuple(notes))


def verdicts(spot: Spot) -> list[Verdict]:
    rules, cost = spot.rules, spot.farkle_cost
    table, throw = most_points(rules, spot.least_bank, cost), odds(rules, spot.dice)
    once = float(one_more_throw(rules, spot.dice, spot.at_stake, cost))
    playing_on = table.throwing(spot.dice, spot.at_stake)

    def against(throwing: float, fresh: float) -> dict[str, float]:
        if spot.is_piggyback:
            return {"Start afresh": fresh, "Piggyback": throwing}
        return ({"Bank": spot.at_stake} if spot.can_bank else {}) | {"Throw": throwing}

    def working(mean: float) -> str:
        """Rebuild the mean from the two ways a throw can go."""
        if throw.farkle == 1:
            return f"Nothing can score with {words.dice(spot.dice)}, so this throw always farkles."
        scoring = (mean + throw.farkle * cost) / (1 - throw.farkle)
        lost = f"lose {cost:,} more" if cost else "get 0"
        return (
            f"{percent(throw.farkle).capitalize()} of the time you farkle and {lost}. "
            f"Otherwise you end the turn with {scoring:,.0f} on average. "
            f"Together that makes {mean:,.2f}."
        )

    return [
        Verdict(
            "One more throw",
            "Average points if you throw once, then bank.",
            against(once, float(one_more_throw(rules, rules.dice, 0, cost))),
            working(once),
        ),
        Verdict(
            "Most points",
            "Average points if you play the whole turn well.",
            against(playing_on, table.throwing(rules.dice, 0)),
            working(playing_on),
            table.exact,
        ),
    ]


def _other_keep(state: State, keep: Keep) -> list[str]:
    """Point out a different selection that is worth more points."""
    move = for_most_points(state)
    other = next(each for each in state.keeps if each.dice == move.keep)
    banked = 0 if bank_refusal(state, keep) else state.at_stake + keep.points
    if isinstance(move, Throw):
        worth, then = worth_of_throwing(state, other), "throw"
    else:
        worth, then = state.at_stake + other.points, "bank"
    if other == keep or worth < max(banked, worth_of_throwing(state, keep)) + 1:
        return []
    return [f"For the most points, keep {words.faces(other.dice)} and {then} (worth {worth:,.0f})."]


def _endgame(state: State, keep: Keep | None) -> list[str]:
    """Both models look at points alone, so say when the end of the game matters more."""
    score = state.scores[state.seat]
    banked = state.at_stake + keep.points if keep and not bank_refusal(state, keep) else 0
    if state.last_turns:
        needed = points_to_lead(state, state.seat, top_rival(state))
        if banked >= needed:
            return ["This is your last turn, and banking now takes the lead."]
        return [f"This is your last turn. To take the lead you must bank {needed:,} or more."]
    if banked and score + banked >= state.rules.target:
        return ["Banking now reaches the target. That matters more than the points."]
    return []
