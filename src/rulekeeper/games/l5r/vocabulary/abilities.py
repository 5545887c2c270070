"""Abilities (ACT-4). Each lists its constraints, which must all be possible to announce it, and then its effects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Final

from rulekeeper.core.messages import Message, Refusal
from rulekeeper.core.script.flow import too_few
from rulekeeper.core.script.forms import Between, Choice
from rulekeeper.core.script.nodes import NO_LIMIT, Condition, Effect, Names
from rulekeeper.core.script.numbers import ANY_NUMBER, AnyNumber
from rulekeeper.core.script.phrases import Phrase
from rulekeeper.games.l5r.model import event_kinds, terms
from rulekeeper.games.l5r.model.events import Cause, Occurrence
from rulekeeper.games.l5r.model.text import ABSENT_BATTLE, PERMIT, Ability, Part, Scope, Trait
from rulekeeper.games.l5r.model.text_index import text_of
from rulekeeper.games.l5r.rules.actions import action_price, has_presence
from rulekeeper.games.l5r.rules.armies import is_in_unit
from rulekeeper.games.l5r.rules.gold import can_afford, pay_gold
from rulekeeper.games.l5r.rules.limits import is_spent
from rulekeeper.games.l5r.rules.stats import leader
from rulekeeper.games.l5r.vocabulary.bases import Budget, Cards, Deed, Designator, Period, own_nodes, run_all
from rulekeeper.games.l5r.vocabulary.cards import AnyOf, Picked, among_of
from rulekeeper.games.l5r.vocabulary.choosing import Performer, Pick, Target
from rulekeeper.games.l5r.vocabulary.costs import AT_HEAD, Cost, OneCostOf
from rulekeeper.games.l5r.vocabulary.filters import bad_keywords
from rulekeeper.games.l5r.vocabulary.good_faith import Promises, only_gold
from rulekeeper.games.l5r.vocabulary.triggers import Trigger

Times = Annotated[int, Between(1, 20)] | AnyNumber
UsableZone = Annotated[
    str, Choice("usable-zone", (terms.PLAY, terms.HAND, terms.DISCARD, terms.PROVINCES, terms.FOCUSED))
]
MAX_PICKS: Final = 6
_CITES: Final = {"announcing": "ACT-5 ACT-6", "terrains": "BAT-14"}


class Provided(Deed):
    """A condition for announcing an ability. It may speak of cards picked before it."""

    def __init__(
        self, condition: Condition, *, rule: Annotated[str, Choice("rule", tuple(_CITES))] = "announcing"
    ) -> None:
        self.condition = condition
        self.rule = rule

    def run(self, scope: Scope) -> bool:
        return self.condition.holds(scope)

    def needs(self) -> tuple[str, ...]:
        return (AT_HEAD,)


class Action(Ability):
    """An ability. Its leading `Provided`, `Performer`, `Target`, `Choose…` and `Cost` steps are its constraints.

    It can be used `times` in each period. `zones` says where its card must be, if not in play or, for a Strategy, in
    hand. With `absent` it needs no unit at the battlefield, and with `remote` its own card need not be there.
    """

    def __init__(
        self,
        designators: Sequence[Designator],
        *steps: Effect,
        keywords: Sequence[str] = (),
        times: Times = 1,
        per: Period = "turn",
        zones: Sequence[UsableZone] = (),
        while_bowed: bool = False,
        absent: bool = False,
        remote: bool = False,
    ) -> None:
        self.designators = tuple(designators)
        self.steps = steps
        self.keywords = tuple(keywords)
        self.times = times
        self.per = per
        self.zones = tuple(zones)
        self.while_bowed = while_bowed
        self.absent = absent
        self.remote = remote
        self.limit = times if isinstance(times, int) else NO_LIMIT
        split = next((i for i, step in enumerate(steps) if not isinstance(step, Provided | Pick | Cost)), len(steps))
        self.constraints = steps[:split]
        self.effects = steps[split:]
        self.checks = tuple([step for step in self.constraints if isinstance(step, Provided | Pick)])
        self.costs = tuple([step for step in self.constraints if isinstance(step, Cost)])
        self.promises = Promises(self.effects, at_once=only_gold(self.costs))
        self.rests = tuple([_Rest(self, index + 1) for index in range(len(self.checks))])
        self.names_performer = any(isinstance(step, Performer) for step in self.checks)
        self.targets_early = any(isinstance(step, Target) for step in self.checks)
        self.arrivals = _arrivals(self.effects) if terms.BATTLE in designators else None
        named = self.arrivals.parts if isinstance(self.arrivals, AnyOf) else (self.arrivals,)
        self.arriving = tuple([one.name for one in named if isinstance(one, Picked)])
        self.waives_presence = absent or self.arrivals is not None
        self.waives_location = remote or self.arrivals is not None
        self.timings = (*designators, ABSENT_BATTLE) if self.waives_presence else self.designators

    def with_steps(self, steps: tuple[Effect, ...]) -> Action:
        """An unused ability that is like this one but for its steps."""
        return Action(
            self.designators,
            *steps,
            keywords=self.keywords,
            times=self.times,
            per=self.per,
            zones=self.zones,
            while_bowed=self.while_bowed,
            absent=self.absent,
            remote=self.remote,
        )

    def is_terrain(self) -> bool:
        return any(isinstance(step, Provided) and step.rule == "terrains" for step in self.checks)

    def why_not(self, scope: Scope) -> Refusal | None:
        bound, scope.tries = scope.bound, 0
        refusal = self.why_not_from(scope, 0)
        scope.bound = bound
        return refusal

    def why_not_from(self, scope: Scope, start: int) -> Refusal | None:
        for index in range(start, len(self.checks)):
            step = self.checks[index]
            if isinstance(step, Provided):
                if not step.condition.holds(scope):
                    return Refusal("condition", _CITES[step.rule], scope.source, need=step.condition.phrase())
                continue
            scope.forget_refusal()
            return None if step.can_meet(scope, self.rests[index]) else scope.refusal or step.unmet()
        if self.arrivals is not None and (refusal := self._why_not_arrive(scope)):
            return refusal
        return self._why_not_afford(scope, Budget(), promises=True)

    def _why_not_arrive(self, scope: Scope) -> Refusal | None:
        """BAT-4 waives presence and location only for an action that would bring such a unit."""
        if self.arrivals is None or scope.cause.designator != terms.BATTLE:
            return None
        state, source, here = scope.state, scope.source, scope.state.battlefield()
        units = [leader(state, card) for card in self.arrivals.select(scope)]
        own = [card for card in units if state.holders[card] == scope.controller and state.pieces[card].at != here]
        if not own and not self.absent and not has_presence(state, scope.controller):
            return Refusal("no-presence", "BAT-2 BAT-4", source)
        away = state.zones[source] == terms.PLAY and is_in_unit(state, source) and state.pieces[source].at != here
        if away and not self.remote and not scope.cause.remote and leader(state, source) not in own:
            return Refusal("not-at-battlefield", "BAT-3 BAT-4", source)
        return None

    def _why_not_afford(self, scope: Scope, budget: Budget, promises: bool) -> Refusal | None:
        for cost in self.costs:
            if refusal := cost.why_not_pay(scope, budget):
                return refusal
        budget.gold = gold = action_price(scope, budget.gold)
        if gold and not can_afford(scope.state, scope.controller, gold, scope.source, scope.cause, budget.reserved()):
            return Refusal("gold", "GOLD-1 ACT-6", scope.source, n=gold)
        return self.promises.why_not_keep(scope, budget) if promises else None

    def prepare(self, scope: Scope) -> bool:
        """Conditions were checked on announcing, and only then (ACT-5); later ones still narrow the picks."""
        for index, step in enumerate(self.checks):
            if isinstance(step, Pick) and not step.choose(scope, self.rests[index]):
                return False
        for effect in self.promises.deeds:
            if effect.aim_early(scope):
                break  # a further Ranged Attack is consecutive
        return True

    def pay(self, scope: Scope) -> bool:
        budget = Budget()
        if self._why_not_afford(scope, budget, promises=False):
            return False
        paid = pay_gold(scope.state, scope.controller, budget.gold, scope.source, scope.cause, budget.reserved())
        return paid and all(cost.run(scope) for cost in self.costs)

    def resolve(self, scope: Scope) -> None:
        run_all(scope, self.effects)

    def within(self, field: str, known: Names) -> Names:
        return known | {AT_HEAD}

    def flaw(self) -> Message | None:
        inner = [node for step in self.constraints for node in own_nodes(step)[1:]]
        for node in inner + [node for effect in self.effects for node in own_nodes(effect)]:
            if isinstance(node, Cost | Provided):
                return Message("script-late-constraint", word=type(node).__name__)
        if self.effects and isinstance(self.effects[0], OneCostOf):
            return Message("script-bare-cost")
        if len(self.checks) > MAX_PICKS + sum(isinstance(step, Provided) for step in self.checks):
            return Message("script-too-many-picks", most=MAX_PICKS)
        if (self.absent or self.remote) and terms.BATTLE not in self.designators:
            return Message("script-battle-only")
        if not self.effects and not any(isinstance(step, Cost | Pick) for step in self.constraints):
            return Message("script-no-effect")
        return bad_keywords(self.keywords) or too_few(self.designators, 1)


class _Rest(Condition):
    """An action's constraints from some point on. It keeps the reason why they fail."""

    def __init__(self, action: Action, start: int) -> None:
        self.action = action
        self.start = start

    def holds(self, scope: Scope) -> bool:
        bound = scope.bound
        scope.refusal = self.action.why_not_from(scope, self.start)
        scope.bound = bound
        return scope.refusal is None


