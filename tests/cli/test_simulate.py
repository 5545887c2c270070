import csv
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import rulekeeper
from rulekeeper.cli import app
from rulekeeper.language.wording import LANGUAGES

QUICK = ("--bots", "random", "--seed", "1", "--workers", "1")
BOTS = """
import os, signal

class Faulty:
    def choose(self, view, decision, sample):
        print("thinking")
        return "nonsense" if view["turn"] > 2 else decision.options[0]

class Idle:
    def choose(self, view, decision, sample):
        return decision.options[0]

class Impatient(Idle):
    games = 0
    def __init__(self):
        Impatient.games += 1
        if Impatient.games == 3:
            os.killpg(0, signal.SIGINT)
"""


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def answer(*words, status=0):
    result = run(*words, "--json")
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


def run_apart(*words, **env):
    """In a session of its own, like a command typed at a terminal."""
    env = os.environ | {"PYTHONPATH": str(Path(rulekeeper.__file__).parents[1])} | env
    command = [sys.executable, "-m", "rulekeeper", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, text=True, start_new_session=True)


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture
def card():
    """A card that the `hacker` deck has several of."""
    entries = rulekeeper.load_deck("hacker").entries
    return next(entry.card.name for entry in entries if entry.card.type == "character" and entry.count > 1)


@pytest.mark.parametrize("decks", [("hacker", "corpo"), ("crane", "scorpion")])
def test_every_game_is_accounted_for(decks):
    found = answer("simulate", *decks, "--games", 6, *QUICK)
    [matchup] = found["matchups"]
    assert matchup["decks"] == list(decks)
    assert sum(matchup["wins"]) + matchup["draws"] + matchup["unfinished"] == matchup["games"] == 6
    assert sum(matchup["endings"].values()) == 6
    assert 0 <= matchup["interval"][0] < matchup["interval"][1] <= 1
    assert found["decisions"] > 0 < found["cpu_seconds"]
    assert all(card["played"]["games"] <= card["drawn"]["games"] <= 6 for card in found["cards"])


@pytest.mark.parametrize("decks", [("hacker", "corpo"), ("crane", "scorpion")])
def test_a_seed_gives_the_same_results_whatever_the_workers_and_the_hash_seed(decks):
    def results(workers):
        words = ("simulate", *decks, "--games", 4, "--seed", 7, "--bots", "greedy,random", "--json")
        return json.loads(run_apart(*words, "--workers", workers, PYTHONHASHSEED=workers).stdout) | {"cpu_seconds": 0}

    assert results("1") == results("2")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("decks", [("hacker", "hacker"), ("hacker", "corpo", "dustrunner")])
def test_the_results_are_put_into_words(lang, decks, card):
    shown = run("simulate", *decks, "--games", 2, "--cards", "--lang", lang, *QUICK).stdout
    assert card in shown
    assert not re.search(r"\b(sim|ending)-[a-z]|[{}]", shown)


def test_three_decks_meet_in_every_pair_and_each_game_is_a_row(tmp_path):
    found = answer("simulate", "hacker", "corpo", "dustrunner", "--games", 4, "--csv", tmp_path / "g.csv", *QUICK)
    rows = list(csv.DictReader((tmp_path / "g.csv").read_text().splitlines()))
    assert len(rows) == 12
    assert len(found["matchups"]) == 3
    for matchup in found["matchups"]:
        winners = [row["winner"] for row in rows if [row["deck_a"], row["deck_b"]] == matchup["decks"]]
        assert [winners.count("a"), winners.count("b")] == matchup["wins"]


def test_a_decks_name_stays_text_in_the_report_and_the_spreadsheet(tmp_path):
    pytest.importorskip("matplotlib")
    deck, page, rows = tmp_path / "=1+<b>$x_$[red].txt", tmp_path / "report.html", tmp_path / "games.csv"
    listed = rulekeeper.load_deck("hacker").entries
    deck.write_text("\n".join(f"{entry.count} {entry.card.name}" for entry in listed if entry.section != "sideboard"))
    assert run("simulate", deck, "corpo", "--games", 4, "--report", page, "--csv", rows, *QUICK).exit_code == 0
    html = page.read_text(encoding="utf-8")
    assert "=1+&lt;b&gt;" in html
    assert "<b>" not in html
    assert [source[:10] for source in re.findall(r'(?:src|href)="([^"]*)', html)] == ["data:image"] * 4
    assert ",'=1+" in rows.read_text()


