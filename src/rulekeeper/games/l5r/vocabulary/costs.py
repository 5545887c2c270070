"""Costs (COST-1, COST-2), and text that adds to them or pays them in another way."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.choices import confirm, pick_mode
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Message, Refusal
from rulekeeper.core.script.flow import Do, too_few
from rulekeeper.core.script.nodes import Asking, Condition, Effect, Names, Node, Number, value_of
from rulekeeper.core.script.phrases import Phrase
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.text import ADJUST, AFTER, BEFORE, ENTRY_GOLD, FORBID, Part, Scope, Tally, Trait
from rulekeeper.games.l5r.rules.gold import can_afford, pay_gold
from rulekeeper.games.l5r.rules.involvement import begin_trait
from rulekeeper.games.l5r.vocabulary.bases import Budget, By, Cards, Deed, Who
from rulekeeper.games.l5r.vocabulary.choosing import Pick
from rulekeeper.games.l5r.vocabulary.players import YOU, is_you
from rulekeeper.games.l5r.vocabulary.triggers import When, answering

AT_HEAD: Final = "constraints.head"  # for the checker: among the steps of an ability


def deeds_of(effects: tuple[Effect, ...]) -> tuple[Deed, ...]:
    return tuple([effect for effect in effects if isinstance(effect, Deed)])


def not_costs(effects: tuple[Effect, ...]) -> Message | None:
    others = [effect for effect in effects if not isinstance(effect, Deed) or isinstance(effect, Pick)]
    return Message("script-not-a-cost", word=others[0].phrase().word) if others else too_few(effects, 1)


def can_happen(scope: Scope, effect: Effect) -> bool:
    """Whether it could happen in full, like a cost."""
    if isinstance(effect, Do):
        return all(can_happen(scope, one) for one in effect.effects)
    if isinstance(effect, Pay):
        return effect.is_affordable(scope)
    return not isinstance(effect, Deed) or effect.why_not_pay(scope, Budget()) is None


def pay_now(scope: Scope, cost: Deed) -> bool:
    """Pay a cost apart from an action's own, so that any Gold is a payment by itself (GOLD-3)."""
    return cost.run(scope) if isinstance(cost, Pay) else cost.pay(scope)


class Cost(Deed):
    """Effects that an ability pays as costs, unless a condition holds. It comes before the ability's effects."""

    def __init__(self, *costs: Effect, unless: Condition | None = None) -> None:
        self.costs = costs
        self.unless = unless
        self.deeds = deeds_of(costs)

    def due(self, scope: Scope) -> tuple[Deed, ...]:
        return () if self.unless is not None and self.unless.holds(scope) else self.deeds

    def why_not_pay(self, scope: Scope, budget: Budget) -> Refusal | None:
        for cost in self.due(scope):
            if refusal := cost.why_not_pay(scope, budget):
                return refusal
        return None

    def run(self, scope: Scope) -> bool:
        return all(cost.pay(scope) for cost in self.due(scope))

    def needs(self) -> tuple[str, ...]:
        return (AT_HEAD,)

    def flaw(self) -> Message | None:
        return not_costs(self.costs)


class OneCostOf(Deed):
    """Alternative costs, of which you pick one that can be paid. With `optional` you may pay none."""

    def __init__(self, *costs: Effect, optional: bool = False) -> None:
        self.costs = costs
        self.optional = optional
        self.deeds = deeds_of(costs)

    def why_not_pay(self, scope: Scope, budget: Budget) -> Refusal | None:
        if self.optional:
            return None
        able = [cost for cost in self.deeds if can_happen(scope, cost)]
        if len(able) == 1 and not isinstance(able[0], Pay):
            return able[0].why_not_pay(scope, budget)
        return None if able else self.unpayable(scope)

    def run(self, scope: Scope) -> bool:
        state, seat = scope.state, scope.controller
        modes: list[Phrase | str] = [cost.phrase() if can_happen(scope, cost) else "" for cost in self.deeds]
        asking = Asking(scope, self.deeds[0] if len(self.deeds) == 1 else self)
        if not any(modes) or (self.optional and not confirm(state, seat, "may", scope.source, text=asking)):
            return self.optional
        return pay_now(scope, self.deeds[pick_mode(state, seat, "mode", modes, scope.source, asking)])

    def flaw(self) -> Message | None:
        return not_costs(self.costs)


