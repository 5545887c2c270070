"""Finds cards by words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulekeeper.core.cards import Card
from rulekeeper.core.names import fold
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.decks.catalogue import all_cards


def search_cards(rulesets: Iterable[Ruleset], query: str) -> list[tuple[Ruleset, Card]]:
    """The cards that have every word in their name, type, keywords or text. Matches by name come first."""
    words = [fold(word) for word in query.split()]
    ranked = []
    for ruleset in rulesets:
        whole = ruleset.name_key(query)
        for card in all_cards(ruleset):
            name, key = fold(card.name), ruleset.name_key(card.name)
            if key == whole:
                ranked.append((0, ruleset, card))
            elif whole in key or all(word in name for word in words):
                ranked.append((1, ruleset, card))
            elif all(word in f"{name} {_searchable(card)}" for word in words):
                ranked.append((2, ruleset, card))
    ranked.sort(key=lambda found: (found[0], fold(found[2].name)))
    return [(ruleset, card) for _, ruleset, card in ranked]


def describe_card(ruleset: Ruleset, card: Card) -> dict[str, Any]:
    return {
        "name": card.name,
        "game": ruleset.name,
        "type": card.type,
        "automated": card.automated,
        "text": card.shown_text(),
        **card.figures(),
        "notes": list(card.notes),
    }


def _searchable(card: Card) -> str:
    labels = [str(figure) for figure in card.figures().values() if isinstance(figure, str | list | tuple)]
    return " ".join(map(fold, " ".join([card.type, card.shown_text(), *labels]).split()))
