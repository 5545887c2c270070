"""The shapes of the nodes that both games share."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, rewritten, seen_as, shape

SHAPES = Shapes()


def inclusive(relation: str, n: int) -> tuple[str, int]:
    """Players say "at least 3" for "more than 2"."""
    return {"more": ("at_least", n + 1), "less": ("at_most", n - 1)}.get(relation, (relation, n))


@SHAPES.of("Compare")
def how_many(phrase: Phrase) -> Phrase | None:
    """As in "There are 2 or more Samurai", not "the number of Samurai is at least 2"."""
    count, relation, n = seen_as(part(phrase, "left"), "Count"), part(phrase, "relation"), part(phrase, "right")
    if count is None or not isinstance(n, int) or relation == "unequal":
        return None
    relation, n = inclusive(relation, n)
    if (relation, n) == ("at_least", 1):
        return shape("there-is", "condition", cards=part(count, "cards"))
    if relation != "at_least" and n == 0:
        return shape("Unless", "condition", condition=shape("there-is", "condition", cards=part(count, "cards")))
    return shape("there-are", "condition", cards=part(count, "cards"), relation=relation, n=n)


@SHAPES.of("Calculate")
def for_each(phrase: Phrase) -> Phrase | None:
    """As in "2 for each Samurai"."""
    left, right = part(phrase, "left"), part(phrase, "right")
    n, count = (left, seen_as(right, "Count")) if isinstance(left, int) else (right, seen_as(left, "Count"))
    if part(phrase, "sign") == "times" and isinstance(n, int) and count is not None:
        return shape("for-each", "number", n=n, cards=part(count, "cards"))
    return None


@SHAPES.of("Do")
def single_step(phrase: Phrase) -> Phrase | None:
    effects: tuple[Phrase, ...] = part(phrase, "effects")
    return effects[0] if len(effects) == 1 else None


@SHAPES.pair
def same_condition(first: Phrase, second: Phrase) -> Phrase | None:
    """A condition that the first effect cannot change is said once."""
    if first.word != "If" or second.word != "If" or part(first, "otherwise") or part(second, "otherwise"):
        return None
    condition = part(first, "condition")
    if condition != part(second, "condition") or condition.parts:
        return None
    return changed(first, then=shape("Do", "effect", effects=(part(first, "then"), part(second, "then"))))


@SHAPES.of("Compare")
def more_than(phrase: Phrase) -> Phrase | None:
    left, right = (seen_as(part(phrase, side), "Count") for side in ("left", "right"))
    if left is None or right is None or part(phrase, "relation") not in ("more", "less"):
        return None
    more, fewer = (left, right) if part(phrase, "relation") == "more" else (right, left)
    return shape("more-than", "condition", cards=part(more, "cards"), others=part(fewer, "cards"))


@SHAPES.of("May")
def may_then(phrase: Phrase) -> Phrase | None:
    """As in "you may bow it; if you do, draw a card"."""
    effect = part(phrase, "effect")
    if effect.word == "IfDone" and not part(effect, "otherwise"):
        return changed(effect, first=changed(phrase, effect=part(effect, "first")))
    return None


@SHAPES.of("If")
def long_branch(phrase: Phrase) -> Phrase | None:
    """After a branch with conditions of its own, "otherwise" could belong to any of them."""
    if "chained" in phrase.parts:  # it follows an "otherwise", which a new sentence would escape
        return None
    unquoted = rewritten(part(phrase, "then"), lambda one: () if one.kind == "ability" else None)
    if part(phrase, "otherwise") and mentions(unquoted, "If", "IfDone", "TheyMay", "Challenge"):
        return changed(
            phrase, "if-and-if-not", denial=shape("Unless", "condition", condition=part(phrase, "condition"))
        )
    return None


@SHAPES.of("IfDone")
def done_and(phrase: Phrase) -> Phrase | None:
    """As in "if this succeeds and it is bowed"."""
    first, then = part(phrase, "first"), part(phrase, "then")
    if then.word != "If" or part(then, "otherwise") or part(phrase, "otherwise"):
        return None
    return changed(then, "if-done-and", first=first)