class Pay(Deed):
    """A player pays Gold. In a `Cost` it is part of the action's one payment, which comes first (COST-1)."""

    def __init__(self, amount: Number, who: Who = YOU) -> None:
        self.amount = amount
        self.who = who

    def is_affordable(self, scope: Scope) -> bool:
        seat = self.who.seat(scope)
        return seat != NOTHING and can_afford(
            scope.state, seat, value_of(self.amount, scope), scope.source, scope.cause
        )

    def why_not_pay(self, scope: Scope, budget: Budget) -> Refusal | None:
        gold = value_of(self.amount, scope)
        if is_you(self.who):
            budget.gold += max(0, gold)
            return None
        return None if self.is_affordable(scope) else Refusal("gold", "GOLD-1", scope.source, n=gold)

    def pay(self, scope: Scope) -> bool:
        return is_you(self.who) or self.run(scope)

    def run(self, scope: Scope) -> bool:
        seat = self.who.seat(scope)
        return seat != NOTHING and pay_gold(scope.state, seat, value_of(self.amount, scope), scope.source, scope.cause)

    def features(self) -> tuple[str, ...]:
        return ("gold_payment",)


class EntryCost(Part):
    """An additional cost for this card, or such `cards`, to enter play. In it, `you` is the player who brings it."""

    def __init__(self, cost: Effect, cards: Cards | None = None, *, unwaivable: bool = False) -> None:
        self.cost = cost
        self.cards = cards
        self.unwaivable = unwaivable

    def members(self) -> tuple[Part, ...]:
        roles = (BEFORE, FORBID, ADJUST) if isinstance(self.cost, Pay) else (BEFORE, FORBID)
        return tuple([_Entry(self, cost, role) for cost in deeds_of((self.cost,)) for role in roles])

    def flaw(self) -> Message | None:
        return not_costs((self.cost,))


class _Toll(Trait):
    """Half of an additional cost: with the role FORBID it bars what cannot be paid for, and with the other it pays."""

    def __init__(self, whole: Part, cost: Deed, role: str) -> None:
        self.whole = whole
        self.cost = cost
        self.role = role

    def phrase(self) -> Phrase:
        return self.whole.phrase()

    def children(self) -> list[tuple[str, Node]]:
        return [("cost", self.cost)]


class TargetingCost(Part):
    """A further cost of such actions for targeting these cards. In the cost, `you` is the acting player."""

    def __init__(self, cards: Cards, cost: Effect, by: By) -> None:
        self.cards = cards
        self.cost = cost
        self.by = by

    def members(self) -> tuple[Part, ...]:
        pattern = When((event_kinds.TARGETED,), self.cards, by=self.by)
        return tuple([_Fee(self, pattern, cost, role) for cost in deeds_of((self.cost,)) for role in (AFTER, FORBID)])

    def within(self, field: str, known: Names) -> Names:
        return frozenset() if field == "cost" else answering(known, (event_kinds.TARGETED,))

    def flaw(self) -> Message | None:
        return not_costs((self.cost,))


