"""What a bot keeps from one decision to the next, so as not to work the same thing out twice."""

from __future__ import annotations

from rulekeeper.bots.trials import Plan, Step, move_of
from rulekeeper.core.engine.decisions import Decision

Ability = tuple[str, bool, str, int | str, object]


class Agenda:
    """The further choices of the plan being carried out."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def adopt(self, plan: Plan) -> int:
        self.steps = plan.sequel.copy()
        return plan.index

    def follow(self, decision: Decision) -> int | None:
        """The planned answer, if this is the very decision that was foreseen. Otherwise the plan is dropped."""
        if self.steps:
            kind, moves, index = self.steps.pop(0)
            if kind == decision.kind and moves == [move_of(option) for option in decision.options]:
                return index
            self.steps = []
        return None


class Disappointments:
    """Abilities that were tried and did no good. The more often that happens, the longer one is left alone."""

    def __init__(self) -> None:
        self.counts: dict[Ability, int] = {}
        self.rests_until: dict[Ability, int] = {}

    def is_resting(self, ability: Ability, turn: int) -> bool:
        return turn < self.rests_until.get(ability, 0)

    def record(self, ability: Ability, turn: int, did_good: bool, longest_rest: int) -> None:
        count = self.counts[ability] = 0 if did_good else self.counts.get(ability, 0) + 1
        self.rests_until[ability] = turn + min(count**3, longest_rest)


def ability_of(decision: Decision, index: int, own_turn: bool) -> Ability:
    """Copies of a card share their abilities' text, and so what is known of them."""
    option = decision.options[index]
    return (decision.kind, own_turn, option.verb, option.value, option.text or option.card)
