"""Block, Draw, Muggins, Fives and Threes, and Bergen."""

from hotdice.rules.dominoes.line import house_rules, play, sentences
from hotdice.rules.dominoes.line.house_rules import LineRules
from hotdice.rules.dominoes.line.state import Allow, Call, Claim, Draw, Lay, State
from hotdice.rules.dominoes.tiles import Pass
from hotdice.rules.game import Game


def _game(name: str, title: str, rules: type[LineRules]) -> Game[LineRules, State]:
    return Game(
        name=name,
        title=title,
        rules=rules,
        players=range(2, 5),
        moves=(Lay, Draw, Pass, Call, Claim, Allow),
        start=play.start,
        awaits=play.awaits,
        legal_moves=play.legal_moves,
        apply=play.apply,
        view=State.seen_from,
        describe=sentences.describe,
        scores=lambda state: [state.scores[state.rules.side_of(s)] for s in state.seats],
        winners=play.winners,
        has_secrets=lambda state: state.in_play,
        revealing=(Draw, Claim),
    )


LINE_GAMES = (
    _game("block", "Block", house_rules.BlockRules),
    _game("draw", "Draw", house_rules.DrawRules),
    _game("muggins", "Muggins", house_rules.MugginsRules),
    _game("fives-and-threes", "Fives and Threes", house_rules.FivesAndThreesRules),
    _game("bergen", "Bergen", house_rules.BergenRules),
)
