"""Whom to send to a battle that is fought for a Ring."""

from __future__ import annotations

from rulekeeper.core.engine.decisions import DONE, Decision, Option
from rulekeeper.core.script.nodes import walk
from rulekeeper.games.l5r.bot.ring_steps import step_cards
from rulekeeper.games.l5r.bot.ring_terms import IN_BATTLE, RingTerms
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import HOME, PLAY
from rulekeeper.games.l5r.model.text import Scope
from rulekeeper.games.l5r.rules.armies import army, army_force
from rulekeeper.games.l5r.rules.attacks import INFANTRY_ATTACK
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.vocabulary.choosing import Performer


def assigned(state: State, seat: int) -> list[int]:
    return [card for card in state.board().personalities[seat] if state.pieces[card].at != HOME]


def party_for(state: State, ring: RingTerms, escort: int) -> list[int]:
    """Those who bear a step or can perform one, by Chi, and so many of the strongest others."""
    able = [card for card in state.board().personalities[ring.seat] if not state.pieces[card].bowed]
    able = [card for _, card in sorted([(-stat(state, card, terms.CHI), card) for card in able])]
    party: list[int] = []
    for step in step_cards(state, ring, IN_BATTLE):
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


def next_assignment(state: State, decision: Decision, party: list[int]) -> Option | None:
    """All go to one battlefield: where the enemy is weakest, for a Defender. Alike cards are offered only once."""
    seat, sent = decision.seat, assigned(state, decision.seat)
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
