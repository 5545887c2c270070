"""Personalities of the Crab Clan."""

from rulekeeper.games.l5r.template import personality

CARDS = [
    personality("Hida Kaoru", "Crab Clan, Hero, Samurai", force=4, chi=2, cost=6, honor=2, needs=0),
    personality("Hiruma Aki", "Crab Clan, Berserker, Samurai", force=5, chi=3, cost=7, honor=1),
]
