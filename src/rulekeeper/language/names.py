"""Names of cards and players, and how they meet the words of a message."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from rulekeeper.core.messages import Message

NUMBER_SIGN = "\N{NO-BREAK SPACE}#"

_NAME = re.compile(
    rf"""(?: (?P<figures>[+-]?\d+F\S*) \x20 (?:(?P<keywords>.+) \x20)? (?P<type>Personality|Follower|Item)
           | (?P<noun>.*?) (?:\x20 (?P<mark>[AB]\d+))?
         ) (?:{re.escape(NUMBER_SIGN)} (?P<number>\d+))?""",
    re.DOTALL | re.VERBOSE,
)
_SLOT = re.compile(r"\0(\w+)\0")
_FRENCH_LINK = re.compile(r"\b(de|à|(?:lors|puis)?que) $", re.IGNORECASE)
# A seat's letter is spelt out, and "One" begins with the sound of a consonant.
_FRENCH_VOWEL = re.compile(r"(?![AB]$|On(?:c?e)\b)[aeiouàâéèêîô]", re.IGNORECASE)
_FRENCH_CONTRACTIONS = {"de": "du", "De": "Du", "à": "au", "À": "Au"}


class Name(str):
    """What has no title: "Province A3" by itself, but "la province A3" `within` a sentence."""

    within: str

    def __new__(cls, alone: str, within: str = "") -> Name:
        name = super().__new__(cls, alone)
        name.within = within or alone
        return name


@lru_cache(maxsize=4096)
def read_name(name: str) -> tuple[int, Message]:
    """A card's number on the board, and the message that describes it if it has no title.

    The engine's name is the card's key, in no language, and all that a stored game keeps of it.
    """
    found = _NAME.fullmatch(name)
    assert found is not None
    number = int(found["number"] or 0)
    if found["noun"] is not None:
        return number, Message("name-" + found["noun"].lower().replace(" ", "-"), mark=found["mark"] or "")
    id = "name-created" if found["keywords"] else "name-created-plain"
    return number, Message(id, figures=found["figures"], keywords=found["keywords"] or "", type=found["type"])


def within(name: str) -> str:
    return name.within if isinstance(name, Name) else name


def numbered(name: str, number: int = 0) -> str:
    """A card's name, with the number that it bears on the board if it has namesakes there."""
    if not number:
        return name
    mark = f"{NUMBER_SIGN}{number}"
    return Name(name + mark, name.within + mark) if isinstance(name, Name) else name + mark


def slot(key: str) -> str:
    """Stands for an argument while its message is formatted."""
    return f"\0{key}\0"


def filled(pattern: str, args: Mapping[str, str], lang: str) -> str:
    """A formatted message, with each slot replaced by its argument."""
    text, *rest = _SLOT.split(pattern)
    if not text and rest[1:] == [""]:
        return str(args.get(rest[0], pattern))
    for key, after in zip(rest[::2], rest[1::2], strict=True):
        arg = args.get(key, slot(key))
        said = within(arg)
        if isinstance(arg, Name) and (not text or text.endswith((". ", "? "))):
            said = said[0].upper() + said[1:]
        text = (_in_french(text, said) if lang == "fr" else text + said) + after
    return str(text)


def _in_french(before: str, name: str) -> str:
    if not (link := _FRENCH_LINK.search(before)):
        return before + name
    if name.startswith("le ") and link[1] in _FRENCH_CONTRACTIONS:
        return before[: link.start()] + _FRENCH_CONTRACTIONS[link[1]] + name.removeprefix("le")
    if link[1].endswith("e") and _FRENCH_VOWEL.match(name):
        return f"{before[:-2]}’{name}"
    return before + name
