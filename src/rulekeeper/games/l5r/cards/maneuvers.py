"""Battle Strategies that move units."""

from rulekeeper.games.l5r.template import strategy
from rulekeeper.games.l5r.vocabulary.abilities import Battle
from rulekeeper.games.l5r.vocabulary.cards import PERFORMER, UnitOf
from rulekeeper.games.l5r.vocabulary.choosing import TargetPerformer
from rulekeeper.games.l5r.vocabulary.effects import Move, Straighten
from rulekeeper.games.l5r.vocabulary.filters import SAMURAI
from rulekeeper.games.l5r.vocabulary.places import AT_HOME, THIS_BATTLEFIELD

CARDS = [
    strategy("Unwavering Assault", focus=1, cost=2).does(
        Battle(
            TargetPerformer(SAMURAI & AT_HOME),
            Straighten(UnitOf(PERFORMER)),
            Move(PERFORMER, THIS_BATTLEFIELD),
            absent=True,
        )
    ),
]
