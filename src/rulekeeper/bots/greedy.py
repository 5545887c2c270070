"""The `greedy` bot: it tries each option once, and takes the one that leaves it furthest ahead."""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.trials import Deadline, Move, OutOfTime, Plan, Trial, lead_in
from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.chance import Chance
from rulekeeper.core.decisions import PASS, WINDOW, Decision, Option
from rulekeeper.core.sampling import Sampler, World
from rulekeeper.core.state import State
from rulekeeper.core.stepping import Pause

_MOST_OPTIONS: Final = 24
_MOST_VARIATIONS: Final = 8  # further trials of one option, with other targets and choices
_MARGIN: Final = 0.001  # an option must be better by this much, or free abilities would be used for ever


class GreedyBot:
    def __init__(self, appraiser: Appraiser, chance: Chance, deadline: Deadline) -> None:
        self.appraiser = appraiser
        self.chance = chance
        self.deadline = deadline

    def choose(self, decision: Decision, sampler: Sampler) -> int:
        survey = Survey(self.appraiser, decision, sampler.deal(self.chance), self.deadline)
        return survey.shortlist[0] if len(survey.shortlist) == 1 else survey.plans(self.chance)[0].index


class Survey:
    """One decision, looked at in one possible world."""

    def __init__(self, appraiser: Appraiser, decision: Decision, world: World, deadline: Deadline) -> None:
        self.appraiser = appraiser
        self.decision = decision
        self.world = world
        self.deadline = deadline
        self.shortlist: list[int] = []
        self.state = world.explore(self._glance)

    def plans(self, chance: Chance) -> list[Plan]:
        """The best plan for each option that there was time for, best first. There is always one."""
        plans: list[Plan] = []
        try:
            for index in self._candidates(chance):
                plans.append(self._tried(index, []))
            for place in range(len(plans)):
                plans[place] = self._varied(plans[place], chance)
        except OutOfTime:
            if not plans:
                return [Plan(self.shortlist[0], [])]
        plans[0].lead += _MARGIN
        return sorted(plans, key=_behind)

    def _glance(self, state: State, decision: Decision) -> Option:
        self.shortlist = [decision.options.index(option) for option in self.appraiser.shortlist(state, decision)]
        raise Pause

    def _candidates(self, chance: Chance) -> list[int]:
        others = self.shortlist[1:]
        if len(others) >= _MOST_OPTIONS:
            chance.shuffle(others)
        return [self.shortlist[0], *others[: _MOST_OPTIONS - 1]]

    def _tried(self, index: int, moves: list[Move]) -> Plan:
        decision = self.decision
        plan = Plan(index, moves)
        state = self.state
        # Passing with nothing under way leaves things as they are; what the next phase brings is not its doing.
        if not (decision.options[index] is PASS and decision.role == WINDOW and self.appraiser.is_settled(state)):
            trial = Trial(self.appraiser, decision.seat, plan, self.deadline)
            state = trial.run(self.world)
            plan.moves = trial.taken
            plan.alternatives = trial.alternatives
        plan.lead = lead_in(self.appraiser, state, decision.seat)
        return plan

    def _varied(self, plan: Plan, chance: Chance) -> Plan:
        """Improve a plan one choice at a time."""
        left = _MOST_VARIATIONS
        depth = 0
        while left and depth < len(plan.alternatives):
            start, alternatives = plan.moves[:depth], plan.alternatives[depth].copy()
            if len(alternatives) > left:
                chance.shuffle(alternatives)
            for move in alternatives[:left]:
                left -= 1
                variation = self._tried(plan.index, [*start, move])
                if variation.lead > plan.lead + _MARGIN:
                    plan = variation
            depth += 1
        return plan


def _behind(plan: Plan) -> float:
    return -plan.lead
