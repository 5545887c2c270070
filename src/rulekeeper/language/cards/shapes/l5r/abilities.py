"""An ability as the cards lay it out: its heading; its trigger, conditions, costs and targets; then its effects."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.aims import aimed
from rulekeeper.language.cards.shapes.l5r.effects import plain_verb
from rulekeeper.language.cards.shapes.l5r.events import answering, awaited_by
from rulekeeper.language.cards.shapes.l5r.naming import PICKS, is_picked, name_of
from rulekeeper.language.cards.shapes.l5r.selections import (
    SELF,
    all_of,
    conjuncts,
    controller,
    is_hostile,
    is_single,
    type_of,
    typed,
)
from rulekeeper.language.cards.shapes.l5r.steps import tidied
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape, swapped, within

SHAPES = Shapes()

_CONSTRAINTS = ("Provided", "Cost", "ChoosePlayer", "ChooseNumber", *PICKS)
_FLAGS = {"while_bowed": "usable-bowed", "absent": "usable-absent", "remote": "usable-remote"}


def _notes(phrase: Phrase) -> tuple[Phrase, ...]:
    """Where an ability departs from the rules on its use."""
    times, per = part(phrase, "times"), part(phrase, "per")
    notes = [] if (times, per) == (1, "turn") else [shape("usable", "note", times=times, per=per)]
    if (zones := phrase.parts.get("zones")) and not _zone_is_plain(phrase):
        others = tuple(zone for zone in part(phrase, "zones") if zone != "play")
        also = shape("usable-from", "note", zones=others) if others and others != zones else None
        notes.append(shape("usable-from", "note", zones=zones, also=also))
    return (*notes, *[shape(note, "note") for flag, note in _FLAGS.items() if phrase.parts.get(flag)])


def _zone_is_plain(ability: Phrase) -> bool:
    """Whether its trigger or its cost already tells where the card may be."""
    zones = set(part(ability, "zones"))
    if zones == {"play", "hand"}:
        return any(one.word == "Bow" and part(one, "or_discard") for one in within(ability.parts.get("steps")))
    when = awaited_by(ability.parts.get("trigger"), "after", "destroyed")
    return when is not None and part(when, "subject") == SELF and zones == {"play", "discard"}


def _constraints(steps: list[Phrase]) -> list[Phrase]:
    """Each condition and cost comes as early as the picks that it speaks of allow."""
    ordered: list[Phrase] = []
    for step in steps:
        if step.word == "Cost" and not part(step, "unless"):
            for cost in part(step, "costs"):
                _insert(ordered, cost)
        elif step.word in ("Cost", "Provided"):
            _insert(ordered, step)
        else:
            step = _another(step, ordered)
            ordered.append(_performer(step) or step if step.word == "Performer" else step)
    return _one_cost_of(ordered)


def _one_cost_of(steps: list[Phrase]) -> list[Phrase]:
    """An optional performer who bows, and a cost that is paid only without one, are two ways to pay."""
    for index, (pick, bowing, other) in enumerate(zip(steps, steps[1:], steps[2:], strict=False)):
        tests = [str(one.parts.get("unless")) for one in (bowing, other)]
        if pick.word == "Performer" and tests == ["NoneOf(performer)", "Exists(performer)"]:
            first = _joined([changed(pick, least=1, most=None), *part(bowing, "costs")])
            if len(first) == len(part(other, "costs")) == 1:
                either = shape("OneCostOf", "effect", costs=(*first, *part(other, "costs")), optional=False)
                return [*steps[:index], either, *steps[index + 3 :]]
    return steps


def _another(pick: Phrase, earlier: list[Phrase]) -> Phrase:
    """A pick that leaves out just the cards named before it is of "another" card."""
    if pick.word not in PICKS:
        return pick
    picks, parts = [one for one in earlier if one.word in PICKS], conjuncts(part(pick, "among"))
    excluded = [one for one in parts if one.word == "Not" and is_single(part(one, "part"))]
    left_out = [part(one, "part") for one in excluded]
    if picks:
        kept = [one for one in picks if not any(is_picked(cards, one) for cards in left_out)]
        fits = 0 < len(left_out) == len(picks) - len(kept) and all(_is_unlike(one, pick) for one in kept)
    else:
        fits = [cards.word for cards in left_out] == ["trigger-card"]
    if not fits:
        return pick
    than = left_out[0] if pick.word == "Performer" and picks and len(left_out) == 1 else None
    other = shape("other", "cards", than=than) if than else shape("other", "cards")
    return changed(pick, among=all_of(other, *[one for one in parts if one not in excluded]))


def _is_unlike(earlier: Phrase, pick: Phrase) -> bool:
    """Whether "another" would not be taken to leave out the earlier pick's card."""
    if earlier.word == "Performer":
        return mentions(part(pick, "among"), "ControllerOf") or is_hostile(conjuncts(part(pick, "among")))
    return type_of(part(pick, "among")) == "personality" and mentions(part(earlier, "among"), "AttachedTo")


