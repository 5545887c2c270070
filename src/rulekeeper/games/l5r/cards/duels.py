"""Strategies with duels or Focus Effects."""

from rulekeeper.core.vocabulary import Do
from rulekeeper.games.l5r.template import strategy
from rulekeeper.games.l5r.vocabulary.abilities import Limited
from rulekeeper.games.l5r.vocabulary.cards import LOSER, PERFORMER, TARGET, WINNER
from rulekeeper.games.l5r.vocabulary.choosing import Performer, Target
from rulekeeper.games.l5r.vocabulary.effects import Destroy, Dishonor
from rulekeeper.games.l5r.vocabulary.fighting import Challenge
from rulekeeper.games.l5r.vocabulary.filters import OPPONENTS, PERSONALITY, UNBOWED, Keyword
from rulekeeper.games.l5r.vocabulary.player_effects import GainHonor
from rulekeeper.games.l5r.vocabulary.players import ControllerOf

CARDS = [
    strategy("Impromptu Duel", "Iaijutsu", focus=3).does(
        Limited(
            Performer(UNBOWED & Keyword("Samurai", "Duelist") & PERSONALITY),
            Target(OPPONENTS & PERSONALITY),
            Challenge(
                PERFORMER,
                TARGET,
                Destroy(LOSER),
                GainHonor(2, ControllerOf(WINNER)),
                refused=Do(Dishonor(TARGET), GainHonor(4)),
            ),
        )
    ),
]
