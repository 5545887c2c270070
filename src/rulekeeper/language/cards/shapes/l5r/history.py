"""What has happened: how often, and to which cards."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes import common
from rulekeeper.language.cards.shapes.l5r.selections import (
    all_of,
    is_single,
)
from rulekeeper.language.cards.shapes.registry import Shapes, changed, filled, part, seen_as, shape

SHAPES = Shapes()


# The kinds of occurrence whose card is not the subject of their clause.
_BEFALLING = ("destroyed", "discarded", "moves", "bows", "straightens", "dishonored", "assigns", "province_destroyed")
_DONE_TO = ("destroyed", "discarded", "moves", "bows", "straightens", "dishonored", "targeted")
_NOT_SUBJECTS = {
    "announced",
    "resolves",
    "chooses_targets",
    "pays_costs",
    "changes_control",
    "focuses",
    "strikes",
    "gains_province",
    "duel_consequences",
}


def that_did(pattern: Phrase, span: object, latest: bool) -> Phrase | None:
    if part(pattern, "player") or not _NOT_SUBJECTS.isdisjoint(part(pattern, "kinds")):
        return None
    pattern = changed(pattern, subject=shape("relative", "cards"))
    given = filled(pattern)
    kind, *more = part(pattern, "kinds")
    by = part(pattern, "by")
    direct = given == {"kinds", "subject", "by"} and not more and kind in _DONE_TO
    agent = by if direct and by.word == "this_action" else None
    return shape(
        "those-that", "cards", pattern=pattern, span=said_span(pattern, span), latest=latest, agent=agent, kind=kind
    )


def said_span(pattern: Phrase, span: object) -> object:
    """What this action or that one did needs no "this turn"."""
    by = part(pattern, "by")
    causes = () if by is None else part(by, "parts") if by.word == "ByAll" else (by,)
    return None if span == "turn" and any(one.word in ("this_action", "that_action") for one in causes) else span


def _of_some_card(pattern: Phrase) -> bool:
    """Whether its clause has a subject such as "a Samurai", whose denial is "no Samurai"."""
    subject, kinds = part(pattern, "subject"), part(pattern, "kinds")
    if part(pattern, "player") or not _NOT_SUBJECTS.isdisjoint(kinds) or (subject and subject.kind != "cards"):
        return kinds[0] in _BEFALLING and not is_single(subject)
    return kinds[0] in _BEFALLING if subject is None else not is_single(subject)


@SHAPES.of("Those")
def _those(phrase: Phrase) -> Phrase | None:
    pattern = seen_as(part(phrase, "pattern"), "When")
    if pattern is None or part(phrase, "part") != "card":
        return None
    subject, did = part(pattern, "subject"), that_did(pattern, part(phrase, "span"), part(phrase, "latest"))
    if did is None or (subject is not None and subject.kind != "cards"):
        return None
    return all_of(subject, did) if subject else did


@SHAPES.of("Compare")
def _happened(phrase: Phrase) -> Phrase | None:
    past, relation, n = seen_as(part(phrase, "left"), "Past"), part(phrase, "relation"), part(phrase, "right")
    if past is None or part(past, "tally") != "times" or not isinstance(n, int) or relation == "unequal":
        return None
    relation, n = common.inclusive(relation, n)
    pattern = part(past, "pattern")
    ever = shape(
        "happened",
        "condition",
        pattern=pattern,
        span=said_span(pattern, part(past, "span")),
        indefinite=_of_some_card(pattern),
        kinds=pattern.parts.get("kinds"),
    )
    if (relation, n) == ("at_least", 1):
        return ever
    if n == 0 and relation != "at_least":
        return shape("Unless", "condition", condition=ever)
    if count := as_count(past):
        return changed(phrase, left=count)
    return changed(ever, "happened-times", relation=relation, n=n)


@SHAPES.of("Past")
def _total(phrase: Phrase) -> Phrase | None:
    """As in "the Honor that you gained this turn"."""
    pattern = seen_as(part(phrase, "pattern"), "When")
    if pattern is None or part(phrase, "tally") != "total" or len(part(pattern, "kinds")) != 1:
        return None
    kind, who = part(pattern, "kinds")[0], part(pattern, "subject") or part(pattern, "player")
    plain = not any(part(pattern, field) for field in ("least", "provided", "at"))
    if who is None or not plain or kind not in ("gains_honor", "loses_honor", "totals_force"):
        return None
    return shape(
        "total-of", "number", kind=kind, who=who, by=part(pattern, "by"), span=said_span(pattern, part(phrase, "span"))
    )


@SHAPES.of("Past")
def as_count(phrase: Phrase) -> Phrase | None:
    """A card is destroyed just once, and one action does a thing to it just once, so the times are so many cards."""
    pattern = seen_as(part(phrase, "pattern"), "When")
    if pattern is None or part(phrase, "tally") != "times":
        return None
    if said_span(pattern, part(phrase, "span")) is not None and part(pattern, "kinds") != ("destroyed",):
        return None
    if not set(part(pattern, "kinds")) <= set(_BEFALLING):
        return None
    cards = _those(shape("Those", "cards", pattern=pattern, span=part(phrase, "span"), part="card", latest=False))
    return cards and shape("Count", "number", cards=cards)


@SHAPES.of("Those")
def _duelists(phrase: Phrase) -> Phrase | None:
    pattern = seen_as(part(phrase, "pattern"), "When")
    if pattern is None or part(phrase, "part") not in ("card", "other"):
        return None
    given = [field for field, value in pattern.parts.items() if value is not None]
    if given == ["kinds"] and part(pattern, "kinds") == ("challenges",) and part(phrase, "latest"):
        return shape("last-challenge", "cards", part=part(phrase, "part"))
    if part(phrase, "part") == "other" and part(phrase, "latest") and set(given) <= {"kinds", "subject"}:
        if part(pattern, "kinds") == ("produces_gold",) and is_single(part(pattern, "subject")):
            return shape("last-bought", "cards", source=part(pattern, "subject"))
        if part(pattern, "kinds") == ("focuses",) and is_single(part(pattern, "subject")):
            return shape("last-focused", "cards", duelist=part(pattern, "subject"))
    did = that_did(pattern, part(phrase, "span"), part(phrase, "latest"))
    if did and part(phrase, "part") == "other" and part(pattern, "kinds") == ("destroyed",):
        return shape(
            "former-bearer", "cards", cards=all_of(part(pattern, "subject") or shape("attachment", "cards"), did)
        )
    return None


def each_of(amount: object) -> tuple[int, Phrase] | None:
    """So much for each of some cards."""
    past = seen_as(amount, "Past")
    if count := seen_as(amount, "Count") or (past and as_count(past)):
        return 1, part(count, "cards")
    product = seen_as(amount, "Calculate")
    found = product and common.for_each(product)
    return (part(found, "n"), part(found, "cards")) if found else None


@SHAPES.of("FirstTime")
def _first_for_whom(phrase: Phrase) -> Phrase | None:
    when = seen_as(part(phrase, "pattern"), "When")
    if "whose" in phrase.parts or when is None:
        return None
    whose = next((one for one in (part(when, "player"), part(when, "subject")) if one), None)
    return changed(phrase, whose=whose) if is_single(whose) or str(whose) == "that_player" else None


@SHAPES.of("Past")
def _bonus_given(phrase: Phrase) -> Phrase | None:
    """As in "the Force bonus that it got from that action"."""
    when = seen_as(part(phrase, "pattern"), "When")
    if "bonus" in phrase.parts or when is None or part(phrase, "tally") != "total":
        return None
    given = filled(when)
    if given != {"kinds", "subject", "detail", "least", "by"}:
        return None
    if (part(when, "kinds"), part(when, "least")) != (("modified",), 1):
        return None
    cause = {"by": part(when, "by"), "during": said_span(when, part(phrase, "span"))}
    return changed(phrase, bonus=part(when, "detail"), card=part(when, "subject"), **cause)
