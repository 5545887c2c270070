"""Regions."""

from rulekeeper.games.l5r.template import created, region
from rulekeeper.games.l5r.vocabulary.abilities import Cost, Limited
from rulekeeper.games.l5r.vocabulary.cards import TARGET
from rulekeeper.games.l5r.vocabulary.choosing import Target
from rulekeeper.games.l5r.vocabulary.filters import PERSONALITY, YOUR
from rulekeeper.games.l5r.vocabulary.player_effects import Pay
from rulekeeper.games.l5r.vocabulary.summoning import Create

CARDS = [
    region("Farmlands", "Singular, Farm").does(
        Limited(Target(YOUR & PERSONALITY), Cost(Pay(2)), Create(created("follower", force=1), onto=TARGET))
    ),
]
