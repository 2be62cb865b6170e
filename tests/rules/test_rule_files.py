from urllib.parse import parse_qsl

import pytest
from hypothesis import given

from hotdice import farkle
from hotdice.farkle import Rules
from hotdice.rules import rule_files
from tests.support.farkle import house_rules
from tests.support.screens import refused

CLEAN = (
    'preset = "zilch"\ntarget = 5000\nmany = "add"\nlast_round = false\nweights = [2,1,1,1,1,1]\n'
)
WANTED = farkle.rules(
    "zilch", target=5000, many="add", last_round=False, weights=(2, 1, 1, 1, 1, 1)
)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *[
            ("5000", each)
            for each in ("5000", "5,000", "5.000", "5 000", "5_000", '"5000"', "5000.0")
        ],
        *[('"add"', each) for each in ("add", "“add”", "'Add'", "add  # our way")],
        *[("false", each) for each in ("False", "no", "off", "0")],
        *[("last_round", each) for each in ("Last Round", "last-round", "  last_round")],
        *[("\n", each) for each in ("\r\n", "\r", "\n\n# a note\n")],
        *[("preset", each) for each in ("rules", "[farkle]\npreset", "\ufeffpreset")],
        ("[2,1,1,1,1,1]", "2, 1, 1, 1, 1, 1"),
        (" = ", ": "),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_rules(tmp_path, clean, typed):
    path = tmp_path / "our rules.toml"
    path.write_bytes(CLEAN.replace(clean, typed).encode())
    assert farkle.rules(path) == farkle.rules(str(path)) == WANTED


@pytest.mark.parametrize(
    ("data", "code", "saying"),
    [
        (b"target = 500\nTarget = 600", "bad-file", "set twice"),
        (b"[zilch]\ntarget = 5000", "bad-file", "Remove the heading"),
        (b"[zilch]\nmany = add", "bad-file", "Remove the heading"),
        (b"one = 100\nfive fifty", "bad-file", "Line 2"),
        (b"taget = 500", "unknown-setting", 'rules.toml: There is no setting called "taget"'),
        (b"target = 5.5", "bad-value", "target"),
        (b"\n", "unreadable", "empty"),
        (b"PK\x03\x04\x00\x00\x81", "unreadable", "not a text file"),
        (b"#" * 70_000, "too-big", "64 kB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_faulty_file_is_refused_naming_the_cause(tmp_path, data, code, saying):
    (tmp_path / "rules.toml").write_bytes(data)
    with refused(code, saying):
        farkle.rules(tmp_path / "rules.toml")


def test_a_missing_file_is_refused(tmp_path):
    with refused("unreadable", "gone.toml"):
        farkle.rules(tmp_path / "gone.toml")


@given(house_rules())
def test_any_rules_survive_a_file_and_a_link(rules):
    assert rule_files.from_toml(Rules, rule_files.to_toml(rules).encode()) == rules
    assert rule_files.from_pairs(Rules(), parse_qsl(rule_files.to_query(rules))) == rules