def _arrivals(effects: tuple[Effect, ...]) -> Cards | None:
    for node in [node for effect in effects for node in own_nodes(effect)]:
        if isinstance(node, Deed) and (cards := node.arrivals()) is not None:
            return among_of(cards)
    return None


class Reaction(Action):
    """An ability that is used at its trigger. It needs neither presence nor location (BAT-5)."""

    def __init__(
        self,
        trigger: Trigger,
        *steps: Effect,
        keywords: Sequence[str] = (),
        times: Times = 1,
        per: Period = "turn",
        zones: Sequence[UsableZone] = (),
        while_bowed: bool = False,
    ) -> None:
        super().__init__(
            (terms.REACTION,), *steps, keywords=keywords, times=times, per=per, zones=zones, while_bowed=while_bowed
        )
        self.trigger = trigger
        self.timings = trigger.timings()

    def with_steps(self, steps: tuple[Effect, ...]) -> Action:
        return Reaction(
            self.trigger,
            *steps,
            keywords=self.keywords,
            times=self.times,
            per=self.per,
            zones=self.zones,
            while_bowed=self.while_bowed,
        )

    def is_triggered(self, scope: Scope) -> bool:
        return self.trigger.fits(scope, scope.event)

    def within(self, field: str, known: Names) -> Names:
        return self.trigger.names(known) | {AT_HEAD}


