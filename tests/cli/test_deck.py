import json

import pytest
from typer.testing import CliRunner

from rulekeeper.cli import app
from rulekeeper.decks.report import check_text


def run(*words, text=None):
    return CliRunner().invoke(app, words, input=text)


def test_a_built_in_deck_is_legal_and_playable():
    result = run("deck", "check", "Hacker", "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert (report["game"], report["legal"], report["playable"], report["problems"]) == ("neuroscape", True, True, [])
    assert sum(report["curve"].values()) == 50
    assert report == check_text("hacker").as_json()


def test_all_problems_come_at_once_with_lines_and_rules():
    result = run("deck", "check", "-", "--json", text="5 Admin\n4 Codr\n")
    problems = {(problem["line"], problem["rule"]) for problem in json.loads(result.stdout)["problems"]}
    assert result.exit_code == 1
    assert problems == {(2, None), (None, "§2.1"), (1, "§2.4")}


@pytest.mark.parametrize(("lang", "words"), [("en", "Cost curve"), ("fr", "Courbe des coûts"), ("hr", "Krivulja")])
def test_the_report_is_in_the_readers_language(lang, words):
    result = run("deck", "check", "-", "--lang", lang, text="4 Admin\n4 [bold]Codr[/bold]x\n")
    assert words in result.stdout
    assert "#### 4" in result.stdout
    assert "[bold]Codr" in result.stdout


def test_an_unusable_file_has_status_two(tmp_path):
    result = run("deck", "check", str(tmp_path / "none.txt"))
    assert result.exit_code == 2
    assert "none.txt: There is no such file." in result.stderr


def test_convert_prints_a_deck_that_check_reads():
    written = run("deck", "convert", "hacker", "--to", "o8d").stdout
    assert written.startswith("<?xml")
    assert run("deck", "check", "-", text=written).exit_code == 0


def test_convert_refuses_to_lose_a_line():
    result = run("deck", "convert", "-", "--to", "text", text="4 Admin\n4 Codr\n")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr


def test_list_shows_the_built_in_decks():
    decks = json.loads(run("deck", "list", "--json").stdout)["decks"]
    assert {"hacker", "corpo", "crab", "unicorn"} <= {deck["name"] for deck in decks}
    assert "Cyberdeck 50 · RAM 25" in run("deck", "list", "--game", "neuroscape").stdout


def test_an_imported_card_with_text_makes_a_deck_unplayable():
    database = "cards: [{title: Wet Boots, types: [Strategy], text: Splash.}, {title: Untyped}]"
    result = run("import-cards", "-", "--json", text=database)
    imported = json.loads(result.stdout)
    assert (result.exit_code, imported["imported"], len(imported["problems"])) == (0, 1, 1)
    assert "One card was imported." in run("import-cards", "-", text=database).stdout
    assert "Line 1: Wet Boots is not automated yet." in run("deck", "check", "-", text="1 Wet Boots").stdout
