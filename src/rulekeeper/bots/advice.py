"""A bot's move, or its hints, in a game that is played a choice at a time."""

from __future__ import annotations

from dataclasses import dataclass

from rulekeeper.bots.roster import make_bot
from rulekeeper.bots.search import DEFAULT_ITERATIONS, SearchBot
from rulekeeper.bots.trained import Weighing
from rulekeeper.bots.trials import Deadline, Plan, Trial
from rulekeeper.core.engine.chance import Chance, seeded
from rulekeeper.core.engine.decisions import PASS, Decision
from rulekeeper.core.errors import IllegalMove
from rulekeeper.core.messages import Message
from rulekeeper.play.match import Match

_TELLING = 0.3  # points


@dataclass(frozen=True)
class Hint:
    key: str
    estimate: float  # the chance to win after this option, from 0 to 1
    reason: str  # the id of a message

    def explanation(self) -> list[Message]:
        """The chance is told in steps of five, and never as a certainty."""
        return [Message(self.reason), Message("hint-chance", percent=min(95, max(5, 5 * round(20 * self.estimate))))]


def bot_choice(name: str, match: Match, seconds: float | None = None) -> str:
    """The key of the option that a built-in bot takes at the open decision."""
    decision = _open(match)
    bot = make_bot(name, match.setup.ruleset, _chance(match), seconds)
    return match.keys()[bot.choose(decision, match.sampler()) if len(decision.options) > 1 else 0]


def hints(match: Match, seconds: float | None = None, most: int = 3) -> list[Hint]:
    """What `search` thinks best for the seat that must choose, best first."""
    decision, keys = _open(match), match.keys()
    bot = SearchBot(match.setup.ruleset.judgement(), _chance(match), Deadline(seconds), DEFAULT_ITERATIONS)
    weighing = bot.weigh(decision, match.sampler(), max(2, most))
    found = bot.race(weighing, match.sampler(), max(2, most))
    plans = [estimate.plan for estimate in found]
    return [Hint(keys[one.plan.index], one.chance(), _reason(weighing, one.plan, plans)) for one in found[:most]]


def _reason(weighing: Weighing, plan: Plan, plans: list[Plan]) -> str:
    """What an option does most for: an action, beside passing, and any other beside its nearest rival."""
    judgement, decision = weighing.judgement, weighing.decision
    others = [other for other in plans if other is not plan]
    if decision.options[plan.index] is PASS or not others:
        return "hint-wait" if others and plan is plans[0] else "hint-plain"
    rival = weighing.first if decision.options[0] is PASS else others[0]
    gains = dict.fromkeys(judgement.topics, 0.0)
    for one, sign in ((plan, 1), (rival, -1)):
        trial = Trial(
            judgement, decision.seat, Plan(one.index, one.moves, plan.horizon, aim=one.aim), Deadline(), weighing.known
        )
        state = trial.run(weighing.world)
        if state.result is not None:
            if state.result.winner == (decision.seat if one is plan else 1 - decision.seat):
                return "hint-wins" if one is plan else "hint-saves"
            return "hint-plain"
        figures = judgement.figures(state, decision.seat)
        for topic, names in judgement.topics.items():
            gains[topic] += sign * judgement.worth({name: figures[name] for name in names})
    topic = max(gains, key=gains.__getitem__)
    return f"hint-{topic}" if gains[topic] > _TELLING else "hint-plain"


def _open(match: Match) -> Decision:
    if match.moment.decision is None:
        raise IllegalMove(Message("game-is-over"))
    return match.moment.decision


def _chance(match: Match) -> Chance:
    return seeded("bot", match.setup.seed, len(match.choices))
