"""One decision, looked at in one possible world: what each option leads to, and with which targets."""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.trials import Deadline, Move, OutOfTime, Plan, Trial, lead_in
from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.chance import Chance
from rulekeeper.core.decisions import PASS, WINDOW, Decision, Option
from rulekeeper.core.sampling import Sampler
from rulekeeper.core.state import State
from rulekeeper.core.stepping import Pause

_MOST_OPTIONS: Final = 24
_MARGIN: Final = 0.001  # an option must be better by this much, or free abilities would be used for ever


class Survey:
    def __init__(
        self, appraiser: Appraiser, decision: Decision, sampler: Sampler, chance: Chance, deadline: Deadline
    ) -> None:
        self.appraiser = appraiser
        self.decision = decision
        self.chance = chance
        self.deadline = deadline
        self.shortlist: list[int] = []
        self.world = sampler.deal(chance)
        self.state = self.world.explore(self._glance)

    def plans(self, variations: int) -> list[Plan]:
        """The best plan for each shortlisted option that there was time for, best first. There is always one."""
        others = self.shortlist[1:]
        if len(others) > _MOST_OPTIONS:
            self.chance.shuffle(others)
        plans: list[Plan] = []
        try:
            for index in [self.shortlist[0], *others[:_MOST_OPTIONS]]:
                plans.append(self.tried(index, []))
            for place in range(len(plans)):
                plans[place] = self.varied(plans[place], variations)
        except OutOfTime:
            if not plans:
                return [Plan(self.shortlist[0], [])]
        plans[0].lead += _MARGIN
        return sorted(plans, key=_behind)

    def tried(self, index: int, moves: list[Move]) -> Plan:
        decision, state = self.decision, self.state
        plan = Plan(index, moves)
        # Passing with nothing under way leaves things as they are; what the next phase brings is not its doing.
        if not (decision.options[index] is PASS and decision.role == WINDOW and self.appraiser.is_settled(state)):
            trial = Trial(self.appraiser, decision.seat, plan, self.deadline, state.known)
            state = trial.run(self.world)
            plan.moves, plan.alternatives, plan.sequel = trial.taken, trial.alternatives, trial.sequel
        plan.lead = lead_in(self.appraiser, state, decision.seat)
        return plan

    def varied(self, plan: Plan, most: int) -> Plan:
        """Improve a plan one choice at a time. The last comes first, since earlier ones mostly just meet its costs."""
        for depth in range(len(plan.alternatives) - 1, -1, -1):
            alternatives = plan.alternatives[depth] if depth < len(plan.alternatives) else []
            if len(alternatives) > most:
                rest = alternatives[1:]
                self.chance.shuffle(rest)
                alternatives = [alternatives[0], *rest][:most]
            most -= len(alternatives)
            for move in alternatives:
                variation = self.tried(plan.index, [*plan.moves[:depth], move, *plan.moves[depth + 1 :]])
                if is_better(variation, plan):
                    plan = variation
        return plan

    def _glance(self, state: State, decision: Decision) -> Option:
        self.shortlist = [decision.options.index(option) for option in self.appraiser.shortlist(state, decision)]
        raise Pause


def is_better(plan: Plan, other: Plan) -> bool:
    return plan.lead > other.lead + _MARGIN


def _behind(plan: Plan) -> float:
    return -plan.lead
