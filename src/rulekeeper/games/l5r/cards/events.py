"""Events and Celestials."""

from rulekeeper.core.vocabulary import If
from rulekeeper.games.l5r.template import event
from rulekeeper.games.l5r.vocabulary.conditions import Exists
from rulekeeper.games.l5r.vocabulary.filters import RING, ControlledBy
from rulekeeper.games.l5r.vocabulary.flow import ForPlayers
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor
from rulekeeper.games.l5r.vocabulary.players import EACH_PLAYER, THE_PLAYER
from rulekeeper.games.l5r.vocabulary.traits import Resolves

CARDS = [
    event("Wisdom of the Keepers", "Unique").does(
        Resolves(ForPlayers(EACH_PLAYER, If(Exists(ControlledBy(THE_PLAYER) & RING), GainHonor(5, THE_PLAYER))))
    ),
]
