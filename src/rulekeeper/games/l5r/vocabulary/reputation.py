"""What text asks about Family Honor and disgrace, beyond gaining, losing and dishonoring."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from rulekeeper.core.decisions import NOTHING
from rulekeeper.games.l5r import terms
from rulekeeper.games.l5r.kinds import DISHONORED, RESOLVES
from rulekeeper.games.l5r.occurrences import Occurrence
from rulekeeper.games.l5r.rules.honor import gain_honor, lose_honor
from rulekeeper.games.l5r.rules.stats import leader
from rulekeeper.games.l5r.terms import HONOR_REQUIREMENT, PLAY
from rulekeeper.games.l5r.text import Scope
from rulekeeper.games.l5r.vocabulary.cards import Cards
from rulekeeper.games.l5r.vocabulary.causes import OPPONENTS_ACTION, THAT_ACTION, By
from rulekeeper.games.l5r.vocabulary.deeds import Deed, walk
from rulekeeper.games.l5r.vocabulary.filters import IN_PLAY, OPPONENTS, PERSONALITY
from rulekeeper.games.l5r.vocabulary.patterns import After, Causing, Those, When
from rulekeeper.games.l5r.vocabulary.player_effects import LoseHonor
from rulekeeper.games.l5r.vocabulary.players import EACH_PLAYER, YOU, Who


@dataclass(frozen=True)
class ResetHonor(Deed):
    """Setting Family Honor is a gain or a loss of the difference, as setting a stat is a bonus or penalty."""

    who: Who

    def run(self, scope: Scope) -> bool:
        state, seat = scope.state, self.who.seat(scope)
        excess = state.honor[seat] - state.honor_at_turn_start[seat]
        change = lose_honor if excess > 0 else gain_honor
        return change(state, seat, abs(excess), scope.cause) > 0

    def describe(self) -> str:
        return f"set {self.who.whose()} Family Honor to what it was when the turn began"


class CostsHonor(Cards):
    """Cards whose text makes their own player lose Honor."""

    def matches(self, scope: Scope, card: int) -> bool:
        nodes = [node for part in scope.state.faces[card].rules.parts for node in walk(part)]
        return any(isinstance(node, LoseHonor) and node.who in (YOU, EACH_PLAYER) for node in nodes)

    def words(self) -> str:
        return "with an Honor loss for its player"


class NoRequirement(Cards):
    """The printed dash, which is lower than any Honor Requirement."""

    def matches(self, scope: Scope, card: int) -> bool:
        return HONOR_REQUIREMENT not in scope.state.faces[card].stats

    def words(self) -> str:
        return "with no Honor Requirement"


class PerformedInDisgrace(By):
    """A Personality whose dishonor is one of its costs does not count."""

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        state, cause = scope.state, event.cause
        if cause.performers:
            return any(card in cause.dishonorable for card in cause.performers)
        performers = list(cause.intended)  # the action is only being checked
        if cause.source != NOTHING and state.zones[cause.source] == PLAY:
            follower = state.faces[cause.source].type == terms.FOLLOWER
            performers.append(cause.source if follower else leader(state, cause.source))
        return any(state.pieces[card].dishonorable for card in performers)

    def words(self) -> str:
        return "performed by a Personality who was dishonorable when it was announced"


COSTS_HONOR: Final = CostsHonor()
NO_REQUIREMENT: Final = NoRequirement()
PERFORMED_IN_DISGRACE: Final = PerformedInDisgrace()

# The other player's action has dishonored his own Personalities: the trigger, and who they are.
AFTER_SELF_DISHONOR: Final = After(RESOLVES, by=OPPONENTS_ACTION & Causing(When(DISHONORED, OPPONENTS & PERSONALITY)))
SELF_DISHONORED: Final = Those(When(DISHONORED, OPPONENTS & PERSONALITY, by=THAT_ACTION)) & IN_PLAY
