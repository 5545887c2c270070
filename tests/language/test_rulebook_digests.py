"""The rulebook has every rule of the reference digests, with the same marks and sources."""

import re

import pytest

from rulekeeper.language.rulebook import rules

MARK = re.compile(r"(?:\[|; )(binding|confirmed|peer|later|assumed)(?=[\]:;]| for)")

# Rows whose first cell is not simply the last part of the rule's id.
ROW_NAMES = {
    "run / refresh": ["run", "refresh"],
    "force quit": ["force-quit"],
    "+1/+1, -1/-1": ["stat"],
    "mark, breach, fracture, interest, drink, rage, mosh, anicca, tea party": ["named"],
}

# Rules that the digest gives in prose, or as a whole table.
UNTABULATED = {"§4", "§5", "§8", "§10.procedure", "§15", "§16", "§17", "§17.layers", "§18.tokens", "§19", "§20"}

# Rules whose marks stand elsewhere: in the rules that they point to, or in an open question.
MARKED_ELSEWHERE = {"§16.4": ["confirmed", "peer"], "§19.psychosis": ["confirmed"], "§20.armor": ["confirmed", "peer"]}


def marks_in(text):
    return list(dict.fromkeys(MARK.findall(text)))


def marks_of(rule):
    return [rule.standing, *rule.also]


@pytest.fixture(scope="module")
def neuroscape_rows(shared):
    """The cells of each rule's row, by id."""
    digest = (shared / "rules" / "neuroscape.md").read_text(encoding="utf-8")
    rows = {}
    for number, section in re.findall(r"^## (\d+)\.(.*?)(?=^## )", digest, re.MULTILINE | re.DOTALL):
        for line in re.findall(r"^\|(.*)\|$", section, re.MULTILINE):
            cells = [cell.strip() for cell in line.split("|")]
            if re.fullmatch(r"\d+\.\d+", cells[0]):
                rows[f"§{cells[0]}"] = cells
            elif number in ("4", "19", "20") and len(cells) == 4 and cells[1] not in ("CR", "---"):
                for name in ROW_NAMES.get(cells[0], [cells[0].split()[0].lower()]):
                    rows[f"§{number}.{name}"] = cells
    return rows


def test_neuroscape_has_every_rule_in_order(neuroscape_rows):
    assert [id for id in rules("neuroscape") if id not in UNTABULATED] == list(neuroscape_rows)
    assert set(rules("neuroscape")) >= UNTABULATED


def test_neuroscape_marks_agree(neuroscape_rows):
    expected = {id: marks_in(cells[-1]) for id, cells in neuroscape_rows.items()} | MARKED_ELSEWHERE
    assert {id: marks_of(rules("neuroscape")[id]) for id in expected} == expected


def test_neuroscape_sources_agree(neuroscape_rows):
    for id, cells in neuroscape_rows.items():
        rule = rules("neuroscape")[id]
        if cells[-1] == "[binding]":
            assert (rule.source, rule.reference) == ("encyclopedie", "29"), id
        else:
            assert (rule.source, rule.reference) == (("", "") if cells[1] == "–" else ("cr", cells[1])), id


def test_l5r_has_every_rule_in_order_with_its_marks(shared):
    digest = (shared / "rules" / "l5r.md").read_text(encoding="utf-8")
    expected = {"ED-1": marks_in(digest[digest.index("**ED-1") : digest.index("## 1. General")])}
    for id, text in re.findall(r"^- \*\*([A-Z]+-\d+)(.*(?:\n  .*)*)", digest, re.MULTILINE):
        expected[id] = ["later"] if id.startswith("TURN") else marks_in(text)  # one mark covers the whole turn
    assert [(id, marks_of(rule)) for id, rule in rules("l5r").items()] == list(expected.items())
