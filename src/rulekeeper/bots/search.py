"""The `search` bot: Monte Carlo search over what its seat knows, among the best of `trained`'s plans.

Each iteration deals the hidden cards afresh, carries out one plan, and plays on for a turn or two. Rival plans meet
the same worlds, so luck cancels out, and one that is clearly behind drops out.
"""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.memory import Agenda
from rulekeeper.bots.playouts import Playout
from rulekeeper.bots.survey import MARGIN
from rulekeeper.bots.trained import Weighing
from rulekeeper.bots.trials import Deadline, OutOfTime, Plan, chance_to_win, lead_in
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.engine.decisions import PASS, Decision
from rulekeeper.core.engine.sampling import Sampler
from rulekeeper.core.judgement import SOON, Judgement

DEFAULT_ITERATIONS: Final = 48
_MOST_PLANS: Final = 4
_VARIATIONS: Final = 8
_HOPELESS: Final = 0.6  # a plan that is this far behind at first sight, in log odds, is not played out
_SACRIFICE: Final = 0.1  # the most that an action may lose at first sight, and be played out for what it allows
_FIRST_SIGHT: Final = 4  # counts for as much as this many playouts
_LEAST_HEATS: Final = 3
_WORTH_FINDING: Final = 0.004  # a difference in the chance to win


class Estimate:
    def __init__(self, plan: Plan, at_first_sight: float) -> None:
        self.plan = plan
        self.at_first_sight = at_first_sight
        self.chances: list[float] = []

    def chance(self) -> float:
        """The chance to win after this plan."""
        return (sum(self.chances) + _FIRST_SIGHT * self.at_first_sight) / (len(self.chances) + _FIRST_SIGHT)

    def could_overtake(self, leader: Estimate) -> bool:
        gaps = [own - other for own, other in zip(self.chances, leader.chances, strict=True)]
        mean = sum(gaps) / len(gaps)
        error: float = (sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps)) ** 0.5
        return self.chance() + 1.5 * error > leader.chance() + _WORTH_FINDING


class SearchBot:
    def __init__(self, judgement: Judgement, chance: Chance, deadline: Deadline, iterations: int) -> None:
        self.judgement = judgement
        self.chance = chance
        self.deadline = deadline
        self.iterations = iterations
        self.agenda = Agenda()

    def choose(self, decision: Decision, sampler: Sampler) -> int:
        planned = self.agenda.follow(decision)
        if planned is not None:
            return planned
        weighing = self.weigh(decision, sampler, 1)
        if len(weighing.shortlist) == 1 and not weighing.pursuits:
            return weighing.shortlist[0]
        return self.agenda.adopt(self.race(weighing, sampler, 1)[0].plan)

    def weigh(self, decision: Decision, sampler: Sampler, least: int) -> Weighing:
        return Weighing(self.judgement, decision, sampler, self.chance, self.deadline, least)

    def race(self, weighing: Weighing, sampler: Sampler, most: int) -> list[Estimate]:
        """The best few plans, best first."""
        field = self._entrants(weighing, most)
        left = self.iterations
        try:
            while len(field) > 1 and left > 0:
                self._heat(field, weighing, sampler)
                left -= len(field)
                field.sort(key=_worse)
                if len(field[0].chances) >= _LEAST_HEATS:
                    rivals = [one for one in field[1:] if one.could_overtake(field[0])]
                    field = field[:most] + [one for one in field[most:] if one in rivals]
                    left = left if rivals else 0
        except OutOfTime:
            pass
        return sorted(field, key=_worse)[:most]

    def _entrants(self, weighing: Weighing, least: int) -> list[Estimate]:
        plans = weighing.ranked(weighing.shortlist[1:], _VARIATIONS)
        top, optional = plans[0], weighing.decision.options[0] is PASS
        lead = weighing.first.lead + weighing.gain(top) - weighing.slant
        field: list[Estimate] = []
        for plan in plans:
            behind, gain = max(0.0, weighing.merit(top) - weighing.merit(plan)), weighing.gain(plan)
            is_idle = optional and plan is not weighing.first and not (gain > MARGIN or -_SACRIFICE < gain < -MARGIN)
            if any(one.plan.index == plan.index for one in field):
                continue  # a pursuit may begin with an option that is also weighed alone
            if len(field) < least or (len(field) < _MOST_PLANS and behind < _HOPELESS and not is_idle):
                field.append(Estimate(plan, chance_to_win(lead - behind)))
        return field

    def _heat(self, field: list[Estimate], weighing: Weighing, sampler: Sampler) -> None:
        """Play out every plan in one world. A heat that is cut short counts for none of them."""
        judgement, seat, world = self.judgement, weighing.decision.seat, sampler.deal(self.chance)
        last_turn = weighing.turn + judgement.turns_ahead(weighing.decision)
        chances: list[float] = []
        for estimate in field:
            plan = estimate.plan
            horizon = plan.horizon if plan.aim else SOON
            state = weighing.trial_of(Plan(plan.index, plan.moves, horizon, plan.defied, plan.aim)).run(world)
            Playout(judgement, seat, self.chance.clone(), self.deadline).run(state, last_turn)
            chances.append(chance_to_win(lead_in(judgement, state, seat) - weighing.slant))
        for estimate, chance in zip(field, chances, strict=True):
            estimate.chances.append(chance)


def _worse(estimate: Estimate) -> float:
    return -estimate.chance()
