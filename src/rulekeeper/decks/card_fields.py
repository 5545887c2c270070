"""The fields that a query can ask about, and the names that they and their values have in each language."""

from __future__ import annotations

import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rulekeeper import games
from rulekeeper.core.cards import Card, Listed
from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.core.names import fold
from rulekeeper.decks.arcs import ARCS, arc_named
from rulekeeper.decks.conventions import CONVENTIONS
from rulekeeper.language.wording import LANGUAGES, Wording

Value = str | int | bool
Fields = Mapping[str, tuple[Value, ...]]

PROSE = ("name", "text", "notes")  # searched for words, where the other fields are compared with values
FLAGS = "is"
_ALWAYS = (*PROSE, "set", "legal", FLAGS)
_ANY_DECK = ("open", "constructed")


@lru_cache(maxsize=32768)
def fields_of(game: str, card: Card) -> Fields:
    """A card's figures, and the same again under the names by which players would look for them."""
    figures = {
        "game": game,
        "automated": card.automated,
        "home_made": card.home_made,
        **card.figures(),
        "type": card.type,
    }
    fields = {key: _values(figure) for key, figure in figures.items()}
    fields["set"] = (card.set_name,) if card.set_name else ()
    conventions = CONVENTIONS[game]
    flags = tuple(key for key, figure in figures.items() if figure is True)
    fields[FLAGS] = flags
    fields["keywords"] = fields.get("keywords", ()) + tuple(
        flag for flag in flags if flag not in ("automated", "home_made")
    )
    fields["type"] += fields.get("subtype", ()) + fields.get("tags", ())
    fields["cost"] = fields.get(conventions.cost, ())
    fields["factions"] = fields.get(conventions.faction, ())
    # A token is legal nowhere, and a card that names no arc everywhere.
    if card.section if isinstance(card, Listed) else games.ruleset(game).section_of(card):
        fields["legal"] = (*(fields.get("legal") or (ARCS if "legal" in figures else ())), *_ANY_DECK)
    return fields


def _values(figure: object) -> tuple[Value, ...]:
    if isinstance(figure, dict):
        return (sum(figure.values()), *(key for key, count in figure.items() if count))
    if isinstance(figure, (list, tuple)):
        return tuple(figure)
    return (figure,) if isinstance(figure, (str, int)) else ()


class Vocabulary:
    """The fields of some cards, and how many of the cards have each value."""

    def __init__(self, cards: Iterable[tuple[str, Card]]) -> None:
        self.values: dict[str, Counter[Value]] = defaultdict(Counter, {field: Counter() for field in _ALWAYS})
        alike = Counter(item for game, card in cards for item in fields_of(game, card).items())
        for (field, values), count in alike.items():
            for value in set(values):
                self.values[field][value] += count

    def field(self, typed: str) -> str:
        fields, key = sorted(self.values), fold(typed)
        found = [field for field in fields if key in (fold(field), fold(field).removesuffix("s"))]
        found += [field for field in fields if key in _field_names(field)]
        if not found:
            message = Message("search-unknown-field", typed=typed[:80], fields=fields)
            raise InputError(message, typed=typed, among=fields)
        return found[0]

    def holds(self, field: str, kind: type) -> bool:
        return any(type(value) is kind for value in self.values[field])

    def meant(self, field: str, typed: str) -> set[Value]:
        """The values with this name; else those with it as a word, as `Crab Clan` has `crab`; else as a start."""
        known = [value for value in self.values[field] if isinstance(value, str)]
        if field == "legal" and (arc := arc_named(typed)):
            return {arc}
        key = fold(typed)
        found = (
            [value for value in known if key in value_names(value)]
            or [value for value in known if any(key in value_names(word) for word in value.split())]
            or [value for value in known if key and fold(value).startswith(key)]
        )
        if not found:
            names = [name for value in known for name in (value, *_synonyms()["values"].get(fold(value), ()))]
            message = Message("search-unknown-value", typed=typed[:80], field=field)
            raise InputError(message, typed=typed, among=names)
        return set(found)


def truth(typed: str) -> bool | None:
    return next((answer for answer, word in ((True, "yes"), (False, "no")) if fold(typed) in value_names(word)), None)


@lru_cache(maxsize=8192)
def value_names(value: str) -> frozenset[str]:
    """A value in every language, folded."""
    names = [value, *_synonyms()["values"].get(fold(value), ()), *(wording.word(value) for wording in _wordings())]
    return frozenset(map(fold, names))


@cache
def _field_names(field: str) -> frozenset[str]:
    names = [*_synonyms()["fields"].get(field, ()), *(wording.fact(field) for wording in _wordings())]
    return frozenset(map(fold, names))


@cache
def _wordings() -> list[Wording]:
    return [Wording(lang, game) for lang in LANGUAGES for game in games.NAMES]


@cache
def _synonyms() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("synonyms.toml").read_text(encoding="utf-8"))
