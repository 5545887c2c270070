"""Where units are, and moving them (ATK-1, ATK-3, BAT-6, BAT-7, STAT-7)."""

from __future__ import annotations

from rulekeeper.core.messages import Refusal
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import ATTACHMENT_TYPES, DISCARD, FORCE, HOME, PERSONALITY, PLAY, TURN
from rulekeeper.games.l5r.model.text import PERMIT
from rulekeeper.games.l5r.rules.hooks import first_applying, forbids, permits, why_forbidden
from rulekeeper.games.l5r.rules.stats import fighters, has_keyword, is_tagged, leader, stat, unit
from rulekeeper.games.l5r.rules.timing import conclude, propose

UNIT_TYPES = (PERSONALITY, *ATTACHMENT_TYPES)


def army(state: State, seat: int, battlefield: int) -> list[int]:
    """A player's Personalities at a battlefield."""
    if battlefield == HOME:
        return []
    pieces = state.pieces
    return [card for card in (state.indexed or state.board()).personalities[seat] if pieces[card].at == battlefield]


def army_cards(state: State, seat: int, battlefield: int) -> list[int]:
    return [card for personality in army(state, seat, battlefield) for card in unit(state, personality)]


def army_force(state: State, seat: int, battlefield: int) -> int:
    cards = [card for personality in army(state, seat, battlefield) for card in fighters(state, personality)]
    return sum(stat(state, card, FORCE) for card in cards if contributes(state, card))


def resolving_force(state: State, seat: int, battlefield: int) -> int:
    """An army's Force at resolution, when text may count the enemy's cards, or the dead, towards it."""
    if event_kinds.COUNTS_FOR not in state.heard:
        return army_force(state, seat, battlefield)
    total = 0
    for side in (0, 1):
        for card in [card for one in army(state, side, battlefield) for card in fighters(state, one)]:
            counted_for = 1 - side if _counts_for(state, card, 1 - side, battlefield) else side
            if counted_for == seat and contributes(state, card):
                total += stat(state, card, FORCE)
        for card in state.piles[side][DISCARD]:
            if state.pieces[card].dead and _counts_for(state, card, seat, battlefield):
                total += stat(state, card, FORCE)
    return total


def _counts_for(state: State, card: int, seat: int, battlefield: int) -> bool:
    counting = Occurrence(event_kinds.COUNTS_FOR, BY_THE_RULES, card, seat)
    counting.place = battlefield
    return first_applying(state, PERMIT, counting) is not None


def contributes(state: State, card: int) -> bool:
    seat = state.holders[card]
    if state.pieces[card].bowed and not permits(state, event_kinds.CONTRIBUTES_BOWED, card, seat):
        return False
    return forbids(state, event_kinds.CONTRIBUTES, card, seat) is None


def is_in_unit(state: State, card: int) -> bool:
    return state.faces[card].type in UNIT_TYPES


def is_opposed(state: State, card: int) -> bool:
    return is_in_unit(state, card) and bool(army(state, 1 - state.controller(card), state.pieces[card].at))


def is_cavalry(state: State, personality: int) -> bool:
    return all(has_keyword(state, card, "Cavalry") for card in fighters(state, personality))


def can_move(state: State, personality: int, to: int, cause: Cause) -> bool:
    if state.zones[personality] != PLAY or state.faces[personality].type != PERSONALITY:
        return False
    if state.pieces[personality].at == to:
        return False
    attack = state.attack
    if to == HOME or attack is None or to not in attack.battlefields:
        return to == HOME
    return personality not in attack.spent or permits(state, event_kinds.MOVES_AGAIN, personality, cause.seat, cause)


def move(state: State, cards: list[int], to: int, cause: Cause) -> list[int]:
    """Move the units of these cards at once, and return the Personalities who moved."""
    proposed: list[Occurrence] = []
    for card in dict.fromkeys(leader(state, card) for card in cards):
        if not can_move(state, card, to, cause):
            state.note("cannot-move", "BAT-6 EFF-1", card=card)
            continue
        moving = Occurrence(event_kinds.MOVES, cause, card, state.holders[card])
        moving.origin, moving.place = state.pieces[card].at, to
        if propose(state, moving):
            proposed.append(moving)
    done = [moving for moving in proposed if can_move(state, moving.card, to, cause)]
    for moving in done:
        station(state, moving.card, to)
        state.note("moves-home" if to == HOME else "moves", "BAT-6", card=moving.card, other=to)
    state.settle()
    for moving in done:
        conclude(state, moving)
    return [moving.card for moving in done]


def station(state: State, personality: int, at: int) -> None:
    """Put a unit at a location. By itself this is neither moving nor assigning."""
    for card in unit(state, personality):
        state.pieces[card].at = at


def has_reconnaissance(state: State, seat: int, battlefield: int) -> bool:
    """Before the word was coined, a Recon action gave it just by targeting the province (KEY-3)."""
    for done in state.since(TURN):
        is_own = done.kind == event_kinds.TARGETED and done.card == battlefield and done.cause.seat == seat
        if is_own and is_tagged(state, done.cause, "Recon"):
            return True
    return permits(state, event_kinds.HAS_RECONNAISSANCE, battlefield, seat)


def why_not_head_for(state: State, card: int, place: int) -> Refusal | None:
    heading = Occurrence(event_kinds.HEADS_FOR, BY_THE_RULES, card, state.holders[card])
    heading.place = place
    return why_forbidden(state, heading)


def preferred(state: State, card: int, places: list[int]) -> list[int]:
    """Of the places that could be chosen for a unit, those that text says must be."""
    return [place for place in places if why_not_head_for(state, card, place) is None] or places
