"""From phrases to the text that a player reads."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from functools import lru_cache

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards import clauses, nouns, occurrences, selections
from rulekeeper.language.cards.shapes import shapes_of
from rulekeeper.language.cards.speaker import Speaker
from rulekeeper.language.faults import WordingFault

FUNCTIONS = nouns.FUNCTIONS | selections.FUNCTIONS | clauses.FUNCTIONS | occurrences.FUNCTIONS


@lru_cache(maxsize=32768)
def word_phrase(phrase: Phrase, lang: str, game: str, *tags: str) -> str:
    """As part of a sentence. A phrase that cannot be worded is shown as its script, with a warning."""
    try:
        return Speaker(lang, game, FUNCTIONS).say(phrase, frozenset(tags)).text
    except Exception as error:  # a home-made script may hold a combination that nobody foresaw
        warnings.warn(f"{lang}, {game}: {error}, in {phrase.script}", WordingFault, stacklevel=2)
        return phrase.script


def word_paragraphs(phrases: Iterable[Phrase], lang: str, game: str) -> str:
    """One to a line. Those that say nothing, being there only for the engine, are left out."""
    paragraphs = shapes_of(game).merged(list(phrases))
    lines = [clauses.sentence(word_phrase(phrase, lang, game, "paragraph")) for phrase in paragraphs]
    return "\n".join(filter(None, lines))
