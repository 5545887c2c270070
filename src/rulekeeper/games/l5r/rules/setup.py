"""Setting up a game (SET-1 to SET-4, ED-1)."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.cards import Card
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import CELESTIAL_ARC, DYNASTY, FATE, HAND, STARTING_HONOR
from rulekeeper.games.l5r.rules.entering import put_in_play
from rulekeeper.games.l5r.rules.hooks import adjusted, forbids, permits
from rulekeeper.games.l5r.rules.provinces import add_province
from rulekeeper.games.l5r.rules.stats import base
from rulekeeper.games.l5r.rules.zones import refill, relocate

SET_UP: Final = "set-up"
PROVINCES_AT_START: Final = 4
HAND_LIMIT: Final = 8


def add_stronghold(state: State, seat: int, face: Card) -> int:
    card = state.strongholds[seat] = state.create(face, seat)
    put_in_play(state, card, seat)
    state.honor[seat] = base(state, card, STARTING_HONOR)
    return card


def _claim_to_start(state: State, seat: int) -> int:
    kind = event_kinds.GOES_FIRST
    return -1 if forbids(state, kind, NOTHING, seat) else int(permits(state, kind, NOTHING, seat))


def choose_first_player(state: State) -> None:
    claims = [(_claim_to_start(state, seat), state.honor[seat]) for seat in (0, 1)]
    tied = claims[0] == claims[1]
    state.first = state.active = state.chance.below(2) if tied else int(claims[1] > claims[0])
    state.note("goes-first", "SET-1 SET-2", state.first, tied=tied)


def add_starting_holdings(state: State, holdings: list[list[Template]]) -> None:
    """SET-4. Each seat has two, and only the player who goes second starts with the second, bowed."""
    for seat, place in ((state.first, 0), (1 - state.first, 0), (1 - state.first, 1)):
        card = state.create(holdings[seat][place], seat)
        put_in_play(state, card, seat)
        state.pieces[card].bowed = place == 1
        state.note("enters-bowed" if place == 1 else "enters", "SET-4", seat, card)


def deal(state: State) -> None:
    """Finish setting up a game whose decks are in place."""
    celestial = state.settings["edition"] == CELESTIAL_ARC
    for seat in (state.first, 1 - state.first):
        state.shuffle(seat, DYNASTY)
        state.shuffle(seat, FATE)
        for _ in range(starting_provinces(state, seat)):
            refill(state, add_province(state, seat))
        for card in state.piles[seat][FATE][-(6 if celestial else 5) :]:
            relocate(state, card, seat, HAND)
            state.mark_drawn(card)
        state.note("opening-hand", "SET-3 ED-1", seat, n=len(state.piles[seat][HAND]))
    dragons = [seat for seat in (0, 1) if "Dragon Clan" in state.faces[state.strongholds[seat]].keywords]
    if celestial and len(dragons) == 1:
        state.favor = dragons[0]
        state.note("takes-favor", "ED-1", state.favor)


def starting_provinces(state: State, seat: int) -> int:
    return max(1, min(8, adjusted(state, event_kinds.STARTING_PROVINCES, PROVINCES_AT_START, NOTHING, seat)))


def hand_limit(state: State, seat: int) -> int:
    return max(0, adjusted(state, event_kinds.HAND_LIMIT, HAND_LIMIT, NOTHING, seat))


def give_first_turn(state: State, seat: int) -> bool:
    if state.step != SET_UP:
        return False
    state.first = state.active = seat
    state.note("takes-first-turn", "GEN-1 SET-2", seat)
    return True
