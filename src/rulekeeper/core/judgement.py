"""What the `trained` bot knows of a game: figures that describe a position, and weights fitted to them by self-play."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from math import copysign, log
from typing import Final

from rulekeeper.core.appraisal import Appraiser
from rulekeeper.core.engine.decisions import PASS, TARGET, Decision, Option
from rulekeeper.core.engine.state import State

Figures = dict[str, float]

WEIGHTS_FILE: Final = "weights.toml"
_HUGE: Final = 10.0  # log odds
SOON: Final = 0  # the horizon at which `is_settled` first holds. Each game numbers its later ones.


@dataclass(frozen=True)
class Pursuit:
    """An option that is worth nothing alone, but begins a series of moves. Each game numbers its aims, from 1."""

    option: Option
    aim: int
    horizon: int
    is_gamble: bool  # it hangs on hidden cards, so failing in one world says little


@dataclass(frozen=True)
class Weights:
    odds_a_point: float  # log odds of winning
    points: Figures  # for one of each figure
    habits: Figures  # for each cue, the log odds that an option which has it is taken
    style: Figures  # the margins in the game's rules of thumb, all above 0


def read_weights(package: str, priors: Weights) -> Weights:
    """A figure that is newer than the file keeps its prior."""
    stored = tomllib.loads(files(package).joinpath(WEIGHTS_FILE).read_text(encoding="utf-8"))
    points = {name: float(stored["points"].get(name, prior)) for name, prior in priors.points.items()}
    style = {name: float(stored["style"].get(name, prior)) for name, prior in priors.style.items()}
    return Weights(stored["odds_a_point"], points, priors.habits | stored["habits"], style)


class Judgement(Appraiser):
    """One serves one game, since it keeps what it has read in the two decks' lists."""

    def __init__(self, variations: int, rounds: dict[str, int], priors: Weights, weights: Weights) -> None:
        super().__init__(variations, rounds)
        self.priors = priors  # where training starts, and what it is pulled back toward
        self.weights = weights
        self.points = weights.points
        self.style = weights.style
        # Figures that stand for what the bot is about to do. Their worth follows from the others', so is not fitted.
        self.fixed: tuple[str, ...] = ()
        self.topics: dict[str, tuple[str, ...]] = {}  # the figures behind each reason that a hint can give
        self.zeros = {name: 0.0 for name in priors.points}  # noqa: C420 (mypyc types this better)

    def figures(self, state: State, seat: int) -> Figures:
        """This seat's figures less the other's."""
        raise NotImplementedError

    def worth(self, figures: Figures) -> float:
        points, total = self.points, 0.0
        for name, figure in figures.items():
            if figure:
                total += points[name] * figure
        return total

    def steering(self, state: State, seat: int) -> float:
        """Points for getting on with a long plan. They guide the seat's choices, and say nothing of who will win."""
        return 0.0

    def lead(self, state: State, seat: int) -> float:
        return self.odds(self.worth(self.figures(state, seat)) + self.steering(state, seat))

    def odds(self, points: float) -> float:
        """A huge lead grows ever more slowly, so that it stays below a win and better moves still tell."""
        lead = self.weights.odds_a_point * points
        return lead if abs(lead) <= _HUGE else copysign(_HUGE * (1 + log(abs(lead) / _HUGE)), lead)

    def slant(self, state: State, seat: int) -> float:
        """How much of the lead is only steering."""
        steering = self.steering(state, seat)
        if not steering:
            return 0.0
        points = self.worth(self.figures(state, seat))
        return self.odds(points + steering) - self.odds(points)

    def turns_ahead(self, decision: Decision) -> int:
        """How many turns a playout should see to their end, beginning with this one, to judge such a decision."""
        return 2

    def idle_lead(self, state: State, decision: Decision) -> float:
        """The lead that an action at a quiet window must improve on."""
        return self.lead(state, decision.seat)

    def situation(self, state: State, decision: Decision) -> str:
        """An ability that has done no good is left alone only in the same sort of situation."""
        return ""

    def horizon(self, state: State, decision: Decision, option: Option) -> int:
        """How far to play on before judging an option, whose effect may pass or come late."""
        return SOON

    def pursuits(self, state: State, decision: Decision) -> list[Pursuit]:
        return []

    def doubts(self, state: State, decision: Decision) -> list[Option]:
        """The shortlist for a bot that has time to question its routine."""
        return self.shortlist(state, decision)

    def gist_of(self, state: State, decision: Decision, option: Option) -> frozenset[str]:
        """The words of the text that an option at a window would use, or that asks for a target."""
        raise NotImplementedError

    def cues(self, state: State, decision: Decision, option: Option) -> list[str]:
        """What habit goes by: the words of the text, each with the kind of window or with the side aimed at."""
        if decision.role == TARGET:
            card = int(option.value) if option.verb == "player" else option.card
            if card < 0:
                return []
            holder = card if option.verb == "player" else state.holders[card]
            heading = "at own" if holder == decision.seat else "at enemy"
        elif decision.options[0] is PASS and option is not PASS:
            heading = decision.kind if decision.seat == state.active else decision.kind + " off turn"
        else:
            return []
        return [heading, *[f"{heading}: {word}" for word in sorted(self.gist_of(state, decision, option))]]

    def liking(self, state: State, decision: Decision, option: Option) -> float:
        habits = self.weights.habits
        return sum([habits.get(cue, 0.0) for cue in self.cues(state, decision, option)])

    def is_friendly(self, state: State, decision: Decision) -> bool:
        """Whether the text that asks for a target is usually aimed at one's own side."""
        habits = self.weights.habits
        leaning = habits.get("at own", 0.0) - habits.get("at enemy", 0.0)
        for word in sorted(self.gist_of(state, decision, PASS)):
            leaning += habits.get(f"at own: {word}", 0.0) - habits.get(f"at enemy: {word}", 0.0)
        return leaning > 0

    def initiative(self, state: State, decision: Decision, options: list[Option]) -> Option:
        """What a playout does at a window, among these options. `habit` only ever passes there."""
        best, most = PASS, 0.0
        for option in options:
            liking = self.liking(state, decision, option)
            if liking > most:
                best, most = option, liking
        return best


def aims(own: tuple[str, ...], enemy: tuple[str, ...]) -> Figures:
    """Priors for habits: the words that help their target, and those that harm it. A harm outweighs a help."""
    return {f"at own: {word}": 1.0 for word in own} | {f"at enemy: {word}": 2.0 for word in enemy}


def best_basket(goods: list[tuple[int, float]], means: int) -> float:
    """The most worth that these means can buy, of goods that each have a price and a worth."""
    baskets: dict[int, float] = {0: 0.0}
    for price, worth in goods:
        if worth > 0 and price <= means:
            for spent, had in list(baskets.items()):
                if spent + price <= means and baskets.get(spent + price, -1.0) < had + worth:
                    baskets[spent + price] = had + worth
    return max(baskets.values())
