"""Earning a Ring here and now, by a series of moves that a trial follows to its end."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import DONE, RESPONSE, WINDOW, Decision, Option
from rulekeeper.games.l5r.bot import heuristics
from rulekeeper.games.l5r.bot.ring_parties import assigned, next_assignment, party_for
from rulekeeper.games.l5r.bot.ring_steps import is_in_reach, moves_toward
from rulekeeper.games.l5r.bot.ring_terms import IN_BATTLE, RingTerms, is_won_by_duel
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import PLAY, RING
from rulekeeper.games.l5r.rules.attacks import DECLARE_ATTACK, INFANTRY_ATTACK, INFANTRY_DEFEND
from rulekeeper.games.l5r.rules.stats import stat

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
                found += [(move, aim) for move in moves_toward(state, decision, ring)[:_MOST_OPENINGS]]
            elif decision.kind == "focus":
                found += [(move, aim) for move in _focusing(state, decision, ring)[:1]]
            elif decision.kind in _MUSTERS and self.seeks_battles and is_in_reach(state, ring, IN_BATTLE):
                found += self._musters(state, decision, aim)
        return found

    def _musters(self, state: State, decision: Decision, first_aim: int) -> list[tuple[Option, int]]:
        """One for each different party that has all who are assigned so far."""
        found: dict[int, tuple[Option, int]] = {}
        sent = [state.faces[card] for card in assigned(state, decision.seat)]
        for aim in range(first_aim, first_aim + len(_ESCORTS)):
            ring, escort = self._read(aim)
            party = party_for(state, ring, escort)
            move = _muster(state, decision, party)
            faces = [state.faces[card] for card in party]
            if party and move is not None and (sent or move is not DONE) and all(face in faces for face in sent):
                found.setdefault(len(party), (move, aim))
        return list(found.values())

    def answer(self, state: State, decision: Decision, aim: int) -> Option | None:
        ring, escort = self._read(aim)
        if decision.kind in _MUSTERS:
            return _muster(state, decision, party_for(state, ring, escort))
        if decision.role in (WINDOW, RESPONSE):
            return next(iter(moves_toward(state, decision, ring)), None)
        if decision.kind == "focus":
            return next(iter(_focusing(state, decision, ring)), None)
        if ring.by_duel and state.actions and state.duel is None and (duellist := _duellist(state, decision)):
            return duellist
        for option in [] if ring.is_at_hand(state) else decision.options:
            if option.value == ring.face.name or (option.card >= 0 and state.faces[option.card] is ring.face):
                return option
        return None

    def is_met(self, state: State, aim: int) -> bool:
        return self._read(aim)[0].is_earned(state)

    def is_gamble(self, aim: int) -> bool:
        return self._read(aim)[0].by_duel

    def _read(self, aim: int) -> tuple[RingTerms, int]:
        return self.rings[(aim - 1) // len(_ESCORTS)], _ESCORTS[(aim - 1) % len(_ESCORTS)]


def _muster(state: State, decision: Decision, party: list[int]) -> Option | None:
    return DECLARE_ATTACK if decision.kind == "declare-attack" else next_assignment(state, decision, party)


def _duellist(state: State, decision: Decision) -> Option | None:
    """The enemy with least Chi, or else its own Personality with most."""
    ranks: list[tuple[bool, int, int]] = []
    for place, option in enumerate(decision.options):
        card = option.card
        if card >= 0 and state.zones[card] == PLAY and state.faces[card].type == terms.PERSONALITY:
            is_own, chi = state.holders[card] == decision.seat, stat(state, card, terms.CHI)
            ranks.append((is_own, -chi if is_own else chi, place))
    return decision.options[min(ranks)[2]] if ranks else None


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
