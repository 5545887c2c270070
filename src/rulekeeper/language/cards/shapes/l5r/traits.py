"""Traits and lasting effects, which are about patterns of occurrences."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.events import all_causes, answering, as_action
from rulekeeper.language.cards.shapes.l5r.history import each_of
from rulekeeper.language.cards.shapes.l5r.selections import all_of, conjuncts, is_single, typed
from rulekeeper.language.cards.shapes.registry import (
    Shapes,
    changed,
    mentions,
    part,
    rewritten,
    seen_as,
    shape,
)

SHAPES = Shapes()
_PRESENT = ("turn_ends", "phase_ends", "combat_ends", "battle_ends", "battle_resolves", "duel_ends", "attack_ends")
_OWN_ENTRY = ("Enters(self)", "After(enters_play, self)")
_BEFALLING = ("bows", "straightens", "destroyed", "moves", "dishonored")
_HAPPENINGS = (
    "modified",
    "gains_honor",
    "loses_honor",
)  # what else can be adjusted is a number, with a noun of its own


@SHAPES.of("Negate", "Alter")
def _unnamed(phrase: Phrase) -> Phrase | None:
    return None if "what" in phrase.parts else changed(phrase, what=shape("occurring", "noun", kind=None))


@SHAPES.of("On", "Instead", "Negates", "Next", "Delay")
def _trait(phrase: Phrase) -> Phrase | None:
    pattern = phrase.parts.get("trigger") or part(phrase, "pattern")
    effects = answering(part(phrase, "effects"), pattern)
    if phrase.word in ("Next", "Delay"):
        until = part(phrase, "until")
        timed = seen_as(pattern, "Timed")
        kinds = part(part(timed, "pattern"), "kinds") if timed else ("",)
        # A delay until the turn or a phase ends, or for as long as it takes, needs no limit said.
        endless = (
            until.word == "end_of_game"
            or (until.word == "end_of_action" and mentions(pattern, "that_action"))
            or (until.word == "end_of_turn" and kinds[0].endswith(("_ends", "resolves")))
        )
        when = part(timed, "pattern") if timed else None
        if (
            when
            and (until.word != "end_of_game" or kinds == ("turn_ends",))
            and kinds[0] in _PRESENT
            and not any(part(when, field) for field in ("subject", "at", "detail", "player"))
        ):
            moment = timed and not part(when, "provided") and part(timed, "moment")
            return shape("at-its-end", "effect", trigger=pattern, effects=effects, kind=kinds[0], moment=moment)
        inner = effects[0] if len(effects) == 1 and effects[0].word == "Next" else None
        if (
            inner
            and when
            and kinds in (("wins_duel",), ("loses_duel",))
            and until.word == "end_of_duel"
            and not part(when, "provided")
        ):
            anyone = part(when, "subject") is None or part(when, "subject").word == "personality"
            if anyone and part(inner, "trigger").script == "After(duel_ends)":
                duelist = shape("winner" if kinds == ("wins_duel",) else "loser", "cards")
                later: Phrase = rewritten(inner, lambda one: duelist if one.word == "trigger-card" else None)
                return later
        if when and kinds in (("wins_duel",), ("loses_duel",)) and until.word == "end_of_duel":
            who = part(when, "subject") or shape("personality", "cards")
            if who.kind == "cards" and not any(part(when, field) for field in ("provided", "other", "by", "player")):
                return shape("if-duel", "effect", card=typed(who), lost=kinds == ("loses_duel",), effects=effects)
        twice = inner is not None and (part(inner, "trigger"), part(inner, "until")) == (pattern, until)
        coming = kinds[0].startswith(("turn_", "phase_")) and len(kinds) == 1
        # "Your next turn" would pass over this one, and "your next End Phase this turn" says too much.
        coming = coming and kinds != ("turn_ends",) and (endless or until.word != "end_of_turn")
        effects = part(inner, "effects") if inner and twice else effects
        return shape(
            "next-time",
            "effect",
            trigger=pattern,
            effects=effects,
            until=None if endless else until,
            twice=twice,
            coming=coming and not twice,
            ever=until.word == "end_of_game" and not kinds[0].startswith(("turn_", "phase_", "duel_")),
        )
    if phrase.word == "Negates" and "what" not in phrase.parts:
        return changed(phrase, what=answering(shape("Negate", "effect"), pattern).parts.get("what"), effects=effects)
    return None if effects == part(phrase, "effects") else changed(phrase, effects=effects)


@SHAPES.of("NegateNext")
def _negate_next(phrase: Phrase) -> Phrase | None:
    if "what" in phrase.parts:
        return None
    return changed(phrase, what=answering(shape("Negate", "effect"), part(phrase, "pattern")).parts.get("what"))


@SHAPES.of("Adjusts", "Alter")
def _lowering(phrase: Phrase) -> Phrase | None:
    amount = part(phrase, "amount")
    if isinstance(amount, int) and amount < 0 and part(phrase, "how") == "add":
        return changed(phrase, amount=-amount, how="subtract")
    pattern = seen_as(phrase.parts.get("pattern"), "When")
    if pattern is not None and answering(amount, pattern) != amount:
        return changed(phrase, amount=answering(amount, pattern))
    if pattern is None or part(pattern, "kinds")[0] in _HAPPENINGS:
        return None
    subject, provided = part(pattern, "subject"), answering(part(pattern, "provided"), pattern)
    plain = not any(part(pattern, field) for field in ("by", "origin", "at", "detail", "least"))
    if (
        part(pattern, "kinds") == ("price",)
        and plain
        and (part(phrase, "how") in ("add", "subtract") or (part(phrase, "how"), amount) == ("maximum", 0))
        and subject
        and subject.kind == "cards"
    ):
        others = {field: part(pattern, field) for field in ("player", "other")}
        if each := each_of(amount):
            others |= {"amount": each[0], "each": each[1]}
        test = seen_as(provided, "Is")
        if test and part(test, "cards").word == "that-other" and not others["other"]:
            others, provided = others | {"other": part(test, "filter")}, None
        others["other"] = typed(others["other"])
        return changed(phrase, "price-adjusted", card=subject, provided=provided, **{"each": None} | others)
    if (
        part(pattern, "kinds") in (("aims",), ("shot",))
        and part(phrase, "how") in ("add", "subtract")
        and isinstance(amount, int)
        and not part(pattern, "detail")
    ):
        against = subject if subject and subject.kind == "cards" else None
        who = part(pattern, "player") if subject is against else subject
        by = part(pattern, "by")
        n = f"{amount if part(phrase, 'how') == 'add' else -amount:+}"
        return changed(
            phrase, "ranged-adjusted", who=who, against=against, by=by and as_action(by), n=n, provided=provided
        )
    if (
        part(phrase, "how") == "minimum"
        and part(pattern, "kinds") in (("weapon_limit",), ("armor_limit",))
        and not part(pattern, "other")
        and subject
    ):
        return changed(
            phrase, "may-hold", card=subject, armor=part(pattern, "kinds") == ("armor_limit",), provided=provided
        )
    if part(pattern, "kinds") == ("uses",) and isinstance(amount, int) and part(phrase, "how") in ("add", "minimum"):
        source = subject and shape("Involving", "cause", part="source", cards=subject)
        taker = part(pattern, "player") and shape("TakenBy", "cause", who=part(pattern, "player"))
        return changed(
            phrase, "more-uses", action=all_causes(taker, as_action(part(pattern, "by")), source), provided=provided
        )
    if part(pattern, "kinds") == ("follower_requirement",) and (part(phrase, "how"), amount) == ("maximum", 0):
        holder = part(pattern, "other") or shape("personality", "cards")
        phrase = changed(phrase, waived=subject or shape("follower", "cards"), holder=typed(holder))
    priced = None
    if part(pattern, "kinds") == ("action_price",) and part(phrase, "how") in ("add", "subtract"):
        source = subject and shape("Involving", "cause", part="source", cards=subject)
        simple = (
            isinstance(amount, int) and not part(pattern, "player") and (subject is None or subject.kind == "cards")
        )
        priced = all_causes(as_action(part(pattern, "by")), source) if simple else None
    return changed(phrase, "number-adjusted", pattern=changed(pattern, provided=None), provided=provided, priced=priced)


def _condition_of(trait: Phrase) -> tuple[object, Phrase]:
    """What a continuous trait depends on, and the trait without that."""
    if trait.word in ("Has", "HasKeyword", "has", "all-while"):
        return part(trait, "provided"), changed(trait, provided=None)
    pattern = (
        seen_as(part(trait, "pattern"), "When") if trait.word in ("Adjusts", "Allows", "MayNot", "Negates") else None
    )
    if pattern is None:
        return None, trait
    return part(pattern, "provided"), changed(trait, pattern=changed(pattern, provided=None))


@SHAPES.pair
def _same_condition(first: Phrase, second: Phrase) -> Phrase | None:
    """A condition of two traits in a row is said once."""
    (condition, one), (other_condition, other) = _condition_of(first), _condition_of(second)
    if condition is None or condition != other_condition:
        return None
    if any(
        mentions(condition, word) for word in ("that_card", "other_card", "that_player", "acting_player", "that_amount")
    ) or (mentions(condition, "it") and not mentions(condition, "Where")):
        return None
    traits = (*part(one, "traits"), other) if one.word == "all-while" else (one, other)
    return shape("all-while", "trait", provided=condition, traits=traits)


@SHAPES.pair
def _same_but_for_kind(first: Phrase, second: Phrase) -> Phrase | None:
    """As in "it cannot assign and cannot move"."""
    if first.word != second.word or first.word not in ("MayNot", "WillNot", "Negates", "Allows"):
        return None
    one, other = (seen_as(part(trait, "pattern"), "When") for trait in (first, second))
    if one is None or other is None or changed(one, kinds=()) != changed(other, kinds=()):
        return None
    if first.parts.get("once_per") or changed(first, pattern=None) != changed(second, pattern=None):
        return None
    rule = first.meaning or first
    return changed(rule, pattern=changed(one, kinds=part(one, "kinds") + part(other, "kinds")))


@SHAPES.of("AdditionalAction", "FirstAction")
def _limited_action(phrase: Phrase) -> Phrase | None:
    only = part(phrase, "only")
    return None if only is None or as_action(only) == only else changed(phrase, only=as_action(only))


@SHAPES.of("AdditionalAction")
def _one_description(phrase: Phrase) -> Phrase | None:
    """As in "an additional printed Battle action from it"."""
    only, designator = part(phrase, "only"), part(phrase, "designator")
    if only is None or "action" in phrase.parts or designator in ("same", "any") or part(phrase, "borrowing"):
        return None
    if mentions(only, "ByAny", "NotBy", "chosen_ability", "Rulebook") or part(phrase, "performer"):
        return None
    timing = shape("Tagged", "cause", keywords=(designator,))
    source = part(phrase, "cards") and shape("Involving", "cause", part="source", cards=part(phrase, "cards"))
    return changed(phrase, action=all_causes(shape("as_additional", "cause"), as_action(only), timing, source))


@SHAPES.of("Lasting")
def _for_as_long(phrase: Phrase) -> Phrase | None:
    until = part(phrase, "until")
    return changed(phrase, until=None) if part(phrase, "whilst") and until and until.word == "end_of_game" else None


@SHAPES.of("Lasting")
def _for_that_action(phrase: Phrase) -> Phrase | None:
    """What concerns only one action lasts as long as that does."""
    if str(part(phrase, "until")) not in ("end_of_action", "end_of_turn") or part(phrase, "whilst"):
        return None
    patterns = [seen_as(trait.parts.get("pattern"), "When") or trait for trait in part(phrase, "traits")]
    causes = [pattern.parts.get("by") for pattern in patterns]
    own = all(str(by) in ("that_action", "that_action & ~as_cost", "that_action & card_effect") for by in causes)
    return changed(phrase, one_action=True) if own and "one_action" not in phrase.parts else None


@SHAPES.of("Allows", "Adjusts")
def for_the_engine(phrase: Phrase) -> Phrase | None:
    """A trait that only lets a player count on another paragraph of the card, which says it all."""
    pattern = seen_as(part(phrase, "pattern"), "When")
    if pattern and (set(part(pattern, "kinds")) <= {"pays_otherwise", "spares_favor"} or mentions(pattern, "Unused")):
        return shape("unsaid", "trait")
    return None


@SHAPES.of("On")
def _on_entering(phrase: Phrase) -> Phrase | None:
    plain = part(phrase, "trigger").script in _OWN_ENTRY
    return changed(phrase, entering=True) if plain and "entering" not in phrase.parts else None


@SHAPES.of("ActionCost", "TargetingCost", "UnderWay")
def _of_actions(phrase: Phrase) -> Phrase | None:
    by = part(phrase, "by")
    return None if as_action(by) == by else changed(phrase, by=as_action(by))


@SHAPES.of("Lasting")
def _for_this_duel(phrase: Phrase) -> Phrase | None:
    """A duel is won just once."""
    traits, until = part(phrase, "traits"), part(phrase, "until")
    if len(traits) != 1 or traits[0].word != "On" or str(until) != "end_of_duel" or part(phrase, "whilst"):
        return None
    timed = seen_as(part(traits[0], "trigger"), "Timed")
    if timed is None or part(part(timed, "pattern"), "kinds") not in (("wins_duel",), ("loses_duel",)):
        return None
    return shape("Next", "effect", trigger=timed, effects=part(traits[0], "effects"), until=until)


@SHAPES.of("Negates", "NegateNext")
def _negate_its(phrase: Phrase) -> Phrase | None:
    """As in "negate its straightening"."""
    when = seen_as(part(phrase, "pattern"), "When")
    if "whose" in phrase.parts or when is None or phrase.parts.get("effects") or not is_single(part(when, "subject")):
        return None
    given = {field for field, value in when.parts.items() if value is not None}
    kind, *more = part(when, "kinds")
    by = part(when, "by")
    if more or kind not in _BEFALLING or not given <= {"kinds", "subject", "by"} or mentions(by, "as_cost"):
        return None
    return changed(phrase, whose=part(when, "subject"), kind=kind, by=by)


@SHAPES.pair
def _either_trigger(first: Phrase, second: Phrase) -> Phrase | None:
    """Two traits that differ only in their triggers are said once."""
    if first.word != "On" or changed(first, trigger=None) != changed(second, trigger=None) or part(first, "once_per"):
        return None
    if mentions(part(first, "effects"), "that_card", "other_card", "that_player", "those_cards", "Negate", "Alter"):
        return None
    one = part(first, "trigger")
    triggers = part(one, "triggers") if one.word == "AnyTrigger" else (one,)
    return changed(first, trigger=shape("AnyTrigger", one.kind, triggers=(*triggers, part(second, "trigger"))))


def _one_such(cards: Phrase | None, provided: Phrase | None) -> tuple[Phrase, Phrase] | None:
    """One card with filters, as that card and the condition that it passes them."""
    parts = conjuncts(cards) if cards is not None and provided is None else []
    named = [one for one in parts if is_single(one) and one.word != "those_performers"]
    if len(named) != 1 or len(parts) == 1:
        return None
    rest = all_of(*[one for one in parts if one is not named[0]])
    return named[0], shape("Is", "condition", cards=named[0], filter=rest)


@SHAPES.of("Has", "HasKeyword")
def _has_while(phrase: Phrase) -> Phrase | None:
    found = _one_such(part(phrase, "cards"), part(phrase, "provided"))
    return changed(phrase, cards=found[0], provided=found[1]) if found else None


@SHAPES.of("Allows", "MayNot", "Negates", "Timed")
def _only_while(phrase: Phrase) -> Phrase | None:
    """As in "this card cannot bow if it is unopposed", with no brackets between the card and its verb."""
    when = seen_as(part(phrase, "pattern"), "When")
    found = when and _one_such(part(when, "subject"), part(when, "provided"))
    return changed(phrase, pattern=changed(when, subject=found[0], provided=found[1])) if when and found else None


@SHAPES.of("Enters", "After")
def _own_entry(phrase: Phrase) -> Phrase | None:
    timed = seen_as(phrase, "Timed")
    return changed(timed, entering=True) if timed and phrase.script in _OWN_ENTRY else None
