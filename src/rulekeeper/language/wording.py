"""Turns messages and errors into sentences."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rulekeeper.core.cards import Card, Listed
from rulekeeper.core.errors import InputError, RulekeeperError
from rulekeeper.core.locales import system_language
from rulekeeper.core.messages import Message
from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.faults import WordingFault
from rulekeeper.language.names import Name, filled, numbered, read_name, slot
from rulekeeper.language.sources import sources

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "fr", "hr")

_NAMING = ("card", "other", "player", "opponent")


class Wording:
    def __init__(self, lang: str = "en", game: str = "") -> None:
        if lang not in LANGUAGES:
            raise InputError(Message("unknown-language", typed=lang), typed=lang, among=LANGUAGES)
        self.lang = lang
        self.game = game

    def has(self, id: str) -> bool:
        return id in sources(self.lang, self.game)

    def fields(self, id: str) -> set[str]:
        """The arguments that a message asks for."""
        return set(re.findall(r"\$(\w+)", sources(self.lang, self.game)[id]))

    def say(self, message: Message) -> str:
        """The sentence. A message that is missing shows as its id, with a warning."""
        if not self.has(message.id):
            warnings.warn(f"{self.lang}: there is no message {message.id}", WordingFault, stacklevel=2)
            return message.id
        if not message.args:
            return _formatted(self.lang, self.game, message.id)
        args = {key: arg if type(arg) in (str, int, Name) else self._arg(arg) for key, arg in message.args.items()}
        source = sources(self.lang, self.game)[message.id]
        if "text" in args and "$sentence" in source:
            quoted = message.args["text"]  # the same, with its capital and its full stop
            args["sentence"] = self.paragraphs([quoted]) if isinstance(quoted, Phrase) else args["text"]
        # Names go in afterwards, to suit the words before them. So do very long arguments, which Fluent refuses.
        late = {
            key: arg
            for key, arg in args.items()
            if isinstance(arg, str) and (len(arg) > 2000 or (key in _NAMING and f"${key} ->" not in source))
        }
        text = _formatted(self.lang, self.game, message.id, **args | {key: slot(key) for key in late})
        return filled(text, late, self.lang) if late else text

    def phrase(self, phrase: Phrase) -> str:
        """A piece of card text, to stand within a sentence."""
        from rulekeeper.language.cards.text import word_phrase

        return word_phrase(phrase, self.lang, self.game)

    def paragraphs(self, phrases: Iterable[Phrase]) -> str:
        """Card text in whole sentences, a paragraph to a line."""
        from rulekeeper.language.cards.text import word_paragraphs

        return word_paragraphs(phrases, self.lang, self.game)

    def card_text(self, card: Card) -> str:
        """What a player reads on it: what the engine does, or the user's own text for a card that is not automated."""
        if isinstance(card, Listed):
            return card.texts[self.lang]
        return self.paragraphs(card.phrases()) if card.automated else card.own_text

    def name(self, name: str) -> str:
        """Titles stay as they are. What has no title, such as "Province B1", is the message `name-province`."""
        number, untitled = read_name(name)
        if not self.has(untitled.id):
            return name
        ids = (id for id in (untitled.id, f"{untitled.id}-within") if self.has(id))
        return numbered(Name(*(self.say(Message(id, **untitled.args)) for id in ids)), number)

    def card_note(self, note: str) -> str:
        """A doubt about a card: the message `note-<note>`, or the sentence itself if an older import stored one."""
        return self.say(Message(f"note-{note}")) if self.has(f"note-{note}") else note

    def word(self, word: str) -> str:
        """A zone, phase or other game word: the message `word-<word>` if there is one, else the word."""
        id = "word-" + re.sub(r"[ _]", "-", word.lower()).replace("'", "")
        return self.say(Message(id)) if self.has(id) else word

    def fact(self, *path: str) -> str:
        """The label of a fact. `health`, `mainframe` is `fact-health-mainframe`, or else a label for each key."""
        id = "fact-" + "-".join(path)
        for spelt in (id, id.replace("_", "-")):
            if self.has(spelt):
                return self.say(Message(spelt))
        return " ".join(map(self.fact, path)) if len(path) > 1 else self.word(path[0]).replace("_", " ")

    def listed(self, things: Iterable[object], joint: str = "and") -> str:
        *most, last = [str(self._arg(thing)) for thing in things] or [self.say(Message("nothing"))]
        return self.say(Message(f"list-{joint}", most=", ".join(most), last=last)) if most else last

    def error(self, error: RulekeeperError) -> str:
        """The place, the cause and the nearest valid words, on one line; then a line for each detail."""
        return "\n  ".join([self._headline(error), *map(self.error, error.details)])

    def _headline(self, error: RulekeeperError) -> str:
        text = self.say(error.message)
        if error.among:
            near = [Message("quoted", text=word) for word in nearest(error.typed, error.among)]
            text += " " + self.say(Message("did-you-mean", words=self.listed(near, "or")))
        file, line = error.place.file, error.place.line
        if line:
            return self.say(Message("at-file-line" if file else "at-line", file=file, line=str(line), text=text))
        return self.say(Message("at-file", file=file, text=text)) if file else text

    def _arg(self, arg: object) -> object:
        if isinstance(arg, Message):
            return self.say(arg)
        if isinstance(arg, Phrase):
            return self.phrase(arg)
        if isinstance(arg, list | tuple):
            return self.listed(arg)
        if isinstance(arg, bool):
            return "yes" if arg else "no"
        return arg if isinstance(arg, int | float) else str(arg)


def nearest(typed: str, among: Iterable[str], most: int = 3) -> list[str]:
    """The nearest word, and any others that are nearly as near."""
    from rapidfuzz import fuzz, process, utils

    words = sorted(set(among))
    typed = utils.default_process(typed[:200])
    scored = [
        (max(score, fuzz.WRatio(typed, word, processor=utils.default_process) - 10), word)
        for word, score, _ in process.extract(
            typed, words, scorer=fuzz.ratio, processor=utils.default_process, limit=None
        )
    ]
    scored.sort(key=lambda found: -found[0])
    return [word for score, word in scored[:most] if score >= scored[0][0] - 4]


def locale_language() -> str:
    """The language of the user's locale, if it is one of ours, and otherwise English."""
    return language if (language := system_language()) in LANGUAGES else "en"


@lru_cache(maxsize=4096, typed=True)
def _formatted(lang: str, game: str, id: str, /, **args: object) -> str:
    bundle = _bundle(lang, game)
    if not bundle.has_message(id):
        from fluent.runtime import FluentResource

        # Parsing all messages would take longer than answering a question, so each waits until used.
        bundle.add_resource(FluentResource(sources(lang, game)[id]))
    pattern = bundle.get_message(id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, args)
    for error in errors:
        warnings.warn(f"{lang}: {error}, in the message {id}", WordingFault, stacklevel=2)
    return str(text)


@cache
def _bundle(lang: str, game: str) -> FluentBundle:
    from fluent.runtime import FluentBundle

    return FluentBundle([lang], use_isolating=False)
