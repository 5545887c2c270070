"""Tidies a run of steps: names that only the engine needs go."""

from __future__ import annotations

from functools import partial
from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.naming import PICKS, name_of, named
from rulekeeper.language.cards.shapes.l5r.notes import inlined
from rulekeeper.language.cards.shapes.l5r.selections import YOU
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
    return named(_their_hand(_own_piles(_second_helpings(_as_public(_as_shown(_unforeseen(inlined(steps))))))))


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


def _unforeseen(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """That a pick must leave the next one something to take goes without saying."""
    needed = [f"Exists({part(one, 'among').script})" for one in steps if one.word == "Target" and part(one, "least")]
    return tuple(changed(one, together=None) if str(one.parts.get("together")) in needed else one for one in steps)


def _their_hand(steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """What another player takes from their own piles goes to "their hand"."""
    sources = [source for one in steps if (source := seen_as(one, "Search", "Look"))]
    if len(sources) != 1 or part(sources[0], "who") == YOU:
        return steps
    who, pile = part(sources[0], "who"), seen_as(sources[0].parts.get("cards"), "Top")
    whose = part(sources[0], "whose") or who if sources[0].word == "Search" else pile and part(pile, "who")
    picks = [name_of(one) for one in steps if one.word in PICKS and mentions(part(one, "among"), "seen")]

    def replace(step: Phrase) -> Phrase:
        send = seen_as(step, "Send")
        if send is None or part(send, "cards").word not in ("found", *picks) or part(send, "to") != "hand":
            return step
        return changed(send, who=part(send, "who") or who)

    return tuple(map(replace, steps)) if whose == who else steps
