"""Terrains, and Strategies about them."""

from rulekeeper.games.l5r.kinds import MOVES
from rulekeeper.games.l5r.template import strategy
from rulekeeper.games.l5r.vocabulary.cards import THAT_CARD
from rulekeeper.games.l5r.vocabulary.causes import AN_ACTION
from rulekeeper.games.l5r.vocabulary.effects import Dishonor
from rulekeeper.games.l5r.vocabulary.patterns import After
from rulekeeper.games.l5r.vocabulary.places import HOME, THIS_PROVINCE
from rulekeeper.games.l5r.vocabulary.player_effects import AdditionalAction
from rulekeeper.games.l5r.vocabulary.summoning import Terrain
from rulekeeper.games.l5r.vocabulary.traits import On

CARDS = [
    strategy("Insurmountable Obstacle", "Terrain", focus=1).does(
        On(After(MOVES, origin=THIS_PROVINCE, at=HOME, by=AN_ACTION), Dishonor(THAT_CARD)), Terrain(AdditionalAction())
    ),
]
