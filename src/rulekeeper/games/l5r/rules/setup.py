"""Setting up a game (SET-1 to SET-4, ED-1)."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.cards import Card
from rulekeeper.core.trace import BOTH_SEATS
from rulekeeper.games.l5r.rules.entering import put_in_play
from rulekeeper.games.l5r.rules.provinces import add_province
from rulekeeper.games.l5r.rules.stats import base
from rulekeeper.games.l5r.rules.zones import refill, relocate
from rulekeeper.games.l5r.state import State
from rulekeeper.games.l5r.template import Template
from rulekeeper.games.l5r.terms import CELESTIAL_ARC, DYNASTY, FATE, HAND, REMOVED, STARTING_HONOR

SET_UP: Final = "set-up"
PROVINCES_AT_START: Final = 4


def add_stronghold(state: State, seat: int, face: Card) -> int:
    card = state.strongholds[seat] = state.create(face, seat)
    put_in_play(state, card, seat)
    state.honor[seat] = base(state, card, STARTING_HONOR)
    return card


def add_starting_holdings(state: State, seat: int, both_players: Template, second_player: Template) -> None:
    """SET-4. They wait outside the game until it is known who goes first."""
    for face in (both_players, second_player):
        state.place(state.create(face, seat), seat, REMOVED, BOTH_SEATS)


def set_up(state: State) -> int:
    """Deal the game, whose Strongholds and decks are in place, and return who goes first."""
    tied = state.honor[0] == state.honor[1]
    first = state.active = state.chance.below(2) if tied else int(state.honor[1] > state.honor[0])
    state.note("goes-first", "SET-1 SET-2", first, tied=tied)
    celestial = state.settings["edition"] == CELESTIAL_ARC
    for seat in (first, 1 - first):
        state.shuffle(seat, DYNASTY)
        state.shuffle(seat, FATE)
        for _ in range(PROVINCES_AT_START):
            refill(state, add_province(state, seat))
        for card in state.piles[seat][FATE][-(6 if celestial else 5) :]:
            relocate(state, card, seat, HAND)
            state.mark_drawn(card)
        state.note("opening-hand", "SET-3 ED-1", seat, n=len(state.piles[seat][HAND]))
        for index, card in enumerate(state.piles[seat][REMOVED][: 1 if seat == first else 2]):
            put_in_play(state, card, seat)
            state.pieces[card].bowed = index == 1
            state.note("enters", "SET-4", seat, card)
    dragons = [seat for seat in (0, 1) if "Dragon Clan" in state.faces[state.strongholds[seat]].keywords]
    if celestial and len(dragons) == 1:
        state.favor = dragons[0]
        state.note("takes-favor", "ED-1", state.favor)
    return first
