"""A target that is named where it is acted on, as in "bow a target Personality". It is still required (TGT-2)."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.effects import plain_verb
from rulekeeper.language.cards.shapes.l5r.events import banned
from rulekeeper.language.cards.shapes.l5r.naming import is_picked, name_of, takes_several
from rulekeeper.language.cards.shapes.l5r.selections import YOU, all_of, conjuncts, is_brief, is_single
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape, within

SHAPES = Shapes()

# Words follow their object, and would seem to be part of a long description.
_AFTER_BRIEF = ("Move", "MoveAway", "Give", "GiveToken", "Modify", "RaiseOrLower", "Send", "Transfer", "Bring")
_RECEIVERS = {"Challenge": "challenged", "Create": "onto", "Bring": "onto", "Transfer": "to", "Copy": "source"}


def _acting_on(pick: Phrase, effect: Phrase) -> Phrase | None:
    """The effect, if the pick can be described as its object."""
    if (done := seen_as(effect, "IfDone")) and part(done, "first").word != "May":
        first = _acting_on(pick, part(done, "first"))
        return first and changed(done, first=first)
    if effect.word == "Either":
        verbs = part(effect, "effects")
        both = len(verbs) == 2 and all(plain_verb(one) and is_picked(part(one, "cards"), pick) for one in verbs)
        return effect if both and not takes_several(pick) else None
    deed = seen_as(effect, *_AFTER_BRIEF, *_RECEIVERS, "Lasting") or effect
    if not is_picked(deed.parts.get("cards"), pick):
        return effect if not takes_several(pick) and _involves(pick, deed) else None
    if plain_verb(deed) or deed.word == "Rehonor":
        return effect
    if deed.word not in _AFTER_BRIEF or (deed.word == "Modify" and takes_several(pick)):
        return None
    if deed.word == "Give":  # a bare keyword after its noun would read as part of it
        return changed(deed, long=True) if is_brief(part(pick, "among")) and _only_keywords(deed) else None
    if is_brief(part(pick, "among")):
        return effect
    if deed.word == "Bring" and _is_in_pile(part(pick, "among")):
        return effect
    return changed(deed, long=True) if deed.word == "Move" and part(deed, "to").word == "home" else None


def _involves(pick: Phrase, deed: Phrase) -> bool:
    """Whether the effect names the picked card early, though not as its object."""
    brief = is_brief(part(pick, "among"))
    if plain_verb(deed) and (unit := seen_as(part(deed, "cards"), "UnitOf")):
        return is_picked(part(unit, "cards"), pick)
    if deed.word == "Lasting" and brief and not part(deed, "whilst"):
        trait = part(deed, "traits")[0]
        when = banned(trait)
        return is_picked(part(when, "subject") if when else trait.word == "Has" and part(trait, "cards"), pick)
    if deed.word not in _RECEIVERS or not is_picked(part(deed, _RECEIVERS[deed.word]), pick):
        return False
    rest = tuple(value for field, value in deed.parts.items() if field in ("cards", "challenger", "text"))
    earlier = any(is_picked(one, pick) for one in within(rest))
    return not earlier and (brief or deed.word in ("Challenge", "Create", "Transfer"))


def _is_in_pile(cards: Phrase) -> bool:
    options = [part(one, "parts") if one.word == "AnyOf" else (one,) for one in conjuncts(cards)]
    return all(is_brief(one) or seen_as(one, "In") for option in options for one in option)


def _as_unit(pick: Phrase, steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """As in "bow a target enemy unit", which targets its Personality (TGT-1)."""
    parts = conjuncts(part(pick, "among"))
    sides = [one for one in parts if one.word in ("enemy", "your", "others", "attacking", "defending")]
    unit = seen_as(part(steps[0], "cards"), "UnitOf") if plain_verb(steps[0]) and not takes_several(pick) else None
    if unit is None or not is_picked(part(unit, "cards"), pick):
        return ()
    if [one.word for one in parts if one not in sides] != ["personality"]:
        return ()
    if any(is_picked(one, pick) for one in within(steps[1:])):
        return ()
    whole = _awaited(changed(pick, among=all_of(*sides, shape("any-unit", "cards"))))
    return (whole, changed(steps[0], cards=part(unit, "cards")), *steps[1:])


def _only_keywords(give: Phrase) -> bool:
    return all(isinstance(gift, str) for gift in part(give, "gifts"))


def _is_yours(pick: Phrase) -> bool:
    """Whether it is a target that you pick, with nothing to say after its description."""
    if pick.word != "Target" or "apart" in pick.parts or part(pick, "together") or part(pick, "chooser") != YOU:
        return False
    most = part(pick, "most")
    counted = isinstance(part(pick, "least"), int) and (not isinstance(most, Phrase) or most.word == "any_number")
    return counted and not any(map(is_single, conjuncts(part(pick, "among"))))


def _is_optional(pick: Phrase) -> bool:
    return (part(pick, "least"), part(pick, "most")) == (0, 1)


def _described(pick: Phrase, **more: object) -> Phrase:
    """Its noun phrase, with "target" among the adjectives if it is targeted."""
    targeted = [shape("targeted", "cards")] if pick.word == "Target" or pick.parts.get("targeted") else []
    fields = [field for field in ("among", "performing") if pick.parts.get(field)]
    filters = {field: all_of(*targeted, *conjuncts(part(pick, field))) for field in fields}
    return shape("picked", "noun", **pick.parts | filters | more)


def _awaited(pick: Phrase, **counts: object) -> Phrase:
    # After "than this card", a pronoun could mean either card.
    crowded = any(map(is_single, within(part(pick, "among"))))
    return shape("awaited", "effect", name=name_of(pick), picked=_described(pick, crowded=crowded, **counts))


def aimed(constraints: list[Phrase], steps: tuple[Phrase, ...]) -> tuple[int, tuple[Phrase, ...]]:
    """How many of the constraints must stay before the colon, and the steps with the other picks inside them."""
    if not constraints or not steps:
        return 0, ()
    last, kept = constraints[-1], len(constraints) - 1
    if last.word == "ChoosePlayer":
        return kept, _at_a_player(last, steps)
    if last.word == "Performer":
        return kept, _by_performer(last, steps)
    if _is_yours(last) and _is_optional(last):
        first = _may_aim(last, steps[0])
        return kept, (first, *steps[1:]) if first else ()
    while kept and constraints[kept - 1].word == "Target":
        kept -= 1
    picks = constraints[kept:]
    if not all(map(_is_yours, picks)) or any(one.word == "Target" for one in constraints[:kept]):
        return 0, ()
    whole = _as_unit(last, steps) if len(picks) == 1 else ()
    return kept, whole or _within(picks, steps)


def _within(picks: list[Phrase], steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Each pick must be described by the first step that names it, and in the order in which they are picked."""
    said, reached = list(steps), 0
    for pick in picks:
        index = next((n for n, step in enumerate(steps) if any(is_picked(one, pick) for one in within(step))), -1)
        step = _acting_on(pick, said[index]) if reached <= index <= reached + 1 and not _is_optional(pick) else None
        if step is None or (plain_verb(step) and step.word in [one.word for one in steps[index + 1 : index + 2]]):
            return ()
        if index == reached and pick is not picks[0] and is_picked(step.parts.get("cards"), pick):
            return ()
        said[index], reached = step, index
    return (*map(_awaited, picks), *said)


