"""Turns a position into the numbers of `war_plans`, and a plan into one assignment at a time."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import DONE, NOTHING, Decision, Option
from rulekeeper.core.judgement import Figures, Judgement
from rulekeeper.games.l5r.bot.deck_aims import DeckAims
from rulekeeper.games.l5r.bot.fates import fates
from rulekeeper.games.l5r.bot.figures import PROVINCES, add_unit, tricks
from rulekeeper.games.l5r.bot.heuristics import production
from rulekeeper.games.l5r.bot.ring_plans import RING_WORTH, RingPlans
from rulekeeper.games.l5r.bot.treasury import Treasury, honor_worth
from rulekeeper.games.l5r.bot.war_plans import Campaign, Field, Orders, Realm, Troops, plan_defence
from rulekeeper.games.l5r.model.event_kinds import ASSIGNS
from rulekeeper.games.l5r.model.events import BY_THE_RULES, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import BATTLE, HOME, LANDS, STRENGTH
from rulekeeper.games.l5r.rules.armies import is_cavalry
from rulekeeper.games.l5r.rules.attacks import CAVALRY_ATTACK, INFANTRY_DEFEND
from rulekeeper.games.l5r.rules.hooks import why_forbidden
from rulekeeper.games.l5r.rules.stats import stat

_PATIENCE: Final = 22  # turns, after which it attacks at ever worse odds, or two strong armies would wait for ever
_SEEKERS_PATIENCE: Final = 32
_FORCE_A_GOLD: Final = 0.4  # of recruits that are still face down
_VICTORY: Final = 60.0  # points, beyond those of the last province


def lands_worth(points: Figures, count: int, victory: float = 0.0) -> list[float]:
    worths = [0.0]
    for place in range(count):
        worths.append(worths[-1] + points[PROVINCES[min(place, 3)]] + (0.0 if place else victory))
    return worths


def least_strength(state: State, seat: int) -> int:
    return min([stat(state, land, STRENGTH) for land in state.piles[seat][LANDS]], default=0)


class General:
    """One player's, for one game."""

    def __init__(
        self, judgement: Judgement, seat: int, aims: list[DeckAims], treasury: Treasury, plans: RingPlans
    ) -> None:
        self.judgement = judgement
        self.style = judgement.style
        self.seat = seat
        self.aims = aims
        self.treasury = treasury
        self.plans = plans
        self._occasion: object = None
        self._orders: Orders = {}

    def wants_attack(self, state: State) -> bool:
        return bool(self._plan(state, None))

    def assign(self, state: State, decision: Decision) -> Option:
        orders = self._plan(state, decision.candidates)
        attacking = state.attack is not None and state.attack.attacker == self.seat
        for option in decision.options:
            if option is not DONE and orders.get(option.card) == option.other:
                waits = attacking and state.step != CAVALRY_ATTACK and is_cavalry(state, option.card)
                if not waits:
                    return option
        return decision.default or decision.options[0]

    def _plan(self, state: State, able: list[int] | None) -> Orders:
        """A plan is kept for as long as it is being followed."""
        seat, pieces = self.seat, state.pieces
        own, other = self._units(state, seat), self._units(state, 1 - seat)
        late = state.step.startswith("cavalry")
        foes = [(unit.card, unit.force, pieces[unit.card].at) for unit in other]
        occasion = (state.turn, late, state.honor.copy(), foes, [(unit.card, unit.force) for unit in own])
        placed = {unit.card: pieces[unit.card].at for unit in own if pieces[unit.card].at != HOME}
        if occasion != self._occasion or any(self._orders.get(card) != at for card, at in placed.items()):
            attacking = state.attack is None or state.attack.attacker == seat
            free = _able(state, own, 1 - seat if attacking else seat)
            free = [unit for unit in free if able is None or unit.card in able]
            orders = self._attack(state, free, own, other) if attacking else self._defend(state, free, own, other)
            self._occasion, self._orders = occasion, placed | orders
        return self._orders

    def _units(self, state: State, seat: int) -> list[Troops]:
        """Strongest first. A bowed unit has no Force."""
        judgement, aims, foe = self.judgement, self.aims[seat], self.aims[1 - seat]
        a_card = honor_worth(judgement, state.honor[1 - seat], 6, foe, aims) / 3
        units: list[Troops] = []
        fated = fates(state)
        for card in state.board().personalities[seat]:
            figures = judgement.zeros.copy()
            force = add_unit(figures, 1.0, state, card, aims, foe)[1]
            worth = max(1.0, judgement.worth(figures) * fated.get(card, 1.0))
            worth += a_card * (1 + len(state.pieces[card].attached))
            units.append(Troops(card, force, worth, is_cavalry(state, card)))
        return sorted(units, key=_weakness)

    def _attack(self, state: State, free: list[Troops], own: list[Troops], other: list[Troops]) -> Orders:
        seat, points = self.seat, self.judgement.points
        late = state.step == CAVALRY_ATTACK
        foes = [unit for unit in _able(state, other, 1 - seat) if unit.rides or not late]
        recruits = self.treasury.recruits(state, self.treasury.unspent(state))
        mine = self._realm(state, seat, self._whole(state, seat) + recruits, _force(_at_home(state, own)) + recruits)
        whole = self._whole(state, 1 - seat)
        theirs = self._realm(state, 1 - seat, whole, whole + _FORCE_A_GOLD * production(state, 1 - seat))
        haste = self._haste(state)
        caution = self.style["guard"] * max(0.0, 1 - haste / 8)
        edge = self._tricks(state, seat) - self._tricks(state, 1 - seat) - self.style["caution"] + haste
        now, later = -points["threat now"] * caution, -points["threat later"] * caution
        campaign = Campaign(_fields(state, 1 - seat, own, other), foes, mine, theirs, edge, now, later)
        campaign.is_patient = self.aims[seat].seeks_enlightenment and not haste and not self.plans.is_hopeless(state)
        if self.aims[seat].rings and self.plans.is_earned_by_winning(state):
            campaign.prize = self.aims[seat].rings * RING_WORTH
        return campaign.plan([unit for unit in free if unit.force > 0], not late)

    def _defend(self, state: State, free: list[Troops], own: list[Troops], other: list[Troops]) -> Orders:
        seat = self.seat
        fields = _fields(state, seat, other, own)
        if state.step == INFANTRY_DEFEND:
            riders = [unit for unit in _at_home(state, other) if unit.rides]
            for field in fields:
                if field.attackers.worth or len(fields) == 1:  # Cavalry may yet join it
                    field.attackers.force += _force(riders)
                    field.attackers.worth += sum([unit.worth for unit in riders])
        edge = self._tricks(state, 1 - seat) - self._tricks(state, seat) - self.style["resolve"]
        return plan_defence(fields, free, self._realm(state, seat, 0.0, 0.0), edge)[0]

    def _haste(self, state: State) -> float:
        """The Force by which it overrates itself, when waiting would lose the game or never end it."""
        own, other = state.honor[self.seat], state.honor[1 - self.seat]
        racing = max(0, other - 24) * (0.2 + 0.4 * self.aims[1 - self.seat].honor) if other > own else 0.0
        sinking = max(0, -6 - own) * 0.5 * self.aims[1 - self.seat].disgrace if own < other else 0.0
        patience = _SEEKERS_PATIENCE if self.aims[self.seat].seeks_enlightenment else _PATIENCE
        return racing + sinking + max(0, state.turn - patience)

    def _tricks(self, state: State, seat: int) -> float:
        offers = state.board().offers[seat].get(BATTLE, ())
        ready = len([offer for offer in offers if not state.pieces[offer.card].bowed])
        return self.style["force a trick"] * (tricks(state, seat, self.seat, self.aims[seat]) + min(6, ready))

    def _whole(self, state: State, seat: int) -> float:
        figures, aims = self.judgement.zeros.copy(), self.aims[seat]
        return sum([add_unit(figures, 1.0, state, c, aims, aims)[0] for c in state.board().personalities[seat]])

    def _realm(self, state: State, seat: int, force: float, guards: float) -> Realm:
        lands = lands_worth(self.judgement.points, len(state.piles[seat][LANDS]), _VICTORY)
        return Realm(lands, least_strength(state, seat), force, guards)


