"""The deck rules (DECK-1 to DECK-4), the built-in decks, and random legal decks."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Final

from rulekeeper.core.cards import Card, Deck, DeckEntry
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.messages import Message
from rulekeeper.core.ruleset import DeckProblem
from rulekeeper.games.l5r.cards import catalogue, named
from rulekeeper.games.l5r.model.figures import PREGAME_TYPES
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import (
    CELESTIAL_ARC,
    DYNASTY,
    DYNASTY_TYPES,
    EVENT,
    FATE,
    FATE_TYPES,
    GOLD,
    PERSONALITY,
    SAMURAI_ARC,
    STRONGHOLD,
)

PREGAME: Final = "pregame"
DECK_SIZE: Final = 40
STARTING_HOLDINGS: Final = ("Border Keep", "Bamboo Harvesters")
_ARCS_WITHOUT_EVENT_LIMIT: Final = ("emperor", "ivory", "twenty festivals", "onyx", "shattered empire", "modern")
_FOLDER: Final = Path(__file__).parent


def section_of(card: Card) -> str:
    assert isinstance(card, Template)
    if card.created:
        return ""
    if card.type in PREGAME_TYPES or card.name.startswith(STARTING_HOLDINGS):
        return PREGAME
    return card.back() or STRONGHOLD


def starting_holdings(deck: Deck) -> list[Template]:
    """The plain ones, unless the list names an experienced version (SET-4)."""
    listed = [card for card in deck.cards(PREGAME) if isinstance(card, Template) and card.automated and card.level]
    return [next((card for card in listed if card.name.startswith(name)), named(name)) for name in STARTING_HOLDINGS]


def check_deck(deck: Deck) -> list[DeckProblem]:
    problems: list[DeckProblem] = []
    strongholds = sum(entry.count for entry in deck.entries if entry.section == STRONGHOLD)
    if strongholds != 1:
        problems.append(DeckProblem("stronghold", Message("deck-strongholds", n=strongholds), "DECK-1"))
    for section in (DYNASTY, FATE):
        size = sum(
            entry.count
            for entry in deck.entries
            if entry.section == section and not entry.card.figures().get("uncounted")
        )
        if size < DECK_SIZE:
            message = Message("deck-too-small", deck=section.capitalize(), n=size, least=DECK_SIZE)
            problems.append(DeckProblem(f"{section}-size", message, "DECK-1"))
    for entry in deck.entries:
        problems += _check_entry(deck, entry)
    return problems + _check_copies(deck)


def _check_entry(deck: Deck, entry: DeckEntry) -> list[DeckProblem]:
    card = entry.card
    assert isinstance(card, Template)
    problems: list[DeckProblem] = []
    if card.legal and deck.arc not in ("", "open") and deck.arc not in card.legal:
        message = Message("deck-wrong-arc", card=card.name, arc=deck.arc.title())
        problems.append(DeckProblem("arc", message, "DECK-1", entry.line))
    if entry.section != section_of(card):
        cite = "DECK-4" if section_of(card) == PREGAME else "DECK-1"
        problems.append(DeckProblem("section", Message("deck-wrong-section", card=card.name), cite, entry.line))
    return problems


def _check_copies(deck: Deck) -> list[DeckProblem]:
    groups: dict[str, list[DeckEntry]] = {}
    for entry in deck.entries:
        assert isinstance(entry.card, Template)
        if entry.section != STRONGHOLD:
            groups.setdefault(_counted_as(entry.card), []).append(entry)
    problems: list[DeckProblem] = []
    for entries in groups.values():
        cards = [entry.card for entry in entries if isinstance(entry.card, Template)]
        count, most = sum(entry.count for entry in entries), min(_most_copies(card, deck.arc) for card in cards)
        if count > most:
            names = list(dict.fromkeys(card.name for card in cards))
            message = Message("deck-too-many-copies", card=names, n=count, most=most)
            code = "unique" if any("Unique" in card.keywords for card in cards) else "copies"
            problems.append(DeckProblem(code, message, "DECK-3" if len(names) > 1 else "DECK-2", entries[-1].line))
    return problems


def _most_copies(card: Template, arc: str) -> int:
    """From Emperor Edition on, an Event is limited like any other card."""
    is_freed = card.type == EVENT and arc in _ARCS_WITHOUT_EVENT_LIMIT and "Unique" not in card.keywords
    return max(card.copies, 3) if is_freed else card.copies


def built_in_deck(name: str) -> Deck:
    lines = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    counted = [line.split(" ", 1) for line in lines if line[:1].isdigit()]
    return _deck(name, [(named(title), int(count)) for count, title in counted], name.partition("-")[2] or SAMURAI_ARC)


def _deck(name: str, cards: list[tuple[Template, int]], arc: str) -> Deck:
    return Deck("l5r", name, tuple(DeckEntry(card, count, section_of(card)) for card, count in cards), arc)


def random_deck(chance: Chance) -> Deck:
    """A Stronghold, Gold, Personalities mostly of its clan, and anything else that is legal in one arc."""
    arc = chance.pick([SAMURAI_ARC, CELESTIAL_ARC])
    pool = _legal_in(arc)
    stronghold = named(chance.pick([card for card in pool if card.type == STRONGHOLD]).name)
    dynasty = [card for card in pool if card.type in DYNASTY_TYPES]
    personalities = [card for card in dynasty if card.type == PERSONALITY]
    own = [card for card in personalities if not stronghold.keywords.isdisjoint(_words(card, "keywords"))]
    counts = {stronghold: 1}
    _add(chance, counts, [card for card in dynasty if card.figures().get(GOLD)], 14)
    _add(chance, counts, own, 12)
    _add(chance, counts, [card for card in personalities if "Loyal" not in _words(card, "keywords")], 8)
    _add(chance, counts, [card for card in dynasty if card.type != PERSONALITY], 4)
    _add(chance, counts, dynasty, 1 + DECK_SIZE - sum(count for card, count in counts.items() if not card.uncounted))
    _add(chance, counts, [card for card in pool if card.type in FATE_TYPES], DECK_SIZE)
    return _deck("random", list(counts.items()), arc)


def _add(chance: Chance, counts: dict[Template, int], cards: list[Card], wanted: int) -> None:
    left = cards.copy()
    while wanted > 0 and left:
        card = named(left.pop(chance.below(len(left))).name)
        if all(_counted_as(other) != _counted_as(card) for other in counts):
            counts[card] = min(wanted, card.copies, 1 + chance.below(3))
            wanted -= 0 if card.uncounted else counts[card]


@cache
def _legal_in(arc: str) -> list[Card]:
    listed = catalogue().listing.values()
    return [card for card in listed if arc in _words(card, "legal") and not card.name.startswith(STARTING_HOLDINGS)]


def _words(card: Card, figure: str) -> list[str]:
    words = card.figures()[figure]
    return words if isinstance(words, list) else []


@cache
def _counted_as(card: Template) -> str:
    """Each experience level is a card of its own, and a "Soul of X" is the same card as X (DECK-3)."""
    souls = sorted(word for word in card.keywords if word.startswith("Soul of ") and not card.level)
    return souls[0].removeprefix("Soul of ") if souls else card.name
