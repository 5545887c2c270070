"""What a script keeps under a name, and a player just describes."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.naming import name_of
from rulekeeper.language.cards.shapes.l5r.selections import all_of, conjuncts, is_single
from rulekeeper.language.cards.shapes.registry import (
    changed,
    mentions,
    part,
    seen_as,
    shape,
    swapped,
    within,
)

_PLACED = ("here", "AttachedTo", "UnitOf", "At", "Beside")


def inlined(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """A card or number that is kept under a name is said where it is used, if that means the same."""
    steps = _uncounted(
        tuple(one for step in steps for one in (part(step, "effects") if step.word == "Do" else (step,)))
    )
    for index, step in enumerate(steps):
        name, later = name_of(step), steps[index + 1 :]
        if step.word == "Cost" and not part(step, "unless"):
            first, *rest = part(step, "costs")
            if rest and first.word == "Note" and (tests := _as_it_was(first, later)):
                return inlined((*steps[:index], changed(step, costs=tuple(rest)), *tests))
            if mentions(part(step, "costs"), "Let"):
                costs = inlined((*part(step, "costs"), shape("rest", "effect", later=later)))
                if len(costs) <= len(part(step, "costs")):
                    return (*steps[:index], changed(step, costs=costs[:-1]), *inlined(part(costs[-1], "later")))
        if step.word == "Let" and later and (said := _unnoted(step, later)):
            return (*steps[:index], *said)
        if (
            step.word == "Note"
            and later
            and not mentions(later[1:], name)
            and not mentions(later[0], "Lasting", "Each", "Repeat", "Do", "IfDone")
        ):
            return inlined((*steps[:index], *swapped(later, {name: part(step, "amount")})))
        if (choice := seen_as(step, "ChoosePlayer")) and _is_foregone(choice):
            later = swapped(later, {name_of(choice): part(choice, "among")})
            return (*steps[: index + bool(part(choice, "targeted"))], *inlined(later))
    return steps


def _is_foregone(choice: Phrase) -> bool:
    return seen_as(part(choice, "among"), "Other", "attacker", "defender") is not None


def _unnoted(let: Phrase, later: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """The steps from a `Let` on, if they can be said more plainly."""
    cards, name = part(let, "cards"), name_of(let)
    if used := _first_use(let, later[0]):
        those = shape("that-one" if _is_one(cards) else "those-ones", "cards", stands_for=name)
        return (swapped(used, {name: those}), *inlined(swapped(later[1:], {name: those})))
    if top := seen_as(cards, "Top", "HeldBy"):
        if top.parts.get("count", 1) != 1:
            return ()
        done = seen_as(later[0], "IfDone")
        if cards.word == "top_card" and done and part(done, "first").script == "Draw()":
            return inlined(swapped(later, {name: shape("drawn-one", "cards")}))
        # By the time that it is used, another card may be in its place.
        return (let, *inlined(swapped(later, {name: shape("noted-one", "cards")})))
    described = cards if is_single(cards) else _described(let, later)
    return inlined(swapped(later, {name: described})) if described else ()


def _uncounted(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Cards that are kept under a name can be counted at any time."""
    for index, step in enumerate(steps):
        count = seen_as(part(step, "amount"), "Count") if step.word == "Note" else None
        if count and part(count, "cards").word in [name_of(one) for one in steps[:index] if one.word == "Let"]:
            each = changed(count, cards=all_of(shape("card", "cards"), part(count, "cards")))
            return (*steps[:index], *swapped(steps[index + 1 :], {name_of(step): each}))
    return steps


def _as_it_was(note: Phrase, later: tuple[Phrase, ...]) -> Any:
    """A number that only recalls whether something held before the costs, as that condition in the past."""
    flag = seen_as(part(note, "amount"), "Depending")
    test = flag and seen_as(part(flag, "condition"), "Is")
    if not flag or not test or (part(flag, "then"), part(flag, "otherwise")) != (1, 0):
        return ()
    said = swapped(later, {f"{name_of(note)} == 1": shape("held-before", "condition", condition=test)})
    return () if mentions(said, name_of(note)) else said


def _described(let: Phrase, later: tuple[Phrase, ...]) -> Phrase | None:
    """Cards that are kept under a name, as they can be described where they are used."""
    cards: Phrase = part(let, "cards")
    name, parts = name_of(let), conjuncts(cards)
    if any(one.word == "further-cards" or one.script == "In(focused)" for one in parts):
        return cards  # they are still called so later
    if mentions(cards, "Some", "Top") or sum(one.word == name for one in within(later)) != 1:
        return None
    past = any(seen_as(one, "Those") for one in parts)
    if parts[0].word == "seen" or (past and (mentions(cards, "this_action") or not mentions(later, "On"))):
        return all_of(*parts)
    if mentions(cards, "Those"):
        return None
    if later[0].word in ("Lasting", "SkipStraightening") and mentions(later[0], name):
        return _at_present(cards)
    use = next(index for index, step in enumerate(later) if mentions(step, name))
    undisturbed = all(one.word == "GiveToken" for one in later[: use + 1])
    return cards if undisturbed and not mentions(cards, "Compared", "Where", "WithToken") else None


def _at_present(cards: Phrase) -> Phrase:
    """As in "the Followers attached to it now"."""
    if cards.word == "AnyOf":
        return changed(cards, parts=tuple(one if is_single(one) else _at_present(one) for one in part(cards, "parts")))
    return all_of(*conjuncts(cards), shape("at-present", "cards", placed=mentions(cards, *_PLACED)))


def _is_one(cards: Phrase) -> bool:
    top = seen_as(cards, "Top")
    return part(top, "count") == 1 if top else is_single(cards)


def _first_use(let: Phrase, step: Phrase) -> Phrase | None:
    """The effect that follows a `Let` and opens by acting on its cards, which it can then describe itself."""
    if step.word == "Do":
        first, *rest = part(step, "effects")
        used = _first_use(let, first)
        return used and changed(step, effects=(used, *rest))
    if field := {"May": "effect", "IfDone": "first"}.get(step.word):
        used = _first_use(let, part(step, field))
        return used and changed(step, **{field: used})
    cards, effect = part(let, "cards"), seen_as(step, "Send", "Show", "Bow", "Move", "Straighten", "Destroy", "Modify")
    if effect is None or seen_as(cards, "Some") or (is_single(cards) and not seen_as(cards, "Top", "HeldBy")):
        return None
    if part(effect, "cards").script not in (name_of(let), cards.script):
        return None
    return changed(effect, cards=shape("brought-in", "cards", name=name_of(let), cards=cards))
