"""Personalities of the Dragon Clan."""

from rulekeeper.games.l5r.template import personality

CARDS = [
    personality("Kitsuki Taiko", "Dragon Clan, Magistrate, Samurai", force=3, chi=4, cost=6, honor=4, needs=8),
    personality("Mirumoto Ichizo", "Dragon Clan, Duelist, Samurai", force=2, chi=3, cost=5, honor=3, needs=5),
]
