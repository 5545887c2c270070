"""What a deck is built for, read from the scripts in its list, which both players know."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rulekeeper.core.script.gist import gist
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import BATTLE, ELEMENTS, FATE, RING, STARTING_HONOR

CALLS: Final = "WhenPlayable"  # the word of a card that fetches a Ring once it is earned
_LEAST_MEANS: Final = 3
_SIDELINE: Final = 0.3


class DeckAims:
    """Each aim is from 0, for a deck that does not have it, to 1."""

    def __init__(self, state: State, seat: int) -> None:
        faces = [face for face, owner in zip(state.faces, state.owners, strict=True) if owner == seat]
        faces = [face for face in faces if not face.created]
        start = max([face.stats.get(STARTING_HONOR, 0) for face in faces], default=0)
        self.honor = _share(sum(["GainHonor" in card_gist(face) for face in faces]) + start - 12, 16)
        self.disgrace = _share(
            sum([not card_gist(face).isdisjoint(("LoseHonor@", "Dishonor")) for face in faces]) - 5, 18
        )
        rings = [face for face in faces if face.type == RING]
        has_all = all(any(element in ring.keywords for ring in rings) for element in ELEMENTS)
        # Some decks hold all five only for their abilities. One that means to earn them has a duel, as Fire asks.
        duels = sum(["Challenge" in card_gist(face) for face in faces])
        callers = sum([CALLS in card_gist(face) for face in faces])
        self.seeks_enlightenment = has_all and duels > 0 and duels + callers >= _LEAST_MEANS
        self.rings = 1.0 if self.seeks_enlightenment else _SIDELINE * has_all
        fate = [face for face in faces if face.back() == FATE]
        self.tricks = sum([BATTLE in face.rules.timings for face in fate]) / max(1, len(fate))


def _share(count: int, whole: int) -> float:
    return max(0.0, min(1.0, count / whole))


@lru_cache(maxsize=8192)
def card_gist(face: Template) -> frozenset[str]:
    return frozenset([word for paragraph in face.script for word in gist(paragraph)])
