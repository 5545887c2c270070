"""The nodes that cards are made of. Each runs against a `Scope` and describes itself in English."""
