"""Effects that depend on a condition, or on one another."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import IT, all_of, conjuncts, is_single
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, shape

SHAPES = Shapes()


@SHAPES.of("If")
def _with_a_difference(phrase: Phrase) -> Phrase | None:
    """Branches that do the same, but for a rider on the first, are said once."""
    condition, then, otherwise = (part(phrase, field) for field in ("condition", "then", "otherwise"))
    if then.word == "Firmly" and part(then, "effect") == otherwise:
        return shape("firmly-if", "effect", effect=otherwise, condition=condition)
    if otherwise is None or not then.word == otherwise.word == "Bring":
        return None
    ignored = tuple(field for field, value in then.parts.items() if value != part(otherwise, field))
    if ignored == ("at",) and str(part(otherwise, "at")) == "home" and "there" not in phrase.parts:
        return changed(phrase, there=part(then, "at"))
    if not ignored or not all(field in ("waiving", "free", "any_honor") and part(then, field) for field in ignored):
        return None
    ignored = ("waiving",) if "waiving" in ignored and "any_honor" not in ignored else ignored
    return shape("or-ignoring", "effect", effect=otherwise, ignored=ignored, condition=condition)


def _moves_one(effect: Phrase) -> bool:
    moves = effect.word.startswith("Move") or effect.word == "Relocate"
    return moves and is_single(effect.parts.get("cards"))


@SHAPES.of("IfDone")
def _if_it_moved(phrase: Phrase) -> Phrase | None:
    first = part(phrase, "first")
    if "moved" in phrase.parts or not _moves_one(first):
        return None
    return changed(phrase, moved=part(first, "cards"))


@SHAPES.of("Bow", "Straighten", "Dishonor", "Destroy", "Move", "Bring", "Modify", "Send", "Remove")
def _if_it_is(phrase: Phrase) -> Phrase | None:
    """As in "if the target is attacking, bow it"."""
    parts = conjuncts(part(phrase, "cards"))
    named = [one for one in parts if is_single(one) and one.word != "those_performers"]
    if "as_written" in phrase.parts or len(named) != 1 or len(parts) == 1:
        return None
    test = shape("Is", "condition", cards=named[0], filter=all_of(*[one for one in parts if one is not named[0]]))
    then, plain = changed(phrase, cards=named[0]), changed(phrase, as_written=True)
    return shape("if-so", "effect", condition=test, then=then, plain=plain)


@SHAPES.of("Bow", "Straighten", "Dishonor", "Destroy")
def _each_if_it_is(phrase: Phrase) -> Phrase | None:
    """A condition on two named cards is said once."""
    named, *rest = conjuncts(part(phrase, "cards"))
    if not rest or named.word != "AnyOf" or not all(map(is_single, part(named, "parts"))):
        return None
    test = shape("Is", "condition", cards=IT, filter=all_of(*rest))
    effect = shape("If", "effect", condition=test, then=changed(phrase, cards=IT), otherwise=None)
    return shape("Each", "effect", cards=named, effect=effect)


@SHAPES.of("if-and-if-not")
def _short_branch_first(phrase: Phrase) -> Phrase | None:
    """With the plain branch out of the way, each "otherwise" has just one condition before it."""
    then, otherwise = part(phrase, "then"), part(phrase, "otherwise")
    if then.word not in ("If", "TheyMay") or mentions(otherwise, "If", "IfDone", "TheyMay", "Challenge"):
        return None
    return shape(
        "If", "effect", condition=part(phrase, "denial"), then=otherwise, otherwise=changed(then, chained=True)
    )
