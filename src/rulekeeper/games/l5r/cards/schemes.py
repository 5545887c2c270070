"""Limited and Open Strategies."""

from rulekeeper.games.l5r.kinds import BATTLE_ENDS, MOVES
from rulekeeper.games.l5r.template import strategy
from rulekeeper.games.l5r.vocabulary.abilities import Limited
from rulekeeper.games.l5r.vocabulary.cards import PERFORMER, TARGET
from rulekeeper.games.l5r.vocabulary.choosing import Target, TargetPerformer
from rulekeeper.games.l5r.vocabulary.durations import END_OF_ATTACK
from rulekeeper.games.l5r.vocabulary.fighting import NEW_BATTLEFIELD, Assign, CreateBattle
from rulekeeper.games.l5r.vocabulary.filters import OPPONENTS, PERSONALITY, UNBOWED
from rulekeeper.games.l5r.vocabulary.lasting import Lasting, Next
from rulekeeper.games.l5r.vocabulary.patterns import After, When
from rulekeeper.games.l5r.vocabulary.player_effects import LoseHonor
from rulekeeper.games.l5r.vocabulary.traits import WillNot

CARDS = [
    strategy("Ambush", focus=2).does(
        Limited(
            TargetPerformer(UNBOWED & PERSONALITY),
            Target(OPPONENTS & PERSONALITY),
            CreateBattle(),
            Assign(PERFORMER | TARGET),
            Lasting(WillNot(When(MOVES, ~(PERFORMER | TARGET), at=NEW_BATTLEFIELD)), until=END_OF_ATTACK),
            Next(After(BATTLE_ENDS, at=NEW_BATTLEFIELD), LoseHonor(5)),
        )
    ),
    strategy("Focus", focus=5),
]
