"""Gives the cards that a run of steps picks names that tell them apart."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import conjuncts, is_hostile, type_of
from rulekeeper.language.cards.shapes.registry import changed, mentions, part, rewritten, seen_as, shape, within

PICKS = ("Performer", "Target", "Choose")

_SEVERAL = {
    "target": "targets",
    "performer": "performers",
    "chosen": "chosen-ones",
    "found": "found-ones",
    "created": "created-ones",
    "second_performer": "second-performers",
    "second_target": "targets",
}
_BY_FATE = {
    "discard": "discarded-one",
    "removed": "removed-one",
    "Destroy": "destroyed-one",
    "Show": "shown-one",
    "Bow": "bowed-one",
}
_ORDINALS = (
    ("first-target", "first-targets"),
    ("second_target", "second-targets"),
    ("third_target", "third-targets"),
    ("fourth-target", "fourth-targets"),
)
_PLACES = ("province", "battlefield")


def name_of(pick: Phrase) -> str:
    if pick.word == "ChoosePlayer":
        return "target_player" if part(pick, "targeted") else "chosen_player"
    return {"Search": "found", "Create": "created"}.get(pick.word) or str(
        pick.parts.get("ref") or pick.parts.get("name") or ""
    )


def is_picked(cards: object, pick: Phrase) -> bool:
    """Whether they are the cards of that pick, under any name."""
    return isinstance(cards, Phrase) and name_of(pick) in (cards.script, cards.parts.get("stands_for"))


def takes_several(pick: Phrase) -> bool:
    onto = pick.parts.get("onto")
    if isinstance(onto, Phrase) and onto.word in ("AllOf", "targets", "group"):
        return True  # a card is created for each
    return bool(next(filter(None, map(pick.parts.get, ("most", "least", "count"))), 1) != 1)


def named(steps: tuple[Phrase, ...]) -> Any:
    """With "the first target" where there are two, and "the targets" where one pick takes several."""
    # An ability that a card is given has picks of its own.
    own = rewritten(steps, lambda one: shape("unsaid", "trait") if one.kind == "ability" else None)
    picks = {name_of(pick): pick for pick in within(own) if pick.word in (*PICKS, "Some", "Search", "Create")}
    nouns = {name: _noun(pick) for name, pick in picks.items()}
    swaps = _by_fate(own)
    for name, pick in picks.items():
        holder = picks.get(str(pick.parts.get("onto")), pick)  # a card is created for each that it takes
        if (takes_several(pick) or takes_several(holder)) and (name in _SEVERAL or name.endswith("group")):
            usual = {"Target": "targets", "Performer": "performers"}.get(pick.word, "chosen-ones")
            swaps[name] = _SEVERAL.get(name, usual)
        elif nouns[name] in _PLACES and name in ("chosen", "target"):
            swaps.setdefault(name, "chosen-place" if name == "chosen" else "called")
        elif name in ("chosen", "found") and _is_only(nouns, name):
            swaps.setdefault(name, name)  # the same name, now with its type
    if swaps.get("second_performer") == "second-performers" and "performer" not in picks:
        swaps["second_performer"] = "performers"
    swaps |= _targets_apart(own, picks, nouns)
    renamed = _renamed(rewritten(steps, _of_one_another), swaps, nouns)
    two = sum(bool(pick.word == "Target" or pick.parts.get("targeted")) for pick in picks.values()) == 2
    return rewritten(renamed, _both_targets) if two else renamed


def _both_targets(phrase: Phrase) -> Phrase | None:
    if phrase.kind == "ability":
        return phrase
    words = [one.word for one in part(phrase, "parts")] if phrase.word == "AnyOf" else []
    both = words in (["first-target", "second_target"], ["first-target", "enemy-target"])
    return changed(phrase, both=True) if both else None


def _is_only(nouns: dict[str, str], name: str) -> bool:
    """Whether no other pick is of its type. "The Personality" could be too many things."""
    return nouns[name] not in ("", "personality") and list(nouns.values()).count(nouns[name]) == 1


def _renamed(value: object, swaps: dict[str, str], nouns: dict[str, str]) -> Any:
    def replace(phrase: Phrase) -> Phrase | None:
        if phrase.word in swaps and not phrase.parts:
            noun = shape(nouns.get(phrase.word, ""), "noun")  # a delayed effect names what its ability picked
            return shape(swaps[phrase.word], "cards", stands_for=phrase.word, noun=noun)
        if phrase.kind != "ability":
            return None
        hidden = {name_of(one) for one in within(phrase) if one.word in PICKS} & swaps.keys()
        rest = {name: word for name, word in swaps.items() if name not in hidden}
        return _renamed(phrase, rest, nouns) if hidden else None

    return rewritten(value, replace)


def _by_fate(steps: tuple[Phrase, ...]) -> dict[str, str]:
    """As in "the discarded card", where nothing else is chosen."""
    if sum(name_of(one) == "chosen" for one in set(within(steps)) if one.word in (*PICKS, "Some")) == 1:
        for step in within(steps):
            some = seen_as(step.parts.get("cards"), "Some")
            fate = part(step, "to") if step.word == "Send" else step.word
            if some and part(some, "ref") == "chosen" and fate in _BY_FATE:
                return {"chosen": _BY_FATE[fate]}
    return {}


def _targets_apart(steps: tuple[Phrase, ...], picks: dict[str, Phrase], nouns: dict[str, str]) -> dict[str, str]:
    """Each by its type, its side or its being dead; or else by its place among all that the text targets."""
    targeted = [name for name, pick in picks.items() if pick.word == "Target" or pick.parts.get("targeted")]
    targets = [name for name in targeted if picks[name].word == "Target"]
    if len(targeted) < 2:
        return {}
    if targeted == targets and len(targets) == 2:
        second = next(index for index, step in enumerate(steps) if picks[targets[1]] in within(step))
        spent = any(one.word not in PICKS and mentions(one, targets[0]) for one in steps[:second] if one.word != "Cost")
        if spent and not mentions(steps[second:], targets[0]):
            return {targets[1]: "targets" if takes_several(picks[targets[1]]) else "sole-target"}
    # "The Personality" could also be this card's, or one in a duel.
    taken = [*nouns.values(), *["personality"] * mentions(steps, "BearerOf", "Duelist")]
    filters = {name: conjuncts(part(picks[name], "among")) for name in targeted}
    dead = [name for name in targeted if any(one.word == "dead" for one in filters[name])]
    hostile = [name for name in targeted if is_hostile(filters[name]) and name not in dead]
    swaps = {}
    for name in targets:
        several = takes_several(picks[name])
        if not several and nouns[name] and taken.count(nouns[name]) == 1:
            swaps[name] = "called"
        elif not several and dead == [name]:
            swaps[name] = "dead-target"
        elif hostile == [name]:
            swaps[name] = "enemy-targets" if several else "enemy-target"
        elif several and targets == [name]:
            swaps[name] = "other-targets"
        elif targeted.index(name) < len(_ORDINALS):
            swaps[name] = _ORDINALS[targeted.index(name)][several]
    return swaps


def _noun(pick: Phrase) -> str:
    usual = "personality" if pick.word == "Performer" else ""
    field = "wanted" if pick.word == "Search" else "among"
    return (type_of(part(pick, field)) if field in pick.parts else "") or usual


def _of_one_another(pick: Phrase) -> Phrase | None:
    """A pick whose filter speaks of the cards picked so far."""
    if pick.word not in (*PICKS, "Some") or not mentions(part(pick, "among"), name_of(pick)):
        return None

    def replace(phrase: Phrase) -> Phrase | None:
        if "stands_for" in phrase.parts:  # an earlier pick, under the name that the text gives it
            return phrase
        if phrase.word == "InUnitWith" and part(phrase, "cards").word == name_of(pick):
            return shape("in-one-unit", "cards")
        return shape("one-another", "cards") if phrase.word == name_of(pick) else None

    return changed(pick, among=rewritten(part(pick, "among"), replace))
