"""The `search` bot: Monte Carlo search over what its seat knows.

Each iteration deals the hidden cards afresh, carries out one plan, and plays on by habit for a turn or two.
Rival plans meet the same worlds, so luck cancels out, and the worse half drops out after each round.
"""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.memory import Agenda
from rulekeeper.bots.survey import Survey
from rulekeeper.bots.trials import Deadline, OutOfTime, Plan, Trial, chance_to_win, lead_in
from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.chance import Chance
from rulekeeper.core.decisions import Decision, Option
from rulekeeper.core.sampling import Sampler, World, play_until
from rulekeeper.core.state import State

DEFAULT_ITERATIONS: Final = 60
_MOST_PLANS: Final = 6
_TURNS_AHEAD: Final = 2


class Estimate:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.total = 0.0
        self.playouts = 0

    def chance(self) -> float:
        """The chance to win after this plan."""
        return self.total / self.playouts if self.playouts else chance_to_win(self.plan.lead)


class SearchBot:
    def __init__(self, appraiser: Appraiser, chance: Chance, deadline: Deadline, iterations: int) -> None:
        self.appraiser = appraiser
        self.chance = chance
        self.deadline = deadline
        self.iterations = iterations
        self.agenda = Agenda()

    def choose(self, decision: Decision, sampler: Sampler) -> int:
        planned = self.agenda.follow(decision)
        if planned is not None:
            return planned
        survey = Survey(self.appraiser, decision, sampler, self.chance, self.deadline)
        if len(survey.shortlist) == 1:
            return survey.shortlist[0]
        return self.agenda.adopt(self._race(survey, sampler, 1)[0].plan)

    def best(self, decision: Decision, sampler: Sampler, most: int) -> list[Estimate]:
        """Its best few options, best first."""
        survey = Survey(self.appraiser, decision, sampler, self.chance, self.deadline)
        others = [index for index in range(len(decision.options)) if index not in survey.shortlist]
        survey.shortlist += others[: max(0, most - len(survey.shortlist))]
        return self._race(survey, sampler, most)

    def _race(self, survey: Survey, sampler: Sampler, most: int) -> list[Estimate]:
        field = [Estimate(plan) for plan in survey.plans(self.appraiser.variations + 2)[: max(most, _MOST_PLANS)]]
        rounds = max(1, ((len(field) - 1) // most).bit_length())
        try:
            for _ in range(rounds):
                for _ in range(max(1, self.iterations // (rounds * len(field)))):
                    self._heat(field, sampler.deal(self.chance), survey)
                field = sorted(field, key=_worse)[: max(most, (len(field) + 1) // 2)]
        except OutOfTime:
            field.sort(key=_worse)
        return field[:most]

    def _heat(self, field: list[Estimate], world: World, survey: Survey) -> None:
        """Play out every plan in one world. A heat that is cut short counts for none of them."""
        chances = [self._play_out(estimate.plan, world, survey) for estimate in field]
        for estimate, chance in zip(field, chances, strict=True):
            estimate.total += chance
            estimate.playouts += 1

    def _play_out(self, plan: Plan, world: World, survey: Survey) -> float:
        seat = survey.decision.seat
        state = Trial(self.appraiser, seat, plan, self.deadline, survey.state.known).run(world)
        playout = _Playout(self.appraiser, survey.state.turn + _TURNS_AHEAD, self.deadline)
        state.driver = playout.answer
        play_until(state, playout.is_over)
        return chance_to_win(lead_in(self.appraiser, state, seat))


class _Playout:
    def __init__(self, appraiser: Appraiser, last_turn: int, deadline: Deadline) -> None:
        self.appraiser = appraiser
        self.last_turn = last_turn
        self.deadline = deadline

    def answer(self, state: State, decision: Decision) -> Option:
        self.deadline.check()
        return self.appraiser.habit(state, decision)

    def is_over(self, state: State) -> bool:
        self.deadline.check()
        return state.turn >= self.last_turn


def _worse(estimate: Estimate) -> float:
    return -estimate.chance()
