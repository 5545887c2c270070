"""Patterns of occurrences."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import (
    YOU,
    all_of,
    conjuncts,
    is_single,
    province,
    type_of,
    typed,
)
from rulekeeper.language.cards.shapes.registry import (
    Shapes,
    changed,
    mentions,
    part,
    rewritten,
    seen_as,
    shape,
    swapped,
)

SHAPES = Shapes()

_ACTION = shape("an_action", "cause")
_PERSONALITY = shape("personality", "cards")
_SOMEONE = shape("some-player", "players")
_ANYONE = shape("each_player", "players")

# Each field of a pattern, and the variables of an event's message that say it.
_SAID_BY = {
    "card": ("card", "action"),
    "who": ("who",),
    "other": ("other", "rival"),
    "cards": ("cards",),
    "detail": ("detail", "stat", "phase"),
    "origin": ("origin",),
    "at": ("at",),
    "least": ("least",),
    "by": ("by", "action", "deed", "cause", "agent"),
    "provided": (),
}
_ABOUT = {
    "province": "province_destroyed refills has_reconnaissance gains_province",
    "event": "event_resolves",
    "follower": "begins_attaching follower_requirement",
    "spell": "casts_spells",
    "personality": "dishonored rehonored commits_seppuku overlays assigns moves challenges refuses enters_duel focuses "
    "strikes wins_duel loses_duel dies_of_chi stays_home acts_tactically assigns_bowed assigns_as_cavalry duel_stat "
    "ignores_requirement buys_allegiance shot_past_followers ordered_to_seppuku focuses_first wins_ties weapon_limit "
    "armor_limit hand_focuses moves_again keeps_honor overlays_other focuses_at_once "
    "duel_consequences heads_for",
}
_USUAL_CARD = {kind: shape(noun, "cards") for noun, kinds in _ABOUT.items() for kind in kinds.split()}
_OF_ACTIONS = (
    "announced",
    "chooses_targets",
    "pays_costs",
    "resolves",
    "acts_absent",
    "spares_favor",
    "action_price",
    "uses",
)
_OF_BATTLES = ("engages", "battle_resolves", "battle_ends")
_OF_CONTROLLER = (
    "destroyed",
    "bows",
    "straightens",
    "dishonored",
    "rehonored",
    "discarded",
    "leaves_play",
    "moves",
    "assigns",
    "province_destroyed",
    "wins_duel",
    "loses_duel",
    "challenges",
    "performs",
    "commits_seppuku",
    "refills",
)
_SORTS = (
    *("an_action", "a_trait", "an_event", "battle_resolution", "the_rulebook", "card_effect", "Rulebook"),
    *("this_action", "that_action", "chosen_ability", "ForLosingDuel", "for_honor", "for_zero_chi"),
    "for_dishonorable_death",
)


def all_causes(*parts: Phrase | None) -> Phrase:
    return shape("ByAll", "cause", parts=tuple(filter(None, parts)))


def as_action(by: Phrase | None) -> Phrase:
    """A cause that says what sort of thing it is."""
    parts = part(by, "parts") if by is not None and by.word == "ByAll" else (by,)
    named = any(one and one.word != "NotBy" and mentions(one, *_SORTS) for one in parts)
    return by if by is not None and named else all_causes(_ACTION, by)


@SHAPES.of("When")
def _occurrence(phrase: Phrase) -> Phrase:
    given: dict[str, Any] = dict(phrase.parts)
    bound = seen_as(given["provided"], "Compare")
    if (
        bound
        and seen_as(part(bound, "left"), "that_amount")
        and part(bound, "relation") == "at_least"
        and given["least"] is None
    ):
        given |= {"least": part(bound, "right"), "provided": None}
    penalty = (
        bound is not None
        and seen_as(part(bound, "left"), "that_amount")
        and (part(bound, "relation"), part(bound, "right")) in (("less", 0), ("at_most", -1))
    )
    if penalty and given["kinds"] in (("keeps_changes",), ("modified",)):
        given |= {"penalty": True, "provided": None}
    given["provided"] = answering(given["provided"], phrase)
    given["subject"] = swapped(
        given["subject"], {"other_card": shape("that-other", "cards", kind=_second(given["kinds"][0]))}
    )
    subject, kinds, by, detail = given["subject"], given["kinds"], given["by"], given["detail"]
    card = subject if subject is not None and subject.kind == "cards" else None
    who = given["player"] if subject is card else subject
    if by is not None and kinds[0] in _OF_ACTIONS and who is None:
        who, by = _taker(by)
    causes = _spelt_out(by) if by is not None else ()
    paying = any(one.word == "as_cost" for one in causes) and len(causes) > 1
    if paying:
        by = as_action(all_causes(*[one for one in causes if one.word != "as_cost"]))
    if by is not None and mentions(by, "Tagged", "Containing") and by.word != "ByAny":
        by = as_action(by)
    if who is not None and kinds[0] in _OF_CONTROLLER and not is_single(card):
        usual = card or _USUAL_CARD.get(kinds[0], shape("card", "cards"))
        card, who = all_of(shape("ControlledBy", "cards", who=who), usual), None
    given |= {
        "origin": province(given["origin"]) if kinds[0] != "moves" else given["origin"],
        "card": province(card),
        "who": who,
        "by": by,
    }
    if all(_USUAL_CARD.get(kind) == _PERSONALITY for kind in kinds):
        given["card"] = typed(given["card"])
    if _second(kinds[0]) == "rival" or kinds[0] == "follower_requirement":
        given["other"] = typed(given["other"])
    source = card and shape("Involving", "cause", part="source", cards=card)
    plain = len(kinds) == 1 and not (paying or who or detail or given["other"] or str(card) == "relative")
    events = tuple(
        shape(
            f"event-{kind}",
            "event",
            **given
            | {
                "card": given["card"] or _USUAL_CARD.get(kind, shape("card", "cards")),
                "who": who or (_SOMEONE if mentions(given["provided"], "that_player", "acting_player") else _ANYONE),
                "player": who or (_SOMEONE if mentions(given["provided"], "that_player", "acting_player") else None),
                "rival": given["other"] or _PERSONALITY,
                "action": all_causes(as_action(by), source) if source else as_action(by),
                "deed": as_action(by),
                "kind": kind,
                "here": kind in _OF_BATTLES and str(given["at"]) in ("this_province", "PlaceOf(self)"),
                "then_moves": kinds == ("assigns", "moves") and str(given["at"]) != "attacking_army",
                "paying": paying,
                "agent": agent(by) if plain else None,
                "resolving": kind.startswith("contributes") and str(given["provided"]) == "not in_combat",
                "cause": by or shape("card_effect", "cause"),
                "stat": detail,
                "phase": detail or "any",
            },
        )
        for kind in kinds
    )
    fields = tuple((field, _SAID_BY[field]) for field in _SAID_BY if given[field] is not None)
    return shape("occurrence", "event", events=events, given=fields)


def banned(trait: Phrase) -> Phrase | None:
    """The pattern that a trait forbids outright."""
    return seen_as(part(trait, "pattern"), "When") if trait.word in ("MayNot", "WillNot") else None


def awaited_by(trigger: object, moment: str, kind: str) -> Phrase | None:
    """The pattern of a trigger, if it is that moment of that kind of occurrence."""
    timed = seen_as(trigger, "Timed")
    when = seen_as(part(timed, "pattern"), "When") if timed and part(timed, "moment") == moment else None
    return when if when and part(when, "kinds") == (kind,) else None


def agent(by: Phrase | None) -> Phrase | None:
    """The cause, if it is short enough to be the subject of a clause."""
    lengthy = ("as_cost", "Causing", "Containing", "NotBy", "Answering", "ControllerOf", "ForLosingDuel")
    if by is not None and by.word == "TakenBy":  # which covers a player's costs and battles too
        who: Phrase = part(by, "who")
        return who
    return None if mentions(by, *lengthy) else by


def _taker(by: Phrase) -> tuple[Phrase | None, Phrase | None]:
    """As in "You announce an action", not "a player announces your action"."""
    whole = seen_as(by, "ByAll")
    parts = [inner for one in (part(whole, "parts") if whole else (by,)) for inner in _spelt_out(one)]
    taken = next((one for one in parts if one.word == "TakenBy"), None)
    if taken is None:
        return None, by
    rest = [one for one in parts if one is not taken]
    return part(taken, "who"), all_causes(*rest) if rest else None


def _spelt_out(by: Phrase) -> tuple[Phrase, ...]:
    whole = seen_as(by, "ByAll")
    return part(whole, "parts") if whole else (by,)


@SHAPES.of("ByAll")
def _one_noun(phrase: Phrase) -> Phrase | None:
    """A rulebook action need not also be called an action."""
    parts = [inner for one in part(phrase, "parts") for inner in _spelt_out(one)]
    if any(one.word in ("Rulebook", "this_action", "that_action", "chosen_ability") for one in parts):
        parts = [one for one in parts if one.word != "an_action"]
    if (
        len(parts) == 2
        and parts[0].word in ("this_action", "that_action")
        and parts[1].script in ("~as_cost", "card_effect")
    ):
        return shape("own-effects", "cause", action=parts[0])
    sources = {one: found for one in parts if (found := seen_as(one, "Involving")) and part(found, "part") == "source"}
    if len(sources) == 2:  # an action comes from one card
        card = all_of(*[one for found in sources.values() for one in conjuncts(part(found, "cards"))])
        parts = [*[one for one in parts if one not in sources], shape("Involving", "cause", part="source", cards=card)]
    source, holder = (
        next((one for one in parts if (found := seen_as(one, "Involving")) and part(found, "part") == role), None)
        for role in ("source", "holder")
    )
    if source and holder:
        attached = shape("AttachedTo", "cards", holder=part(holder, "cards"))
        both = shape("Involving", "cause", part="source", cards=all_of(part(source, "cards"), attached))
        parts = [both if one is source else one for one in parts if one is not holder]
    return None if tuple(parts) == part(phrase, "parts") else all_causes(*parts)


def _second(kind: str) -> str:
    """What the second card of an occurrence is to the first."""
    if kind in ("produces_gold", "production"):
        return "production"
    return "rival" if kind in _ABOUT["personality"].split() and not kind.endswith("limit") else "bearer"


def _trigger_card(subject: Phrase | None, kind: str) -> Phrase:
    """As in "that Personality"."""
    type = (type_of(subject) if subject else "") or (_USUAL_CARD[kind].word if kind in _USUAL_CARD else "")
    return shape("trigger-card", "cards", stands_for="that_card", noun=shape(type, "noun") if type else None)


def answering(effects: Any, pattern: object) -> Any:
    """Effects that name what they answer: "negate the bowing", and "this card" for "that card" if it is this one."""
    if timed := seen_as(pattern, "Timed"):
        pattern = part(timed, "pattern")
    when = seen_as(pattern, "When")
    if when is None:
        return effects
    kinds, subject = part(when, "kinds"), part(when, "subject")
    what = shape("occurring", "noun", kind=kinds[0] if len(kinds) == 1 else None)
    duelist = kinds[0] in ("wins_duel", "loses_duel") and (subject is None or subject.kind == "cards")
    duelist = duelist and not part(when, "player")

    def replace(phrase: Phrase) -> Phrase | None:
        if phrase.word in ("Negate", "Alter") and "what" not in phrase.parts:
            return changed(phrase, what=changed(what, size=phrase.word == "Alter"))
        if phrase.word == "other_card":
            other: Phrase = part(when, "other")
            return other if is_single(other) else shape("that-other", "cards", kind=_second(kinds[0]))
        if phrase.word == "acting_player" and (by := part(when, "by")) and seen_as(_taker(by)[0], "Other"):
            return _taker(by)[0]
        if phrase.word == "that_player" and (opponent := seen_as(subject or part(when, "player"), "Other")):
            return opponent
        if phrase.word == "that_player" and duelist:
            return shape("ControllerOf", "players", cards=replace(shape("that_card", "cards")))
        if phrase.word == "those_cards":
            return shape("further-cards", "cards", kind=kinds[0].partition("_")[0])
        if phrase.word == "that_card":
            named: Phrase = subject if is_single(subject) else _trigger_card(subject, kinds[0])
            return named
        return phrase if phrase.kind in ("trait", "ability") or phrase.word in ("Next", "Delay") else None

    return rewritten(effects, replace)


@SHAPES.of("CauseIs")
def _any_cause(phrase: Phrase) -> Phrase | None:
    """What may not be an action is not called one."""
    sorts = ("an_action", "a_trait", "an_event", "battle_resolution", "the_rulebook", "card_effect", "ForLosingDuel")
    if "any_cause" in phrase.parts or part(phrase, "which") == "this" or not mentions(part(phrase, "by"), *sorts):
        return None
    return changed(phrase, any_cause=True)


@SHAPES.of("CauseIs")
def _paid_for(phrase: Phrase) -> Phrase | None:
    """As in "if that paid for your Lobby action"."""
    causes = [inner for one in _spelt_out(part(phrase, "by")) for inner in _spelt_out(one)]
    rest = [one for one in causes if one.word != "as_cost"]
    if "paid_for" in phrase.parts or part(phrase, "which") == "this" or not 0 < len(rest) < len(causes):
        return None
    return changed(phrase, paid_for=as_action(all_causes(*rest)))


@SHAPES.of("Causing")
def _paid_with_favor(phrase: Phrase) -> Phrase | None:
    favor = part(phrase, "pattern").script == "When(discards_favor, by=as_cost)"
    return changed(phrase, favor=True) if favor and "favor" not in phrase.parts else None


@SHAPES.of("NotBy")
def _not_its_cost(phrase: Phrase) -> Phrase | None:
    causes = _spelt_out(part(phrase, "part"))
    if "cost_of" in phrase.parts or sorted(one.word for one in causes) != ["as_cost", "that_action"]:
        return None
    return changed(phrase, cost_of=shape("that_action", "cause"))


@SHAPES.of("When")
def _you_destroy(phrase: Phrase) -> Phrase | None:
    """A province that falls to your action or to your attack is one that you destroy."""
    yours = "CauseIs(that, TakenBy(you)) or CauseIs(that, battle_resolution) and Same(you, attacker)"
    if part(phrase, "kinds") != ("province_destroyed",) or str(part(phrase, "provided")) != yours or part(phrase, "by"):
        return None
    whose = part(phrase, "player") or (None if part(phrase, "subject") else _SOMEONE)
    return changed(phrase, provided=None, by=shape("TakenBy", "cause", who=YOU), player=whose)
