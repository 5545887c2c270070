"""How `trained` plays L5R: what it weighs, how far ahead it looks, and what it leaves to its plans and habits."""

from __future__ import annotations

from functools import cache
from typing import Final

from rulekeeper.core.engine import state as core
from rulekeeper.core.engine.decisions import DONE, PASS, TARGET, WINDOW, Decision, Option
from rulekeeper.core.judgement import SOON, Figures, Judgement, Pursuit, Weights, read_weights
from rulekeeper.core.script.gist import gist
from rulekeeper.games.l5r.bot import heuristics
from rulekeeper.games.l5r.bot.appraisal import APPRAISER
from rulekeeper.games.l5r.bot.deck_aims import CALLS, DeckAims
from rulekeeper.games.l5r.bot.fates import fates
from rulekeeper.games.l5r.bot.figures import Outlook, add_gold, add_home, add_honor, add_provinces, add_unit
from rulekeeper.games.l5r.bot.maneuvers import General, lands_worth, least_strength
from rulekeeper.games.l5r.bot.priors import PRIORS, TOPICS
from rulekeeper.games.l5r.bot.ring_plans import RingPlans
from rulekeeper.games.l5r.bot.ring_quests import Quests, sparing_focus
from rulekeeper.games.l5r.bot.treasury import Treasury
from rulekeeper.games.l5r.bot.war_plans import Realm, threatened
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.text import Offer
from rulekeeper.games.l5r.rules.actions import ACTIONS, COMBAT
from rulekeeper.games.l5r.rules.armies import army
from rulekeeper.games.l5r.rules.attacks import DECLARE, DECLARE_ATTACK, MANEUVERS, NEXT_BATTLE
from rulekeeper.games.l5r.rules.battles import RESOLVE
from rulekeeper.games.l5r.rules.dynasty import RECRUITING
from rulekeeper.games.l5r.rules.stats import stat

_BATTLE_END: Final = 1  # horizons
_ATTACK_END: Final = 2
_ACTIONS_END: Final = 3
_HORIZONS: Final = {ACTIONS: _ACTIONS_END, COMBAT: _BATTLE_END}  # of a quest that is begun in such a step
_DELAYED: Final = ("Lasting", "On", "PutIntoPlay", CALLS)
_WARLIKE: Final = ("AdditionalAttack", "CreateBattle")
_PURCHASES_TRIED: Final = 2
_PROMISE: Final = 0.9  # how much of a purchase's worth counts while it is still to be made
_BEFORE_ATTACK: Final = (terms.STRAIGHTEN, terms.EVENTS, terms.ACTION)
_NO_WORDS: Final[frozenset[str]] = frozenset()


@cache
def trained_weights() -> Weights:
    return read_weights("rulekeeper.games.l5r.bot", PRIORS)


