"""Personalities of the Crane Clan."""

from rulekeeper.games.l5r.template import personality

CARDS = [
    personality("Doji Ayano", "Crane Clan, Courtier, Samurai", force=2, chi=4, cost=6, honor=4, needs=10),
    personality("Kakita Hideo", "Crane Clan, Duelist, Samurai", force=1, chi=3, cost=4, honor=3, needs=0),
]
