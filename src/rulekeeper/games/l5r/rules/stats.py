"""Stats and keywords, worked out afresh from base values whenever they are needed (STAT-1)."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, TRAIT, Cause, Occurrence
from rulekeeper.games.l5r.model.pieces import Piece
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import (
    BATTLE,
    CHI,
    CLANS,
    FOLLOWER,
    FORCE,
    GOLD_COST,
    HONOR_REQUIREMENT,
    ITEM,
    LANDS,
    LIMITED,
    OPEN,
    PERSONAL_HONOR,
    PERSONALITY,
    PLAY,
    UNIT_FORCE,
    UNIT_GOLD_COST,
)
from rulekeeper.games.l5r.model.text import ADJUST, FORBID, Standing, Tally
from rulekeeper.games.l5r.rules.hooks import own_standings, permits, standings, why_forbidden

MAX_PERSONAL_HONOR: Final = 5
CLAN_KEYWORDS: Final = tuple(f"{clan} Clan" for clan in CLANS)


def stat(state: State, card: int, name: str) -> int:
    face = state.faces[card]
    total = face.stats.get(name)
    if total is None:
        return _unit_stat(state, card, name)
    piece = state.pieces[card]
    signed = name == HONOR_REQUIREMENT or (face.type == ITEM and name in (FORCE, CHI))
    if piece.changes or piece.tokens or piece.attached or (name in state.heard and standings(state, name, card)):
        total = tally(state, card, name).result(signed)
    elif total < 0 and not signed:
        total = 0
    if name == PERSONAL_HONOR:
        is_lost = piece.dishonorable and not permits(state, event_kinds.KEEPS_HONOR, card, state.controller(card))
        return 0 if is_lost else min(total, MAX_PERSONAL_HONOR)  # HON-3, STAT-8
    return total


def base(state: State, card: int, name: str) -> int:
    return state.faces[card].stats.get(name, 0)


def tally(state: State, card: int, name: str) -> Tally:
    piece = state.pieces[card]
    total = base(state, card, name)
    for change in piece.changes:
        if change.what == name and not _is_suppressed(state, card, name, change.amount, change.cause):
            total += change.amount
    for token in piece.tokens:
        given = token.bonus(name)  # it comes from the token, not from whatever placed that (TOK-1)
        if given and not _is_text_suppressed(state, card, name, given, NOTHING, BY_THE_RULES):
            total += given
    if name in (FORCE, CHI):
        for attachment in piece.attached:
            if state.faces[attachment].type == ITEM:
                given = stat(state, attachment, name)  # CARD-10
                total += 0 if _is_text_suppressed(state, card, name, given, attachment, None) else given
    counted = Tally(total)
    for standing in reaching(state, card, name):
        if not state.begin_reading():
            continue
        scope = standing.scope(state)
        scope.it = card
        if standing.trait.applies(scope):
            before = counted.total
            standing.trait.count(scope, counted)
            bonus = 0 if standing.trait.is_base else counted.total - before
            if _is_text_suppressed(state, card, name, bonus, standing.source, standing.cause):
                counted.total = before
        state.reading -= 1
    return counted


def reaching(state: State, card: int, topic: str) -> list[Standing]:
    """The continuous text that might change this stat or keyword of a card."""
    if state.zones[card] == PLAY or state.zones[card] == LANDS:
        return standings(state, topic, card if state.zones[card] == PLAY else NOTHING)
    others = [standing for standing in standings(state, topic) if standing.trait.anywhere]
    return others + own_standings(state, topic, card) if topic in state.faces[card].rules.topics else others


def _is_suppressed(state: State, card: int, name: str, amount: int, cause: Cause) -> bool:
    """PRV-3."""
    if not standings(state, event_kinds.KEEPS_CHANGES):
        return False
    question = Occurrence(event_kinds.KEEPS_CHANGES, cause, card, state.controller(card), amount)
    question.detail = name
    return why_forbidden(state, question) is not None


def _unit_stat(state: State, card: int, name: str) -> int:
    if name == UNIT_FORCE:
        return sum(stat(state, member, FORCE) for member in fighters(state, leader(state, card)))
    if name == UNIT_GOLD_COST:
        return sum(stat(state, member, GOLD_COST) for member in unit(state, leader(state, card)))
    return 0  # STAT-2


def leader(state: State, card: int) -> int:
    """An attachment's Personality, or else the card itself."""
    bearer = state.pieces[card].bearer
    return bearer if bearer >= 0 and state.faces[bearer].type == PERSONALITY else card


