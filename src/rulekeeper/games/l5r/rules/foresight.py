"""Whether a card can still be bought once an action's own costs are paid (ACT-6)."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.messages import Refusal
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import HAND, PERSONALITY, PLAY, REMOVED
from rulekeeper.games.l5r.model.text import Claims
from rulekeeper.games.l5r.rules.buying import Purchase, why_not_buy
from rulekeeper.games.l5r.rules.stats import unit
from rulekeeper.games.l5r.rules.timing import end_failed_effects

_LEAVING: Final = (event_kinds.DESTROYED, event_kinds.DISCARDED, event_kinds.BANISHED, event_kinds.RETURNED)


def why_not_buy_after(state: State, purchase: Purchase, costs: Claims) -> Refusal | None:
    """Suppose that the costs have bowed their cards or taken them away. The position is left as it was."""
    gone, bowed = _taken_away(state, costs), purchase.reserved
    if not gone and not bowed:
        return None
    zones, pieces, piles, lasting = state.zones, state.pieces, state.piles, state.lasting
    board, in_play, is_stale = state.board(), state.in_play, state.in_play_is_stale
    state.zones, state.pieces, state.piles = zones.copy(), pieces.copy(), (piles[0].copy(), piles[1].copy())
    try:
        for card in bowed:
            state.pieces[card] = pieces[card].copy()
            state.pieces[card].bowed = True
        for card in gone:
            own = state.piles[state.holders[card]]
            own[zones[card]] = [other for other in own[zones[card]] if other != card]
            state.zones[card] = REMOVED
        if gone:
            state.reindex()
        end_failed_effects(state)
        return why_not_buy(state, purchase)
    finally:
        state.zones, state.pieces, state.piles, state.lasting = zones, pieces, piles, lasting
        state.indexed, state.in_play, state.in_play_is_stale = board, in_play, is_stale


def _taken_away(state: State, costs: Claims) -> list[int]:
    gone: list[int] = []
    for deed, card in costs:
        if deed in _LEAVING and state.zones[card] in (PLAY, HAND):
            has_unit = state.zones[card] == PLAY and state.faces[card].type == PERSONALITY
            gone += unit(state, card) if has_unit else [card]
    return gone
