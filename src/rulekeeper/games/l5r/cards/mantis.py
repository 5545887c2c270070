"""Personalities of the Mantis Clan."""

from rulekeeper.games.l5r.template import personality
from rulekeeper.games.l5r.vocabulary.abilities import Battle, Cost
from rulekeeper.games.l5r.vocabulary.cards import SELF
from rulekeeper.games.l5r.vocabulary.effects import Bow
from rulekeeper.games.l5r.vocabulary.fighting import Ranged

CARDS = [
    personality("Moshi Amika", "Mantis Clan, Daimyo, Shugenja", force=1, chi=3, cost=6, honor=1).does(
        Battle(Cost(Bow(SELF)), Ranged(4))
    ),
    personality("Yoritomo Eriko", "Mantis Clan, Naval, Magistrate, Samurai", force=4, chi=3, cost=5, honor=2, needs=4),
    personality("Yoritomo Saburo", "Mantis Clan, Naval, Samurai, Scout", force=3, chi=2, cost=5, honor=1),
]
