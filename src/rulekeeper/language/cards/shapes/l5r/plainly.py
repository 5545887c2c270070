"""What a script spells out for the engine, and a player would misread if it were said step by step."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import all_of, conjuncts, is_single
from rulekeeper.language.cards.shapes.registry import Shapes, changed, part, seen_as, shape, within

SHAPES = Shapes()


@SHAPES.of("AllOf")
def _one_army(phrase: Phrase) -> Phrase | None:
    """A card is in one army, so that army must hold both."""
    parts = conjuncts(phrase)
    armies = {one: near for one in parts if (near := seen_as(one, "Beside")) and part(near, "side") == "same"}
    if len(armies) != 2:
        return None
    first, second = (part(near, "cards") for near in armies.values())
    both = shape("in-army-with", "cards", one=first, other=second)
    return all_of(*[one for one in parts if one not in armies], both)


@SHAPES.of("AllOf")
def _another_province(phrase: Phrase) -> Phrase | None:
    noun, *rest = conjuncts(phrase)
    left_out = rest[0].parts.get("part") if noun.word == "province" and len(rest) == 1 else None
    return all_of(shape("other", "cards"), noun) if _is_own_province(left_out) else None


def _is_own_province(cards: object) -> bool:
    place = seen_as(cards, "province-of")
    return place is not None and part(place, "cards").word == "self"


@SHAPES.of("exists")
def _in_a_province(phrase: Phrase) -> Phrase | None:
    return shape("has-province", "condition") if _is_own_province(part(phrase, "cards")) else None


@SHAPES.of("happened")
def _destroyed_so(phrase: Phrase) -> Phrase | None:
    """Whether "the destroyed card" was destroyed."""
    when = seen_as(part(phrase, "pattern"), "When")
    if when is None or part(when, "kinds") != ("destroyed",) or str(part(when, "by")) != "this_action":
        return None
    subject = part(when, "subject")
    return shape("destroyed-so", "condition") if subject and subject.word == "destroyed-one" else None


@SHAPES.pair
def _discount_stays(first: Phrase, second: Phrase) -> Phrase | None:
    """A penalty that repeats a discount is no second discount."""
    bring, change = seen_as(first, "Bring"), seen_as(second, "Modify")
    if bring is None or change is None or (part(change, "stat"), part(change, "how")) != ("gold_cost", "subtract"):
        return None
    if part(bring, "less") != part(change, "amount") or not is_single(part(change, "cards")):
        return None
    if part(bring, "cards") != part(change, "cards"):
        return None
    return shape("discount-stays", "effect", entry=first, until=part(change, "until"))


@SHAPES.of("Lasting")
def _until_taken(phrase: Phrase) -> Phrase | None:
    """An offer of an additional action that stands until you have taken one."""
    whilst, (trait, *more) = part(phrase, "whilst"), part(phrase, "traits")
    taken = next((one for one in within(whilst) if one.word == "When"), None)
    if more or taken is None or whilst.word != "Unless" or trait.word != "On":
        return None
    if part(taken, "kinds") != ("announced",) or str(part(taken, "by")) != "your_action & as_additional":
        return None
    offer, *rest = part(trait, "effects")
    if rest or offer.word != "AdditionalAction" or not part(offer, "cards"):
        return None
    alike = part(taken, "subject") in conjuncts(part(offer, "cards"))
    return shape("taken-once", "effect", offer=changed(phrase, whilst=None)) if alike else None


@SHAPES.of("AdditionalAttack")
def _one_province_at_most(phrase: Phrase) -> Phrase | None:
    fallen = "Happened(When(province_destroyed, player=defender), phase)"
    limit = f"WillNot(When(province_destroyed, others & province, provided={fallen}))"
    traits = tuple(shape("one-province", "trait") if one.script == limit else one for one in part(phrase, "traits"))
    return None if traits == part(phrase, "traits") else changed(phrase, traits=traits)


@SHAPES.of("Redirect")
def _legal_once(phrase: Phrase) -> Phrase | None:
    """One of "the other legal targets" needs no "if legal"."""
    some = seen_as(part(phrase, "to"), "Some")
    if some is None or "legal" in phrase.parts:
        return None
    legal = any(one.word == "further-cards" for one in conjuncts(part(some, "among")))
    return changed(phrase, legal=True) if legal else None


@SHAPES.of("If")
def _one_more_option(phrase: Phrase) -> Phrase | None:
    """A condition that only adds an option goes with that option."""
    choice, usual = part(phrase, "then"), part(phrase, "otherwise")
    if choice.word != "Either" or len(part(choice, "effects")) != 2 or part(choice, "effects")[0] != usual:
        return None
    added = shape("option-if", "effect", condition=part(phrase, "condition"), effect=part(choice, "effects")[1])
    return changed(choice, effects=(usual, added))
