"""The odds panel with no game: choose the dice, the stake and the rules."""

from pathlib import Path

from hotdice.games.farkle.advice import Spot
from hotdice.games.farkle.widgets.odds_panel import OddsPanel
from hotdice.rules import rule_files
from hotdice.rules.farkle.house_rules import STEP, Rules
from hotdice.rules.kinds import Number
from hotdice.rules.refusal import Refusal
from hotdice.ui import visit
from hotdice.ui.component import Component
from hotdice.ui.intent import Intent
from hotdice.ui.rules_form import RulesForm
from hotdice.ui.screen import Screen

_STAKES = Number(0, 100_000, STEP)


class Question(Component, script=Path(__file__).with_suffix(".js")):
    pass


class Explorer(Screen):
    def __init__(self, rules: Rules, dice: int, at_stake: object) -> None:
        self._dice, self._at_stake = dice, _stake(at_stake)
        self._question, self._odds = Question(), OddsPanel(advice=True)
        link = visit.claim_link()
        try:
            rules = rule_files.from_pairs(rules, link.settings if link else [])
        except Refusal as refusal:
            self._question.notice = f"This link has a mistake. {refusal}"
        self._form = RulesForm(rules, self._question.download, links=link is not None)
        asking = {**self._form.handlers, "dice": self._set_dice, "stake": self._set_stake}
        super().__init__(
            {self._question: asking | {"nudge": self._nudge}, self._odds: self._odds.handlers}
        )
        self._draw()

    @property
    def rules(self) -> Rules:
        """The rules as the form now has them."""
        return self._form.last_valid

    def __repr__(self) -> str:
        return f"<Farkle odds under {self.rules!r}>"

    def _set_dice(self, intent: Intent) -> None:
        self._dice = intent.one_of("index", range(1, self.rules.dice + 1))

    def _set_stake(self, intent: Intent) -> None:
        self._at_stake = _stake(intent.text("value"))

    def _nudge(self, intent: Intent) -> None:
        nudged = self._at_stake + (STEP if intent.field("up", bool) else -STEP)
        self._at_stake = min(max(nudged, _STAKES.low), _STAKES.high)

    def _draw(self) -> None:
        rules = self.rules
        spot = Spot(rules, min(self._dice, rules.dice), self._at_stake, rules.min_bank)
        self._question.view = {
            "most_dice": rules.dice,
            "dice": spot.dice,
            "at_stake": str(spot.at_stake),
            "rules": self._form.view(),
        }
        self._odds.show(rules, spot, repr(spot), choosing=spot.at_stake > 0)


def _stake(value: object) -> int:
    return _STAKES.check("Points at stake", value)
