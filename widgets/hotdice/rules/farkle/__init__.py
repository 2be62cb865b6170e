"""The rules of Farkle."""

from hotdice.rules.farkle import play, sentences
from hotdice.rules.farkle.house_rules import Rules
from hotdice.rules.farkle.state import Bank, Piggyback, State, Throw
from hotdice.rules.game import Game, Leave

FARKLE: Game[Rules, State] = Game(
    name="farkle",
    title="Farkle",
    rules=Rules,
    players=range(1, 9),
    moves=(Throw, Bank, Piggyback, Leave),
    start=play.start,
    awaits=play.awaits,
    legal_moves=play.legal_moves,
    apply=play.apply,
    view=lambda state, _seat: state,  # Farkle hides nothing.
    describe=sentences.describe,
    scores=lambda state: state.scores,
    winners=play.winners,
    throws_dice=True,
)
