"""House rules to and from TOML files and links."""

import json
import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlencode

from hotdice.rules import files
from hotdice.rules.game import RulesT
from hotdice.rules.refusal import Refusal
from hotdice.rules.settings import HouseRules, as_text
from hotdice.rules.words import quoted

SIZE_LIMIT = 64_000
_PRESET_KEYS = ("preset", "rules")


def from_pairs(base: RulesT, pairs: Iterable[tuple[str, object]]) -> RulesT:
    """Settings by name, on top of `base` or of the preset that `preset` or `rules` names."""
    changes = []
    for name, value in pairs:
        if name.strip().lower() in _PRESET_KEYS:
            base = base.preset(value)
        else:
            changes.append((name, value))
    return base.changed(changes)


def from_name(kind: type[RulesT], source: "str | os.PathLike[str]") -> RulesT:
    """A preset, or the path of a TOML file."""
    if not isinstance(source, str | os.PathLike):
        raise Refusal("unknown-preset", f"Rules are a preset or a file, not {quoted(source)}.")
    if isinstance(source, str) and not re.search(r"[./\\]", source):
        try:
            return kind.preset(source)
        except Refusal:
            if not os.path.isfile(source):  # noqa: PTH113 (Path raises on a name that is too long)
                raise
    path = Path(source).expanduser()
    try:
        return from_toml(kind, files.read_bytes(path, SIZE_LIMIT))
    except Refusal as refusal:
        raise refusal.within(path.name) from None


def from_toml(kind: type[RulesT], data: bytes) -> RulesT:
    text = files.decode(data, SIZE_LIMIT)
    try:
        # Floats stay text, because 10.000 means ten thousand in much of the world.
        document = tomllib.loads(text, parse_float=str)
    except (ValueError, RecursionError):
        return from_pairs(kind(), _typed_lines(text))
    pairs: list[tuple[str, object]] = []
    for name, value in document.items():
        # A heading such as [farkle] changes nothing.
        pairs += value.items() if isinstance(value, dict) else [(name, value)]
    return from_pairs(kind(), pairs)


def _typed_lines(text: str) -> list[tuple[str, object]]:
    """Read what is nearly TOML: `many = add`, `piggyback = False`, `target = 10,000`."""
    found: dict[str, object] = {}
    for number, whole_line in enumerate(text.split("\n"), 1):
        line = whole_line.partition("#")[0].strip()
        if not line or re.fullmatch(r"\[[\w .-]+\]", line):
            continue
        name, *value = (
            part.strip().strip("\"'“”‘’") for part in re.split("[=:]", line, maxsplit=1)
        )
        if not value:
            raise Refusal(
                "bad-file", f"Line {number} should look like target = 5000, not {quoted(line)}."
            )
        if found.setdefault(name.lower(), value[0]) != value[0]:
            raise Refusal("bad-file", f"Line {number} sets {quoted(name)} a second time.")
    return list(found.items())


def to_toml(rules: HouseRules) -> str:
    preset, changes = rules.nearest_preset()
    # JSON and TOML spell these numbers, switches, words and lists alike.
    pairs = {"preset": preset, **changes}.items()
    return "".join(f"{name} = {json.dumps(value)}\n" for name, value in pairs)


def to_query(rules: HouseRules) -> str:
    preset, changes = rules.nearest_preset()
    pairs = {"rules": preset, **changes}.items()
    return urlencode([(name, as_text(value)) for name, value in pairs], safe=",")
