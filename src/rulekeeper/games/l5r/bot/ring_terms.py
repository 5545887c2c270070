"""How a Ring is earned, read from its script, and which cards help with that."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.script.gist import gist
from rulekeeper.core.script.logic import Compare
from rulekeeper.core.script.nodes import Node, walk
from rulekeeper.games.l5r.bot.deck_aims import CALLS, card_gist
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.event_kinds import FOCUS_EFFECT, RESOLVES, WINS_BATTLE
from rulekeeper.games.l5r.model.events import Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.text import AFTER, Ability, Scope
from rulekeeper.games.l5r.vocabulary.cards import Some
from rulekeeper.games.l5r.vocabulary.choosing import Choose
from rulekeeper.games.l5r.vocabulary.effects.hidden import Search
from rulekeeper.games.l5r.vocabulary.history import Past, past

AT_PEACE: Final = 1  # when an action can be taken, as bits
IN_BATTLE: Final = 2
IN_ANSWER: Final = 4
_TIMES: Final = (
    (terms.LIMITED, AT_PEACE),
    (terms.OPEN, AT_PEACE),
    (terms.BATTLE, IN_BATTLE),
    (terms.REACTION, IN_ANSWER),
)
_NAMED: Final = "of_named_title"


class RingTerms:
    """A Ring is earned by a count of actions of some kind, which are its *steps*, or by a duel, or by a battle."""

    def __init__(self, face: Template, seat: int) -> None:
        self.face = face
        self.seat = seat
        self.count: Past | None = None
        self.needed = 1
        self.by_duel = is_won_by_duel(face)
        self.by_battle = AFTER + WINS_BATTLE in face.rules.timings
        self._times: dict[Template, int] = {}
        self._fetchers: dict[tuple[Template, str], bool] = {}
        for ability in face.rules.abilities:
            for node in [] if ability.is_action else walk(ability):
                if isinstance(node, Compare) and node.relation == "at_least":
                    count, needed = node.left, node.right
                    if isinstance(count, Past) and isinstance(needed, int):
                        self.count, self.needed = count, needed
        self.wants_titles = self.count is not None and self.count.tally == "titles"

    def find(self, state: State) -> int:
        """The Ring's card, which is another in each possible world. Of two copies, the one that is further on."""
        piles = state.piles[self.seat]
        for zone in (terms.PLAY, terms.HAND, terms.DISCARD, terms.FATE):
            for card in piles[zone]:
                if state.faces[card] is self.face:
                    return card
        return NOTHING

    def is_earned(self, state: State) -> bool:
        return any(
            state.faces[card] is self.face and state.pieces[card].earned for card in state.piles[self.seat][terms.PLAY]
        )

    def is_called(self, state: State) -> bool:
        return any(one.controller == self.seat and one.notes.get(_NAMED) == self.face.name for one in state.lasting)

    def is_at_hand(self, state: State) -> bool:
        held = state.piles[self.seat][terms.HAND]
        return any(state.faces[card] is self.face for card in held) or self.is_called(state)

    def done(self, state: State) -> int:
        return 0 if self.count is None else self.count.value(self._scope(state))

    def used(self, state: State) -> list[Template]:
        """The cards whose titles have been counted already."""
        if self.count is None or not self.wants_titles:
            return []
        steps = past(self._scope(state), self.count.pattern, self.count.span)
        return [state.faces[step.cause.source] for step in steps if step.cause.source >= 0]

    def times(self, state: State, card: int) -> int:
        """When this card's actions would be steps."""
        face = state.faces[card]
        found = self._times.get(face)
        if found is None:
            found = 0
            for ability in face.rules.abilities if face is not self.face else ():
                for designator, time in _TIMES:
                    if designator in ability.designators and self.is_step(state, card, ability, designator):
                        found |= time
            self._times[face] = found
        return found

    def is_step(self, state: State, card: int, ability: Ability, designator: str) -> bool:
        if self.count is None:
            return self.by_duel and "Challenge" in gist(ability)
        cause = Cause(terms.ACTION, self.seat, card)
        cause.ability, cause.designator = ability, designator
        return self.count.pattern.fits(self._scope(state), Occurrence(RESOLVES, cause, card, self.seat))

    def is_fetched_by(self, state: State, card: int, ring: int) -> bool:
        """Whether an action of that card brings the Ring to hand from where it lies."""
        key = (state.faces[card], state.zones[ring])
        found = self._fetchers.get(key)
        if found is None:
            abilities, scope = state.faces[card].rules.abilities, Scope(state, card, self.seat)
            taking = [one for one in abilities if "Send:hand" in gist(one) and CALLS not in gist(one)]
            found = any(_finds(scope, node, ring) for ability in taking for node in walk(ability))
            found = self._fetchers[key] = found or (CALLS in card_gist(state.faces[card]) and not self.by_duel)
        return found

    def _scope(self, state: State) -> Scope:
        return Scope(state, state.strongholds[self.seat], self.seat)


def _finds(scope: Scope, node: Node, ring: int) -> bool:
    zone = scope.state.zones[ring]
    if isinstance(node, Search):
        return zone in node.zones and node.wanted.matches(scope, ring)
    return zone == terms.DISCARD and isinstance(node, Choose | Some) and node.among.matches(scope, ring)


def is_won_by_duel(face: Template) -> bool:
    return face.type == terms.RING and FOCUS_EFFECT in face.rules.topics and "PutIntoPlay" in card_gist(face)
