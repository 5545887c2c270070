"""The little grammar that generated card text needs."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.vocabulary import Node, text_of

_IRREGULAR: Final = {"be": "is", "have": "has", "do": "does", "may": "may"}

_PARTICIPLES: Final = {
    "be": "been",
    "begin": "begun",
    "choose": "chosen",
    "commit": "committed",
    "draw": "drawn",
    "fall": "fallen",
    "get": "had",
    "leave": "left",
    "lose": "lost",
    "pay": "paid",
    "take": "taken",
    "win": "won",
}


def plural(noun: str) -> str:
    return noun[:-1] + "ies" if noun.endswith("y") else noun + "s"


def with_article(phrase: str) -> str:
    vowel = phrase[:1].lower() in "aeio" or (phrase.startswith(("un", "honor")) and not phrase.startswith("unit"))
    return f"{'an' if vowel else 'a'} {phrase}"


def agreeing(subject: str, predicate: str) -> str:
    """A clause, from a predicate that begins with a verb in its plain form."""
    verb, _, rest = predicate.partition(" ")
    if subject == "you" or subject.endswith("Effects of a duel"):
        verb = "are" if verb == "be" else verb
    else:
        verb = _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("ch", "sh", "ss")) else "s")
    return f"{subject} {verb} {rest}".strip()


def perfect(predicate: str) -> str:
    """Turns "be bowed" into "have been bowed"."""
    verb, _, rest = predicate.partition(" ")
    return f"have {_PARTICIPLES.get(verb) or verb.removesuffix('e') + 'ed'} {rest}".strip()


def possessive(phrase: str) -> str:
    if phrase in ("you", "it"):
        return "your" if phrase == "you" else "its"
    return f"{phrase}'" if phrase.endswith(("targets", "cards", "performers")) else f"{phrase}'s"


def quantity(amount: Node | int, thing: str, things: str = "") -> str:
    """Such as "2 cards", or "cards equal to its Chi"."""
    if isinstance(amount, int):
        return f"{amount} {thing if amount == 1 else things or thing}"
    return f"{things or thing} equal to {amount.describe()}"


def how_many(least: Node | int, most: Node | int, unlimited: int) -> str:
    if least == most:
        return text_of(most) if isinstance(most, int) else f"as many as {text_of(most)}:"
    if most == unlimited:
        return "any number of" if least == 0 else f"{text_of(least)} or more"
    return f"up to {text_of(most)}" if least == 0 else f"{text_of(least)} to {text_of(most)}"
