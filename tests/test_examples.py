import re
from pathlib import Path

import pytest

import rulekeeper
from rulekeeper.judge.hearing import hear_text

ROOT = Path(__file__).parents[1]
UNSETTLED = {"copy-without-its-gear": "answered", "open-choice": "depends"}


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_is_ruled_on_as_it_says(path):
    (ruling,) = rulekeeper.judge(path)
    assert (ruling.status, ruling.problems) == (UNSETTLED.get(path.stem, "pass"), [])


def test_the_open_choice_is_settled_by_its_last_line():
    text = (ROOT / "examples/open-choice.yaml").read_text(encoding="utf-8").replace("# - choose", "  - choose")
    (hearing,) = hear_text(text)
    assert hearing.ruling.after["Dust Devil Initiate"]["zone"] == "bin"


@pytest.mark.parametrize("page", ["README.md", "docs/scenarios.md"])
def test_the_scenarios_in_the_docs_hold(page):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        assert [hearing.ruling.problems for hearing in hear_text(block)] == [[]]
