"""What a script says twice, and a player once."""

from __future__ import annotations

from itertools import pairwise

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.changes import figure
from rulekeeper.language.cards.shapes.l5r.effects import plain_verb
from rulekeeper.language.cards.shapes.l5r.events import banned
from rulekeeper.language.cards.shapes.l5r.history import each_of
from rulekeeper.language.cards.shapes.l5r.selections import YOU, all_of, conjuncts, controller, is_single
from rulekeeper.language.cards.shapes.registry import Shapes, changed, filled, mentions, part, seen_as, shape

SHAPES = Shapes()

_HARMS = {"NegateBowing": "bows", "NegateDestruction": "destroyed", "NegateMovement": "moves"}


def _differences(one: Phrase, other: Phrase) -> set[str]:
    fields = one.parts.keys() | other.parts.keys()
    return {field for field in fields if one.parts.get(field) != other.parts.get(field)}


@SHAPES.of("AllOf")
def _same_filter(phrase: Phrase) -> Phrase | None:
    parts = conjuncts(phrase)
    return all_of(*dict.fromkeys(parts)) if len(set(parts)) < len(parts) else None


def _rival(one: Phrase) -> object:
    """The card that a filter compares with, by "than"."""
    if one.word in ("FewerAttachments", "FewerFollowers"):
        return part(one, "than")
    compared = seen_as(one, "Compared")
    stat = compared and seen_as(part(compared, "amount"), "Stat")
    if not compared or not stat or part(compared, "relation") == "equal" or part(compared, "printed"):
        return None
    alike = part(stat, "stat") == part(compared, "stat") and not part(stat, "printed")
    return part(stat, "cards") if alike and is_single(part(stat, "cards")) else None


@SHAPES.of("AllOf", "AnyOf")
def _one_rival(phrase: Phrase) -> Phrase | None:
    """As in "with lower Force or lower Chi than this card"."""
    parts = list(part(phrase, "parts"))
    for index, (one, other) in enumerate(pairwise(parts)):
        compared = seen_as(one, "Compared")
        if compared and _rival(one) is not None and _rival(one) == _rival(other):
            parts[index] = changed(compared, "compared-with", cards=_rival(one), implied=True)
            return changed(phrase, parts=tuple(parts))
    return None


@SHAPES.of("Either")
def _either_amount(phrase: Phrase) -> Phrase | None:
    """As in "a Ranged Attack equal to your choice of its Force or its Chi"."""
    first, *rest = effects = [seen_as(one, "Ranged", "Modify") or one for one in part(phrase, "effects")]
    field = {"Ranged": "strength", "Modify": "amount"}.get(first.word)
    if field is None or not all(one.word == first.word and _differences(first, one) == {field} for one in rest):
        return None
    amounts = tuple(part(one, field) for one in effects)
    if not all(seen_as(amount, "Stat") for amount in amounts):
        return None
    return changed(first, **{field: shape("either-amount", "number", amounts=amounts)})


@SHAPES.of("Either")
def _either_harm(phrase: Phrase) -> Phrase | None:
    """As in "negate its bowing, destruction or movement"."""
    first, *rest = effects = part(phrase, "effects")
    if "harms" in phrase.parts or not all(one.word in _HARMS for one in effects):
        return None
    one_action = all(str(part(one, "by")) in ("that_action", "that_action & ~as_cost") for one in effects)
    if any(_differences(first, one) - ({"by"} if one_action else set()) for one in rest):
        return None
    harms = tuple(shape("befalling", "noun", kind=_HARMS[one.word]) for one in effects)
    return changed(phrase, harms=harms, span=_span(first), **first.parts)


def _span(negation: Phrase) -> object:
    """What one action does needs no duration."""
    return None if mentions(part(negation, "by"), "that_action", "this_action") else part(negation, "until")


@SHAPES.of(*_HARMS)
def _by_one_action(phrase: Phrase) -> Phrase | None:
    return None if "span" in phrase.parts else changed(phrase, span=_span(phrase), kind=_HARMS[phrase.word])


