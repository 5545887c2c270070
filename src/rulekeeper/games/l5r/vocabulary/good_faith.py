"""The effects that an action must be able to carry out if it is to be announced (ACT-6)."""

from __future__ import annotations

from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.flow import Do, Either, If, IfDone
from rulekeeper.core.script.nodes import Condition, Effect
from rulekeeper.games.l5r.model.text import Scope
from rulekeeper.games.l5r.vocabulary.bases import Budget, own_nodes
from rulekeeper.games.l5r.vocabulary.costs import Cost, Pay, deeds_of
from rulekeeper.games.l5r.vocabulary.effects.entering import Bring
from rulekeeper.games.l5r.vocabulary.effects.flow import Let
from rulekeeper.games.l5r.vocabulary.filters import In, Top
from rulekeeper.games.l5r.vocabulary.history import Past, Those
from rulekeeper.games.l5r.vocabulary.places import HeldBy


class Promises:
    """What some effects commit their player to. With `at_once` nothing that matters happens before the first."""

    def __init__(self, effects: tuple[Effect, ...], at_once: bool) -> None:
        tried = _unconditional(effects)
        self.deeds = tuple([deed for deed in deeds_of(tried) if deed.is_promised])
        # A delayed target is not required (TGT-2), but a card that must enter play has to be affordable.
        later = [one for deed in deeds_of(tried) for one in _unconditional(deed.afterwards())]
        self.delayed = tuple([effect for effect in later if isinstance(effect, Bring)])
        self.naming = tried[0] if self.delayed and isinstance(tried[0], Let) else None
        self.forks: list[_Fork] = []
        for index, effect in enumerate(tried):
            if isinstance(effect, If | Either):
                fork = _Fork(effect, at_once and index == 0)
                if fork.binds():
                    self.forks.append(fork)

    def why_not_keep(self, scope: Scope, budget: Budget) -> Refusal | None:
        for deed in self.deeds:
            if refusal := deed.why_not_promise(scope, budget):
                return refusal
        if self.naming is not None:
            self.naming.run(scope)
        for bring in self.delayed:
            if refusal := bring.why_not_promise(scope, budget):
                return refusal
        for fork in self.forks:
            if refusal := fork.why_not_keep(scope, budget):
                return refusal
        return None


class _Fork:
    """Branches, of which one will be taken. Unless it is settled which, any one that can be carried out will do."""

    def __init__(self, effect: If | Either, at_once: bool) -> None:
        self.settled: Condition | None = None
        if isinstance(effect, If):
            ways = [(effect.then,), () if effect.otherwise is None else (effect.otherwise,)]
            if at_once and _is_foreseeable(effect.condition):
                self.settled = effect.condition
        else:
            ways = [(one,) for one in effect.effects]
        self.branches = [Promises(way, at_once) for way in ways]

    def binds(self) -> bool:
        binding = [bool(branch.deeds or branch.delayed or branch.forks) for branch in self.branches]
        return all(binding) if self.settled is None else any(binding)

    def why_not_keep(self, scope: Scope, budget: Budget) -> Refusal | None:
        if self.settled is not None:
            return self.branches[0 if self.settled.holds(scope) else 1].why_not_keep(scope, budget)
        refusal: Refusal | None = None
        for branch in self.branches:
            refusal = branch.why_not_keep(scope, budget)
            if refusal is None:
                break
        return refusal


def only_gold(costs: tuple[Cost, ...]) -> bool:
    return all(isinstance(deed, Pay) for cost in costs for deed in cost.deeds)


def _is_foreseeable(condition: Condition) -> bool:
    """It reads neither cards that may be hidden nor the past, to which the action itself adds."""
    return not any(isinstance(node, Top | In | HeldBy | Past | Those) for node in own_nodes(condition))


def _unconditional(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Those that are sure to be tried, however they are grouped."""
    found: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Do):
            found += _unconditional(effect.effects)
        elif isinstance(effect, IfDone):
            found += _unconditional((effect.first,))
        else:
            found.append(effect)
    return tuple(found)
