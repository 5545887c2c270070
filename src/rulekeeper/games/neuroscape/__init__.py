"""NeuroScape, for two players, with the Genesis set."""

from rulekeeper.games.neuroscape.ruleset import RULESET

__all__ = ["RULESET"]