@SHAPES.pair
def _two_stats(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "a Force and Chi penalty equal to its Personal Honor"."""
    one, other = (seen_as(change, "Modify", "Has") for change in (first, second))
    if one is None or other is None or _differences(one, other) != {"stat"} or not is_single(part(one, "cards")):
        return None
    amount = part(one, "amount")
    if (part(one, "stat"), part(other, "stat")) != ("force", "chi") or part(one, "how") not in ("add", "subtract"):
        return None
    plain = seen_as(amount, "Stat", "Calculate") and not mentions(amount, "it", "Count", "Past")
    return changed(one, stat=("force", "chi")) if plain else None


@SHAPES.pair
def _stays_home(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "it cannot assign or move to a battlefield"."""
    assigning, moving = banned(first), banned(second)
    if not assigning or not moving or part(assigning, "kinds") + part(moving, "kinds") != ("assigns", "moves"):
        return None
    given = filled(assigning)
    if _differences(assigning, moving) != {"kinds", "at"} or str(part(moving, "at")) != "battlefield":
        return None
    if not given <= {"kinds", "subject", "provided"} or not is_single(part(moving, "subject")):
        return None
    provided = part(moving, "provided")
    if mentions(provided, "that_place", "that_card", "that_player"):
        return None
    return shape("StaysHome", "trait", cards=part(moving, "subject"), provided=provided)


@SHAPES.pair
def _to_or_from(first: Phrase, second: Phrase) -> Phrase | None:
    if first.word != second.word or first.word not in ("MayNot", "WillNot", "Negates"):
        return None
    to, back = (seen_as(part(trait, "pattern"), "When") for trait in (first, second))
    if not to or not back or _differences(first, second) != {"pattern"} or _differences(to, back) != {"at", "origin"}:
        return None
    if part(to, "kinds") != ("moves",) or part(to, "at") != part(back, "origin") or part(to, "provided"):
        return None
    either = shape("ToOrFrom", "condition", lands=part(to, "at"))
    return changed(first.meaning or first, pattern=changed(to, at=None, provided=either))


@SHAPES.pair
def _unaffected(first: Phrase, second: Phrase) -> Phrase | None:
    """To a player, a card that penalties cannot affect does not get them."""
    kept = banned(first)
    given = banned(second) or (seen_as(part(second, "pattern"), "When") if second.word == "Negates" else None)
    if not kept or not given or part(kept, "kinds") + part(given, "kinds") != ("keeps_changes", "modified"):
        return None
    plain = not second.parts.get("effects") and not second.parts.get("once_per")
    return first if plain and _differences(kept, given) == {"kinds"} else None


def _terms(amount: object) -> list[object]:
    total = seen_as(amount, "Calculate")
    if total is None or part(total, "sign") != "plus":
        return [amount]
    return _terms(part(total, "left")) + _terms(part(total, "right"))


@SHAPES.pair
def _gold_and_more(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "produce 2 Gold, plus 1 for each Spell", which says the printed figure too."""
    if not first.word == second.word == "Produce" or _differences(first, second) - {"optional"} != {"amount"}:
        return None
    base, terms = part(first, "amount"), _terms(part(second, "amount"))
    if not isinstance(base, int) or base not in terms or len(terms) < 2:
        return None
    if any(part(first, field) for field in ("provided", "then", "cost", "choosing")):
        return None
    terms.remove(base)
    counts = [seen_as(term, "Count") for term in terms]
    extras = [
        shape("for-each", "number", n=1, cards=part(count, "cards")) if count else term
        for term, count in zip(terms, counts, strict=True)
    ]
    return changed(second, base=base, extras=tuple(shape("plus", "number", amount=one) for one in extras))


@SHAPES.of("Ranged")
def _stronger_if(phrase: Phrase) -> Phrase | None:
    """A strength of 4, plus 2 on some condition, is 4 or 6."""
    base, *more = _terms(part(phrase, "strength"))
    choice = seen_as(more[0], "Depending") if len(more) == 1 else None
    if choice is None or not all(isinstance(n, int) for n in (base, part(choice, "then"), part(choice, "otherwise"))):
        return None
    totals = {field: base + part(choice, field) for field in ("then", "otherwise")}
    return changed(phrase, strength=changed(choice, **totals))


@SHAPES.of("Compare")
def _one_stat(phrase: Phrase) -> Phrase | None:
    """As in "it has higher Force than the target", and "you have more Family Honor than your opponent"."""
    left, right = (seen_as(part(phrase, side), "Stat", "PlayerStat") for side in ("left", "right"))
    relation = part(phrase, "relation")
    if left is None or right is None or relation not in ("more", "less"):
        return None
    if _differences(left, right) == {"cards"} and all(is_single(part(one, "cards")) for one in (left, right)):
        stat = {field: part(left, field) for field in ("stat", "printed")}
        compared = shape("Compared", "cards", relation=relation, amount=right, **stat)
        return None if stat["printed"] else shape("Is", "condition", cards=part(left, "cards"), filter=compared)
    if _differences(left, right) != {"who"} or part(left, "figure") != "family_honor":
        return None
    who, rival = part(left, "who"), part(right, "who")
    several = mentions((who, rival), "each_player", "PlayersWho")
    return None if several else shape("more-honor", "condition", who=who, rival=rival, less=relation == "less")


@SHAPES.of("Calculate")
def _one_card(phrase: Phrase) -> Phrase | None:
    """As in "its Force plus Chi"."""
    left, right = (seen_as(part(phrase, side), "Stat") for side in ("left", "right"))
    if "stat" in phrase.parts or left is None or right is None or _differences(left, right) != {"stat"}:
        return None
    return None if part(left, "printed") else changed(phrase, stat=part(right, "stat"))


@SHAPES.of("Either", "OneCostOf")
def _one_object(phrase: Phrase) -> Phrase | None:
    """As in "bow or destroy one of its Weapons", and "bow this card or one of your Rings"."""
    first, *rest = part(phrase, "effects" if phrase.word == "Either" else "costs")
    if phrase.parts.get("optional") or len(rest) != 1 or not (plain_verb(first) and plain_verb(rest[0])):
        return None
    cards = part(first, "cards")
    if first.word == rest[0].word and is_single(cards) and (some := seen_as(part(rest[0], "cards"), "Some")):
        if (part(some, "least"), part(some, "most"), part(some, "chooser").word) != (1, None, "you"):
            return None
        return changed(first, cards=changed(some, among=shape("AnyOf", "cards", parts=(cards, part(some, "among")))))
    if cards != part(rest[0], "cards") or not seen_as(cards, "Some"):
        return None
    return shape("both-verbs", "effect", first=first.word, second=rest[0].word, joint="or", cards=cards)


@SHAPES.pair
def _both_for_each(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "+1F/+1C for each of your Rings"."""
    if not first.word == second.word == "Has" or _differences(first, second) != {"stat"}:
        return None
    each = each_of(part(first, "amount")) if part(first, "how") == "add" else None
    if each is None or (part(first, "stat"), part(second, "stat")) != ("force", "chi"):
        return None
    return changed(first, figures=tuple(figure(f"{each[0]:+}", stat) for stat in ("force", "chi")), each=each[1])


@SHAPES.of("GainHonor")
def _one_for_each_kind(phrase: Phrase) -> Phrase | None:
    """As in "1 Honor for each of these that you control: a Farm, a Mine and a Port"."""
    terms, kinds = _terms(part(phrase, "amount")), []
    for term in terms:
        choice = seen_as(term, "Depending")
        if choice and (part(choice, "then"), part(choice, "otherwise")) == (1, 0):
            test = part(choice, "condition")
            owner, rest = controller(conjuncts(part(test, "cards"))) if test.word == "Exists" else (None, [])
            kinds += [all_of(*rest)] * (owner == YOU)
    return changed(phrase, kinds=tuple(kinds)) if len(kinds) == len(terms) > 2 and "kinds" not in phrase.parts else None
