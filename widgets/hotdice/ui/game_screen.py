"""What every game's widget does: start, resume, save, open and undo. A game adds its table."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any

from hotdice.rules import record as records
from hotdice.rules import rule_files
from hotdice.rules.files import as_path
from hotdice.rules.game import Leave
from hotdice.rules.record import Record
from hotdice.rules.refusal import Refusal
from hotdice.rules.settings import Switch
from hotdice.table.players import Player
from hotdice.table.table import Table
from hotdice.ui import visit
from hotdice.ui.component import Component
from hotdice.ui.game_log import GameLog, log_view
from hotdice.ui.intent import Handlers, Intent
from hotdice.ui.screen import Screen
from hotdice.ui.setup_form import SetupForm

_FIRST_LINES, _MORE_LINES = 12, 200


def _summary(scores: Mapping[str, int]) -> str:
    return " · ".join(f"{name} {score:,}" for name, score in scores.items())


class GameScreen(Screen):
    def __init__(
        self,
        wanted: Record,
        parts: dict[Component, Handlers],
        computer: Callable[[str], Player],
        kinds: Mapping[str, str],
        *,
        seed: int | None,
    ) -> None:
        """`parts` are the game's own components, the table first. The caller draws them."""
        self._game, self._computer, self._link = wanted.game, computer, visit.claim_link()
        self._generator = Random(seed)
        self._shelf, self._warning = visit.open_shelf()
        self._own_parts = list(parts)
        self._setup = SetupForm(wanted, kinds, links=self._link is not None)
        self._log = GameLog()
        self._arrive(wanted)
        super().__init__(
            parts
            | {
                self._setup: {**self._setup.handlers, "start": self._start, "back": self._back},
                self._log: {
                    "new": self._new,
                    "resume": self._resume,
                    "download": self._download,
                    "open": lambda intent: intent.file(records.SIZE_LIMIT, self._open),
                    "leave": self._leave,
                    "earlier": self._earlier,
                },
            }
        )

    @property
    def state(self) -> Any:
        """The game as it stands. It is immutable."""
        return self._table.position.state

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self._table.record.names, self._game.scores(self.state), strict=True))

    @property
    def history(self) -> list[str]:
        """What has happened, a sentence a step, oldest first."""
        names = self._table.record.names
        return [each.sentence(names) for each in self._table.position.looking_back()][::-1]

    def undo(self) -> None:
        """Take back the last choice. A throw is never taken back."""
        self._from_python(self._undo)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game's record, as the Download button does."""
        try:
            as_path(path).write_text(self._record_text(), encoding="utf-8")
        except OSError as error:
            raise Refusal("cannot-save", f"{path} can't be written ({error.strerror}).") from None

    def __repr__(self) -> str:
        return f"<{self._game.title}: {_summary(self.scores)}>"

    # What a game supplies.

    def _draw_table(self) -> None:
        raise NotImplementedError

    def _may_leave(self) -> Sequence[int]:
        return ()

    def _undo(self) -> None:
        self._table.undo()

    # Finding the table.

    def _arrive(self, wanted: Record) -> None:
        """Sit at the link's table, or the visitor's game in progress, or else a new one."""
        link = self._link
        if link is None or wanted.events:
            self._sit(wanted)
            return
        try:
            wanted = replace(wanted, rules=rule_files.from_pairs(wanted.rules, link.settings))
            if link.advice is not None:
                self._prefer_advice(Switch().check("advice", link.advice))
        except Refusal as refusal:
            self._sit(wanted, chosen=False)
            self._setting_up = True
            self._setup.notice = (
                f"This link has a mistake. {refusal} Choose the rules here instead."
            )
            return
        table_id = link.table or (self._shelf.in_progress(self._game) if visit.visitor() else None)
        try:
            saved = self._shelf.record(self._game, table_id) if table_id else None
            # A link that names other rules asks for a new game.
            if saved and (not link.settings or saved.rules == wanted.rules):
                self._sit(saved, table_id)
                return
        except Refusal as refusal:
            self._own_parts[0].notice = f"{refusal} Here is a new game."
        self._sit(wanted, chosen=False)

    def _sit(self, record: Record, table_id: str | None = None, *, chosen: bool = True) -> None:
        shelf = self._shelf
        self._table = Table(shelf, record, self._computer, self._generator, table_id, chosen=chosen)
        self._setting_up = False
        self._lines = _FIRST_LINES
        unfinished = shelf.unfinished(self._game, besides=self._table.id)
        self._others = {other: _summary(scores) for other, scores in unfinished.items()}

    def _prefer_advice(self, shown: bool) -> None:
        self._shelf.prefer("advice", "on" if shown else "off")

    @property
    def _prefers_advice(self) -> bool:
        return self._shelf.preference("advice") != "off"

    def _record_text(self) -> str:
        self._table.catch_up()
        return records.write(self._table.record)

    # Intents.

    @property
    def _moment(self) -> str:
        """Names the step that the page is showing."""
        return f"{self._table.id}/{self._table.revision}"

    def _in_step(self, handler: Callable[[Intent], None]) -> Callable[[Intent], None]:
        """Drop an intent that answers an earlier step: a double click, or a tab left behind."""

        def checked(intent: Intent) -> None:
            if self._table.catch_up():
                raise Refusal("stale", "This game moved on in another tab. Here it is now.")
            if intent.text("moment") == self._moment:
                handler(intent)

        return checked

    def _from_python(self, action: Callable[[], None]) -> None:
        try:
            action()
        finally:
            self._draw()

    def _new(self, _: Intent) -> None:
        self._setup.fill(self._table.record)
        self._setting_up = True

    def _again(self, _: Intent) -> None:
        self._sit(replace(self._table.record, events=()))

    def _start(self, _: Intent) -> None:
        if self._setting_up:
            self._sit(self._setup.record())

    def _back(self, _: Intent) -> None:
        self._setting_up = False

    def _resume(self, intent: Intent) -> None:
        table_id = intent.text("table")
        self._sit(self._shelf.record(self._game, table_id), table_id)

    def _download(self, _: Intent) -> None:
        name = f"{self._game.name}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self._log.download(name, self._record_text())

    def _open(self, data: bytes) -> None:
        self._sit(records.read(data, self._game))

    def _leave(self, intent: Intent) -> None:
        self._table.play(Leave(intent.field("seat", int)))

    def _earlier(self, _: Intent) -> None:
        self._lines += _MORE_LINES

    def _draw(self) -> None:
        if self._setting_up:
            for part in (*self._own_parts, self._log):
                part.view = None
            self._setup.view = self._setup.form_view()
            return
        self._setup.view = None
        self._draw_table()
        # With the rules in it, a copied address gives a friend a game of their own under them.
        address = f"{rule_files.to_query(self._table.record.rules)}&table={self._table.id}"
        self._log.view = log_view(
            self._table,
            self._lines,
            self._may_leave(),
            self._others,
            address if self._link else None,
        )