class FiveRingsJudgement(Judgement):
    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__(3, {"action": 4, "battle-action": 1}, PRIORS, weights or trained_weights())
        self.topics = TOPICS
        self.fixed = ("purse", "doom")
        self._aims: list[DeckAims] = []
        self._treasuries: list[Treasury] = []
        self._generals: list[General] = []
        self._plans: list[RingPlans] = []
        self._quests: list[Quests] = []

    def _meet(self, state: core.State) -> State:
        assert isinstance(state, State)
        if not self._aims:
            aims = self._aims = [DeckAims(state, 0), DeckAims(state, 1)]
            self._treasuries = [Treasury(self, seat, aims[seat], aims[1 - seat]) for seat in (0, 1)]
            self._plans = [RingPlans(state, 0), RingPlans(state, 1)]
            self._quests = [Quests(self._plans[seat].rings, bool(aims[seat].rings)) for seat in (0, 1)]
            self._generals = [General(self, seat, aims, self._treasuries[seat], self._plans[seat]) for seat in (0, 1)]
        return state

    # Positions

    def figures(self, state: core.State, seat: int) -> Figures:
        return self._figures(self._meet(state), seat, False)

    def _figures(self, state: State, viewer: int, final: bool) -> Figures:
        figures, aims = self.zeros.copy(), self._aims
        outlook = Outlook(state, viewer, aims, final)
        whole, ready = [0.0, 0.0], [0.0, 0.0]
        attacker = -1 if state.attack is None else state.attack.attacker
        fated = fates(state)
        for seat in (0, 1):
            sign = 1.0 if seat == viewer else -1.0
            for card in state.board().personalities[seat]:
                at = state.pieces[card].at
                share = fated.get(card, outlook.survival[seat].get(at, 1.0))
                force, unbowed = add_unit(figures, sign * share, state, card, aims[seat], aims[1 - seat])
                alive = max(0.0, share)
                whole[seat] += alive * force
                if seat != attacker or at == terms.HOME:
                    ready[seat] += unbowed if _is_before_attack(state) else alive * min(unbowed, force)
            add_home(figures, sign, state, seat, aims[seat])
            add_gold(figures, sign, heuristics.production(state, seat), state.turn)
            add_honor(figures, sign, outlook.honor[seat], aims[seat], aims[1 - seat])
            add_provinces(figures, sign, outlook.provinces[seat])
        for seat in (0, 1):
            self._add_threat(figures, 1.0 if seat == viewer else -1.0, state, seat, whole, ready, outlook)
        if state.phase in (terms.ACTION, terms.ATTACK):
            figures["purse"] = self._treasuries[state.active].purse(state) * (1 if state.active == viewer else -1)
        return figures

    def _add_threat(
        self,
        figures: Figures,
        sign: float,
        state: State,
        seat: int,
        whole: list[float],
        ready: list[float],
        outlook: Outlook,
    ) -> None:
        """What the other player's next attack threatens to take."""
        ahead, fresh, own_turn = _is_before_attack(state), state.phase == terms.STRAIGHTEN, state.active == seat
        imminent = ahead != own_turn
        force = ready[1 - seat] if ahead and not own_turn and not fresh else whole[1 - seat]
        guards = whole[seat] if (fresh if own_turn else not ahead) else ready[seat]
        if own_turn and (ahead or state.phase == terms.ATTACK):
            guards += 0.3 * heuristics.production(state, seat)
        count = len(state.piles[seat][terms.LANDS])
        realm, lost = Realm(lands_worth(PRIORS.points, count), 0, 0.0, 0.0), count - outlook.provinces[seat]
        loss = realm.loss(lost + threatened(force, guards, least_strength(state, seat))) - realm.loss(lost)
        figures["threat now" if imminent else "threat later"] += sign * loss
        if imminent:
            figures["to attack"] -= sign
            figures["outnumbered"] += sign * (force - guards)

    def steering(self, state: core.State, seat: int) -> float:
        state = self._meet(state)
        return self._aims[seat].rings * self._plans[seat].worth(state) if self._aims[seat].rings else 0.0

    def idle_lead(self, state: core.State, decision: Decision) -> float:
        """Whoever is ahead in a battle can let it resolve, and is sure to if the other player has passed."""
        state, lead = self._meet(state), self.lead(state, decision.seat)
        if state.step != COMBAT:
            return lead
        final = self.odds(self.worth(self._figures(state, decision.seat, True)) + self.steering(state, decision.seat))
        return lead + max(0.0, final - lead) * (1.0 if state.passes else 0.4)

    def prospect(self, state: core.State, seat: int) -> float:
        if state.step != RECRUITING or state.active != seat:
            return 0.0
        state = self._meet(state)
        return _PROMISE * self.weights.odds_a_point * self._treasuries[seat].purse(state)

    # Horizons

    def is_settled(self, state: core.State) -> bool:
        assert isinstance(state, State)
        return state.step in (COMBAT, NEXT_BATTLE) if state.attack is not None else not state.coming_attacks

    def is_idle(self, state: core.State, decision: Decision, option: Option) -> bool:
        return decision.role == WINDOW and (option is PASS or option.verb == "discard-province")

    def is_reached(self, state: core.State, horizon: int) -> bool:
        if horizon == _ACTIONS_END:
            return state.step != ACTIONS
        if horizon == _BATTLE_END:
            return state.step != COMBAT and state.step != RESOLVE
        return horizon == SOON or APPRAISER.is_settled(state)

    def horizon(self, state: core.State, decision: Decision, option: Option) -> int:
        words = self.gist_of(state, decision, option)
        if not words.isdisjoint(_WARLIKE):
            return _ATTACK_END
        in_battle = state.step == COMBAT or (decision.role != WINDOW and state.phase == terms.ATTACK)
        return _BATTLE_END if in_battle and not words.isdisjoint(_DELAYED) else SOON

    def pursuits(self, state: core.State, decision: Decision) -> list[Pursuit]:
        state = self._meet(state)
        horizon = _HORIZONS.get(state.step, _ATTACK_END)
        quests = self._quests[decision.seat]
        return [Pursuit(move, aim, horizon, quests.is_gamble(aim)) for move, aim in quests.openings(state, decision)]

    def pursue(self, state: core.State, decision: Decision, aim: int) -> Option | None:
        return self._quests[decision.seat].answer(self._meet(state), decision, aim)

    def is_met(self, state: core.State, seat: int, aim: int) -> bool:
        return self._quests[seat].is_met(self._meet(state), aim)

    def turns_ahead(self, decision: Decision) -> int:
        return 2 if decision.kind == "declare-attack" or decision.kind in MANEUVERS else 1

    def situation(self, state: core.State, decision: Decision) -> str:
        """In a battle that is fought by both sides, or on the way to Enlightenment, every action is weighed afresh."""
        assert isinstance(state, State)
        if self._aims[decision.seat].seeks_enlightenment:
            return f" {len(state.history)}"
        if state.step != COMBAT:
            return ""
        place = state.battlefield()
        armies = [army(state, seat, place) for seat in (0, 1)]
        return f" {len(state.history)}" if armies[0] and armies[1] else f" {place}" if armies[0] or armies[1] else ""

    # Options

    def gist_of(self, state: core.State, decision: Decision, option: Option) -> frozenset[str]:
        assert isinstance(state, State)
        ability = option.ability if isinstance(option, Offer) else None
        if decision.role == TARGET and state.actions:
            ability = state.actions[-1].ability
        if ability is None:
            return _NO_WORDS
        return frozenset((ability.name,)) if ability.rulebook else gist(ability)

    def is_routine(self, state: core.State, decision: Decision) -> bool:
        is_planned = decision.kind == "declare-attack" or decision.kind in MANEUVERS
        return is_planned or APPRAISER.is_routine(state, decision)

    def shortlist(self, state: core.State, decision: Decision) -> list[Option]:
        state = self._meet(state)
        if decision.kind != "dynasty":
            return super().shortlist(state, decision)
        treasury = self._treasuries[decision.seat]
        return [treasury.tidy(state, decision), *treasury.purchases(state, decision)[:_PURCHASES_TRIED]]

    def doubts(self, state: core.State, decision: Decision) -> list[Option]:
        state = self._meet(state)
        first = self.shortlist(state, decision)
        if decision.kind == "dynasty":
            others = self._treasuries[decision.seat].purchases(state, decision)[: 2 * _PURCHASES_TRIED]
        elif decision.kind == "declare-attack":
            others = [PASS]
        elif decision.kind in MANEUVERS and DONE in decision.options and not _has_assigned(state, decision.seat):
            others = heuristics.assignments(state, decision)
        else:
            others = []
        return first + [option for option in others if option not in first]

    def habit(self, state: core.State, decision: Decision) -> Option:
        state, kind = self._meet(state), decision.kind
        if kind == "declare-attack":
            return DECLARE_ATTACK if self._generals[decision.seat].wants_attack(state) else PASS
        if kind in MANEUVERS:
            return self._generals[decision.seat].assign(state, decision)
        if decision.options[0] is PASS:
            return next((option for option in decision.options if _is_free_permission(option)), PASS)
        if kind == "focus" and self._aims[decision.seat].rings:
            return sparing_focus(state, decision)
        plans = self._plans[decision.seat]
        if kind == "name-card" and (named := plans.ring_to_call(state, decision)) is not None:
            return named
        if self._aims[decision.seat].rings and (picked := plans.pick(state, decision)) is not None:
            return picked
        if decision.role == TARGET and self.is_friendly(state, decision):
            own = [one for one in decision.options if one.card >= 0 and state.holders[one.card] == decision.seat]
            if own:
                return own[max([(_claim(state, one.card), -place) for place, one in enumerate(own)])[1] * -1]
        return heuristics.answer(state, decision)

    def initiative(self, state: core.State, decision: Decision, options: list[Option]) -> Option:
        state = self._meet(state)
        if decision.kind == "dynasty":
            treasury = self._treasuries[decision.seat]
            return next(iter(treasury.purchases(state, decision)), None) or treasury.tidy(state, decision)
        if decision.kind == "battle-action" and heuristics.answer(state, decision) is not PASS and options:
            return options[max([(self.liking(state, decision, one), -i) for i, one in enumerate(options)])[1] * -1]
        option = self.habit(state, decision)
        return super().initiative(state, decision, options) if option is PASS else option


def _is_before_attack(state: State) -> bool:
    return state.phase in _BEFORE_ATTACK or (
        state.attack is None and state.step in (DECLARE, "opening") and state.phase == terms.ATTACK
    )


def _is_free_permission(option: Option) -> bool:
    """Such as a Ring's, to enter play."""
    return isinstance(option, Offer) and not option.ability.is_action and "PutIntoPlay" in gist(option.ability)


def _has_assigned(state: State, seat: int) -> bool:
    return any(state.pieces[card].at != terms.HOME for card in state.board().personalities[seat])


def _claim(state: State, card: int) -> int:
    """Help goes first to the current battle, and there to the strongest."""
    in_battle = state.attack is not None and state.battlefield() in (card, state.pieces[card].at)
    return 100 * in_battle + stat(state, card, terms.FORCE)