def _insert(ordered: list[Phrase], step: Phrase) -> None:
    """Before the trailing targets that it does not speak of. A condition also passes performers."""
    passes = ("Target", "ChoosePlayer", *["Performer"] * (step.word == "Provided"))
    place = len(ordered)
    while place and ordered[place - 1].word in passes and not _speaks_of(step, ordered[place - 1]):
        place -= 1
    ordered.insert(place, step)


def _speaks_of(step: Phrase, pick: Phrase) -> bool:
    return any(name_of(pick) in (one.word, one.parts.get("stands_for")) for one in within(step))


@SHAPES.of("Performer")
def _performer(pick: Phrase) -> Phrase | None:
    """It is always your own card."""
    if "performing" in pick.parts:
        return None
    parts = conjuncts(part(pick, "among"))
    if any(is_single(one) and (one.word != "those_performers" or len(parts) == 1) for one in parts):
        return changed(pick, performing=None, named=True)
    parts = parts if controller(parts)[0] else [shape("your", "cards"), *parts]
    return changed(pick, among=all_of(*parts), performing=all_of(shape("performing", "cards"), *parts))


def _is_plain(pick: Phrase) -> bool:
    return pick.word in PICKS and not part(pick, "together") and str(pick.parts.get("chooser", "you")) == "you"


def _targets(pick: Phrase) -> bool:
    return _is_plain(pick) and (pick.word == "Target" or bool(pick.parts.get("targeted")))


def _joined(ordered: list[Phrase]) -> list[Phrase]:
    """As in "bow your performing Samurai", and "target a Ring and a Personality"."""
    joined = ordered[:1]
    for step in ordered[1:]:
        last = joined[-1]
        if _is_plain(last) and plain_verb(step) and is_picked(part(step, "cards"), last):
            joined[-1] = changed(last, "pick-and-pay", verb=step.word, targeted=_targets(last))
        elif step.word == "Provided" and last.word != "Provided":
            joined[-1] = shape("only-if-so", "effect", step=last, condition=part(step, "condition"))
        elif last.word == step.word == "Provided":
            both = shape("Both", "condition", conditions=(part(last, "condition"), part(step, "condition")))
            joined[-1] = changed(last, condition=both)
        elif (_targets(last) or last.word == "several-targets") and _targets(step):
            picks = part(last, "picks") if "picks" in last.parts else (shape("picked", "noun", **last.parts),)
            joined[-1] = shape("several-targets", "effect", picks=(*picks, shape("picked", "noun", **step.parts)))
        else:
            joined.append(step)
    return joined


def _split(phrase: Phrase) -> tuple[list[Phrase], tuple[Phrase, ...]]:
    steps = tidied(answering(part(phrase, "steps"), phrase.parts.get("trigger")))
    leading = [seen_as(step, *_CONSTRAINTS) for step in steps]
    split = leading.index(None) if None in leading else len(steps)
    return _constraints([step for step in leading[:split] if step]), steps[split:]


@SHAPES.of("Action", "Reaction")
def _ability(phrase: Phrase) -> Phrase:
    constraints, steps = _split(phrase)
    trigger: Any = phrase.parts.get("trigger")
    opening = (trigger,) if trigger else ()
    kept, deeds = aimed(constraints, steps)
    return shape(
        "ability",
        "ability",
        keywords=part(phrase, "keywords"),
        designator="Reaction" if trigger else "/".join(part(phrase, "designators")),
        notes=_notes(phrase),
        constraints=(*opening, *_joined(constraints)),
        steps=steps,
        # The same again, for a language that can name the target among the effects.
        before=(*opening, *_joined(constraints[:kept])),
        aimed=deeds,
    )


@SHAPES.of("Permission")
def _permission(phrase: Phrase) -> Phrase | None:
    if "place" in phrase.parts:
        return None
    steps = tidied(answering(part(phrase, "steps"), part(phrase, "trigger")))
    conditions = tuple(step for step in steps if step.word == "Provided")
    effect = shape("Do", "effect", effects=tuple(step for step in steps if step.word != "Provided"))
    place = shape("while-in", "note", places=part(phrase, "zones"))
    return changed(phrase, place=place, conditions=conditions, effect=effect)


