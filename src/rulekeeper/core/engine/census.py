"""A count of the cards, which the soak takes at every decision. It lies here so as to be compiled."""

from __future__ import annotations

from rulekeeper.core.engine.state import NOWHERE, State


def miscount(state: State, start: State) -> str:
    """Nothing, if every card lies in exactly one pile, and none that the game began with is lost or has changed."""
    zones, holders = state.zones, state.holders
    times = [0] * len(zones)
    for seat in (0, 1):
        for zone, pile in state.piles[seat].items():
            for card in pile:
                if zones[card] != zone or holders[card] != seat:
                    return f"{state.faces[card].name} lies in {zone}, but is listed in {zones[card]}"
                times[card] += 1
    for card in range(len(zones)):
        is_gone = zones[card] == NOWHERE
        if times[card] != (0 if is_gone else 1):
            return f"{state.faces[card].name} lies in two places, or in none"
        if card < len(start.zones):
            if state.faces[card] is not start.faces[card] or state.owners[card] != start.owners[card]:
                return f"{start.faces[card].name} has changed its identity or its owner"
            if is_gone and start.zones[card] != NOWHERE:
                return f"{state.faces[card].name} has ceased to exist"
    return ""
