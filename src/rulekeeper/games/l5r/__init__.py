"""Legend of the Five Rings, the classic collectible card game, in its Samurai and Celestial Editions."""

from rulekeeper.games.l5r.ruleset import RULESET

__all__ = ["RULESET"]
