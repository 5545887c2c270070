"""A game's recognisers, and what they need to take phrases apart and make new ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulekeeper.core.script.phrases import Phrase

Recogniser = Callable[[Phrase], Phrase | None]
Merger = Callable[[Phrase, Phrase], Phrase | None]


class Shapes:
    def __init__(self, *bases: Shapes) -> None:
        self.by_word: dict[str, list[Recogniser]] = {}
        self.mergers: list[Merger] = [merger for base in bases for merger in base.mergers]
        for base in bases:
            for word, recognisers in base.by_word.items():
                self.by_word[word] = recognisers + self.by_word.get(word, [])

    def of(self, *words: str) -> Callable[[Recogniser], Recogniser]:
        """Register a recogniser for phrases of these words. The last one registered is tried first."""

        def register(recogniser: Recogniser) -> Recogniser:
            for word in words:
                self.by_word[word] = [recogniser, *self.by_word.get(word, [])]
            return recogniser

        return register

    def pair(self, merger: Merger) -> Merger:
        """Register a recogniser of two effects or paragraphs in a row."""
        self.mergers.append(merger)
        return merger

    def merged(self, phrases: list[Phrase]) -> list[Phrase]:
        """With neighbours made one wherever a recogniser says the two together."""
        merged: list[Phrase] = []
        for phrase in phrases:
            found = (merger(merged[-1], phrase) for merger in self.mergers if merged)
            if both := next(filter(None, found), None):
                merged[-1] = both
            else:
                merged.append(phrase)
        return merged


def shape(word: str, kind: str, /, **parts: object) -> Phrase:
    """A phrase that no script can write. Its message has its word as id."""
    return Phrase(word, kind, parts, f"{word}{parts}" if parts else word, 0, None)


def changed(phrase: Phrase, word: str = "", /, **parts: object) -> Phrase:
    return shape(word or phrase.word, phrase.kind, **{**phrase.parts, **parts})


def part(phrase: Phrase, field: str) -> Any:
    return phrase.parts[field]


def seen_as(value: object, *words: str) -> Phrase | None:
    """The value, or what it is a short form of, if that has one of these words."""
    while isinstance(value, Phrase):
        if value.word in words:
            return value
        value = value.meaning
    return None


def within(value: object) -> Iterator[Phrase]:
    """Every phrase in a value, with short forms spelt out."""
    if isinstance(value, tuple):
        for one in value:
            yield from within(one)
    elif isinstance(value, Phrase):
        yield value
        yield from within(value.meaning or tuple(value.parts.values()))


def mentions(value: object, *words: str) -> bool:
    return any(phrase.word in words for phrase in within(value))


def rewritten(value: Any, replace: Callable[[Phrase], object | None]) -> Any:
    """With something else in place of each phrase for which `replace` gives it."""
    if isinstance(value, tuple):
        return tuple([rewritten(one, replace) for one in value])
    if not isinstance(value, Phrase):
        return value
    if (other := replace(value)) is not None:
        return other
    parts = {name: rewritten(one, replace) for name, one in value.parts.items()}
    if parts == value.parts:
        return value
    return Phrase(value.word, value.kind, parts, f"{value.word}{parts}", 0, rewritten(value.meaning, replace))


def swapped(value: Any, swaps: Mapping[str, object]) -> Any:
    """With other phrases for some bare words."""
    return rewritten(value, lambda phrase: swaps.get(phrase.script))


def filled(phrase: Phrase) -> set[str]:
    return {field for field, value in phrase.parts.items() if value is not None}
