"""The `trained` bot: like `greedy` it tries its options in one possible world, but it judges them by fitted weights."""

from __future__ import annotations

from typing import Final

from rulekeeper.bots.memory import Ability, Agenda, Disappointments, ability_of
from rulekeeper.bots.survey import MARGIN, Survey, is_better
from rulekeeper.bots.trials import Deadline, OutOfTime, Plan
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.engine.decisions import PASS, Decision, Option
from rulekeeper.core.engine.sampling import Sampler
from rulekeeper.core.engine.state import State
from rulekeeper.core.judgement import SOON, Judgement

_MOST_OPTIONS: Final = 16
_RETRIALS: Final = 3
_REFINED: Final = 2  # how many of the best options have their targets improved


class Weighing(Survey):
    """A survey that judges each option at its own horizon, against leaving things be for as long."""

    def __init__(
        self,
        judgement: Judgement,
        decision: Decision,
        sampler: Sampler,
        chance: Chance,
        deadline: Deadline,
        least: int = 0,
    ) -> None:
        """With `least`, the routine is questioned too."""
        self.judgement = judgement
        self.sampler = sampler
        self.pursuits: list[tuple[Plan, bool]] = []  # each with whether it is a gamble
        self.slant = 0.0  # needed only where leads are turned into chances, which is with `least`
        self.horizons: dict[int, int] = {}
        self.situation = ""
        self.baselines: dict[int, float] = {}
        super().__init__(judgement, decision, sampler, chance, deadline, least)

    def list_options(self, state: State, decision: Decision) -> list[Option]:
        judgement = self.judgement
        for pursuit in judgement.pursuits(state, decision):
            plan = Plan(decision.options.index(pursuit.option), [], pursuit.horizon, aim=pursuit.aim)
            self.pursuits.append((plan, pursuit.is_gamble))
        options = judgement.doubts(state, decision) if self.least else judgement.shortlist(state, decision)
        options = options[:_MOST_OPTIONS]
        if self.least:
            self.slant = judgement.slant(state, decision.seat)
        if len(options) > 1:
            self.situation = judgement.situation(state, decision)
            for option in options[1:]:
                self.horizons[decision.options.index(option)] = judgement.horizon(state, decision, option)
        return options

    def idle_lead(self, state: State, decision: Decision) -> float:
        return self.judgement.idle_lead(state, decision)

    def tried(self, plan: Plan) -> Plan:
        """Where the plan leaves the other player a choice, they are taken to make the better one."""
        plan = super().tried(plan)
        if not plan.asks or self.gain(plan) <= MARGIN:
            return plan
        defied = super().tried(plan.with_moves(plan.moves, True))
        return defied if is_better(plan, defied) else plan

    def weighed(self, plan: Plan) -> Plan:
        if plan.horizon != SOON and plan.horizon not in self.baselines:
            self.baselines[plan.horizon] = self.tried(Plan(self.first.index, [], plan.horizon)).lead
        plan = self.tried(plan)
        return plan if self.gain(plan) > MARGIN else self.varied(plan, 1)

    def _pursued(self, plan: Plan, is_gamble: bool) -> Plan:
        """Much is staked on a pursuit, so it is judged by the mean of several worlds."""
        plan = self.weighed(plan)
        if plan.is_met or is_gamble:
            others = [
                self.tried_in(self.sampler.deal(self.chance), plan.with_moves(plan.moves)) for _ in range(_RETRIALS)
            ]
            plan.lead = sum([one.lead for one in (plan, *others)]) / (_RETRIALS + 1)
            plan.is_met = plan.is_met or any(one.is_met for one in others)
        return plan

    def gain(self, plan: Plan) -> float:
        return plan.lead - self.baselines.get(plan.horizon, self.first.lead)

    def merit(self, plan: Plan) -> float:
        """Of the plans that do good, the best also leaves the means to do most afterwards."""
        gain = self.gain(plan)
        return gain + plan.prospect if gain > MARGIN else gain - MARGIN

    def ranked(self, indexes: list[int], variations: int) -> list[Plan]:
        """A plan for each of these options that there was time for, and for the first option, best first."""
        plans: list[Plan] = []
        try:
            for index in indexes:
                plans.append(self.weighed(Plan(index, [], self.horizons.get(index, SOON))))
            pursued = [self._pursued(plan, is_gamble) for plan, is_gamble in self.pursuits]
            plans += [plan for plan in pursued if plan.is_met and self.gain(plan) > MARGIN]
            plans.sort(key=self.merit, reverse=True)
            for place in range(min(_REFINED, len(plans))):
                plans[place] = plans[place] if plans[place].aim else self.varied(plans[place], variations)
            if self.first.alternatives and self.decision.options[0] is not PASS:
                self.first = self.varied(self.first, variations)
            elif self.first.alternatives:
                self._pass_as_well_as(plans)
        except OutOfTime:
            pass
        plans.sort(key=self.merit, reverse=True)
        good = [plan for plan in plans if self.gain(plan) > MARGIN]
        return [*good, self.first, *plans[len(good) :]]

    def _pass_as_well_as(self, plans: list[Plan]) -> None:
        """A response earns no credit for better choices in the action that it answers, which passing allows too."""
        count = len(self.first.moves)
        for plan in plans:
            if self.gain(plan) > MARGIN and (moves := plan.moves[-count:]) != self.first.moves:
                passing = self.tried(Plan(self.first.index, moves))
                self.first = passing if is_better(passing, self.first) else self.first


class TrainedBot:
    def __init__(self, judgement: Judgement, chance: Chance, deadline: Deadline) -> None:
        self.judgement = judgement
        self.chance = chance
        self.deadline = deadline
        self.agenda = Agenda()
        self.disappointments = Disappointments()

    def choose(self, decision: Decision, sampler: Sampler) -> int:
        planned = self.agenda.follow(decision)
        if planned is not None:
            return planned
        recurring = decision.kind in self.judgement.rounds
        weighing = Weighing(self.judgement, decision, sampler, self.chance, self.deadline)
        others = weighing.shortlist[1:]
        if recurring:
            others = self._hopeful(decision, sampler, others, weighing.situation)
        if not others and not weighing.pursuits:
            return weighing.shortlist[0]
        plans = weighing.ranked(others, self.judgement.variations)
        for plan in plans if recurring else []:
            if plan is not weighing.first and not plan.aim:
                ability = _ability(decision, sampler, plan.index, weighing.situation)
                longest_rest = self.judgement.rounds[decision.kind]
                self.disappointments.record(ability, sampler.turn, weighing.gain(plan) > MARGIN, longest_rest)
        return self.agenda.adopt(plans[0])

    def _hopeful(self, decision: Decision, sampler: Sampler, indexes: list[int], situation: str) -> list[int]:
        is_resting, turn = self.disappointments.is_resting, sampler.turn
        return [index for index in indexes if not is_resting(_ability(decision, sampler, index, situation), turn)]


def _ability(decision: Decision, sampler: Sampler, index: int, situation: str) -> Ability:
    kind, own_turn, verb, value, text = ability_of(decision, index, sampler.active == decision.seat)
    return (kind + situation, own_turn, verb, value, text)
