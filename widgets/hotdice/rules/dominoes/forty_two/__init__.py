"""Texas 42: bidding, trumps and tricks, for two partnerships."""

from hotdice.rules.dominoes.forty_two import play, sentences
from hotdice.rules.dominoes.forty_two.state import Bid, Declare, FortyTwoRules, Play, State
from hotdice.rules.dominoes.tiles import Pass
from hotdice.rules.game import Game

FORTY_TWO: Game[FortyTwoRules, State] = Game(
    name="forty-two",
    title="Texas 42",
    rules=FortyTwoRules,
    players=range(4, 5),
    moves=(Bid, Pass, Declare, Play),
    start=play.start,
    awaits=play.awaits,
    legal_moves=play.legal_moves,
    apply=play.apply,
    view=State.seen_from,
    describe=sentences.describe,
    scores=lambda state: state.scores * 2,
    winners=play.winners,
    has_secrets=lambda state: state.in_play,
)
