"""All that the bots are told about a game. It never names a card: they find out what cards do by trying them."""

from __future__ import annotations

from rulekeeper.core.engine.decisions import ORDER, PASS, PAYMENT, WINDOW, Decision, Option
from rulekeeper.core.engine.state import State


class Appraiser:
    """Each game has one. Bots show it only possible worlds, never the true game."""

    def __init__(self, variations: int, rounds: dict[str, int]) -> None:
        self.variations = variations  # how many other targets and choices `greedy` can afford to try for an option
        # The kinds of window that come round again and again with the same abilities, each with
        # the most turns for which `greedy` may leave alone an ability that has done no good there.
        self.rounds = rounds

    def lead(self, state: State, seat: int) -> float:
        """How far this seat is ahead in a game that goes on, as rough log odds of winning."""
        raise NotImplementedError

    def is_settled(self, state: State) -> bool:
        """Whether no action, combat or battle is under way, so that `lead` can be trusted."""
        raise NotImplementedError

    def is_reached(self, state: State, horizon: int) -> bool:
        """Whether a trial that has settled has also gone as far as its plan asks."""
        return True

    def pursue(self, state: State, decision: Decision, aim: int) -> Option | None:
        """The answer that a seat with this aim needs, where its habit would not do."""
        return None

    def is_met(self, state: State, seat: int, aim: int) -> bool:
        return True

    def is_idle(self, state: State, decision: Decision, option: Option) -> bool:
        """Passing with nothing under way leaves things as they are; what the next phase brings is not its doing."""
        return option is PASS and decision.role == WINDOW and self.is_settled(state)

    def prospect(self, state: State, seat: int) -> float:
        """What the means that are left could still add to the lead in this phase."""
        return 0.0

    def is_short(self, state: State) -> bool | None:
        """Whether the active player has a card that they cannot pay for. None unless this is the time to buy."""
        raise NotImplementedError

    def habit(self, state: State, decision: Decision) -> Option:
        """A fair answer that takes no looking ahead. Trials are finished by these, so it must be cheap."""
        return decision.default or decision.options[0]

    def is_routine(self, state: State, decision: Decision) -> bool:
        """Whether the habit is so seldom wrong here that trying other options is not worth the time."""
        return decision.role == PAYMENT or decision.role == ORDER

    def shortlist(self, state: State, decision: Decision) -> list[Option]:
        """The options worth trying. The first is taken unless another proves better."""
        if self.is_routine(state, decision):
            return [self.habit(state, decision)]
        first = PASS if decision.options[0] is PASS else self.habit(state, decision)
        return [first, *[option for option in decision.options if option is not first]]
