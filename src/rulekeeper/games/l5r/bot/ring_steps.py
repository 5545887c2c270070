"""The actions that would earn a Ring in this phase or battle."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import NOTHING, RESPONSE, Decision, Option
from rulekeeper.core.script.gist import gist
from rulekeeper.games.l5r.bot.deck_aims import CALLS
from rulekeeper.games.l5r.bot.ring_terms import AT_PEACE, IN_ANSWER, IN_BATTLE, RingTerms
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import HAND, PLAY, RING
from rulekeeper.games.l5r.model.text import Offer
from rulekeeper.games.l5r.rules.actions import ACTIONS, COMBAT
from rulekeeper.games.l5r.rules.armies import army

# The kinds of move, in the order in which they are made.
_CALL: Final = 0
_FETCH: Final = 1
_STEP: Final = 2
_ATTACH: Final = 3  # a Spell whose action is a step
_BRING_ENEMY: Final = 4
_TRIGGER: Final = 5  # any action, for a Reaction to answer
_SPEND_RING: Final = 6  # another Ring, discarded for its action


def step_cards(state: State, ring: RingTerms, time: int) -> list[int]:
    used, piles = ring.used(state), state.piles[ring.seat]
    held = [card for card in piles[PLAY] + piles[HAND] if ring.times(state, card) & (time | IN_ANSWER)]
    return [card for card in held if state.faces[card] not in used]


def is_in_reach(state: State, ring: RingTerms, time: int) -> bool:
    """A step may become possible on the way, so all that are held count, and so does the action under way."""
    card, piles = ring.find(state), state.piles[ring.seat]
    if ring.by_battle or card < 0 or state.zones[card] == PLAY:
        return False
    held = piles[HAND] + piles[PLAY]
    if not ring.is_at_hand(state) and not any(ring.is_fetched_by(state, one, card) for one in held):
        return False
    steps = step_cards(state, ring, time)
    left = len({state.faces[step] for step in steps}) if ring.wants_titles else len(steps)
    return ring.done(state) + len(state.actions) + left >= ring.needed


def moves_toward(state: State, decision: Decision, ring: RingTerms) -> list[Option]:
    """The options that bring the Ring nearer, best first."""
    time = IN_BATTLE if state.step == COMBAT else AT_PEACE
    if state.step not in (ACTIONS, COMBAT) or not is_in_reach(state, ring, time):
        return []
    card, steps = ring.find(state), step_cards(state, ring, time)
    designator = terms.REACTION if decision.role == RESPONSE else terms.BATTLE if time == IN_BATTLE else terms.OPEN
    is_missing = not ring.is_at_hand(state)
    lacks_enemy = designator == terms.BATTLE and not army(state, 1 - ring.seat, state.battlefield())
    lacks_trigger = designator != terms.REACTION and any(ring.times(state, step) & IN_ANSWER for step in steps)
    ranks: list[tuple[int, int]] = []
    for place, offer in enumerate(decision.options):
        if not isinstance(offer, Offer) or not offer.ability.is_action or offer.card in (NOTHING, card):
            continue
        ability, is_held = offer.ability, state.zones[offer.card] == HAND
        is_fetching = is_missing and ring.is_fetched_by(state, offer.card, card)
        if ability.rulebook:
            if is_held and (is_fetching or offer.card in steps):
                ranks.append((_ATTACH, place))
        elif is_fetching:
            ranks.append((_CALL if CALLS in gist(ability) else _FETCH, place))
        elif offer.card in steps and ring.is_step(state, offer.card, ability, designator):
            ranks.append((_SPEND_RING if is_held and state.faces[offer.card].type == RING else _STEP, place))
        elif lacks_enemy and "Move" in gist(ability):
            ranks.append((_BRING_ENEMY, place))
        elif lacks_trigger and not is_held:
            ranks.append((_TRIGGER, place))
    return [decision.options[place] for _, place in sorted(ranks)]
