"""Finding out what an option does, by taking it in a possible world."""

from __future__ import annotations

from math import exp, inf
from time import monotonic
from typing import Final

from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.decisions import CHOICE, DIVISION, TARGET, Decision, Option
from rulekeeper.core.sampling import World
from rulekeeper.core.state import State

WON: Final = 30.0  # the lead of a player who has won, beyond that of any position
_MOST_STEPS: Final = 400  # a trial that runs into an endless loop is judged where it then stands

# An option, told by what it is and not by its index, so that it means the same in another world.
Move = tuple[str, int, int | str, int]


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

    def __init__(self, index: int, moves: list[Move]) -> None:
        self.index = index
        self.moves = moves
        self.lead = -WON
        self.alternatives: list[list[Move]] = []  # for each further choice, the options that were not taken


class Trial:
    """Carries out a plan, and plays both seats by habit until its action, combat or battle is over."""

    def __init__(self, appraiser: Appraiser, seat: int, plan: Plan, deadline: Deadline) -> None:
        self.appraiser = appraiser
        self.seat = seat
        self.plan = plan
        self.deadline = deadline
        self.begun = False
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
        if decision.seat != self.seat or not _belongs_to_plan(decision) or self.appraiser.is_routine(state, decision):
            return self.appraiser.habit(state, decision)
        moves = [move_of(option) for option in decision.options]
        depth = len(self.taken)
        if depth < len(self.plan.moves) and self.plan.moves[depth] in moves:
            index = moves.index(self.plan.moves[depth])
        else:
            index = decision.options.index(self.appraiser.habit(state, decision))
        self.taken.append(moves.pop(index))
        self.alternatives.append(moves)
        return decision.options[index]

    def is_over(self, state: State) -> bool:
        self.deadline.check()
        self.steps += 1
        return self.steps > _MOST_STEPS or self.appraiser.is_settled(state)


def lead_in(appraiser: Appraiser, state: State, seat: int) -> float:
    result = state.result
    if result is None:
        return max(1 - WON, min(WON - 1, appraiser.lead(state, seat)))
    if result.winner is not None:
        return WON if result.winner == seat else -WON
    # Running a loop to the limit is no way out of a lost game, nor a way to play one.
    return 0.0 if result.reason == "draw" else 1 - WON


def _belongs_to_plan(decision: Decision) -> bool:
    return decision.role == TARGET or decision.role == CHOICE or decision.role == DIVISION
