"""The cards that a delayed effect is bound to take from their controller."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.text import Trait
from rulekeeper.games.l5r.vocabulary.bases import NAMED
from rulekeeper.games.l5r.vocabulary.effects.on_cards import OnCards
from rulekeeper.games.l5r.vocabulary.effects.status import Destroy, Seppuku, TakeControl
from rulekeeper.games.l5r.vocabulary.effects.zones import Send
from rulekeeper.games.l5r.vocabulary.traits import On

_SURE_TO_COME: Final = frozenset(
    (
        *(event_kinds.TURN_BEGINS, event_kinds.TURN_ENDS, event_kinds.PHASE_BEGINS, event_kinds.PHASE_ENDS),
        *(event_kinds.COMBAT_ENDS, event_kinds.BATTLE_ENDS, event_kinds.ATTACK_ENDS),
    )
)


def fates(state: State) -> dict[int, float]:
    """What each such card is worth to its controller: 0 if it will leave play, and -1 if it will change sides."""
    shares: dict[int, float] = {}
    for standing in state.lasting:
        for effect in _takings(standing.trait):
            for card in effect.cards.select(standing.scope(state)):
                shares[card] = -1.0 if isinstance(effect, TakeControl) else 0.0
    return shares


@lru_cache(maxsize=1024)
def _takings(trait: Trait) -> list[OnCards]:
    if not isinstance(trait, On) or _SURE_TO_COME.isdisjoint(trait.topics):
        return []
    takings: list[OnCards] = [one for one in trait.effects if isinstance(one, Destroy | Seppuku | Send | TakeControl)]
    return [one for one in takings if one.cards.rank == NAMED]
