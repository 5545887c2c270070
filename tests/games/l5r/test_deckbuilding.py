from dataclasses import replace

import pytest

from rulekeeper.core.cards import DeckEntry
from rulekeeper.core.engine.chance import seeded
from rulekeeper.core.errors import InputError
from rulekeeper.core.settings import complete
from rulekeeper.core.values import wrap
from rulekeeper.games.l5r import RULESET
from rulekeeper.games.l5r.cards import named
from rulekeeper.games.l5r.model.terms import CARD_TYPES


def personality(name, *keywords):
    return RULESET.make_card(name, wrap({"type": "personality", "keywords": keywords}))


def problems_with(*cards, without="", arc="samurai"):
    """What is wrong with the Crane deck once these (card, count) pairs are added."""
    deck = RULESET.deck("crane")
    added = [DeckEntry(card, count, RULESET.section_of(card) or "fate", 7) for card, count in cards]
    entries = [entry for entry in deck.entries if entry.card.name != without] + added
    return [(one.code, one.cite) for one in RULESET.check_deck(replace(deck, entries=tuple(entries), arc=arc))]


@pytest.mark.parametrize("name", RULESET.deck_names)
def test_a_built_in_deck_is_legal_in_its_edition_and_led_by_its_clan(name):
    deck = RULESET.deck(name)
    clan, _, arc = name.partition("-")
    assert RULESET.check_deck(deck) == []
    assert RULESET.settings_for([deck, deck]) == {"edition": arc or "samurai"}
    assert f"{clan.title()} Clan" in deck.cards("stronghold")[0].keywords


def test_random_decks_are_legal_and_hold_cards_of_every_type():
    decks = [RULESET.random_deck(seeded(seed)) for seed in range(20)]
    assert [problem.code for deck in decks for problem in RULESET.check_deck(deck)] == []
    assert {entry.card.type for deck in decks for entry in deck.entries} | {"ancestor"} == set(CARD_TYPES)


def test_every_broken_rule_is_reported_at_once():
    assert problems_with((named("Ambush"), 4), (named("Ring of Air"), 2), without="Marketplace") == [
        ("dynasty-size", "DECK-1"),
        ("copies", "DECK-2"),
        ("unique", "DECK-2"),
    ]


def test_a_deck_has_exactly_one_stronghold():
    assert problems_with(without="Shizuka Toshi") == [("stronghold", "DECK-1")]
    assert problems_with((named("Kyuden Asako"), 1)) == [("stronghold", "DECK-1")]


def test_a_deck_with_no_stronghold_cannot_be_played():
    deck = RULESET.deck("crane")
    with pytest.raises(InputError):
        RULESET.settings_for([deck, replace(deck, entries=deck.entries[1:])])


def test_a_card_must_be_legal_in_the_decks_arc():
    assert problems_with((named("Akodo Senichi"), 1)) == [("arc", "DECK-1")]
    assert problems_with((named("Akodo Senichi"), 1), arc="open") == []


def test_a_card_may_raise_its_own_limit():
    assert problems_with((RULESET.make_card("Shadow", wrap({"type": "strategy", "copy_limit": 6})), 6)) == []


def test_experience_levels_are_separate_cards_and_a_soul_is_not():
    elder = (personality("Elder"), 3)
    assert problems_with(elder, (personality("Elder - exp", "Experienced"), 3)) == []
    assert problems_with(elder, (personality("Heir", "Soul of Elder"), 1)) == [("copies", "DECK-3")]


def test_a_list_starts_with_the_versions_of_the_starting_holdings_that_it_names():
    plain = RULESET.deck("crane-celestial")
    own = [DeckEntry(named(name), 1, "pregame") for name in ("Border Keep - exp2", "Bamboo Harvesters - exp")]
    others = RULESET.deck("spider-celestial")
    listed = replace(others, entries=(*[entry for entry in others.entries if entry.section != "pregame"], *own))
    state = RULESET.start([plain, listed], complete(RULESET, {"edition": "celestial"}), seeded(1))
    holdings = [[state.faces[card].name for card in state.pile(seat, "play")[1:]] for seat in (0, 1)]
    assert holdings == [["Border Keep"], ["Border Keep - exp2", "Bamboo Harvesters - exp"]]
