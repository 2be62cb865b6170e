"""House rules as data. A game declares each setting once; Python, files, links and forms follow."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from numbers import Integral
from typing import Any, ClassVar, Generic, Self, TypeVar

from hotdice.rules.refusal import Refusal, unknown
from hotdice.rules.words import listed, quoted

T = TypeVar("T")
_GROUPED = re.compile(r"\d{1,3}([,._' \u00a0\u202f]\d{3})+")
_SWITCH = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH |= {"false": False, "no": False, "off": False, "0": False}


def whole_number(value: object) -> int | None:
    """A whole number, also as people type one: '10,000', '10 000', '500.0'."""
    if isinstance(value, str) and len(value) < 30:
        text = value.strip()
        text = re.sub(r"\D", "", text) if _GROUPED.fullmatch(text) else text
        match = re.fullmatch(r"\+?(\d+)([.,]00?)?", text)
        return int(match[1]) if match else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


class Kind(ABC, Generic[T]):
    """What a setting or an argument may be."""

    @property
    @abstractmethod
    def wanted(self) -> str:
        """The end of the sentence 'It must be ...'."""

    @abstractmethod
    def read(self, value: object) -> T | None:
        """Take a value or its text. None means that it is not allowed."""

    def check(self, what: str, value: object) -> T:
        result = self.read(value)
        if result is None:
            raise Refusal("bad-value", f"{what} must be {self.wanted}, not {quoted(value)}.")
        return result


@dataclass(frozen=True)
class Number(Kind[int]):
    low: int
    high: int
    step: int = 1

    @property
    def wanted(self) -> str:
        kind = "a whole number" if self.step == 1 else f"a multiple of {self.step}"
        return f"{kind} from {self.low:,} to {self.high:,}"

    def read(self, value: object) -> int | None:
        number = whole_number(value)
        allowed = range(self.low, self.high + 1, self.step)
        return number if number is not None and number in allowed else None


@dataclass(frozen=True)
class Numbers(Kind[tuple[int, ...]]):
    count: int
    each: Number

    @property
    def wanted(self) -> str:
        return f"{self.count} numbers, each {self.each.wanted}"

    def read(self, value: object) -> tuple[int, ...] | None:
        if isinstance(value, str):
            value = re.findall(r"[^\s,;:()\[\]]+", value)
        if not isinstance(value, list | tuple) or len(value) != self.count:
            return None
        numbers = tuple(n for n in map(self.each.read, value) if n is not None)
        return numbers if len(numbers) == self.count else None


@dataclass(frozen=True)
class Switch(Kind[bool]):
    wanted = "true or false"

    def read(self, value: object) -> bool | None:
        if isinstance(value, str):
            return _SWITCH.get(value.strip().lower())
        return bool(value) if isinstance(value, int) and value in (0, 1) else None


@dataclass(frozen=True)
class Choice(Kind[str]):
    labels: Mapping[str, str]

    @property
    def wanted(self) -> str:
        return listed(self.labels, "or")

    def read(self, value: object) -> str | None:
        option = value.strip().lower() if isinstance(value, str) else None
        return option if option in self.labels else None


@dataclass(frozen=True)
class Setting:
    kind: Kind[Any]
    group: str
    label: str


def setting(default: T, kind: Kind[Any], group: str, label: str) -> T:
    """Declare a field of a game's rules."""
    return field(default=default, metadata={"setting": Setting(kind, group, label)})


def setting_name(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().lower())


def as_text(value: object) -> str:
    """A setting's value as it is typed in a link, a form or after --set."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


@dataclass(frozen=True)
class Preset:
    summary: str
    settings: Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Immutable, hashable, and checked when made. The first preset is the default."""

    presets: ClassVar[Mapping[str, Preset]]

    def __new__(cls, *unnamed: object, **settings: object) -> Self:
        # Here, because the generated __init__ would raise a TypeError with no suggestion.
        if unnamed:
            raise Refusal("bad-value", 'Name each setting. For a preset, use rules("its name").')
        for name in settings.keys() - cls.settings().keys():
            raise unknown("setting", name, cls.settings())
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, declared in self.settings().items():
            object.__setattr__(
                self, name, declared.kind.check(f"The setting {name}", getattr(self, name))
            )

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        return {each.name: each.metadata["setting"] for each in fields(cls)}

    @classmethod
    @cache
    def _named(cls, preset: str) -> Self:
        return cls(**cls.presets[preset].settings)

    @classmethod
    def preset(cls, name: object) -> Self:
        key = re.sub(r"[\s_]+", "-", name.strip().lower()) if isinstance(name, str) else None
        if key is None or key not in cls.presets:
            raise unknown("preset", name, cls.presets)
        return cls._named(key)

    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.settings()}

    def changed(self, changes: Iterable[tuple[str, object]]) -> Self:
        """A copy with some settings changed, named as people type them ('Min-Bank')."""
        tidy: dict[str, Any] = {}
        for typed, value in changes:
            name = setting_name(typed)
            if name not in self.settings():
                raise unknown("setting", typed, self.settings())
            tidy[name] = value
        return replace(self, **tidy)

    def nearest_preset(self) -> tuple[str, dict[str, object]]:
        """The shortest way to name these rules: a preset, and what differs from it."""
        defaults = {each.name: each.default for each in fields(self)}
        mine = self.values().items()
        differences = {
            name: {key: value for key, value in mine if value != {**defaults, **it.settings}[key]}
            for name, it in self.presets.items()
        }
        return min(differences.items(), key=lambda item: len(item[1]))
