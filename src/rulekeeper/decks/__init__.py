"""Deck files, name matching and card databases.

A reader in `formats` turns text into a `Listing`, knowing no cards. `assembly` matches its lines with the
`catalogue`, and `report` adds what the deck rules say. `database` imports the user's own cards.
"""

from rulekeeper.decks.loading import load_deck

__all__ = ["load_deck"]
