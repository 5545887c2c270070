import json

import pytest
from typer.testing import CliRunner

from rulekeeper.cli import app


def run(*words):
    return CliRunner().invoke(app, ["rules", *words])


def listed(*words):
    result = run(*words, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)["rules"]


def test_json_gives_a_rule_with_its_standing_and_source():
    assert listed("18.5", "--game", "neuroscape") == [
        {
            "id": "§18.5",
            "game": "neuroscape",
            "text": "The copy has the same base RAM cost as the copied character.",
            "standing": "binding",
            "also": [],
            "source": "Encyclopédie, entry 29",
        }
    ]


def test_the_text_is_translated_and_the_standing_in_json_is_not():
    [rule] = listed("hon-3", "--lang", "hr")
    assert "Osobna Čast iznosi 0" in rule["text"]
    assert (rule["standing"], rule["also"]) == ("binding", ["later"])


def test_a_reader_sees_the_rule_how_far_to_trust_it_and_its_source():
    lines = run("6.8", "--lang", "fr").stdout.splitlines()
    assert lines[0] == "§6.8 (neuroscape)"
    assert lines[1].startswith("  Un personnage qui manque de RAM reste en jeu")
    assert lines[2] == "  confirmée · en partie tirée d’un autre moteur · CR 501.2a–b, de seconde main"


def test_the_language_defaults_to_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "Encyclopédie, entrée 29" in run("18.2").stdout


def test_words_need_no_quotes_and_no_accents():
    assert "§18.5" in [rule["id"] for rule in listed("cout", "de", "ram", "de", "base")]


@pytest.mark.parametrize(("options", "games"), [((), {"neuroscape", "l5r"}), (("--game", "L5R"), {"l5r"})])
def test_with_no_words_the_rules_of_the_chosen_games_are_listed(options, games):
    assert {rule["game"] for rule in listed(*options)} == games


def test_finding_nothing_is_an_answer_and_says_what_to_try():
    assert listed("18.99") == []
    result = run("18.99")
    assert result.exit_code == 0
    assert result.stdout.startswith('No rule matches "18.99". Try ')


@pytest.mark.parametrize(("option", "typed", "meant"), [("--game", "neuroscap", "neuroscape"), ("--lang", "fra", "fr")])
def test_an_unknown_game_or_language_is_refused_with_the_nearest(option, typed, meant):
    result = run("18.2", option, typed)
    assert result.exit_code == 2
    assert f'"{typed}"' in result.stderr
    assert f'"{meant}"' in result.stderr
