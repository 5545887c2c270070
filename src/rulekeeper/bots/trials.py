"""Finding out what an option does, by taking it in a possible world."""

from __future__ import annotations

from math import exp, inf
from time import monotonic
from typing import Final

from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.engine.decisions import CHOICE, DIVISION, NOTHING, ORDER, PAYMENT, TARGET, Decision, Option
from rulekeeper.core.engine.sampling import World
from rulekeeper.core.engine.state import State

WON: Final = 30.0  # the lead of a player who has won, beyond that of any position
_MOST_STEPS: Final = 400  # a trial that runs into an endless loop is judged where it then stands
_PLANNED_ROLES: Final = (TARGET, CHOICE, DIVISION)

# An option, told by what it is and not by its index, so that it means the same in another world.
Move = tuple[str, int, int | str, int]
Step = tuple[str, list[Move], int]  # a decision's kind and options, and the index of the answer


def move_of(option: Option) -> Move:
    return (option.verb, option.card, option.value, option.other)


def chance_to_win(lead: float) -> float:
    return 1.0 / (1.0 + exp(-lead))


class OutOfTime(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        self.at = inf if seconds is None else monotonic() + seconds

    def check(self) -> None:
        if self.at != inf and monotonic() > self.at:
            raise OutOfTime


class Plan:
    """An option of the open decision, with the targets and other choices that go with it."""

    def __init__(self, index: int, moves: list[Move], horizon: int = 0, defied: bool = False, aim: int = 0) -> None:
        self.index = index
        self.moves = moves
        self.horizon = horizon
        self.defied = defied  # the other player answers the first either-or that it puts to them against their habit
        self.aim = aim  # what its later moves pursue, if anything
        self.is_met = False  # whether they got it
        self.asks = False  # whether it puts one
        self.lead = 0.0
        self.prospect = 0.0
        self.alternatives: list[list[Move]] = []  # for each further choice, the options that were not taken
        self.sequel: list[Step] = []  # the decisions that are sure to follow, and their answers

    def with_moves(self, moves: list[Move], defied: bool = False) -> Plan:
        return Plan(self.index, moves, self.horizon, defied, self.aim)


class Trial:
    """Carries out a plan, and plays both seats by habit until its action, combat or battle is over."""

    def __init__(self, appraiser: Appraiser, seat: int, plan: Plan, deadline: Deadline, known: list[int]) -> None:
        self.appraiser = appraiser
        self.seat = seat
        self.plan = plan
        self.deadline = deadline
        self.known = known  # who knew which cards before the trial
        self.begun = False
        self.settled = False
        self.prospect = 0.0
        self.foreseeable = True
        self.sequel: list[Step] = []
        self.steps = 0
        self.taken: list[Move] = []
        self.alternatives: list[list[Move]] = []

    def run(self, world: World) -> State:
        return world.explore(self.answer, self.is_over)

    def answer(self, state: State, decision: Decision) -> Option:
        self.deadline.check()
        if not self.begun:
            self.begun = True
            return decision.options[self.plan.index]
        own = decision.seat == self.seat and not self.settled
        planned = own and decision.role in _PLANNED_ROLES and not self.appraiser.is_routine(state, decision)
        option = self._planned(state, decision) if planned else self._habit(state, decision)
        if not (own or self.settled or self.plan.asks) and decision.role == CHOICE and len(decision.options) == 2:
            self.plan.asks = True
            if self.plan.defied:
                option = decision.options[1 - decision.options.index(option)]
        self.foreseeable = self.foreseeable and own and self._is_foreseeable(decision)
        if self.foreseeable:
            self.sequel.append(
                (decision.kind, [move_of(one) for one in decision.options], decision.options.index(option))
            )
        return option

    def _habit(self, state: State, decision: Decision) -> Option:
        aim = self.plan.aim if decision.seat == self.seat else 0
        needed = self.appraiser.pursue(state, decision, aim) if aim else None
        return needed or self.appraiser.habit(state, decision)

    def _planned(self, state: State, decision: Decision) -> Option:
        moves = [move_of(option) for option in decision.options]
        depth = len(self.taken)
        if depth < len(self.plan.moves) and self.plan.moves[depth] in moves:
            option = decision.options[moves.index(self.plan.moves[depth])]
        else:
            option = self._habit(state, decision)
        moves.remove(move_of(option))
        # Whether an effect helps or harms is not known, so the first thing to try instead is the other side.
        if opposite := [other for other in decision.options if _side(state, other) != _side(state, option)]:
            narrowed = Decision(self.seat, decision.kind, decision.role, opposite, None, decision.subject)
            contrast = move_of(self.appraiser.habit(state, narrowed))
            moves = [contrast, *[move for move in moves if move != contrast]]
        self.taken.append(move_of(option))
        self.alternatives.append(moves)
        return option

    def _is_foreseeable(self, decision: Decision) -> bool:
        """A choice among cards that the trial itself turned up would meet other cards in the true game."""
        if decision.role not in _PLANNED_ROLES and decision.role != PAYMENT and decision.role != ORDER:
            return False
        for card in [decision.subject, *[option.card for option in decision.options]]:
            if 0 <= card < len(self.known) and not self.known[card] >> self.seat & 1:
                return False
        return True

    def is_over(self, state: State) -> bool:
        self.deadline.check()
        self.foreseeable = False
        self.steps += 1
        if not self.settled and self.appraiser.is_settled(state):
            self.settled, self.prospect = True, self.appraiser.prospect(state, self.seat)
        return self.steps > _MOST_STEPS or (self.settled and self.appraiser.is_reached(state, self.plan.horizon))


def bounded(lead: float) -> float:
    return max(1 - WON, min(WON - 1, lead))


def lead_in(appraiser: Appraiser, state: State, seat: int) -> float:
    result = state.result
    if result is None:
        return bounded(appraiser.lead(state, seat))
    if result.winner is not None:
        return WON if result.winner == seat else -WON
    # Running a loop to the limit is no way out of a lost game, nor a way to play one.
    return 0.0 if result.reason == "draw" else 1 - WON


def _side(state: State, option: Option) -> int:
    return state.holders[option.card] if option.card >= 0 else NOTHING
