"""A piece of text with what grammar needs to know of it, and the tags that ask for one form of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache

Tags = frozenset[str]

PLAIN: Tags = frozenset()
CASES = ("nom", "acc", "gen", "dat", "loc", "ins")
DETERMINERS = ("a", "one", "the", "this", "that", "each", "all", "any", "no", "next", "some", "bare")
NUMBERS = ("sg", "pl")
POSITIONS = ("main", "fronted")
MOODS = ("order", "inf", "present", "past", "would", "were", "about", "subj", "may", "cannot", "must")


class WordingError(Exception):
    """A message or a lexicon entry is missing or wrong."""


@dataclass(slots=True)
class Said:
    text: str
    gender: str = ""  # m, f or n; none for text that is not a noun phrase
    plural: bool = False
    person: int = 3
    case: str = "nom"
    count: int | None = None
    determiner: str = ""  # for a grammar in which other words depend on it
    pronoun: bool = False
    relative: bool = False
    negative: bool = False  # its determiner is "no", in a language whose verb must know
    own: bool = False  # as an owner, it is also the subject of its clause
    heavy: bool = False  # words follow its noun
    verbal: bool = False  # it has the mood and the negation that were asked for
    told: bool = False  # it is an order, with no subject
    items: tuple[str, ...] = ()  # of a list, with the words that stand between them
    either: bool = False  # it is clauses joined by "or"
    open: bool = False  # it holds a condition or a choice, which might seem to govern whatever follows


@dataclass(slots=True)
class NounPhrase:
    """`nouns` are alternatives, as are the words within one entry of `adjectives`. `labels` never inflect."""

    nouns: list[str]
    determiner: str = "bare"
    case: str = "nom"
    plural: bool = False
    count: int | None = None
    owner: Said | None = None
    adjectives: list[list[str]] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    keywords: list[tuple[str, ...]] = field(default_factory=list)  # for each label, the alternatives that it lists
    denials: list[str] = field(default_factory=list)  # those of the labels that deny a keyword
    generic: bool = False  # it is the subject of a rule about all such cards
    predicate: bool = False  # it follows "is", and has nothing but labels
    denied: bool = False  # it is the object of a negated verb
    followed: bool = False  # filters come after it

    def label(self, text: str, *keywords: str) -> None:
        self.labels.append(text)
        self.keywords.append(keywords or (text,))


@cache
def tagged(tags: Tags, *more: str) -> Tags:
    """With more tags, each of which displaces any other case, determiner, number, mood or position."""
    for tag in more:
        rivals = next((group for group in (CASES, DETERMINERS, NUMBERS, MOODS, POSITIONS) if tag in group), ())
        tags = tags.difference(rivals) | {tag}
    return tags


@cache
def one_of(tags: Tags, group: tuple[str, ...], default: str) -> str:
    return next((tag for tag in group if tag in tags), default)


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))
