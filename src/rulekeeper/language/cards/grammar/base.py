"""What the grammar of a language must do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from rulekeeper.language.cards.said import NounPhrase, Said, Tags

# By section and dictionary form, what the rules of the language cannot tell of a word.
Lexicon = dict[str, dict[str, dict[str, str]]]


@dataclass(slots=True)
class Clause:
    """`mood` is one of `MOODS`, or "result" for an order that somebody else carries out."""

    subject: Said
    verb: str
    thing: Said | None
    mood: str
    negated: bool
    main: bool  # no conjunction stands just before it
    passive: bool
    identity: bool  # "be" is followed by a noun
    fronted: bool  # an order comes just after a word such as "or"
    shared: bool = False  # its subject and "cannot" are those of the clause before
    chooser: Said | None = None  # of an infinitive that must say "may" itself, for its clitics to go before that


class Grammar(ABC):
    be: str
    singular_they = False
    shares_cannot = False
    clitics_second = False  # they lean on the word that joins their clause, and so never follow a comma
    lacks_first = False  # "without Followers" goes next to its noun, or it would seem to be about a place
    figures_first = False  # "with 4F or less" goes next to its noun, for the same reason
    moods_apart = False  # a bare "and" or "or" cannot join an order to a statement
    orders_spelt = False  # among options that another player picks from, an order becomes "you bow it"
    drops_subject = False  # a player who does several things in a row is named once
    agrees_with_nearest = False  # a verb takes the gender of the last of the subjects that "or" joins
    nor = "or"  # the joint of the verbs that share a "cannot"

    def __init__(self, lexicon: Lexicon) -> None:
        self.nouns = lexicon["nouns"]
        self.adjectives = lexicon["adjectives"]
        self.verbs = lexicon["verbs"]

    @abstractmethod
    def noun_phrase(self, phrase: NounPhrase) -> Said: ...

    @abstractmethod
    def adjective(self, word: str, head: Said) -> str: ...

    @abstractmethod
    def clause(self, clause: Clause) -> str: ...

    @abstractmethod
    def you(self, case: str) -> Said: ...

    @abstractmethod
    def pronoun(self, head: Said, tags: Tags) -> Said | None:
        """None where a pronoun would not do. The tags `subject`, `object` and `owner` say where it stands."""

    @abstractmethod
    def relative(self, head: Said) -> Said:
        """The subject of a relative clause."""

    def antecedent(self, head: Said) -> Said:
        """What the words after a noun agree with."""
        return head

    def understood(self, subject: Said) -> Said:
        """The subject of a clause that shares it with the one before."""
        return replace(subject, text="")

    def join(self, pieces: list[Said]) -> str:
        return "".join([piece.text for piece in pieces])


def marked(noun: str) -> list[tuple[str, str]]:
    """The words of a noun, each with its mark: `*` for the head, `~` for an adjective that agrees, or none.

    A noun of one word is its own head.
    """
    if " " not in noun and noun[-1] != "*":
        return [(noun, "*")]
    return [(word[:-1], word[-1]) if word[-1] in "*~" else (word, "") for word in noun.split(" ")]


def head_of(noun: str) -> str:
    """Its entry in the lexicon: the head, or the whole of a noun that never inflects."""
    return next((word for word, mark in marked(noun) if mark == "*"), noun)


def in_order(particle: str, thing: Said) -> tuple[str, str]:
    """What completes a verb, such as "into play", comes after a short object and before a long one."""
    return (particle, thing.text) if thing.heavy or thing.text.count(" ") > 2 else (thing.text, particle)


def numeral(phrase: NounPhrase, spelt: str) -> str:
    """In digits, but as one of the words `spelt`, from two up, where a figure such as "2F" would follow."""
    if phrase.count is None:
        return ""
    names = spelt.split()
    crowded = any(label[0] in "+-0123456789" for label in phrase.labels)
    return names[phrase.count - 2] if crowded and 2 <= phrase.count < len(names) + 2 else str(phrase.count)
