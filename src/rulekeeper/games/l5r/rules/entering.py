"""Entering play, and changes of control (REC-6, REC-7, TOK-2, TOK-4)."""

from __future__ import annotations

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Refusal
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import (
    ATTACHMENT_TYPES,
    HOLDING,
    HOME,
    LANDS,
    PERSONALITY,
    PLAY,
    PROVINCE,
    REGION,
    RING,
    STRATEGY,
)
from rulekeeper.games.l5r.rules.armies import army
from rulekeeper.games.l5r.rules.dishonor import turn_dishonorable
from rulekeeper.games.l5r.rules.hooks import forbids, permits
from rulekeeper.games.l5r.rules.involvement import burden
from rulekeeper.games.l5r.rules.stats import is_in_clan, unit
from rulekeeper.games.l5r.rules.timing import conclude, propose
from rulekeeper.games.l5r.rules.victory import check_enlightenment
from rulekeeper.games.l5r.rules.zones import clear_play_state, province_of, refill, relocate


def why_not_control(state: State, seat: int, card: int, replacing: int = NOTHING) -> Refusal | None:
    """Unique, Singular and Loyal."""
    face = state.faces[card]
    if "Loyal" in face.keywords and not is_in_clan(state, card, seat):
        return Refusal("loyal", "REC-7", card)
    return _why_not_second(state, seat, card, replacing)


def _why_not_second(state: State, seat: int, card: int, replacing: int) -> Refusal | None:
    face = state.faces[card]
    for keyword in ("Unique", "Singular"):
        if keyword not in face.keywords:
            continue
        table = keyword == "Unique" and state.settings["unique"] == "table"
        for holder in (0, 1) if table else (seat,):
            for other in state.piles[holder][PLAY]:
                rival = state.faces[other]
                if keyword in rival.keywords and other not in (card, replacing) and _share_title(face, rival):
                    cite = "REC-6 REC-8" if face.name != rival.name else "REC-6"
                    return Refusal("unique", cite if holder == seat else f"{cite} ED-1", card, other, keyword=keyword)
    return None


def _share_title(one: Template, other: Template) -> bool:
    return any(title in other.titles for title in one.titles)


def why_not_enter(state: State, seat: int, card: int, cause: Cause, bearer: int = NOTHING) -> Refusal | None:
    if cause.unrestricted:
        return _why_not_second(state, seat, card, NOTHING)
    return why_not_control(state, seat, card) or forbids(state, event_kinds.ENTERS_PLAY, card, seat, cause, bearer)


def enter_play(
    state: State,
    card: int,
    seat: int,
    cause: Cause,
    cite: str = "REC-5",
    *,
    at: int = HOME,
    bearer: int = NOTHING,
    earned: bool = False,
    bowed: bool = False,
) -> bool:
    """Bring a card into play, its costs being paid or waived. `bearer` is a Personality or a province."""
    face, zone = state.faces[card], state.zones[card]
    if zone == PLAY:
        return False
    if refusal := why_not_enter(state, seat, card, cause, bearer):
        state.note("cannot-enter", refusal.cite, card=card)
        return False
    entering = Occurrence(event_kinds.ENTERS_PLAY, cause, card, seat, 0, bearer)
    entering.detail = zone
    entering.origin = province_of(state, card)
    entering.place = at
    if not propose(state, entering) or state.zones[card] != zone:
        return False
    attaching = Occurrence(event_kinds.ATTACHES, cause, card, seat, 0, bearer)
    attaching.detail = zone
    if face.type in ATTACHMENT_TYPES and (bearer == NOTHING or not propose(state, attaching)):
        return False
    if state.zones[card] != zone or not _has_room(state, card, bearer):
        return False
    bowed = bowed or permits(state, event_kinds.ENTERS_BOWED, card, seat, cause)
    at = at if face.type in (PERSONALITY, STRATEGY) and _is_battlefield(state, at) else HOME
    put_in_play(state, card, seat, at=at, bearer=bearer)
    piece = state.pieces[card]
    piece.bowed = bowed or face.type == HOLDING
    piece.earned = earned
    opponents = tuple(army(state, 1 - seat, piece.at))
    state.mark_used(card)
    _note_entry(state, card, seat, cite)
    if face.type in ATTACHMENT_TYPES:
        burden(state, cause, bearer)
    if face.type == RING:
        check_enlightenment(state, seat)
    state.settle()
    conclude(state, entering)
    if face.type in ATTACHMENT_TYPES:
        attaching.cards = opponents
        conclude(state, attaching)
    if entering.origin != NOTHING:
        refill(state, entering.origin)
    return True


