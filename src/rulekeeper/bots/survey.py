"""One decision, looked at in one possible world: what each option leads to, and with which targets."""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.trials import Deadline, OutOfTime, Plan, Trial, bounded, lead_in
from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.engine.decisions import Decision, Option
from rulekeeper.core.engine.sampling import Sampler, World
from rulekeeper.core.engine.state import State
from rulekeeper.core.engine.stepping import Pause

_MOST_OPTIONS: Final = 24
MARGIN: Final = 0.001  # an option must be better by this much, or free abilities would be used for ever


class Survey:
    def __init__(
        self,
        appraiser: Appraiser,
        decision: Decision,
        sampler: Sampler,
        chance: Chance,
        deadline: Deadline,
        least: int = 1,
    ) -> None:
        """The appraiser's shortlist is filled up with other options until it has `least`."""
        self.least = least
        self.appraiser = appraiser
        self.decision = decision
        self.chance = chance
        self.deadline = deadline
        self.shortlist: list[int] = []
        self.known: list[int] = []
        self.turn = sampler.turn
        self.world = sampler.deal(chance)
        self.first = Plan(0, [])
        self._trial: Trial | None = None
        self._visit()

    def _visit(self) -> None:
        """The first visit to the world reads the shortlist, and goes straight on to try the option at its head."""
        try:
            state = self.world.explore(self._arrive, self._is_over)
            if self._trial is not None:
                self._judge(self.first, self._trial, state)
        except OutOfTime:
            pass

    def plans(self, variations: int) -> list[Plan]:
        """The best plan for each shortlisted option that there was time for, best first. There is always one."""
        others = self.shortlist[1:]
        if len(others) > _MOST_OPTIONS:
            self.chance.shuffle(others)
        plans = [self.first]
        try:
            for index in others[:_MOST_OPTIONS]:
                plans.append(self.tried(Plan(index, [])))
            for place in range(len(plans)):
                plans[place] = self.varied(plans[place], variations)
        except OutOfTime:
            pass
        plans[0].lead += MARGIN
        return sorted(plans, key=_behind)

    def tried(self, plan: Plan) -> Plan:
        return self.tried_in(self.world, plan)

    def tried_in(self, world: World, plan: Plan) -> Plan:
        trial = self.trial_of(plan)
        return self._judge(plan, trial, trial.run(world))

    def trial_of(self, plan: Plan) -> Trial:
        return Trial(self.appraiser, self.decision.seat, plan, self.deadline, self.known)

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
                variation = self.tried(plan.with_moves([*plan.moves[:depth], move, *plan.moves[depth + 1 :]]))
                if is_better(variation, plan):
                    plan = variation
        return plan

    def list_options(self, state: State, decision: Decision) -> list[Option]:
        return self.appraiser.shortlist(state, decision)

    def idle_lead(self, state: State, decision: Decision) -> float:
        return self.appraiser.lead(state, decision.seat)

    def _arrive(self, state: State, decision: Decision) -> Option:
        shortlist = self.list_options(state, decision)
        if len(shortlist) < self.least:
            shortlist = [*shortlist, *[option for option in decision.options if option not in shortlist]][: self.least]
        self.shortlist = [decision.options.index(option) for option in shortlist]
        self.known = state.known.copy()
        self.first.index = self.shortlist[0]
        idle = self.appraiser.is_idle(state, decision, shortlist[0])
        if idle and len(shortlist) > 1:
            self.first.lead = bounded(self.idle_lead(state, decision))
        if idle or len(shortlist) == 1:
            raise Pause
        self._trial = self.trial_of(self.first)
        state.driver = self._trial.answer
        return self._trial.answer(state, decision)

    def _is_over(self, state: State) -> bool:
        return self._trial is None or self._trial.is_over(state)

    def _judge(self, plan: Plan, trial: Trial, state: State) -> Plan:
        plan.moves, plan.alternatives, plan.sequel = trial.taken, trial.alternatives, trial.sequel
        plan.prospect = trial.prospect
        plan.lead = lead_in(self.appraiser, state, self.decision.seat)
        plan.is_met = plan.aim > 0 and self.appraiser.is_met(state, self.decision.seat, plan.aim)
        return plan


def is_better(plan: Plan, other: Plan) -> bool:
    return plan.lead > other.lead + MARGIN


def _behind(plan: Plan) -> float:
    return -plan.lead
