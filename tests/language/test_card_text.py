"""Every card and every word of a vocabulary is worded in all three languages. A `WordingFault` fails any test."""

import re

import pytest

from rulekeeper import games
from rulekeeper.language.cards.messages import card_sources, variants
from rulekeeper.language.wording import LANGUAGES, Wording
from tests.language.scripts import Scripts

# The smallest words of English, which are in no keyword. Titles, and text in quotes, are taken out first.
ENGLISH = re.compile(r"\b(the|your|you|this|that|with|each|and|is|it|of|if|from|card|cards|target|may|until|after)\b")
RAW = re.compile(r"[a-z]_[a-z]|\w\(|[{}$]|\bNone\b|[*~]")
GAP = re.compile(r"  | [,.]")


def faults(text, lang, script):
    for quoted in sorted(re.findall(r"""["']([^"']+)["']""", script), key=len, reverse=True):
        text = text.replace(quoted, "Title")
    return RAW.findall(text) + (ENGLISH.findall(text) if lang != "en" else [])


@pytest.mark.parametrize("game", games.NAMES)
def test_every_word_of_the_vocabulary_is_worded(game):
    scripts = Scripts(games.ruleset(game).reader(), seed=1)
    assert scripts.unbuilt == []
    wrong = {
        text: faults(text, lang, phrase.script)
        for phrase in {node.phrase() for node in scripts.every_word()}
        for lang in LANGUAGES
        if faults(text := Wording(lang, game).phrase(phrase), lang, phrase.script)
    }
    assert not wrong, wrong


@pytest.mark.parametrize("game", games.NAMES)
def test_every_card_is_worded(game):
    wrong = {}
    for card in games.ruleset(game).cards().values():
        script = " ".join(phrase.script for phrase in card.phrases())
        for lang in LANGUAGES:
            wording = Wording(lang, game)
            text = wording.card_text(card)
            if faults(text, lang, script) or GAP.search(text) or (script and not text):
                wrong[card.name, lang] = text
            assert all(wording.card_note(note) != note for note in card.notes)
    assert wrong == {}


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_message_of_card_text_is_valid_fluent(lang, game):
    assert all(variants(lang, game, id) for id in card_sources(lang, game))


# Fields that change nothing that a player needs to read.
UNSAID = {
    "l5r": {
        *("Choose.ref", "Performer.ref", "Some.ref", "Target.ref", "Dishonor.any_zone", "Rehonor.any_zone"),
        *("Lasting.postponing", "NameCard.whose", "Produce.optional", "Provided.rule", "Stat.last_known"),
    },
    "neuroscape": {"Target.second"},
}


@pytest.mark.parametrize("game", games.NAMES)
def test_no_field_of_a_node_goes_unsaid(game):
    """A field that is added to a node must show in its text, in every language."""
    scripts = Scripts(games.ruleset(game).reader(), seed=1)
    wordings, unsaid = [Wording(lang, game) for lang in LANGUAGES], set()
    for word, field, pairs in scripts.with_and_without_each_field():
        for one, other in pairs:
            unsaid.add(f"{word}.{field}")
            if all(wording.phrase(one.phrase()) != wording.phrase(other.phrase()) for wording in wordings):
                unsaid.remove(f"{word}.{field}")
                break
    assert not unsaid - UNSAID[game], " ".join(sorted(unsaid - UNSAID[game]))


@pytest.mark.parametrize(
    ("lang", "name", "alone", "within"),
    [
        ("en", "1F Follower", "1F Follower", "the 1F Follower"),
        ("fr", "1F Follower", "Follower 1F", "la carte Follower 1F"),
        ("fr", "2F/2C/0PH Spirit Personality", "Personality Spirit 2F/2C/0PH", "la Personality Spirit 2F/2C/0PH"),
        ("fr", "+1F/+0C Item\xa0#2", "Item +1F/+0C\xa0#2", "la carte Item +1F/+0C\xa0#2"),
    ],
)
def test_a_created_card_is_described_in_the_order_of_the_language(lang, name, alone, within):
    said = Wording(lang, "l5r").name(name)
    assert (said, said.within) == (alone, within)
