"""Working toward Rings, by reading the condition on which each may enter play."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rulekeeper.core.engine.decisions import Decision, Option
from rulekeeper.core.script.gist import gist
from rulekeeper.core.script.logic import Compare
from rulekeeper.core.script.nodes import walk
from rulekeeper.games.l5r.bot import heuristics
from rulekeeper.games.l5r.bot.deck_aims import CALLS, card_gist
from rulekeeper.games.l5r.model.event_kinds import FOCUS_EFFECT, RESOLVES, WINS_BATTLE
from rulekeeper.games.l5r.model.events import Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import DISCARD, FATE, HAND, PLAY, RING
from rulekeeper.games.l5r.model.text import AFTER, Offer, Scope
from rulekeeper.games.l5r.rules.actions import open_scope
from rulekeeper.games.l5r.vocabulary.history import Past

_NAMED: Final = "of_named_title"


class Quest:
    """A Ring that enters play after so many actions of some kind. It is in hand, or a card can call it there."""

    def __init__(self, seat: int, ring: int, count: Past, needed: int) -> None:
        self.seat = seat
        self.ring = ring
        self.count = count
        self.needed = needed

    def progress(self, state: State, viewer: int) -> int:
        if viewer != self.seat:
            return 0
        if state.zones[self.ring] == PLAY:
            return self.needed if state.pieces[self.ring].earned else 0
        return self._done(state) if _is_at_hand(state, self.seat, self.ring) else 0

    def _done(self, state: State) -> int:
        return min(self.needed, self.count.value(Scope(state, self.ring, self.seat)))

    def is_in_reach(self, state: State, decision: Decision) -> bool:
        """Whether the actions that are on offer now would be enough."""
        scope, hand = Scope(state, self.ring, self.seat), state.piles[self.seat][HAND]
        cards: dict[Template, int] = {}
        for offer in decision.options:
            if isinstance(offer, Offer) and offer.card >= 0 and offer.card != self.ring:
                resolving = Occurrence(RESOLVES, open_scope(state, offer).cause, offer.card, self.seat)
                if self.count.pattern.fits(scope, resolving):
                    face = state.faces[offer.card]
                    cards[face] = max(1, len([card for card in hand if state.faces[card] is face]))
        steps = len(cards) if self.count.tally == "titles" else sum(cards.values())
        return steps > 0 and self._done(state) + steps >= self.needed


def quests(state: State, decision: Decision) -> list[Quest]:
    found: list[Quest] = []
    seat, piles = decision.seat, state.piles[decision.seat]
    may_call = any(isinstance(one, Offer) and CALLS in gist(one.ability) for one in decision.options)
    is_calling = any(one.controller == seat and _NAMED in one.notes for one in state.lasting)
    for card in sorted(piles[HAND] + piles[FATE] + piles[DISCARD]) if may_call or is_calling else piles[HAND]:
        face = state.faces[card]
        if (
            face.type == RING
            and (counted := _counted(face)) is not None
            and (may_call or _is_at_hand(state, seat, card))
        ):
            found.append(Quest(seat, card, counted[0], counted[1]))
    return [quest for quest in found if quest.is_in_reach(state, decision)]


def ring_to_call(state: State, decision: Decision, within_reach: list[Quest]) -> Option | None:
    """A Ring to name: one that is not in hand, and could be earned now or by winning this battle."""
    wanted = [state.faces[one.ring].name for one in within_reach if not _is_at_hand(state, one.seat, one.ring)]
    if state.attack is not None:
        lying = [state.faces[card] for zone in (FATE, DISCARD) for card in sorted(state.piles[decision.seat][zone])]
        wanted += [face.name for face in lying if face.type == RING and AFTER + WINS_BATTLE in face.rules.timings]
    return next((option for name in wanted for option in decision.options if option.value == name), None)


def callers(state: State, seat: int) -> int:
    return len([card for card in state.piles[seat][HAND] if CALLS in card_gist(state.faces[card])])


def _is_at_hand(state: State, seat: int, ring: int) -> bool:
    name = state.faces[ring].name
    return state.zones[ring] == HAND or any(
        one.controller == seat and one.notes.get(_NAMED) == name for one in state.lasting
    )


@lru_cache(maxsize=256)
def _counted(face: Template) -> tuple[Past, int] | None:
    for ability in face.rules.abilities:
        for node in [] if ability.is_action else walk(ability):
            if isinstance(node, Compare) and node.relation == "at_least":
                count, needed = node.left, node.right
                if isinstance(count, Past) and isinstance(needed, int):
                    return count, needed
    return None


def focus_options(state: State, decision: Decision) -> list[Option]:
    """The habitual one first. A Ring that a won duel puts into play is worth a thought, and any other is kept."""
    earned: list[Option] = []
    others: list[Option] = []
    for option in decision.options:
        face = state.faces[option.card] if option.card >= 0 else None
        if face is None or face.type != RING:
            others.append(option)
        elif FOCUS_EFFECT in face.rules.topics and "PutIntoPlay" in card_gist(face):
            earned.append(option)
        elif option.verb != "focus-hand":
            others.append(option)
    plain = heuristics.answer(state, Decision(decision.seat, decision.kind, decision.role, others or decision.options))
    if earned and (state.attack is not None or earned[0].verb != "focus-hand"):
        return [earned[0], plain]
    return [plain, *earned[:1]]
