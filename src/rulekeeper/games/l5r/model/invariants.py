"""Invariants that hold at every decision of every game."""

from __future__ import annotations

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.event_kinds import KEEPS_HONOR
from rulekeeper.games.l5r.model.pieces import UNTOUCHED, Piece
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import (
    ATTACHMENT_TYPES,
    DISCARD,
    HOME,
    LANDS,
    PERSONAL_HONOR,
    PERSONALITY,
    PLAY,
    PROVINCES,
)
from rulekeeper.games.l5r.model.text import topic_of
from rulekeeper.games.l5r.model.text_index import Board, InPlay
from rulekeeper.games.l5r.rules.hooks import permits
from rulekeeper.games.l5r.rules.stats import stat

_REPRIEVES = (event_kinds.LOSES_BY_DISHONOR, event_kinds.HONOR_TO_LOSE)


def audit(state: State) -> list[str]:
    problems = _audit_index(state)
    if _summary(UNTOUCHED) != _summary(Piece()):
        problems.append("the shared state of untouched cards has been changed")
    for seat in (0, 1):
        piles = state.piles[seat]
        held = [state.pieces[province].holds for province in piles[LANDS]]
        if sorted(card for card in held if card != NOTHING) != sorted(piles[PROVINCES]):
            problems.append(f"the provinces of seat {seat} do not hold the cards in that zone")
        for card in piles[PLAY]:
            if problem := _audit_card(state, seat, card):
                problems.append(f"{state.faces[card].name} {problem}")
        if state.result is None and state.honor[seat] <= -20 and state.heard.isdisjoint(_REPRIEVES):
            problems.append(f"seat {seat} plays on at {state.honor[seat]} Honor")
    for card, piece in enumerate(state.pieces):
        if piece.dead and state.zones[card] != DISCARD and not state.faces[card].created:
            problems.append(f"{state.faces[card].name} is dead outside a discard pile")
    return problems


def _audit_card(state: State, seat: int, card: int) -> str:
    piece, type = state.pieces[card], state.faces[card].type
    bearer = piece.bearer
    if piece.controller != seat:
        return "is in the wrong player's pile"
    if piece.dishonorable and type != PERSONALITY:
        return "is dishonorable, but no Personality"
    if piece.dishonorable and stat(state, card, PERSONAL_HONOR) and not permits(state, KEEPS_HONOR, card, seat):
        return "is dishonorable, but has Personal Honor"
    if type in ATTACHMENT_TYPES and (bearer < 0 or state.zones[bearer] != PLAY):
        return "is an attachment with no bearer"
    if bearer >= 0 and (card not in state.pieces[bearer].attached or piece.at != state.pieces[bearer].at):
        return "is not with its bearer"
    if type == PERSONALITY and piece.at != HOME and state.attack is None and not state.coming_attacks:
        return "is at a battlefield outside an attack"
    return ""


def _audit_index(state: State) -> list[str]:
    kept, fresh = state.board(), Board(InPlay(state, state.in_play), state.lasting)
    same = kept.personalities == fresh.personalities and kept.producers == fresh.producers
    if not same or _traits(kept) != _traits(fresh) or kept.timings != fresh.timings:
        return ["the index is stale"]
    return [f"no text is known to hear {topic!r}" for topic in fresh.timings if topic_of(topic) not in state.heard]


def _traits(board: Board) -> dict[str, list[tuple[int, int, str]]]:
    return {topic: [(one.source, one.controller, one.role) for one in found] for topic, found in board.traits.items()}


def _summary(piece: Piece) -> tuple[object, ...]:
    flags = (piece.controller, piece.bowed, piece.dishonorable, piece.dead, piece.earned)
    return (*flags, piece.at, piece.bearer, piece.holds, piece.attached, piece.tokens, piece.changes, piece.uses)