@SHAPES.of("GoldReaction")
def _gold_reaction(phrase: Phrase) -> Phrase | None:
    return None if "notes" in phrase.parts else changed(phrase, notes=_notes(phrase))


@SHAPES.of("Resolves", "FocusEffect", "On", "Instead", "Do", "Next", "Afterwards")
def _run_of_effects(phrase: Phrase) -> Phrase | None:
    if "tidy" in phrase.parts:
        return None
    effects = answering(part(phrase, "effects"), phrase.parts.get("trigger") or phrase.parts.get("pattern"))
    return changed(phrase, effects=tidied(effects), tidy=True)


@SHAPES.of("Resolves")
def _own_province(phrase: Phrase) -> Phrase | None:
    effects = swapped(part(phrase, "effects"), {"that_origin": shape("province-of", "cards", cards=SELF)})
    return None if effects == part(phrase, "effects") else changed(phrase, effects=effects)


@SHAPES.of("picked")
def _up_to_if(phrase: Phrase) -> Phrase | None:
    """As in "a Samurai (up to 3 if you are the Defender)"."""
    if part(phrase, "most") is None and (choice := seen_as(part(phrase, "least"), "Depending")):
        usual = changed(phrase, least=part(choice, "otherwise"))
        return shape("or-if", "noun", usual=usual, stronger=part(choice, "then"), condition=part(choice, "condition"))
    choice = seen_as(part(phrase, "most"), "Depending")
    if choice is None:
        return None
    usual = changed(phrase, most=part(choice, "otherwise"))
    return shape("or-up-to", "noun", usual=usual, most=part(choice, "then"), condition=part(choice, "condition"))


@SHAPES.of("picked")
def _all_or_half(phrase: Phrase) -> Phrase | None:
    """A pick of as many cards as there are, or of half as many."""
    least = part(phrase, "least")
    half = seen_as(least, "Half", "Divide")
    count = seen_as(part(half, "amount") if half else least, "Count")
    if "share" in phrase.parts or count is None or part(phrase, "most") or (half and half.parts.get("by", 2) != 2):
        return None
    if part(count, "cards") != part(phrase, "among"):
        return None
    return changed(phrase, share="half" if half else "all", round_up=half and part(half, "round_up"))


@SHAPES.of(*PICKS, "pick-and-pay")
def _with_noun(phrase: Phrase) -> Phrase | None:
    if "picked" in phrase.parts or (phrase.word == "Performer" and "performing" not in phrase.parts):
        return None
    return changed(phrase, picked=shape("picked", "noun", **phrase.parts))


@SHAPES.of("On", "Reaction", "Next")
def _by_whom(phrase: Phrase) -> Phrase | None:
    """Text that speaks of "that player" has a trigger that names one."""
    timed = seen_as(part(phrase, "trigger"), "Timed")
    when = seen_as(part(timed, "pattern"), "When") if timed else None
    rest = phrase.parts.get("effects") or phrase.parts.get("steps")
    if (
        timed is None
        or when is None
        or part(when, "kinds") != ("resolves",)
        or not mentions(rest, "that_player", "acting_player")
    ):
        return None
    if part(when, "player") or mentions(
        (part(when, "subject"), part(when, "by")), "TakenBy", "you", "Other", "each_player"
    ):
        return None
    trigger = changed(timed, pattern=changed(when, player=shape("each_player", "players")))
    named: Phrase = swapped(changed(phrase, trigger=trigger), {"acting_player": shape("that_player", "players")})
    return named


@SHAPES.pair
def _target_and_do(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "target and destroy an attachment"."""
    if first.word != "Target" or not _is_plain(first) or not plain_verb(second):
        return None
    if not is_picked(part(second, "cards"), first):
        return None
    return changed(first, "pick-and-pay", verb=second.word, targeted=True)


@SHAPES.of("Cost")
def _only_if(phrase: Phrase) -> Phrase | None:
    """As in "(if it is Unique)", not "(unless it is not Unique)"."""
    unless = part(phrase, "unless")
    if "only" not in phrase.parts and unless is not None and unless.word == "Unless":
        return changed(phrase, only=part(unless, "condition"))
    test = seen_as(unless, "Is")
    if "only" in phrase.parts or test is None or part(test, "filter").word != "Not":
        return None
    return changed(phrase, only=changed(test, filter=part(part(test, "filter"), "part")))


@SHAPES.of("AttachesOnlyTo")
def _bearers(phrase: Phrase) -> Phrase | None:
    holders = typed(part(phrase, "holders"))
    return None if holders == part(phrase, "holders") else changed(phrase, holders=holders)
