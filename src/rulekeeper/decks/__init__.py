"""Deck files, name matching and card databases."""

from rulekeeper.decks.loading import load_deck

__all__ = ["load_deck"]
