"""Scripts whose words, taken one by one, would name another moment, object or choice than the one that is meant."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import conjuncts
from rulekeeper.language.cards.shapes.registry import Shapes, changed, part, rewritten, seen_as, shape, within

SHAPES = Shapes()

# A pick of nothing but these may be an attachment.
_ANY_IN_UNIT = ("card", "enemy", "your", "bowed", "unbowed", "in_unit", "attachment", "follower", "item", "spell")
_HONOR = {"gains_honor", "loses_honor"}


def _kinds(pattern: object) -> tuple[str, ...]:
    when = seen_as(pattern, "When")
    return tuple(part(when, "kinds")) if when else ()


@SHAPES.of("Timed")
def _once_aimed(phrase: Phrase) -> Phrase | None:
    """A card is about to be shot once the Ranged Attack has targeted it."""
    aimed = part(phrase, "moment") == "before" and _kinds(part(phrase, "pattern")) == ("shot",)
    return changed(phrase, moment="after") if aimed else None


@SHAPES.of("Action", "Reaction")
def _moves_its_unit(phrase: Phrase) -> Phrase | None:
    """To move a card that may be an attachment is to move its unit."""
    steps = part(phrase, "steps")
    loose = {"ranged_target"} | {
        str(part(step, "ref"))
        for step in steps
        if step.word == "Target" and all(one.word in _ANY_IN_UNIT for one in conjuncts(part(step, "among")))
    }

    def with_unit(one: Phrase) -> Phrase | None:
        if one.word != "Move" or part(one, "cards").word not in loose:
            return None
        return changed(one, cards=shape("UnitOf", "cards", cards=part(one, "cards")))

    moved = rewritten(steps, with_unit)
    return None if moved == steps else changed(phrase, steps=moved)


@SHAPES.of("ability")
def _first_named(phrase: Phrase) -> Phrase | None:
    """After another Personality is picked, "that Personality" could be either."""
    picks = [conjuncts(part(one, "among")) for one in within(phrase.parts.get("constraints")) if "among" in one.parts]
    words = [{one.word for one in pick} for pick in picks]
    if not any("personality" in pick and "trigger-card" not in pick for pick in words):
        return None

    def first(one: Phrase) -> Phrase | None:
        unclear = one.word == "trigger-card" and str(one.parts.get("noun")) == "personality"
        return changed(one, former=True) if unclear and "former" not in one.parts else None

    steps = rewritten(part(phrase, "steps"), first)
    return None if steps == part(phrase, "steps") else changed(phrase, steps=steps)


@SHAPES.of("Lasting")
def _next_only(phrase: Phrase) -> Phrase | None:
    """What applies once applies the next time, and not at a time of the player's choosing."""
    first, *more = part(phrase, "traits")
    trait = seen_as(first, "Negates", "Adjusts", "Instead", "On")
    if more or trait is None or not part(phrase, "once") or trait.parts.get("once_per") or trait.parts.get("optional"):
        return None
    if trait.word == "Adjusts" and not set(_kinds(part(trait, "pattern"))) & _HONOR:
        return None
    return changed(phrase, once=False, upcoming=True, traits=(changed(trait, upcoming=True),))


@SHAPES.of("GavePenalty")
def _even_if_moved(phrase: Phrase) -> Phrase | None:
    """The cards at a place, and those that the action has moved away from it."""

    def staying(one: Phrase) -> Phrase | None:
        if one.word != "AnyOf" or len(part(one, "parts")) != 2:
            return None
        there, gone = part(one, "parts")
        moves = [when for when in within(gone) if when.word == "When" and _kinds(when) == ("moves",)]
        if not any(part(when, "origin") and str(part(when, "by")) == "that_action" for when in moves):
            return None
        found: Phrase = part(there, "filter") if there.word == "Was" else there
        return found

    cards = rewritten(part(phrase, "cards"), staying)
    return None if cards == part(phrase, "cards") else changed(phrase, cards=cards, moved=True)


@SHAPES.of("Either")
def _up_or_down(phrase: Phrase) -> Phrase | None:
    """As in "increase or reduce its strength by 2"."""
    first, *rest = effects = part(phrase, "effects")
    if len(rest) != 1 or not all(one.word == "Alter" and part(one, "how") == "add" for one in effects):
        return None
    amount = part(first, "amount")
    opposite = isinstance(amount, int) and amount > 0 and part(rest[0], "amount") == -amount
    return changed(first, either_way=True) if opposite else None


@SHAPES.of("If")
def _home_too(phrase: Phrase) -> Phrase | None:
    """A condition that only adds home to the places that a card may move to."""
    wider, usual = part(phrase, "then"), part(phrase, "otherwise")
    if wider.word != "MoveHomeOrTo" or usual is None or usual.word != "Move":
        return None
    some = seen_as(part(usual, "to"), "Some")
    if some is None or (part(wider, "cards"), part(wider, "to")) != (part(usual, "cards"), part(some, "among")):
        return None
    return shape("or-home-if", "effect", move=usual, condition=part(phrase, "condition"))


@SHAPES.of("AdditionalAction")
def _uses_the_gift(phrase: Phrase) -> Phrase | None:
    plain = not any(part(phrase, field) for field in ("cards", "performer", "borrowing"))
    if not plain or str(part(phrase, "only")) != "given_ability" or part(phrase, "designator") != "same":
        return None
    return changed(phrase, only=None, gift=True)


@SHAPES.pair
def _stronger_shots(first: Phrase, second: Phrase) -> Phrase | None:
    """A bonus that waits for an additional action, and is called off if none is taken, belongs to that action."""
    if first.word != "AdditionalAction" or not seen_as(part(first, "otherwise"), "EndEffects") or second.word != "If":
        return None
    wait = part(second, "then")
    timed = seen_as(part(wait, "trigger"), "Timed") if wait.word == "Next" and not part(second, "otherwise") else None
    if timed is None or _kinds(part(timed, "pattern")) != ("announced",):
        return None
    lasting, *more = part(wait, "effects")
    if more or lasting.word != "Lasting" or str(part(lasting, "until")) != "end_of_action":
        return None
    bonus, *more = part(lasting, "traits")
    if more or bonus.word != "Adjusts" or _kinds(part(bonus, "pattern")) != ("aims",):
        return None
    n = part(bonus, "amount")
    if part(bonus, "how") != "add" or not isinstance(n, int):
        return None
    action = changed(first, otherwise=None)
    return shape("stronger-shots", "effect", action=action, condition=part(second, "condition"), n=f"{n:+}")