class _Surcharge(_Toll):
    """A further cost of an action."""

    def __init__(self, whole: Part, pattern: When, cost: Deed, role: str) -> None:
        super().__init__(whole, cost, role)
        self.pattern = pattern
        self.topics = pattern.kinds

    def _is_payable(self, payer: Scope) -> bool:
        """The action's own costs come out of the same means, unless it has paid them and now picks a late target."""
        budget, ability = Budget(), payer.cause.ability
        steps = [] if ability is None or ability.rulebook else [step for _, step in ability.children()]
        costs = [step for step in steps if isinstance(step, Cost)]
        if ability is not None and (ability.targets_early or payer.cause not in payer.state.actions):
            for cost in costs:
                cost.why_not_pay(payer, budget)
        if self.cost.why_not_pay(payer, budget) is not None:
            return False
        gold = budget.gold if isinstance(self.cost, Pay) else 0
        return can_afford(payer.state, payer.controller, gold, payer.source, payer.cause, budget.reserved())

    def answer(self, scope: Scope) -> None:
        cause = scope.event.cause
        scope.state.note("trait", "COST-1", card=scope.source)
        outer, cause.paying = cause.paying, True
        paid = pay_now(_payer(scope), self.cost)
        cause.paying = outer
        cause.negated = cause.negated or not paid


class _Fee(_Surcharge):
    """With the role FORBID it bars the target unless the cost can be paid; with AFTER it pays, once an action."""

    def __init__(self, whole: TargetingCost, pattern: When, cost: Deed, role: str) -> None:
        super().__init__(whole, pattern, cost, role)
        self.guarded = whole.cards

    def applies(self, scope: Scope) -> bool:
        if not self.pattern.fits(scope, scope.event) or scope.event.cause.seat == NOTHING:
            return False
        guarded = [card for card in scope.event.cause.targets if self.guarded.matches(scope, card)]
        if self.role == AFTER:
            return guarded[:1] == [scope.event.card] and guarded.count(scope.event.card) == 1
        return not guarded and not self._is_payable(_payer(scope))


def _payer(scope: Scope) -> Scope:
    """The scope of the action that is being answered."""
    cause = scope.event.cause
    return Scope(scope.state, cause.source, cause.seat, cause)


class ActionCost(Part):
    """A further cost of all such actions. In the cost, `you` is the acting player."""

    def __init__(self, cost: Effect, by: By) -> None:
        self.cost = cost
        self.by = by

    def members(self) -> tuple[Part, ...]:
        roles = {event_kinds.PAYS_COSTS: BEFORE, event_kinds.ANNOUNCED: FORBID}
        costs = deeds_of((self.cost,))
        return tuple([_Levy(self, When((kind,), by=self.by), cost, roles[kind]) for cost in costs for kind in roles])

    def within(self, field: str, known: Names) -> Names:
        return frozenset() if field == "cost" else answering(known, (event_kinds.ANNOUNCED,))

    def flaw(self) -> Message | None:
        return not_costs((self.cost,))


class _Levy(_Surcharge):
    """With the role FORBID it bars the action unless the cost can be paid; with BEFORE it pays."""

    def applies(self, scope: Scope) -> bool:
        return self.pattern.fits(scope, scope.event) and (self.role == BEFORE or not self._is_payable(_payer(scope)))


class _Entry(_Toll):
    """With the role ADJUST it tells what Gold must be left after the Gold Cost is paid (ACT-6)."""

    def __init__(self, whole: EntryCost, cost: Deed, role: str) -> None:
        super().__init__(whole, cost, role)
        self.terms = whole
        self.topics = (ENTRY_GOLD if role == ADJUST else event_kinds.ENTERS_PLAY,)

    def applies(self, scope: Scope) -> bool:
        cards, event = self.terms.cards, scope.event
        is_meant = event.card == scope.source if cards is None else cards.matches(scope, event.card)
        if not is_meant or (event.cause.waiving and not self.terms.unwaivable):
            return False
        scope.controller = event.player
        return self.role != FORBID or not can_happen(scope, self.cost)

    def count(self, scope: Scope, tally: Tally) -> None:
        budget = Budget()
        self.cost.why_not_pay(scope, budget)
        tally.add(budget.gold)

    def answer(self, scope: Scope) -> None:
        scope.controller = scope.event.player
        begin_trait(scope)
        scope.cause.paying = True
        scope.event.stopped = not pay_now(scope, self.cost)
