"""Finds the cards that a query asks for."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from rulekeeper import games
from rulekeeper.core.card_files import write_card
from rulekeeper.core.cards import Card
from rulekeeper.core.errors import InputError
from rulekeeper.core.messages import Message
from rulekeeper.core.names import fold
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.core.values import wrap
from rulekeeper.decks.card_fields import PROSE, Value, Vocabulary, fields_of, truth, value_names
from rulekeeper.decks.catalogue import all_cards, all_names, find_card
from rulekeeper.decks.queries import Term, read_query
from rulekeeper.language.wording import Wording

Found = list[tuple[Ruleset, Card]]
Test = Callable[[str, Card], bool]

_COMPARISONS = {":": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_LABELS = ("type", "factions", "keywords", "attack_type")  # a plain word is looked for in these too
_MISSPELT = 75  # the least likeness of two words, out of 100


def find_cards(query: str = "", game: str | None = None, lang: str = "en") -> list[dict[str, Any]]:
    """The cards that match a query such as `type:character cost<=2 draw`, as `rulekeeper cards --json` gives them.

    Raises InputError for a field or a value that no card has.
    """
    rulesets = [games.ruleset(name) for name in ([game] if game else games.NAMES)]
    found = search_cards(rulesets, query if isinstance(query, str) else wrap(query).text(), Wording(lang).lang)
    return [describe_card(ruleset, card, lang) for ruleset, card in found]


def card_source(name: str, game: str | None) -> str:
    """The file of the card with this name, or of the only one that the words find."""
    rulesets = [games.ruleset(one) for one in ([game] if game else games.NAMES)]
    if not name.strip():
        raise InputError(Message("card-source-needs-name"))
    named = [(ruleset, card) for ruleset in rulesets if (card := find_card(ruleset, name))]
    if not named and len(found := search_cards(rulesets, name)) == 1:
        return card_source(found[0][1].name, found[0][0].name)
    if not named:
        names = [known for ruleset in rulesets for known in all_names(ruleset).values()]
        raise InputError(Message("unknown-card", typed=name[:80]), typed=name, among=names)
    return write_card(named[0][1], named[0][0].name)


def describe_card(ruleset: Ruleset, card: Card, lang: str = "en") -> dict[str, Any]:
    wording = Wording(lang, ruleset.name)
    return {
        "name": card.name,
        "game": ruleset.name,
        "type": card.type,
        "automated": card.automated,
        "text": wording.card_text(card),
        **({} if lang == "en" else {"english": Wording("en", ruleset.name).card_text(card)}),
        **card.figures(),
        "notes": list(map(wording.card_note, card.notes)),
    }


def search_cards(rulesets: Iterable[Ruleset], query: str, lang: str = "en") -> Found:
    """The cards that pass every term. Those that have the query's words in their name come first."""
    cards = [(ruleset, card) for ruleset in rulesets for card in all_cards(ruleset)]
    terms = read_query(query)
    plain = [term for term in terms if not term.field and not term.negated]
    others = [term for term in terms if term not in plain]
    vocabulary = Vocabulary((ruleset.name, card) for ruleset, card in cards if others)
    # Text is dear to word, so it is looked at last.
    for _, test in sorted((_test(term, vocabulary, lang) for term in others), key=lambda made: made[0]):
        cards = [(ruleset, card) for ruleset, card in cards if test(ruleset.name, card)]
    typed, words = " ".join(term.values[0] for term in plain), [_phrase(term.values[0]) for term in plain]
    wholes = {ruleset: ruleset.name_key(typed) for ruleset in {ruleset for ruleset, _ in cards}}
    ranked = []
    for ruleset, card in cards:
        name, key, whole = fold(card.name), ruleset.name_key(card.name), wholes[ruleset]
        if whole in key or all(fold(word) in name for word in words):
            ranked.append((int(key != whole), name, ruleset, card))
        elif all(_has_word(ruleset.name, card, word, lang) for word in words):
            ranked.append((2, name, ruleset, card))
    return [(ruleset, card) for _, _, ruleset, card in sorted(ranked, key=lambda found: found[:2])]