class Permission(Reaction):
    """What a card out of play lets you do at a trigger without its being an action, as Rings do."""

    is_action: bool = False

    def __init__(self, trigger: Trigger, *steps: Effect, zones: Sequence[UsableZone]) -> None:
        super().__init__(trigger, *steps, zones=zones, times=ANY_NUMBER)

    def resolve(self, scope: Scope) -> None:
        run_all(scope, self.steps)

    def within(self, field: str, known: Names) -> Names:
        return self.trigger.names(known)


class PaysForBowing(Part):
    """A Reaction that pays the cost of bowing its own card, which may count on it to announce an action while bowed."""

    def __init__(self, reaction: Reaction) -> None:
        self.reaction = reaction

    def members(self) -> tuple[Part, ...]:
        return (self.reaction, _CountsOn(self.reaction))


class _CountsOn(Trait):
    def __init__(self, reaction: Reaction) -> None:
        self.reaction = reaction
        self.role = PERMIT
        self.topics = (event_kinds.PAYS_OTHERWISE,)

    def applies(self, scope: Scope) -> bool:
        state, card, seat, reaction = scope.state, scope.source, scope.controller, self.reaction
        if scope.event.card != card or reaction not in text_of(state, card).abilities:
            return False
        paying = Occurrence(reaction.trigger.kinds[0], scope.event.cause, card, seat)
        paying.is_cost = True
        trial = Scope(state, card, seat, Cause(terms.ACTION, seat, card), paying)
        unused = not is_spent(state, card, reaction, reaction.limit)
        return unused and reaction.is_triggered(trial) and reaction.why_not(trial) is None

    def phrase(self) -> Phrase:
        return self.reaction.phrase()
