"""The `greedy` bot: it tries its options, and takes the one that leaves it furthest ahead."""

from __future__ import annotations

from rulekeeper.bots.memory import Agenda, Disappointments, ability_of
from rulekeeper.bots.survey import Survey, is_better
from rulekeeper.bots.trials import Deadline, OutOfTime, Plan
from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.engine.decisions import PASS, Decision
from rulekeeper.core.engine.sampling import Sampler


class GreedyBot:
    def __init__(self, appraiser: Appraiser, chance: Chance, deadline: Deadline) -> None:
        self.appraiser = appraiser
        self.chance = chance
        self.deadline = deadline
        self.variations = appraiser.variations
        self.agenda = Agenda()
        self.disappointments = Disappointments()

    def choose(self, decision: Decision, sampler: Sampler) -> int:
        planned = self.agenda.follow(decision)
        if planned is not None:
            return planned
        recurring = decision.kind in self.appraiser.rounds
        if recurring and not self._hopeful(decision, sampler, list(range(1, len(decision.options)))):
            return decision.options.index(PASS)
        survey = Survey(self.appraiser, decision, sampler, self.chance, self.deadline)
        if len(survey.shortlist) == 1:
            return survey.shortlist[0]
        if recurring:
            return self.agenda.adopt(self._first_gain(survey, sampler))
        return self.agenda.adopt(survey.plans(self.variations)[0])

    def _hopeful(self, decision: Decision, sampler: Sampler, indexes: list[int]) -> list[int]:
        turn, own_turn = sampler.turn, sampler.active == decision.seat
        return [i for i in indexes if not self.disappointments.is_resting(ability_of(decision, i, own_turn), turn)]

    def _first_gain(self, survey: Survey, sampler: Sampler) -> Plan:
        """Where the chance to act comes round again, any option that does good may as well be taken now."""
        decision, passing = survey.decision, survey.first
        longest_rest = self.appraiser.rounds[decision.kind]
        try:
            for index in self._hopeful(decision, sampler, survey.shortlist[1:]):
                plan = survey.tried(Plan(index, []))
                if not is_better(plan, passing):
                    plan = survey.varied(plan, self.variations)
                ability = ability_of(decision, index, sampler.active == decision.seat)
                self.disappointments.record(ability, sampler.turn, is_better(plan, passing), longest_rest)
                if is_better(plan, passing):
                    return plan
        except OutOfTime:
            pass
        return passing
