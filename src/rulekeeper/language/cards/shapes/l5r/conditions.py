"""Conditions about which cards there are."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes import common
from rulekeeper.language.cards.shapes.l5r.selections import (
    IT,
    SEVERAL,
    YOU,
    all_of,
    conjuncts,
    controller,
    is_single,
    province,
    typed,
)
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape

SHAPES = Shapes()
_OUT_OF_PLAY = ("In", "Top", "Under", "dead", "dead-so", "not_dead", "seen", "found")
_PICKED = (
    "group",
    "second_group",
    "target",
    "targets",
    "sole-target",
    "enemy-target",
    "first-target",
    "called",
    "trigger-card",
    "performer",
    "performers",
    "chosen",
    "chosen-ones",
    "found",
    "found-ones",
)


@SHAPES.of("Both")
def _both_of_one(phrase: Phrase) -> Phrase | None:
    tests = part(phrase, "conditions")
    if (
        all(test.word == "Is" for test in tests)
        and len({part(test, "cards") for test in tests}) == 1
        and is_single(part(tests[0], "cards"))
    ):
        return changed(tests[0], filter=all_of(*[part(test, "filter") for test in tests]))
    return None


@SHAPES.of("Compare")
def _early_turn(phrase: Phrase) -> Phrase | None:
    figure, relation, n = seen_as(part(phrase, "left"), "PlayerStat"), part(phrase, "relation"), part(phrase, "right")
    if figure is None or part(figure, "figure") != "turns_begun" or relation in ("equal", "unequal"):
        return None
    nth = n + (relation in ("at_most", "more")) if isinstance(n, int) else 0
    begun = relation in ("at_least", "more")
    return shape("before-turn", "condition", who=part(figure, "who"), nth=nth, begun=begun) if nth in (2, 3) else None


@SHAPES.of("there-is", "there-are")
def _there(phrase: Phrase) -> Phrase | None:
    """As in "You control a Samurai", and "it is bowed"."""
    parts = conjuncts(part(phrase, "cards"))
    if (place := seen_as(part(phrase, "cards"), "PlaceOf")) and phrase.parts.get("n") == 1:
        return shape("at-one-place", "condition", cards=part(place, "cards"))
    if len(parts) == 1 and parts[0].word in _PICKED and phrase.word == "there-is":
        return shape(
            "any-picked", "condition", found=parts[0].word.startswith("found"), noted=parts[0].word.endswith("group")
        )
    named = next((one for one in parts if is_single(one) or one.word in SEVERAL), None)
    if named is not None and phrase.word == "there-is":
        rest = [one for one in parts if one is not named]
        if not rest:
            return shape("exists", "condition", cards=named)
        return shape("Is", "condition", cards=named, filter=all_of(*rest))
    if phrase.word == "there-is" and (pair := _unlike_pair(parts)):
        return pair
    if phrase.word == "there-is" and sorted(one.word for one in parts) == ["enemy", "here"]:
        return shape("enemy-present", "condition")
    who, rest = controller(parts)
    gone = any(one.word == "those-that" and part(one, "kind") in ("destroyed", "discarded") for one in rest)
    if who is None or gone or mentions(tuple(rest), *_OUT_OF_PLAY):
        return None
    return shape(
        "controls",
        "condition",
        who=who,
        cards=all_of(*rest),
        relation=phrase.parts.get("relation"),
        n=phrase.parts.get("n"),
    )


def _unlike_pair(parts: list[Phrase]) -> Phrase | None:
    """Such a card, for which there is another such card that shares nothing with it."""
    inner = seen_as(part(parts[-1], "condition"), "Exists") if parts[-1].word == "Where" else None
    *same, last = conjuncts(part(inner, "cards")) if inner else parts
    sharing = seen_as(last.parts.get("part"), "Sharing")
    if inner is None or same != parts[:-1] or sharing is None or part(sharing, "cards") != IT:
        return None
    kept = [one for one in same if one.word != "aligned"]
    return shape("two-unlike", "condition", cards=all_of(*kept), family=part(sharing, "family"))


@SHAPES.of("OneOf")
def _either_is(phrase: Phrase) -> Phrase | None:
    """As in "This card or the target is dishonorable"."""
    tests = [seen_as(one, "Is") for one in part(phrase, "conditions")]
    if all(tests) and len({part(test, "filter") for test in tests if test}) == 1:
        subjects = shape("any-of-these", "subjects", cards=tuple(part(test, "cards") for test in tests if test))
        return changed(next(filter(None, tests)), cards=subjects)
    return None


@SHAPES.of("more-than", "there-are")
def _more_in_unit(phrase: Phrase) -> Phrase | None:
    units = {field: unit for field in ("cards", "others") if (unit := seen_as(phrase.parts.get(field), "UnitOf"))}
    return changed(phrase, **{field: changed(unit, "in-unit-of") for field, unit in units.items()}) if units else None


@SHAPES.of("Is")
def _in_unit_is(phrase: Phrase) -> Phrase | None:
    unit = seen_as(part(phrase, "cards"), "UnitOf")
    return unit and changed(phrase, cards=changed(unit, "in-unit-of"))


@SHAPES.of("Compare")
def _has_so_many(phrase: Phrase) -> Phrase | None:
    """As in "it has a Fire token", and "you have exactly 1 province"."""
    left, relation, n = (part(phrase, field) for field in ("left", "relation", "right"))
    if not isinstance(n, int) or relation == "unequal":
        return None
    relation, n = common.inclusive(relation, n)
    tokens, figure = seen_as(left, "Tokens"), seen_as(left, "PlayerStat")
    if tokens and is_single(part(tokens, "cards")) and not part(tokens, "at_turn_start"):
        holder, things = part(tokens, "cards"), shape("named-token", "noun", name=part(tokens, "name"))
    elif figure and part(figure, "figure") == "provinces" and not mentions(part(figure, "who"), "each_player"):
        holder, things = part(figure, "who"), shape("province", "noun")
    else:
        return None
    if n < (relation == "at_least"):
        return None
    return shape("has-so-many", "condition", holder=holder, things=things, relation=relation, n=n)


@SHAPES.of("exists")
def _holds_a_card(phrase: Phrase) -> Phrase | None:
    held = seen_as(part(phrase, "cards"), "HeldBy")
    return held and shape("holds-card", "condition", lands=province(part(held, "lands")))


@SHAPES.of("Is")
def _by_own_text(phrase: Phrase) -> Phrase | None:
    own = part(phrase, "cards").word == "that_source" and part(phrase, "filter").word in ("that_card", "trigger-card")
    return shape("by-own-text", "condition") if own else None


@SHAPES.of("more-than")
def _outnumber(phrase: Phrase) -> Phrase | None:
    """As in "you control more Samurai than your opponent"."""
    sides = [conjuncts(part(phrase, field)) for field in ("cards", "others")]
    for fewer, (ours, theirs) in enumerate((sides, sides[::-1])):
        (who, kinds), (rival, others) = controller(ours), controller(theirs)
        opposing = seen_as(rival, "Other") or (rival is None and any(one.word == "enemy" for one in others))
        alike = set(kinds) == {one for one in others if one.word != "enemy"}
        if who == YOU and opposing and alike and not mentions(tuple(kinds), *_OUT_OF_PLAY):
            return shape("outnumber", "condition", cards=all_of(*kinds), fewer=bool(fewer))
    return None


@SHAPES.of("Is")
def _battle_is_at(phrase: Phrase) -> Phrase | None:
    place = part(phrase, "filter")
    if part(phrase, "cards").word not in ("current_battlefield", "current-province") or not is_single(place):
        return None
    return shape("battle-is-at", "condition", place=place)


@SHAPES.of("WonThatDuel", "AfterDuelWonBy")
def _winners(phrase: Phrase) -> Phrase | None:
    cards = typed(part(phrase, "cards"))
    return None if cards == part(phrase, "cards") else changed(phrase, cards=cards)
