"""Games saved by each released version must open whole for ever. Add to these fixtures; never replace one."""

import gzip
import json
import warnings
from pathlib import Path

import pytest
from typer.testing import CliRunner

import rulekeeper
from rulekeeper.cli import app

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("*.json.gz"))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.name)
def saved(request, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(gzip.decompress(request.param.read_bytes()))
    return path


def test_both_games_have_a_fixture():
    assert {path.name.split("-")[0] for path in FIXTURES} == {"neuroscape", "l5r"}


def test_its_whole_log_can_be_read(saved):
    lines = [line for frame in json.loads(saved.read_text(encoding="utf-8"))["frames"] for line in frame["log"]]
    result = CliRunner().invoke(app, ["replay", str(saved), "--json"], catch_exceptions=False)
    steps = json.loads(result.stdout)["steps"]
    assert [step["cites"] for step in steps] == [line["cites"] for line in lines]
    assert not any("{" in step["text"] for step in steps)


def test_it_can_be_played_on_and_saved_again_with_nothing_lost(saved):
    frames = json.loads(saved.read_text(encoding="utf-8"))["frames"]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a later fix to a card may make it resume from an earlier choice
        game = rulekeeper.load_game(saved)
    game.choose(game.decision.options[0])
    game.save(saved)
    again = json.loads(saved.read_text(encoding="utf-8"))
    assert frames in (again["frames"][:-1], *again["set_aside"])