def respelt(rulesets: Iterable[Ruleset], query: str, lang: str = "en") -> str:
    """For a query that finds nothing: the same with its misspelt words put right, if that finds something."""
    from rapidfuzz import fuzz, process

    rulesets = list(rulesets)
    cards = [(ruleset.name, card) for ruleset in rulesets for card in all_cards(ruleset)]
    known = {fold(word): word for _, card in cards for word in re.findall(r"\w+", card.name.lower())}
    known = {word: word for pair in cards for word in f"{_labels(*pair)} {_text(*pair, lang)}".split()} | known
    mended = []
    for term in read_query(query):
        word = "" if term.field or term.negated else fold(term.values[0])
        near = process.extractOne(word, sorted(known), scorer=fuzz.ratio, score_cutoff=_MISSPELT) if word else None
        mended.append(known[near[0]] if near and not any(word in other for other in known) else term.typed)
    better = " ".join(mended)
    return better if better.split() != query.split() and search_cards(rulesets, better, lang) else ""


@lru_cache(maxsize=32768)
def _text(game: str, card: Card, lang: str) -> str:
    """A card's text as folded words. No other part of a search reads a card's text."""
    return " ".join(map(fold, Wording(lang, game).card_text(card).split()))


@lru_cache(maxsize=32768)
def _labels(game: str, card: Card) -> str:
    fields = fields_of(game, card)
    return "".join([_label(str(value)) for field in _LABELS for value in fields.get(field, ())])


@lru_cache(maxsize=8192)
def _label(value: str) -> str:
    return "".join(f" {name}" for part in {value, *value.split()} for name in value_names(part))


def _has_word(game: str, card: Card, phrase: str, lang: str) -> bool:
    key = fold(phrase)
    return key in fold(card.name) or f" {key}" in _labels(game, card) or phrase in _text(game, card, lang)


def _phrase(typed: str) -> str:
    return " ".join(filter(None, map(fold, typed.split())))


def _test(term: Term, vocabulary: Vocabulary, lang: str) -> tuple[bool, Test]:
    """Whether a term needs the card's text, and the test that it stands for."""
    field = vocabulary.field(term.field) if term.field else ""
    if not all(term.values or [""]):
        raise InputError(Message("search-no-value", typed=term.typed[:80]))
    if field and field not in PROSE:
        accepts = [_accepting(field, term, typed, vocabulary) for typed in term.values]
        wanted = {value for value in vocabulary.values[field] if any(accept(value) for accept in accepts)}
        lacking = vocabulary.holds(field, bool) and any(truth(typed) is False for typed in term.values)
        absent = (False,) if lacking else ()  # some flags are only written when they are set
        wanted |= set(absent)
        return False, lambda game, card: wanted.isdisjoint(fields_of(game, card).get(field, absent)) == term.negated
    if term.sign != ":":
        raise InputError(Message("search-not-numbers", typed=term.typed[:80], field=field))
    phrases = [_phrase(typed) for typed in term.values]

    def has(game: str, card: Card, phrase: str) -> bool:
        if field == "text":
            return phrase in _text(game, card, lang)
        if field:
            return fold(phrase) in fold(
                card.name if field == "name" else " ".join(map(Wording(lang, game).card_note, card.notes))
            )
        return _has_word(game, card, phrase, lang)

    return field in ("", "text"), lambda game, card: any(has(game, card, one) for one in phrases) != term.negated


def _accepting(field: str, term: Term, typed: str, vocabulary: Vocabulary) -> Callable[[Value], bool]:
    numeric = vocabulary.holds(field, int)
    if numeric and _NUMBER.fullmatch(typed):
        return lambda value: type(value) is int and _COMPARISONS[term.sign](value, int(typed))
    if numeric and (term.sign != ":" or not vocabulary.holds(field, str)):
        raise InputError(Message("search-needs-number", typed=term.typed[:80], field=field))
    if term.sign != ":":
        raise InputError(Message("search-not-numbers", typed=term.typed[:80], field=field))
    if not vocabulary.holds(field, bool):
        return vocabulary.meant(field, typed).__contains__
    if (answer := truth(typed)) is None:
        raise InputError(Message("search-needs-yes-or-no", typed=term.typed[:80], field=field))
    return lambda value: value is answer