def test_a_broken_game_is_counted_and_saved_and_is_no_draw(own_bots, home):
    found = answer("simulate", "hacker", "corpo", "--games", 2, *QUICK, "--bots", "own_bots:Faulty,random", status=1)
    assert [found["matchups"][0][key] for key in ("games", "errors", "draws", "wins")] == [2, 2, 0, [0, 0]]
    saved = sorted(home.glob("broken/*.json"))
    assert len(saved) == 2
    assert all(any(str(path) in problem and "nonsense" in problem for problem in found["problems"]) for path in saved)
    assert rulekeeper.load_game(saved[0]).view()["turn"] in (3, 4)


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_gives_the_results_so_far(own_bots, workers):
    words = ("simulate", "hacker", "corpo", "--bots", "own_bots:Impatient,random", "--games", 1000, "--csv", "g.csv")
    done = run_apart(*words, "--workers", workers, "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["interrupted"]) == (130, True)
    assert "Traceback" not in done.stderr
    rows = Path("g.csv").read_text().splitlines()[1:] if Path("g.csv").exists() else []
    assert len(rows) == found["matchups"][0]["games"]
    assert len(rows) == 2 if workers == 1 else len(rows) <= 4


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["hacker"], "at least two decks"),
        (["hacker", "crane"], "different games"),
        (["hacker", "corpo", "--bots", "gredy"], 'Did you mean "greedy"'),
        (["hacker", "corpo", "--bots", "random,random,random"], "one name, or two"),
        (["hacker", "corpo", "--bots", "no_such_module:Bot"], "cannot be imported"),
        (["hacker", "corpo", "--bots", "own_bots:Idel"], 'Did you mean "Idle"'),
        (["hacker", "corpo", "--rule", "speed"], "KEY=VALUE"),
        (["hacker", "corpo", "--rule", "speed=3"], '"speed" is not known'),
        (["hacker", "corpo", "--csv", "missing/games.csv"], "folder is missing"),
        (["hacker", "corpo", "--report", "."], "is a folder"),
        (["hacker", "corpo", "--report", "out", "--csv", "out"], "would be overwritten"),
    ],
)
def test_unusable_input_is_refused_before_any_game(words, complaint, own_bots):
    result = run("simulate", *words)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_every_switch_can_be_set_to_each_of_its_values():
    for deck in ("hacker", "crane"):
        for switch in rulekeeper.games.ruleset(rulekeeper.load_deck(deck).game).switches:
            value = switch.values[-1]
            written = ",".join(value) if isinstance(value, tuple) else value
            found = answer("simulate", deck, deck, "--games", 1, "--rule", f"{switch.name}={written}", *QUICK)
            assert found["matchups"][0]["games"] == 1


def test_a_card_swapped_for_itself_gives_the_very_same_games(card):
    found = answer(
        "compare", "hacker", "--swap", f"{card}={card}", "--against", "corpo", "hacker", "--games", 5, *QUICK
    )
    assert (found["pairs"], found["difference"], found["verdict"]) == (10, 0, "too-close")
    assert found["games_needed"] > 5


def test_a_deck_is_worse_with_its_characters_swapped_for_a_card_that_it_cannot_play():
    entries = rulekeeper.load_deck("hacker").entries
    factions = {faction for entry in entries for faction in entry.card.factions}
    cards = rulekeeper.games.ruleset("neuroscape").cards().values()
    dead = next(card.name for card in cards if card.automated and set(dict(card.requirement)) - factions)
    swaps = [f"--swap={entry.card.name}={dead}" for entry in entries if entry.card.type == "character"]
    found = answer("compare", "hacker", *swaps, "--against", "corpo", "--games", 16, *QUICK, "--bots", "greedy,random")
    assert found["verdict"] == "worse"
    assert found["interval"][1] < 0
    assert any(f"never used {dead}" in problem for problem in found["problems"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_comparison_is_put_into_words(lang, card):
    shown = run(
        "compare", "hacker", "--swap", f"1 {card}={card}", "--against", "corpo", "--games", 2, *QUICK, "--lang", lang
    )
    assert f"1 × {card}" in shown.stdout
    assert not re.search(r"\bcompare-[a-z]|[{}]", shown.stdout)


@pytest.mark.parametrize(
    ("swap", "complaint"),
    [
        ("{card}", "OUT=IN"),
        ("{card}={card}zz", "Did you mean"),
        ("9 {card}={card}", "number of copies"),
        ("{card}=Basic RAM", "another section"),
        ("Alice, Dreamwalker={card}", "is not in"),
    ],
)
def test_an_impossible_swap_is_refused(swap, complaint, card):
    result = run("compare", "hacker", "--swap", swap.format(card=card), "--against", "corpo")
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_a_deck_with_no_stronghold_is_refused_in_words(tmp_path):
    (path := tmp_path / "homeless.txt").write_text("3 Hida Daizu\n3 Refugees\n", encoding="utf-8")
    result = run("simulate", path, "crab")
    assert result.exit_code == 2
    assert "exactly one Stronghold" in result.stderr