def _by_performer(pick: Phrase, steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """As in "straighten your performing Monk". What could be taken for a cost keeps the long form."""
    if not pick.parts.get("performing") or part(pick, "together") or takes_several(pick):
        return ()
    if part(pick, "targeted"):
        return ()  # only its place among the constraints makes such a target a performer (ACT-8)
    done = seen_as(steps[0], "IfDone")
    first = part(done, "first") if done else steps[0]
    deed = seen_as(first, "Straighten", "Move", "Modify", "Give", "GiveToken", "Bring", "Create")
    return _within([pick], steps) if deed and any(is_picked(one, pick) for one in within(deed)) else ()


def _at_a_player(pick: Phrase, steps: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """As in "a target player loses 2 Honor"."""
    first = seen_as(steps[0], "GainHonor", "LoseHonor", "Draw", "DiscardFromHand")
    if first is None or part(pick, "among").word != "each_player" or not is_picked(part(first, "who"), pick):
        return ()
    who = shape(
        "a-target-player" if part(pick, "targeted") else "player-of-choice", "players", stands_for=name_of(pick)
    )
    return (changed(first, who=who), *steps[1:])


@SHAPES.pair
def _may_aim(pick: Phrase, effect: Phrase) -> Phrase | None:
    """As in "you may bow a target Personality", where up to one is targeted."""
    if not _is_yours(pick) or not _is_optional(pick):
        return None
    deed = effect
    if effect.word == "If" and not part(effect, "otherwise") and part(effect, "condition").word == "Exists":
        deed = part(effect, "then") if is_picked(part(part(effect, "condition"), "cards"), pick) else effect
    action = None if deed.parts.get("otherwise") else _acting_on(pick, deed)
    plain = shape("Do", "effect", effects=(changed(pick, apart=True), effect), tidy=True)
    if action is None:
        return None
    aim = shape("may-aim", "effect", aim=_awaited(pick, least=1, most=None), effect=action, plain=plain)
    if action.word == "IfDone" and mentions(part(action, "then"), "Some"):
        first = changed(
            aim,
            effect=part(action, "first"),
            plain=changed(plain, effects=(changed(pick, apart=True), part(action, "first"))),
        )
        return changed(action, "if-you-do", first=first)
    return aim


@SHAPES.pair
def _aim_and_do(pick: Phrase, effect: Phrase) -> Phrase | None:
    """The same among the effects. A plain verb has a shape of its own."""
    if not _is_yours(pick) or plain_verb(effect) or not (action := _acting_on(pick, effect)):
        return None
    plain = shape("Do", "effect", effects=(changed(pick, apart=True), effect), tidy=True)
    return shape("aim-and-do", "effect", aim=_awaited(pick), effect=action, plain=plain)


@SHAPES.of("pick-and-pay")
def _one_verb(phrase: Phrase) -> Phrase | None:
    """As in "destroy a target Item", for "target and destroy an Item"."""
    if "aim" in phrase.parts or not part(phrase, "targeted") or phrase.parts.get("named"):
        return None
    counted = not any(isinstance(part(phrase, field), Phrase) for field in ("least", "most"))
    return changed(phrase, aim=_described(phrase)) if counted else None


@SHAPES.of("Bow", "Straighten", "Dishonor", "Destroy", "Send", "Move", "Bring", "Show")
def _up_to_one(phrase: Phrase) -> Phrase | None:
    """As in "you may discard a card", not "discard up to 1 card"."""
    some = seen_as(part(phrase, "cards"), "Some")
    if some is None or "as_written" in phrase.parts or not _is_optional(some) or part(some, "chooser") != YOU:
        return None
    one = changed(phrase, cards=changed(some, least=1, most=None))
    return shape("may-so", "effect", effect=one, plain=changed(phrase, as_written=True))