def has_room_for_region(state: State, card: int, province: int) -> bool:
    """CARD-6."""
    regions, seat = (*state.pieces[province].attached, card), state.holders[province]
    counted = [one for one in regions if not permits(state, event_kinds.SHARES_PROVINCE, one, seat)]
    return state.zones[province] == LANDS and (len(counted) < 2 or card not in counted)


def _has_room(state: State, card: int, bearer: int) -> bool:
    type = state.faces[card].type
    if type == REGION:
        return bearer != NOTHING and has_room_for_region(state, card, bearer)
    if type not in ATTACHMENT_TYPES:
        return bearer == NOTHING and type != PROVINCE
    return state.zones[bearer] == PLAY and state.faces[bearer].type == PERSONALITY


def _is_battlefield(state: State, place: int) -> bool:
    attacks = state.coming_attacks if state.attack is None else [state.attack, *state.coming_attacks]
    return any(place in attack.battlefields for attack in attacks)


def _note_entry(state: State, card: int, seat: int, cite: str) -> None:
    face, piece = state.faces[card], state.pieces[card]
    if piece.bearer != NOTHING:
        state.note("attaches", cite, seat, card, piece.bearer)
    elif piece.bowed:
        state.note("enters-bowed", f"{cite} CARD-3", seat, card)
    else:
        state.note("enters", cite, seat, card)
    if piece.dishonorable:
        state.note("still-dishonorable", "HON-6 HON-3", card=card)
    elif face.dishonorable:
        turn_dishonorable(state, card, "HON-1")


def put_in_play(state: State, card: int, seat: int, *, at: int = HOME, bearer: int = NOTHING) -> None:
    """Place a card in play, unbowed, with nothing checked and nothing triggered."""
    relocate(state, card, seat, PLAY)
    clear_play_state(state, card)
    piece = state.pieces[card]
    piece.controller = seat
    piece.dead = False
    piece.at = at
    if bearer != NOTHING:
        piece.bearer = bearer
        piece.at = bearer if state.faces[card].type == REGION else state.pieces[bearer].at
        state.touch(bearer).attached += (card,)


def take_control(state: State, card: int, seat: int, cause: Cause) -> bool:
    if state.zones[card] != PLAY or state.holders[card] == seat or card in state.strongholds:
        return False
    if state.pieces[card].bearer != NOTHING:
        state.note("control-fails", "TOK-4", seat, card)
        return False
    for member in unit(state, card):
        refusal = why_not_control(state, seat, member) or forbids(
            state, event_kinds.CHANGES_CONTROL, member, seat, cause
        )
        if refusal is not None:
            state.note("control-fails", f"TOK-4 {refusal.cite}", seat, card)
            return False
    changing = Occurrence(event_kinds.CHANGES_CONTROL, cause, card, seat)
    changing.place = state.pieces[card].at
    if not propose(state, changing) or state.zones[card] != PLAY:
        return False
    for member in unit(state, card):
        hand_over(state, member, seat)
    state.note("takes-control", "TOK-4", seat, card)
    if state.faces[card].type == RING:
        check_enlightenment(state, seat)
    state.settle()
    conclude(state, changing)
    return True


def hand_over(state: State, card: int, seat: int) -> None:
    if state.holders[card] != seat:
        state.shift(card, seat, PLAY)
        state.pieces[card].controller = seat
        state.reindex()
