"""Finds a deck by its built-in name."""

from __future__ import annotations

import os

from rulekeeper import games
from rulekeeper.core.cards import Deck
from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message


def load_deck(source: str | os.PathLike[str]) -> Deck:
    for ruleset in map(games.ruleset, games.NAMES):
        if str(source).lower() in ruleset.deck_names:
            return ruleset.deck(str(source).lower())
    raise InputError(Message("file-missing"), Place(str(source)))
