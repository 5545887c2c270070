"""Personalities of the Phoenix Clan."""

from rulekeeper.games.l5r.template import personality

CARDS = [
    personality("Isawa Kyoko", "Phoenix Clan, Air, Shugenja", force=1, chi=2, cost=4, honor=3, needs=6),
    personality("Isawa Takesi", "Phoenix Clan, Fire, Shugenja", force=2, chi=2, cost=5, honor=1, needs=0),
]
