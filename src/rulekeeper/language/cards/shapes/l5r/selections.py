"""What every recogniser needs to know of a selection of cards."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.registry import changed, mentions, part, seen_as, shape, swapped

YOU = shape("you", "players")
SELF = shape("self", "cards")
IT = shape("it", "cards")

_SINGLE = (
    *("self", "it", "that_card", "other_card", "that_source", "those_performers", "that_place", "that_origin"),
    *(
        "target",
        "first-target",
        "enemy-target",
        "dead-target",
        "fourth-target",
        "removed-one",
        "sole-target",
        "that-one",
        "that-province",
        "last-bought",
        "last-focused",
        "trigger-card",
        "called",
        "chosen-place",
        "noted-one",
        "drawn-one",
        "titled",
        "last-challenge",
        "discarded-one",
        "destroyed-one",
        "shown-one",
        "bowed-one",
        "ranged-aim",
        "province-of",
        "second_target",
        "third_target",
        "ranged_target",
        "performer",
        "second_performer",
    ),
    *("chosen", "second_chosen", "third_chosen", "found", "created", "winner", "loser", "current_battlefield"),
    *(
        "current-province",
        "origin-province",
        "that-other",
        "stronghold-of",
        "BearerOf",
        "Duelist",
        "PlaceOf",
        "HeldBy",
        "top_card",
    ),
)
SEVERAL = (
    "those-ones",
    "targets",
    "first-targets",
    "second-targets",
    "third-targets",
    "fourth-targets",
    "enemy-targets",
    "other-targets",
    "performers",
    "second-performers",
    "chosen-ones",
    "found-ones",
    "created-ones",
    "group",
    "second_group",
    "seen",
)
_PERSONALITIES = ("samurai", "courtier", "shugenja", "monk", "magistrate")
_ATTACHMENTS = ("follower", "item", "spell")
_TYPES = (
    *("personality", *_ATTACHMENTS, "attachment", "ring", "holding", "region", "strategy", "terrain", "event"),
    *("stronghold", "province", "battlefield"),
)
_IMPLIED = dict.fromkeys(_PERSONALITIES, "personality") | {"lost_with_it": "attachment"}
_ADJECTIVES = (
    *("Keyword", "your", "others", "other", "enemy", "bowed", "unbowed", "attacking", "defending", "opposed"),
    *("honorable", "dishonorable", "human", "dead", "face_up"),
)
_QUALIFIERS = ("With", "Compared", "At", "Beside", "here", "ControlledBy", "Titled")


def is_single(cards: object) -> bool:
    """Whether it names one card."""
    return seen_as(cards, *_SINGLE) is not None or (isinstance(cards, Phrase) and only_one(cards) is not None)


def conjuncts(cards: Phrase) -> list[Phrase]:
    return [one for inner in part(cards, "parts") for one in conjuncts(inner)] if cards.word == "AllOf" else [cards]


def all_of(*parts: Phrase) -> Phrase:
    return parts[0] if len(parts) == 1 else shape("AllOf", "cards", parts=parts or (shape("card", "cards"),))


def controller(parts: list[Phrase]) -> tuple[Phrase | None, list[Phrase]]:
    """Who controls such cards, if that is among the filters, and the other filters."""
    owner = next((one for one in parts if seen_as(one, "ControlledBy")), None)
    found = seen_as(owner, "ControlledBy")
    return found and part(found, "who"), [one for one in parts if one is not owner]


def opposed(parts: list[Phrase]) -> list[Phrase]:
    """The cards that these filters say such cards are opposing."""
    return [part(near, "cards") for one in parts if (near := seen_as(one, "Beside")) and part(near, "side") == "other"]


def same_player(one: object, other: object) -> bool:
    opponents = [found and part(found, "than") for found in (seen_as(one, "Other"), seen_as(other, "Other"))]
    return one == other or (opponents[0] is not None and opponents[0] == opponents[1])


def province(place: Any) -> Any:
    """A place that is meant as a province, and not as its battlefield."""
    if found := seen_as(place, "PlaceOf"):
        return changed(found, "province-of")
    if seen_as(place, "that_place"):
        return shape("that-province", "cards")
    if seen_as(place, "that_origin"):
        return shape("origin-province", "cards")
    return shape("current-province", "cards") if seen_as(place, "current_battlefield") else place


def about(effect: object, cards: Phrase) -> object:
    """An effect or amount that is worked out for each card, when there is only this one."""
    return swapped(effect, {"it": cards}) if not mentions(effect, "Where", "Each", "Compared") else effect


def only_one(phrase: Phrase) -> Phrase | None:
    """What a player has just one of, such as a Stronghold."""
    who, rest = controller(conjuncts(phrase))
    if who is not None and [one.word for one in rest] == ["stronghold"]:
        return shape("stronghold-of", "cards", who=who)
    side, *others = sorted(one.word for one in rest if one.word != "province") or [""]
    if who is not None and side in ("leftmost", "rightmost") and not others:
        return shape("end-province", "cards", who=who, side=side)
    return None


def type_of(cards: Phrase) -> str:
    """The one type of card that it selects, if it has one."""
    for one in conjuncts(cards):
        options = part(one, "parts") if one.word == "AnyOf" else ()
        types = {type_of(option) for option in options} or {_IMPLIED.get(one.word, one.word)}
        if len(types) > 1 and types <= set(_ATTACHMENTS):
            return "attachment"
        if len(types) == 1 and types <= set(_TYPES):
            return types.pop()
    return ""


def _all_are(cards: Phrase, *words: str) -> bool:
    """Whether each of its filters is one of these, or combines or denies them."""
    if cards.word in ("AllOf", "AnyOf"):
        return all(_all_are(one, *words) for one in part(cards, "parts"))
    return _all_are(part(cards, "part"), *words) if cards.word == "Not" else seen_as(cards, *words) is not None


def is_brief(cards: Phrase) -> bool:
    """Whether it needs no more than adjectives and a noun."""
    words = (*_ADJECTIVES, *_PERSONALITIES, *_TYPES)
    return all(_all_are(one, "Keyword") if one.word == "Not" else _all_are(one, *words) for one in conjuncts(cards))


def typed(cards: Any, type: str = "personality") -> Any:
    """With the type that its place in the text implies, if it would otherwise be just a "card"."""
    if cards is None or cards.kind != "cards" or not _all_are(cards, *_ADJECTIVES, *_QUALIFIERS):
        return cards
    return all_of(*conjuncts(cards), shape(type, "cards"))


def is_hostile(parts: list[Phrase]) -> bool:
    """Whether these filters select only the other player's cards."""
    return bool(opposed(parts) or seen_as(controller(parts)[0], "Other")) or any(one.word == "enemy" for one in parts)