def _weakness(unit: Troops) -> float:
    return -unit.force


def _force(units: list[Troops]) -> float:
    return sum([unit.force for unit in units])


def _at_home(state: State, units: list[Troops]) -> list[Troops]:
    return [unit for unit in units if state.pieces[unit.card].at == HOME and not state.pieces[unit.card].bowed]


def _able(state: State, units: list[Troops], defender: int) -> list[Troops]:
    """Those at home whom no text keeps from all of the Defender's provinces."""
    ready, places = _at_home(state, units), _places(state, defender)
    if ASSIGNS not in state.heard:
        return ready
    return [unit for unit in ready if any(_may_go(state, unit.card, place) for place in places)]


def _may_go(state: State, card: int, place: int) -> bool:
    assigning = Occurrence(ASSIGNS, BY_THE_RULES, card, state.holders[card])
    assigning.place = place
    return why_forbidden(state, assigning) is None


def _places(state: State, defender: int) -> list[int]:
    return state.piles[defender][LANDS] if state.attack is None else list(state.attack.battlefields)


def _fields(state: State, defender: int, attackers: list[Troops], defenders: list[Troops]) -> list[Field]:
    return [
        Field(place, stat(state, place, STRENGTH), _army(state, attackers, place), _army(state, defenders, place))
        for place in _places(state, defender)
    ]


def _army(state: State, units: list[Troops], place: int) -> Troops:
    army = [unit for unit in units if state.pieces[unit.card].at == place]
    return Troops(NOTHING, _force(army), sum([unit.worth for unit in army]))
