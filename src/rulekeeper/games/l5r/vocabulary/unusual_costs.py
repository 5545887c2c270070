"""Bowing that is paid for in another way, and costs of entering play besides Gold (COST-2, REC-5)."""

from __future__ import annotations

from rulekeeper.core.vocabulary import Effect
from rulekeeper.games.l5r import kinds, terms
from rulekeeper.games.l5r.board import text_of
from rulekeeper.games.l5r.occurrences import Cause, Occurrence
from rulekeeper.games.l5r.rules.involvement import begin_trait
from rulekeeper.games.l5r.rules.limits import is_spent
from rulekeeper.games.l5r.text import BEFORE, FORBID, PERMIT, Scope, Trait
from rulekeeper.games.l5r.vocabulary.abilities import Reaction
from rulekeeper.games.l5r.vocabulary.cards import Cards
from rulekeeper.games.l5r.vocabulary.deeds import Budget, Deed, walk
from rulekeeper.games.l5r.vocabulary.patterns import Before
from rulekeeper.games.l5r.vocabulary.summoning import Bring


class CountsOn(Trait):
    """Its card can announce an action while bowed, if this Reaction will be able to pay for the bowing (ACT-6)."""

    role = PERMIT
    topics: tuple[str, ...] = (kinds.PAYS_OTHERWISE,)

    def __init__(self, reaction: Reaction) -> None:
        self.reaction = reaction

    def applies(self, scope: Scope) -> bool:
        state, card, seat, reaction = scope.state, scope.source, scope.controller, self.reaction
        if scope.event.card != card or reaction not in text_of(state, card).abilities:
            return False
        paying = Occurrence(reaction.trigger.kinds[0], scope.event.cause, card, seat)
        paying.is_cost = True
        trial = Scope(state, card, seat, Cause(terms.ACTION, seat, card), paying)
        unused = not is_spent(state, card, reaction, reaction.times)
        return unused and reaction.is_triggered(trial) and reaction.why_not(trial) is None

    def describe(self) -> str:
        return "while this card is bowed, you may count on that Reaction to announce an action"


def paying_for_bowing(trigger: Before, *steps: Effect) -> tuple[Reaction, CountsOn]:
    """A Reaction that pays the cost of bowing its own card, even if that card is bowed."""
    reaction = Reaction(trigger, *steps, while_bowed=True)
    return reaction, CountsOn(reaction)


class BringWithoutCosts(Bring):
    """It waives additional costs as well as Gold."""

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards, free=True)
        self.verb = "bring {} into play, ignoring costs"


class EntryCost(Trait):
    """With the role FORBID it keeps its card out of play unless the cost can be paid; with BEFORE it pays."""

    topics: tuple[str, ...] = (kinds.ENTERS_PLAY,)

    def __init__(self, cost: Deed, role: str) -> None:
        self.cost = cost
        self.role = role

    def applies(self, scope: Scope) -> bool:
        ability = scope.event.cause.ability
        waived = ability is not None and any(isinstance(node, BringWithoutCosts) for node in walk(ability))
        if waived or scope.event.card != scope.source:
            return False
        return self.role == BEFORE or self.cost.why_not_pay(scope, Budget()) is not None

    def answer(self, scope: Scope) -> None:
        begin_trait(scope)
        scope.cause.paying = True
        scope.event.stopped = not self.cost.pay(scope)

    def describe(self) -> str:
        if self.role == BEFORE:
            return f"as an additional cost for this card to enter play, {self.cost.describe()}"
        return "this card may not enter play if that cost is due and cannot be paid"


def additional_cost(cost: Deed) -> tuple[EntryCost, EntryCost]:
    return EntryCost(cost, BEFORE), EntryCost(cost, FORBID)
