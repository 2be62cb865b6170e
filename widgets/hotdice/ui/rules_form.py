"""The house-rules form of any game, built from its declared settings."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from hotdice.rules import rule_files
from hotdice.rules.game import RulesT
from hotdice.rules.kinds import Choice, Numbers, Switch
from hotdice.rules.refusal import Refusal, unknown
from hotdice.rules.settings import Setting, as_text
from hotdice.ui.component import View
from hotdice.ui.intent import Handlers, Intent

_LONGEST_VALUE = 60


class RulesForm(Generic[RulesT]):
    """Holds what was typed, right or wrong, so that a slip never loses the other fields."""

    def __init__(self, rules: RulesT, download: Callable[[str, str], None], *, links: bool) -> None:
        self._download = download
        self._links = links
        self.fill(rules)

    def fill(self, rules: RulesT) -> None:
        self.last_valid = rules
        self._typed = {name: as_text(value) for name, value in rules.values().items()}

    def rules(self) -> RulesT:
        return self.last_valid.changed(self._typed.items())

    @property
    def handlers(self) -> Handlers:
        def read(data: bytes) -> RulesT:
            return rule_files.from_toml(type(self.last_valid), data)

        return {
            "preset": lambda intent: self.fill(self.last_valid.preset(intent.text("name"))),
            "setting": self._set,
            "open-rules": lambda intent: self.fill(intent.file(rule_files.SIZE_LIMIT, read)),
            "save-rules": lambda _: self._download(
                "house-rules.toml", rule_files.to_toml(self.rules())
            ),
        }

    def _set(self, intent: Intent) -> None:
        name = intent.text("name")
        if name not in self._typed:
            raise unknown("setting", name, self._typed)
        self._typed[name] = intent.text("value")[:_LONGEST_VALUE]
        # The view shows any refusal beside its field.
        with suppress(Refusal):
            self.fill(self.rules())

    def view(self, link_prefix: str = "") -> View:
        rules = self.last_valid
        preset, changes = rules.nearest_preset()
        groups: dict[str, list[View]] = {}
        for name, setting in rules.settings().items():
            groups.setdefault(setting.group, []).append(self._field(name, setting))
        problem = ""
        if not any(field["problem"] for fields in groups.values() for field in fields):
            try:
                self.rules()
            except Refusal as refusal:
                problem = str(refusal)
        return {
            "preset": "" if changes else preset,
            "presets": [
                {"value": name, "label": f"{name.capitalize()}: {each.summary}"}
                for name, each in rules.presets.items()
            ],
            "groups": [{"title": title, "fields": fields} for title, fields in groups.items()],
            "problem": problem,
            "query": link_prefix + rule_files.to_query(rules) if self._links else None,
            "size_limit": rule_files.SIZE_LIMIT,
        }

    def _field(self, name: str, setting: Setting) -> View:
        kind, typed = setting.kind, self._typed[name]
        problem = "" if kind.read(typed) is not None else f"This must be {kind.wanted}."
        field: View = {"name": name, "label": setting.label, "value": typed, "problem": problem}
        if isinstance(kind, Choice):
            options = [{"value": value, "label": label} for value, label in kind.labels.items()]
            return field | {"kind": "choice", "options": options}
        return field | {"kind": {Switch: "switch", Numbers: "numbers"}.get(type(kind), "number")}
