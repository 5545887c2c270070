"""Prompts, options and log lines say what they do, to the player who reads them and in that player's language."""

import random
import re

import pytest

import rulekeeper
from rulekeeper import games
from rulekeeper.core.engine.chance import Chance
from rulekeeper.judge.director import Director
from rulekeeper.language.narration import Narrator
from rulekeeper.language.wording import LANGUAGES, Wording
from rulekeeper.play.chronicle import read_line
from rulekeeper.play.views import text_of
from tests.language.test_card_text import ENGLISH

RAW = re.compile(r"[a-z]_[a-z]|[{}$]|\b(?:log|prompt|option|word)-[a-z]")


def played(game, seed, moves):
    """A game of random decks, at each of its decisions."""
    ruleset, chance, chooser = games.ruleset(game), Chance(seed, 1), random.Random(seed)
    table = rulekeeper.new_game(ruleset.random_deck(chance), ruleset.random_deck(chance), seed=seed)
    for _ in range(moves):
        if table.decision is None:
            return
        yield table._match
        options = table.decision.options
        active = [option for option in options if not option.key.startswith(("pass", "discard-province"))]
        table.choose(chooser.choice(active if active and chooser.random() < 0.85 else options))


def untitled(text, state):
    names = {name for face in state.faces for name in (face.name, *re.findall(r'"([^"]+)"', str(face.phrases())))}
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, "Title")
    return text


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_game_is_worded_throughout(game, seed):
    said = {lang: set() for lang in LANGUAGES}
    for match in played(game, seed, moves=200):
        state, decision = match.moment.state, match.moment.decision
        for lang in LANGUAGES:
            narrator = Narrator(Wording(lang, game), state, decision.seat)
            labels = narrator.options(decision)
            assert len(set(labels)) == len(labels)
            assert not {"Yes", "Oui", "Da"} & set(labels), narrator.prompt(decision)
            said[lang] |= {narrator.prompt(decision), *labels}
    for lang in LANGUAGES:
        lines = [read_line(line, Wording(lang, game), 0) for frame in match.frames() for line in frame["log"]]
        text = untitled("\n".join(said[lang].union(lines)), state)
        assert [line for line in text.splitlines() if RAW.search(line) or (lang != "en" and ENGLISH.search(line))] == []


DOJO = {
    "game": "l5r",
    "cards": {
        "Rival": {"type": "personality", "chi": 3},
        "Envoy": {"type": "personality", "chi": 3, "keywords": ["Courtier"]},
        "Dojo": {
            "type": "holding",
            "does": [
                "Limited(Target(others & personality), TheyMay(chosen_opponent, Dishonor(target),"
                " otherwise=Do(LoseHonor(3, chosen_opponent), GainHonor(1))))"
            ],
        },
    },
    "given": {"A": {"play": ["Dojo", "Envoy"]}, "B": {"play": ["Rival"]}},
    "when": [{"use": "Dojo"}, {"by": "B", "choose": False}],
}


def test_a_choice_is_put_from_the_side_of_the_player_who_makes_it(monkeypatch):
    offered, answer = [], Director._answer

    def listen(director, state, decision):
        if decision.kind == "accept":
            offered.append([Narrator(Wording(lang, "l5r"), state, 1).options(decision) for lang in LANGUAGES])
        return answer(director, state, decision)

    monkeypatch.setattr(Director, "_answer", listen)
    rulekeeper.judge(DOJO)
    assert offered[0] == [
        ["Dishonor Rival", "Lose 3 Honor, and your opponent gains 1 Honor"],
        ["Déshonorez Rival", "Perdez 3 points d’Honneur, puis votre adversaire gagne 1 point d’Honneur"],
        ["Obeščastite kartu Rival", "Izgubite 3 boda Časti, zatim protivnik dobiva 1 bod Časti"],
    ]


def test_stored_text_is_worded_when_read_and_stays_english_if_its_script_no_longer_reads():
    french = Wording("fr", "l5r")
    assert text_of({"text": "Draw a card.", "does": ["Draw()"]}, french) == "Piochez une carte."
    assert text_of({"text": "Draw a card.", "does": ["Retired()"]}, french) == "Draw a card."
    assert text_of({"text": "Draw a card."}, french) == "Draw a card."
    line = {"what": "lasting", "player": 0, "n": 0, "card": ["Dojo", 3], "text": ""}
    for script, quoted in (("Draw()", "piochez une carte"), ("Retired()", "draw a card")):
        assert quoted in read_line(line | {"more": {"text": {"script": script, "text": "draw a card"}}}, french, 0)


def test_what_has_no_title_is_named_in_the_language():
    assert Wording("hr", "l5r").name("Province B1") == "Provincija B1"
    assert Wording("hr", "l5r").name("Hida Kaoru") == "Hida Kaoru"
