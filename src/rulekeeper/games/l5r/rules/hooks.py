"""The three questions that rules put to card text: is it forbidden, is it permitted, and how much is it."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Refusal
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, TRAIT, Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import PLAY
from rulekeeper.games.l5r.model.text import ADJUST, AFTER, BEFORE, FORBID, PERMIT, PREVENT, Standing, Tally

_NONE: Final[list[Standing]] = []
_ABOUT_AN_ENTRANT: Final = (event_kinds.WEAPON_LIMIT, event_kinds.ARMOR_LIMIT)  # its own text counts, out of play too


def standings(state: State, topic: str, card: int = NOTHING) -> list[Standing]:
    """The text in force on a topic. The text of a card out of play applies to that card alone (ZONE-6)."""
    if topic not in state.heard:
        return _NONE
    found = (state.indexed or state.board()).traits.get(topic, _NONE)
    if card >= 0 and topic in state.faces[card].rules.topics and state.zones[card] != PLAY:
        return found + own_standings(state, topic, card)
    if card >= 0 and event_kinds.AFFECTED in state.heard and topic != event_kinds.AFFECTED:
        return [standing for standing in found if not _is_immune(state, card, standing)]
    return found


def _is_immune(state: State, card: int, standing: Standing) -> bool:
    if standing.role in (BEFORE, AFTER):  # a trait still triggers, and its effects may then be negated
        return False
    cause = standing.cause or Cause(TRAIT, standing.controller, standing.source)
    return forbids(state, event_kinds.AFFECTED, card, state.controller(card), cause) is not None


def own_standings(state: State, topic: str, card: int) -> list[Standing]:
    seat = state.controller(card)
    return [Standing(trait, card, seat) for trait in state.faces[card].rules.traits if topic in trait.topics]


def any_text(state: State, role: str, kind: str, card: int = NOTHING) -> bool:
    """Whether there is any text in that role to put a question to."""
    if (card == NOTHING or state.zones[card] == PLAY) and kind not in (state.indexed or state.board()).traits:
        return False
    for standing in standings(state, kind, card):  # noqa: SIM110 (a generator would be the slowest thing here)
        if standing.role == role:
            return True
    return False


def first_applying(state: State, role: str, question: Occurrence) -> Standing | None:
    for standing in standings(state, question.kind, question.card):
        if standing.role == role and state.begin_reading():
            applies = standing.hears(state, question)
            state.reading -= 1
            if applies:
                return standing
    return None


def forbids(
    state: State, kind: str, card: int, seat: int, cause: Cause = BY_THE_RULES, other: int = NOTHING
) -> Refusal | None:
    if kind not in state.heard or not any_text(state, FORBID, kind, card):
        return None
    return why_forbidden(state, Occurrence(kind, cause, card, seat, 0, other))


def why_forbidden(state: State, question: Occurrence) -> Refusal | None:
    standing = first_applying(state, FORBID, question)
    return None if standing is None else Refusal("forbidden", "GEN-1 PRV-1", question.card, standing.source)


def may_be_cost(state: State, kind: str, card: int, cause: Cause) -> bool:
    if kind not in state.heard or not any_text(state, FORBID, kind, card):
        return True
    question = Occurrence(kind, cause, card, cause.seat)
    question.is_cost = True
    return first_applying(state, FORBID, question) is None


def would_be_negated(state: State, question: Occurrence) -> bool:
    """A change that is sure to be negated cannot pay a cost (COST-2)."""
    question.is_cost = True
    return first_applying(state, PREVENT, question) is not None


def permits(state: State, kind: str, card: int, seat: int, cause: Cause = BY_THE_RULES, other: int = NOTHING) -> bool:
    if kind not in state.heard or not any_text(state, PERMIT, kind, card):
        return False
    return first_applying(state, PERMIT, Occurrence(kind, cause, card, seat, 0, other)) is not None


def adjusted(
    state: State, kind: str, base: int, card: int, seat: int, cause: Cause = BY_THE_RULES, other: int = NOTHING
) -> int:
    """A number after all that adjusts it. The caller decides whether it can be negative."""
    if kind not in state.heard or not (any_text(state, ADJUST, kind, card) or any_text(state, ADJUST, kind, other)):
        return base
    return adjusted_amount(state, Occurrence(kind, cause, card, seat, base, other))


def adjusted_amount(state: State, question: Occurrence, *, happening: bool = False) -> int:
    """An effect that lasts for one use is used up only by what is really happening."""
    tally = Tally(question.amount)
    found = standings(state, question.kind, question.card)
    if question.other >= 0 and question.kind in _ABOUT_AN_ENTRANT and state.zones[question.other] != PLAY:
        found = found + own_standings(state, question.kind, question.other)
    for standing in found:
        if standing.role == ADJUST:
            scope = standing.scope(state, question)
            if standing.trait.applies(scope):
                standing.trait.count(scope, tally)
                if standing.once and happening:
                    state.end_lasting([standing])
    return tally.result(signed=True)