def unit(state: State, personality: int) -> list[int]:
    return [personality, *state.pieces[personality].attached]


def followers(state: State, personality: int) -> list[int]:
    return [card for card in state.pieces[personality].attached if state.faces[card].type == FOLLOWER]


def fighters(state: State, personality: int) -> list[int]:
    return [personality, *followers(state, personality)]


def has_keyword(state: State, card: int, keyword: str) -> bool:
    has = keyword in state.faces[card].keywords
    if keyword not in state.heard:
        return has
    reached = reaching(state, card, keyword)
    has = has or _is_said_of(state, card, reached, ADJUST)
    for change in state.pieces[card].changes:
        if change.what == keyword:
            has = change.amount > 0
    return has and not _is_said_of(state, card, reached, FORBID)


def keywords(state: State, card: int) -> list[str]:
    printed, changeable = state.faces[card].keywords, changeable_keywords(state.heard)
    return sorted([*(printed - changeable), *(word for word in changeable if has_keyword(state, card, word))])


@lru_cache(maxsize=64)
def changeable_keywords(topics: frozenset[str]) -> frozenset[str]:
    """Of all topics, only keywords and designators begin with a capital."""
    return frozenset(topic for topic in topics if topic[:1].isupper()) - {LIMITED, OPEN, BATTLE}


def clans(state: State, card: int) -> list[str]:
    """Its Clan alignments, as keywords (GEN-8)."""
    led = [word for stronghold in state.strongholds for word in _alignments(state.faces[stronghold].keywords)]
    return [keyword for keyword in dict.fromkeys([*CLAN_KEYWORDS, *led]) if has_keyword(state, card, keyword)]


@lru_cache(maxsize=256)
def _alignments(stronghold: frozenset[str]) -> list[str]:
    """A Stronghold of a minor clan makes that an alignment too."""
    return sorted([word for word in stronghold if word.endswith(" Clan")])


def is_in_clan(state: State, card: int, seat: int) -> bool:
    stronghold = state.faces[state.strongholds[seat]].keywords
    return any(has_keyword(state, card, keyword) for keyword in _alignments(stronghold))


def is_tagged(state: State, cause: Cause, keyword: str) -> bool:
    """An ability has its own keywords and those of its card, but not those of the card's other abilities."""
    if cause is BY_THE_RULES:
        return False
    if cause.ability is not None and keyword in cause.ability.keywords:
        return True
    if cause.source < 0 or keyword in state.faces[cause.source].rules.keywords:
        return False
    return has_keyword(state, cause.source, keyword)


def contribution(state: State, standing: Standing, card: int) -> int:
    """What one piece of continuous text adds to a card's stat."""
    if not state.begin_reading():
        return 0
    scope, counted = standing.scope(state), Tally(0)
    scope.it = card
    if standing.trait.applies(scope):
        standing.trait.count(scope, counted)
    state.reading -= 1
    return counted.total + sum(change for change, _ in counted.cut_short)


def recall(state: State, card: int) -> Piece:
    """Show a card that has left play as it last was there (TRG-2). Returns its present state, to be put back."""
    present = state.pieces[card]
    if present.former is not None and state.zones[card] != PLAY:
        state.pieces[card] = present.former
    return present


def _is_said_of(state: State, card: int, reached: list[Standing], role: str) -> bool:
    for standing in reached:
        if standing.role == role and state.begin_reading():
            scope = standing.scope(state)
            scope.it = card
            applies = standing.trait.applies(scope)
            state.reading -= 1
            if applies:
                return True
    return False


def _is_text_suppressed(state: State, card: int, name: str, amount: int, source: int, cause: Cause | None) -> bool:
    if not amount or event_kinds.KEEPS_CHANGES not in state.heard:
        return False
    return _is_suppressed(state, card, name, amount, cause or Cause(TRAIT, state.controller(source), source))
