"""Selections of cards and their stats."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.history import that_did
from rulekeeper.language.cards.shapes.l5r.selections import (
    IT,
    SEVERAL,
    all_of,
    conjuncts,
    controller,
    is_single,
    only_one,
    opposed,
    province,
    type_of,
)
from rulekeeper.language.cards.shapes.registry import Shapes, changed, mentions, part, seen_as, shape

SHAPES = Shapes()
_OPPOSITES = {"less": "at_least", "at_most": "more", "equal": "unequal"}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}
_NOUNS = {
    "samurai": "Samurai",
    "courtier": "Courtier",
    "shugenja": "Shugenja",
    "monk": "Monk",
    "magistrate": "Magistrate",
}


SHAPES.of("AllOf")(only_one)


@SHAPES.of("AllOf")
def _kinds_of_personality(phrase: Phrase) -> Phrase | None:
    """As in "Monk or Shugenja" needs no "Personality", as the cards have it."""
    parts = conjuncts(phrase)
    nouns = {keyword: noun for noun, keyword in _NOUNS.items()}
    for one in parts:
        if (
            one.word == "Keyword"
            and set(part(one, "keywords")) <= set(nouns)
            and any(p.word == "personality" for p in parts)
        ):
            kinds = tuple(shape(nouns[keyword], "cards") for keyword in part(one, "keywords"))
            rest = [other for other in parts if other is not one and other.word != "personality"]
            return all_of(*rest, shape("AnyOf", "cards", parts=kinds))
    return None


@SHAPES.of("AllOf")
def _other(phrase: Phrase) -> Phrase | None:
    """As in "Another Samurai", not "a Samurai other than this card"."""
    parts = conjuncts(phrase)
    rest = [one for one in parts if one.script != "~self"]
    alone = not any(one.word == "Not" and is_single(part(one, "part")) for one in rest)
    return all_of(shape("other", "cards"), *rest) if alone and len(rest) < len(parts) else None


def qualified(stat: object, how: str) -> Phrase:
    return shape("qualified", "stat", stat=stat, how=how)


@SHAPES.of("Stat")
def _stat(phrase: Phrase) -> Phrase | None:
    cards, stat = part(phrase, "cards"), part(phrase, "stat")
    if part(phrase, "printed"):
        return changed(phrase, stat=qualified(stat, "base"), printed=False)
    if is_single(cards):
        return None
    word = "stat-of-named" if seen_as(cards, *SEVERAL) else "stat-of-several"
    return shape(word, "number", cards=cards, stat=qualified(stat, part(phrase, "how")))


@SHAPES.of("Compared")
def _compared(phrase: Phrase) -> Phrase | None:
    stat, other = part(phrase, "stat"), seen_as(part(phrase, "amount"), "Stat")
    if part(phrase, "printed"):
        return changed(phrase, stat=qualified(stat, "base"), printed=False)
    if other and part(other, "stat") == stat and not part(other, "printed") and is_single(part(other, "cards")):
        return changed(phrase, "compared-with", cards=part(other, "cards"))
    return None


@SHAPES.of("Not")
def _opposite(phrase: Phrase) -> Phrase | None:
    inner = part(phrase, "part")
    if inner.word == "Keyword" and len(part(inner, "keywords")) > 1:
        return all_of(*[changed(phrase, part=changed(inner, keywords=(one,))) for one in part(inner, "keywords")])
    compared = seen_as(inner, "Compared")
    return compared and changed(compared, relation=_OPPOSITES[part(compared, "relation")])


@SHAPES.of("Where")
def _where(phrase: Phrase) -> Phrase | None:
    """A condition about `it` is often a plain filter."""
    condition = part(phrase, "condition")
    if (test := seen_as(condition, "Is")) and part(test, "cards") == IT:
        filter: Phrase = part(test, "filter")
        return filter
    stat = seen_as(condition.parts.get("left"), "Stat") if condition.word == "Compare" else None
    if stat and part(stat, "cards") == IT:
        return shape(
            "Compared", "cards", **stat.parts, relation=part(condition, "relation"), amount=part(condition, "right")
        )
    past = seen_as(condition, "Happened")
    if past and (pattern := seen_as(part(past, "pattern"), "When")) and part(pattern, "subject") == IT:
        return that_did(pattern, part(past, "span"), latest=False)
    if condition.word in ("OneOf", "Both"):
        filters = tuple(_where(changed(phrase, condition=one)) for one in part(condition, "conditions"))
        return (
            shape("AnyOf" if condition.word == "OneOf" else "AllOf", "cards", parts=filters) if all(filters) else None
        )
    if condition.word == "Unless":
        return shape("Not", "cards", part=changed(phrase, condition=part(condition, "condition")))
    return None


@SHAPES.of("AllOf")
def _in_unit(phrase: Phrase) -> Phrase | None:
    """As in "each Follower in its unit"."""
    parts = conjuncts(phrase)
    within = [changed(one, "in-unit-of") if one.word == "UnitOf" else one for one in parts]
    return None if within == parts else all_of(*within)


@SHAPES.of("AnyOf")
def _exposed(phrase: Phrase) -> Phrase | None:
    """So that one adjective serves for "Follower or Personality without Followers"."""
    bare = shape("bare-personality", "cards")
    parts = tuple(bare if one.script == "personality & ~With(follower)" else one for one in part(phrase, "parts"))
    return None if parts == part(phrase, "parts") else changed(phrase, parts=parts)


@SHAPES.of("UnitOf")
def _units(phrase: Phrase) -> Phrase | None:
    cards = part(phrase, "cards")
    if (moved := seen_as(cards, "Those")) and part(moved, "part") == "card":
        pattern = seen_as(part(moved, "pattern"), "When")
        if pattern and part(pattern, "kinds") == ("moves",) and not part(pattern, "subject"):
            return all_of(shape("any-unit", "cards"), moved)
    return changed(phrase, "units-of") if seen_as(cards, "AnyOf", *SEVERAL) else None


@SHAPES.of("Other")
def _opponent(phrase: Phrase) -> Phrase | None:
    """A game has two players, so every way of naming another one comes to the same."""
    return (
        None if part(phrase, "which") == "any" and "same" in phrase.parts else changed(phrase, which="any", same=True)
    )


_PROVINCE_FIELDS = {
    "HeldBy": "lands",
    "Destroy": "cards",
    "RefillFaceUp": "lands",
    "PutInProvince": "land",
    "AttachedTo": "holder",
    "GiveToken": "cards",
    "Modify": "cards",
    "Has": "cards",
    "Stat": "cards",
    "AdjacentTo": "places",
    "Is": "cards",
    "Transfer": "to",
    "RaiseOrLower": "cards",
}


@SHAPES.of(*_PROVINCE_FIELDS)
def _of_province(phrase: Phrase) -> Phrase | None:
    field = _PROVINCE_FIELDS[phrase.word]
    place = province(part(phrase, field))
    return None if place == part(phrase, field) else changed(phrase, **{field: place})


@SHAPES.of("Count")
def _cards_in_unit(phrase: Phrase) -> Phrase | None:
    unit = seen_as(part(phrase, "cards"), "UnitOf")
    return unit and changed(phrase, cards=changed(unit, "in-unit-of"))


@SHAPES.of("Some", "Choose", "Target", "Performer", "picked")
def _from_unit(phrase: Phrase) -> Phrase | None:
    """A pick among a unit is of a card in it."""
    unit = seen_as(part(phrase, "among"), "UnitOf")
    return unit and changed(phrase, among=changed(unit, "in-unit-of"))


@SHAPES.of("AnyOf")
def _unless(phrase: Phrase) -> Phrase | None:
    """A condition as an alternative lifts the other filters: "without attachments (unless you are the Defender)"."""
    lifting = [one for one in part(phrase, "parts") if one.word == "Where" and not mentions(one, "it")]
    rest = tuple(one for one in part(phrase, "parts") if one not in lifting)
    if len(lifting) != 1 or not rest:
        return None
    return shape("lifted", "cards", filter=changed(phrase, parts=rest), condition=part(lifting[0], "condition"))


@SHAPES.of("AllOf")
def _another_battlefield(phrase: Phrase) -> Phrase | None:
    parts = conjuncts(phrase)
    here = [one for one in parts if one.word == "Not" and seen_as(part(one, "part"), "PlaceOf")]
    if len(here) != 1 or not any(one.word == "battlefield" for one in parts):
        return None
    return all_of(shape("other", "cards"), *[one for one in parts if one is not here[0]])


@SHAPES.of("AllOf")
def _honorably_dead(phrase: Phrase) -> Phrase | None:
    parts = conjuncts(phrase)
    state = next((one for one in parts if one.word in ("honorable", "dishonorable")), None)
    if state is None or not any(one.word == "dead" for one in parts):
        return None
    return all_of(
        *[shape("dead-so", "cards", how=state.word) if one.word == "dead" else one for one in parts if one is not state]
    )


@SHAPES.of("AllOf")
def _anywhere_but(phrase: Phrase) -> Phrase | None:
    """Beside a filter that says where the card is, "at any location" only lifts a rule."""
    parts = conjuncts(phrase)
    rest = [one for one in parts if one.word != "anywhere"]
    return (
        all_of(*rest) if len(rest) < len(parts) and mentions(tuple(rest), "here", "elsewhere", "At", "Beside") else None
    )


@SHAPES.of("With")
def _attached(phrase: Phrase) -> Phrase | None:
    """As in "without unbowed attachments"."""
    attached = part(phrase, "attached")
    words = ("bowed", "unbowed", "Compared", "was_created")
    denials = [one for one in conjuncts(attached) if one.word == "Not" and part(one, "part").word == "Keyword"]
    if not all(one.word in words or one in denials for one in conjuncts(attached)):
        return None
    return changed(phrase, attached=all_of(attached, shape("attachment", "cards")))


@SHAPES.of("Stat", "Modify", "Has", "RaiseOrLower")
def _strength(phrase: Phrase) -> Phrase | None:
    """A province has strength; only a Stronghold needs "Province Strength"."""
    cards = part(phrase, "cards")
    if part(phrase, "stat") != "province_strength" or cards.word == "self" or mentions(cards, "stronghold"):
        return None
    return changed(phrase, stat="strength")


@SHAPES.of("AllOf")
def _that_performed(phrase: Phrase) -> Phrase | None:
    """As in "a Personality that performed the action"."""
    parts = conjuncts(phrase)
    rest = [one for one in parts if one.word != "those_performers"]
    if len(rest) == len(parts) or any(map(is_single, rest)):
        return None
    return all_of(*rest, shape("that-performed", "cards"))


@SHAPES.of("AllOf")
def _than_its_opponent(phrase: Phrase) -> Phrase | None:
    """In "with lower Force opposing this card", the card is named once."""
    parts = conjuncts(phrase)
    facing = opposed(parts)

    def implied(one: Phrase) -> Phrase:
        compared = seen_as(one, "Compared")
        than = compared and _compared(compared)
        if than and than.parts.get("cards") in facing and part(than, "relation") != "equal":
            return changed(than, implied=True)
        return one

    marked = [implied(one) for one in parts]
    return None if marked == parts else all_of(*marked)


@SHAPES.of("Rearrange", "Send")
def _the_rest(phrase: Phrase) -> Phrase | None:
    """What is left of the cards seen, once the chosen ones have gone."""
    seen, *rest = conjuncts(part(phrase, "cards"))
    if seen.word != "seen" or not rest or any(one.word != "Not" for one in rest):
        return None
    left_out = [part(one, "part") for one in rest]
    chosen = all(str(one.parts.get("stands_for", one.word)).endswith("chosen") for one in left_out)
    return changed(phrase, cards=shape("seen-rest", "cards")) if chosen else None


@SHAPES.of("Hosting")
def _with_an_enemy(phrase: Phrase) -> Phrase | None:
    enemy = part(phrase, "cards")
    return changed(phrase, cards=all_of(enemy, shape("any-unit", "cards"))) if enemy.word == "enemy" else None


@SHAPES.of("Bow", "Straighten", "Destroy", "Modify", "gives", "Transfer", "both-verbs")
def _its_attachments(phrase: Phrase) -> Phrase | None:
    """As in "bow one of its Weapons"."""
    cards = _owned(part(phrase, "cards"))
    return None if cards == part(phrase, "cards") else changed(phrase, cards=cards)


def _owned(cards: Phrase) -> Phrase:
    if cards.word == "AnyOf":
        options = tuple(map(_owned, part(cards, "parts")))
        return cards if options == part(cards, "parts") else changed(cards, parts=options)
    if cards.word == "Some":
        among = _owned(part(cards, "among"))
        return cards if among == part(cards, "among") else changed(cards, among=among)
    parts = conjuncts(cards)
    attached = next((one for one in parts if one.word == "AttachedTo" and "owned" not in one.parts), None)
    if attached is None or not is_single(part(attached, "holder")) or controller(parts)[0]:
        return cards
    if any(map(is_single, parts)) or mentions(part(attached, "holder"), "PlaceOf", "current_battlefield"):
        return cards
    noun = [] if type_of(cards) or mentions(cards, "Keyword", "AnyOf") else [shape("attachment", "cards")]
    return all_of(*noun, *[changed(one, owned=True) if one is attached else one for one in parts])


@SHAPES.of("Has", "Modify")
def _for_each_attachment(phrase: Phrase) -> Phrase | None:
    each = phrase.parts.get("each")
    return changed(phrase, each=_owned(each)) if isinstance(each, Phrase) and _owned(each) != each else None


@SHAPES.of("Some", "picked", "Modify", "Each", "Let", "Count", "there-is", "Send")
def _focused(phrase: Phrase) -> Phrase | None:
    """As in "one of your focused cards"."""
    field = "among" if "among" in phrase.parts else "cards"
    parts = conjuncts(part(phrase, field))
    if any(is_single(one) or seen_as(one, "Those") for one in parts):
        return None
    for one in parts:
        if (zone := seen_as(one, "In")) and part(zone, "zone") == "focused":
            who = part(zone, "who")
            whose = [] if who.word == "each_player" else [shape("ControlledBy", "cards", who=who)]
            rest = [other for other in parts if other is not one]
            return changed(phrase, one_of=bool(whose), **{field: all_of(*whose, shape("is-focused", "cards"), *rest)})
    return None


@SHAPES.of("AllOf")
def _from_that_battle(phrase: Phrase) -> Phrase | None:
    """As in "your Personalities from that battle", not "your cards among" them."""
    parts = conjuncts(phrase)
    if not controller(parts)[0] or type_of(phrase):
        return None
    sorts = [
        changed(one, sort=True) if one.word == "further-cards" and "sort" not in one.parts else one for one in parts
    ]
    return None if sorts == parts else all_of(*sorts)


@SHAPES.of("AnyOf")
def _just_played(phrase: Phrase) -> Phrase | None:
    """A card that was played is still resolving, or has entered play."""
    played = ("In(resolving)", "Those(When(enters_play, detail=hand), during_action)")
    parts = part(phrase, "parts")
    if "besides" in phrase.parts or len(parts) != 3 or (parts[0].script, parts[1].script) != played:
        return None
    return changed(phrase, besides=parts[2])


@SHAPES.of("AllOf")
def _in_company(phrase: Phrase) -> Phrase | None:
    """As in "each of the performers in an army with another of them"."""
    parts = conjuncts(phrase)
    for one in parts:
        test = (
            seen_as(part(one, "condition"), "Compare") if one.word == "Where" and "company" not in one.parts else None
        )
        count = test and seen_as(part(test, "left"), "Count")
        if not test or not count or (part(test, "relation"), part(test, "right")) != ("at_least", 2):
            continue
        cards, *rest = conjuncts(part(count, "cards"))
        if cards in parts and [other.script for other in rest] == ["InArmyOf(it)"]:
            return all_of(*[changed(other, company=True) if other is one else other for other in parts])
    return None


@SHAPES.of("AllOf")
def _implied_by_its_past(phrase: Phrase) -> Phrase | None:
    """The card last focused is a focused card, and a province is a place to move to."""
    usual, *rest = conjuncts(phrase)
    past = seen_as(rest[0], "Those") if len(rest) == 1 else None
    when = past and seen_as(part(past, "pattern"), "When")
    if not past or not when:
        return None
    focused = usual.script == "In(focused)" and part(when, "kinds") == ("focuses",) and part(past, "latest")
    return rest[0] if focused or (usual.word, str(part(when, "subject"))) == ("battlefield", "province") else None
