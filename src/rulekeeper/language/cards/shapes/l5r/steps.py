"""Tidies a run of steps: names that only the engine needs go."""

from __future__ import annotations

from functools import partial
from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.naming import PICKS, name_of, named
from rulekeeper.language.cards.shapes.l5r.selections import YOU, all_of, conjuncts, is_single
from rulekeeper.language.cards.shapes.registry import (
    changed,
    mentions,
    part,
    rewritten,
    seen_as,
    shape,
    swapped,
    within,
)

_OTHERS = (
    "the_player",
    "attacker",
    "defender",
    "active_player",
    "acting_player",
    "Other",
    "ControllerOf",
    "OwnerOf",
    "enemy",
    "each_player",
    "target_player",
    "chosen_player",
    "that_player",
)
_PILES = ("In", "Top", "seen", "found")


def tidied(steps: tuple[Phrase, ...]) -> Any:
    return named(_own_piles(_second_helpings(_as_public(_as_shown(_inlined(steps))))))


def _inlined(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """A card or number that is kept under a name is said where it is used, if that means the same."""
    steps = tuple(one for step in steps for one in (part(step, "effects") if step.word == "Do" else (step,)))
    for index, step in enumerate(steps):
        name, later = name_of(step), steps[index + 1 :]
        if step.word == "Cost" and not part(step, "unless") and mentions(part(step, "costs"), "Let"):
            costs = _inlined((*part(step, "costs"), shape("rest", "effect", later=later)))
            if len(costs) <= len(part(step, "costs")):
                return (*steps[:index], changed(step, costs=costs[:-1]), *_inlined(part(costs[-1], "later")))
        if step.word == "Let" and later and (used := _first_use(step, later[0])):
            those = shape("that-one" if _is_one(part(step, "cards")) else "those-ones", "cards", stands_for=name)
            return (*steps[:index], used, *_inlined(swapped(later[1:], {name: those})))
        if step.word == "Let" and (top := seen_as(part(step, "cards"), "Top", "HeldBy")):
            if top.parts.get("count", 1) == 1:  # by the time that it is used, another card may be in its place
                return (*steps[: index + 1], *_inlined(swapped(later, {name: shape("noted-one", "cards")})))
        elif step.word == "Let" and is_single(part(step, "cards")):
            return _inlined((*steps[:index], *swapped(later, {name: part(step, "cards")})))
        elif step.word == "Let" and (cards := _described(step, later)):
            return _inlined((*steps[:index], *swapped(later, {name: cards})))
        if (
            step.word == "Note"
            and later
            and not mentions(later[1:], name)
            and not mentions(later[0], "Lasting", "Each", "Repeat", "Do", "IfDone")
        ):
            return _inlined((*steps[:index], *swapped(later, {name: part(step, "amount")})))
        if (choice := seen_as(step, "ChoosePlayer")) and seen_as(part(choice, "among"), "Other"):
            later = swapped(later, {name_of(choice): part(choice, "among")})
            return (*steps[: index + bool(part(choice, "targeted"))], *_inlined(later))
    return steps


def _described(let: Phrase, later: tuple[Phrase, ...]) -> Phrase | None:
    """Cards that are kept under a name for a single use, as they can be described there."""
    cards, name = part(let, "cards"), name_of(let)
    if mentions(cards, "Some", "Top") or sum(one.word == name for one in within(later)) != 1:
        return None
    if conjuncts(cards)[0].word == "seen" or (seen_as(cards, "Those") and not mentions(later, "On")):
        return all_of(*conjuncts(cards))
    if later[0].word == "Lasting" and mentions(later[0], name) and not mentions(cards, "Those"):
        return all_of(*conjuncts(cards), shape("at-present", "cards"))
    return None


def _as_shown(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """The top card of a deck is "the card shown" until something may have taken its place."""
    for index, step in enumerate(steps):
        top = seen_as(part(step, "cards"), "Top") if step.word == "Show" else None
        if top and part(top, "count") == 1:
            shown, later = shape("shown-one", "cards", stands_for=top.script), steps[index + 1 :]
            moves = (n for n, one in enumerate(later, 1) if mentions(one, "Draw", "Send", "Bring", "Shuffle"))
            end = next(moves, len(later))
            return (*steps[: index + 1], *swapped(later[:end], {part(step, "cards").script: shown}), *later[end:])
    return steps


def _second_helpings(steps: tuple[Phrase, ...]) -> Any:
    """What adds to an earlier effect is "another +2F", so that it is not taken for the total."""
    for index, step in enumerate(steps):
        first = seen_as(step, "Modify", "Ranged")
        if first is not None and first.parts.get("how", "add") == "add" and "again" not in first.parts:
            later = rewritten(steps[index + 1 :], partial(_again, first))
            return (*steps[: index + 1], *_second_helpings(later))
    return steps


def _again(first: Phrase, phrase: Phrase) -> Phrase | None:
    if phrase.kind in ("ability", "trait") or phrase.word in ("Next", "Delay"):
        return phrase
    other = seen_as(phrase, first.word)
    if other is None or any(first.parts.get(one) != other.parts.get(one) for one in ("cards", "stat", "how", "melee")):
        return None
    return changed(other, again=True)


def _as_public(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """A card that is found and then enters play needs no showing."""
    entering = [one for one in within(steps) if one.word in ("Bring", "PutIntoPlay")]
    if mentions(steps, "Send") or not any(part(one, "cards").word == "found" for one in entering):
        return steps
    return tuple(changed(search, public=True) if (search := seen_as(one, "Search")) else one for one in steps)


def _is_one(cards: Phrase) -> bool:
    top = seen_as(cards, "Top")
    return part(top, "count") == 1 if top else is_single(cards)


def _first_use(let: Phrase, step: Phrase) -> Phrase | None:
    """The effect that follows a `Let` and acts on its cards, which it can then describe itself."""
    cards, effect = part(let, "cards"), seen_as(step, "Send", "Show", "Bow", "Move", "Straighten", "Destroy", "Modify")
    if effect is None or seen_as(cards, "Some") or (is_single(cards) and not seen_as(cards, "Top", "HeldBy")):
        return None
    if part(effect, "cards").script not in (name_of(let), cards.script):
        return None
    return changed(effect, cards=shape("brought-in", "cards", name=name_of(let), cards=cards))


def _own_piles(steps: tuple[Phrase, ...]) -> Any:
    """What comes from your own piles goes to "your hand" or "your deck"."""
    sources = tuple(one for one in within(steps) if one.word in ("In", "Top", "Search", "Look"))
    looks = [one for one in sources if one.word == "Look"]
    if mentions(sources, *_OTHERS) or not all(mentions(one, "In", "Top") for one in looks):
        return steps
    if mentions(steps, "TheyMay", "TheyPick"):  # where "your" would be said to another player
        return steps
    picks = [pick for pick in within(steps) if pick.word in (*PICKS, "Some") and mentions(part(pick, "among"), *_PILES)]
    kept = [name_of(one) for one in within(steps) if one.word in ("Let", "brought-in") and mentions(one, *_PILES)]

    def replace(phrase: Phrase) -> Phrase | None:
        send = seen_as(phrase, "Send", "Rearrange")
        if send is None or "own" in send.parts or send.parts.get("to") in ("discard", "removed"):
            return None
        cards, names = part(send, "cards"), (*map(name_of, picks), *kept, *[one.script for one in sources])
        if not mentions(cards, *_PILES, *names) and cards.parts.get("stands_for") not in names:
            return None
        to_hand = send.parts.get("to") == "hand" and not part(send, "who")
        return changed(send, who=YOU) if to_hand else changed(send, own=True)

    return rewritten(steps, replace)
