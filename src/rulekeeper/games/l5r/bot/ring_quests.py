"""Earning a Ring here and now: the actions to take one after another, and whom to send to a battle for them."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import DONE, RESPONSE, WINDOW, Decision, Option
from rulekeeper.core.script.gist import gist
from rulekeeper.core.script.nodes import walk
from rulekeeper.games.l5r.bot import heuristics
from rulekeeper.games.l5r.bot.deck_aims import CALLS
from rulekeeper.games.l5r.bot.ring_terms import AT_PEACE, IN_ANSWER, IN_BATTLE, RingTerms, is_won_by_duel
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import HAND, HOME, PLAY, RING
from rulekeeper.games.l5r.model.text import Offer, Scope
from rulekeeper.games.l5r.rules.actions import ACTIONS, COMBAT
from rulekeeper.games.l5r.rules.armies import army, army_force
from rulekeeper.games.l5r.rules.attacks import DECLARE_ATTACK, INFANTRY_ATTACK, INFANTRY_DEFEND
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.vocabulary.choosing import Performer

_ESCORTS: Final = (0, 2, 99)  # how many go with those whom the steps need: a weak party draws a defence
_MOST_OPENINGS: Final = 4
_MUSTERS: Final = ("declare-attack", INFANTRY_ATTACK, INFANTRY_DEFEND)


class Quests:
    """One player's. An aim stands for a Ring and the size of an escort."""

    def __init__(self, rings: list[RingTerms], seeks_battles: bool) -> None:
        self.rings = rings
        self.seeks_battles = seeks_battles

    def openings(self, state: State, decision: Decision) -> list[tuple[Option, int]]:
        """The options that may begin a quest, each with its aim. Only a trial shows whether it succeeds."""
        found: list[tuple[Option, int]] = []
        for place, ring in enumerate(self.rings):
            aim = 1 + place * len(_ESCORTS)
            if decision.role in (WINDOW, RESPONSE):
                found += [(move, aim) for move in _moves(state, decision, ring)[:_MOST_OPENINGS]]
            elif decision.kind == "focus":
                found += [(move, aim) for move in _focusing(state, decision, ring)[:1]]
            elif decision.kind in _MUSTERS and self.seeks_battles and _is_in_reach(state, ring, IN_BATTLE):
                found += self._musters(state, decision, aim)
        return found

    def _musters(self, state: State, decision: Decision, first_aim: int) -> list[tuple[Option, int]]:
        """One for each different party that has all who are assigned so far."""
        found: dict[int, tuple[Option, int]] = {}
        sent = [state.faces[card] for card in _assigned(state, decision.seat)]
        for aim in range(first_aim, first_aim + len(_ESCORTS)):
            ring, escort = self._read(aim)
            party, move = [state.faces[card] for card in _party(state, ring, escort)], self.answer(state, decision, aim)
            if party and move is not None and (sent or move is not DONE) and all(face in party for face in sent):
                found.setdefault(len(party), (move, aim))
        return list(found.values())

    def answer(self, state: State, decision: Decision, aim: int) -> Option | None:
        ring, escort = self._read(aim)
        if decision.kind == "declare-attack":
            return DECLARE_ATTACK
        if decision.kind in (INFANTRY_ATTACK, INFANTRY_DEFEND):
            return _assignment(state, decision, _party(state, ring, escort))
        if decision.role in (WINDOW, RESPONSE):
            return next(iter(_moves(state, decision, ring)), None)
        if decision.kind == "focus":
            return next(iter(_focusing(state, decision, ring)), None)
        if ring.by_duel and state.actions and state.duel is None and (duellist := _duellist(state, decision)):
            return duellist
        for option in [] if _is_at_hand(state, ring) else decision.options:
            if option.value == ring.face.name or (option.card >= 0 and state.faces[option.card] is ring.face):
                return option
        return None

    def is_met(self, state: State, aim: int) -> bool:
        return self._read(aim)[0].is_earned(state)

    def is_gamble(self, aim: int) -> bool:
        return self._read(aim)[0].by_duel

    def _read(self, aim: int) -> tuple[RingTerms, int]:
        return self.rings[(aim - 1) // len(_ESCORTS)], _ESCORTS[(aim - 1) % len(_ESCORTS)]


# Actions


def _is_at_hand(state: State, ring: RingTerms) -> bool:
    return any(state.faces[card] is ring.face for card in state.piles[ring.seat][HAND]) or ring.is_called(state)


def _step_cards(state: State, ring: RingTerms, time: int) -> list[int]:
    used, piles = ring.used(state), state.piles[ring.seat]
    held = [card for card in piles[PLAY] + piles[HAND] if ring.times(state, card) & (time | IN_ANSWER)]
    return [card for card in held if state.faces[card] not in used]


def _is_in_reach(state: State, ring: RingTerms, time: int) -> bool:
    """A step may become possible on the way, so all that are held count, and so does the action under way."""
    card, piles = ring.find(state), state.piles[ring.seat]
    if ring.by_battle or card < 0 or state.zones[card] == PLAY:
        return False
    if not _is_at_hand(state, ring) and not any(
        ring.is_fetched_by(state, one, card) for one in piles[HAND] + piles[PLAY]
    ):
        return False
    steps = _step_cards(state, ring, time)
    left = len({state.faces[step] for step in steps}) if ring.wants_titles else len(steps)
    return ring.done(state) + len(state.actions) + left >= ring.needed


def _moves(state: State, decision: Decision, ring: RingTerms) -> list[Option]:
    """The options that bring the Ring nearer, best first."""
    time, designator = (IN_BATTLE, terms.BATTLE) if state.step == COMBAT else (AT_PEACE, terms.OPEN)
    if state.step not in (ACTIONS, COMBAT) or not _is_in_reach(state, ring, time):
        return []
    card, steps, is_at_hand = ring.find(state), _step_cards(state, ring, time), _is_at_hand(state, ring)
    is_answering = decision.role == RESPONSE
    awaits_trigger = not is_answering and any(ring.times(state, step) & IN_ANSWER for step in steps)
    ranks: list[tuple[int, int]] = []
    for place, offer in enumerate(decision.options):
        if not isinstance(offer, Offer) or offer.card < 0 or offer.card == card:
            continue
        ability, is_held = offer.ability, state.zones[offer.card] == HAND
        is_fetching = not is_at_hand and ring.is_fetched_by(state, offer.card, card)
        if ability.rulebook:
            if is_held and (is_fetching or offer.card in steps):
                ranks.append((3, place))  # attaching a Spell
        elif not ability.is_action:
            continue
        elif is_fetching:
            ranks.append((0 if CALLS in gist(ability) else 1, place))
        elif offer.card in steps and ring.is_step(
            state, offer.card, ability, terms.REACTION if is_answering else designator
        ):
            ranks.append((6 if is_held and state.faces[offer.card].type == RING else 2, place))
        elif time == IN_BATTLE and not is_answering and "Move" in gist(ability) and not _is_opposed(state, ring.seat):
            ranks.append((4, place))  # it may bring an enemy to act upon
        elif awaits_trigger and not is_held:
            ranks.append((5, place))
    return [decision.options[place] for _, place in sorted(ranks)]


def _is_opposed(state: State, seat: int) -> bool:
    return bool(army(state, 1 - seat, state.battlefield()))


def _duellist(state: State, decision: Decision) -> Option | None:
    """The enemy with least Chi, or else its own Personality with most."""
    ranks: list[tuple[bool, int, int]] = []
    for place, option in enumerate(decision.options):
        card = option.card
        if card >= 0 and state.zones[card] == PLAY and state.faces[card].type == terms.PERSONALITY:
            is_own, chi = state.holders[card] == decision.seat, stat(state, card, terms.CHI)
            ranks.append((is_own, -chi if is_own else chi, place))
    return decision.options[min(ranks)[2]] if ranks else None


# Battles


def _assigned(state: State, seat: int) -> list[int]:
    return [card for card in state.board().personalities[seat] if state.pieces[card].at != HOME]


def _party(state: State, ring: RingTerms, escort: int) -> list[int]:
    """Those who bear a step or can perform one, by Chi, and so many of the strongest others."""
    able = [card for card in state.board().personalities[ring.seat] if not state.pieces[card].bowed]
    able = [card for _, card in sorted([(-stat(state, card, terms.CHI), card) for card in able])]
    party: list[int] = []
    for step in _step_cards(state, ring, IN_BATTLE):
        helpers = [card for card in able if _is_needed_for(state, card, step)]
        if helpers and not any(card in party for card in helpers):
            party.append(helpers[0])
    party = party[: ring.needed] or able[:1]
    others = sorted([(-stat(state, card, terms.FORCE), card) for card in able if card not in party])
    return party + [card for _, card in others[:escort]]


def _is_needed_for(state: State, personality: int, step: int) -> bool:
    if state.zones[step] == PLAY:
        return personality in (step, state.pieces[step].bearer)
    scope = Scope(state, step, state.holders[step])
    nodes = [node for ability in state.faces[step].rules.abilities for node in walk(ability)]
    return any(isinstance(node, Performer) and node.among.matches(scope, personality) for node in nodes)


def _assignment(state: State, decision: Decision, party: list[int]) -> Option | None:
    """All go to one battlefield: where the enemy is weakest, for a Defender. Alike cards are offered only once."""
    seat, sent = decision.seat, _assigned(state, decision.seat)
    missing = [state.faces[card] for card in party]
    for card in sent:
        if state.faces[card] in missing:
            missing.remove(state.faces[card])
    ranks: list[tuple[bool, int, int]] = []
    for place, option in enumerate(decision.options):
        is_wanted = option is not DONE and state.faces[option.card] in missing
        if is_wanted and (decision.kind == INFANTRY_ATTACK or army(state, 1 - seat, option.other)):
            ranks.append((option.card not in party, army_force(state, 1 - seat, option.other), place))
    ranks = [rank for rank in ranks if not sent or decision.options[rank[2]].other == state.pieces[sent[0]].at]
    return decision.options[min(ranks)[2]] if ranks else decision.default


# Duels


def _focusing(state: State, decision: Decision, ring: RingTerms) -> list[Option]:
    return [one for one in decision.options if ring.by_duel and one.card >= 0 and state.faces[one.card] is ring.face]


def sparing_focus(state: State, decision: Decision) -> Option:
    """The habit of one who needs the Rings, so focuses none except in a quest."""
    focused = [state.faces[card] for card in state.piles[decision.seat][terms.FOCUSED]]
    others = [one for one in decision.options if one.card < 0 or state.faces[one.card].type != RING]
    pool = [(stat(state, one.card, terms.FOCUS), -place) for place, one in enumerate(others) if one.verb == "focus"]
    if pool and any(is_won_by_duel(face) for face in focused):
        return others[-max(pool)[1]]  # the Ring gives up part of its Focus Value, so it does not strike early
    return heuristics.answer(state, Decision(decision.seat, decision.kind, decision.role, others or decision.options))
