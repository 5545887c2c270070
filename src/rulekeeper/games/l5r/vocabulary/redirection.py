"""What a Reaction needs to know to change an action's target (TGT-3)."""

from __future__ import annotations

from typing import Final

from rulekeeper.games.l5r.vocabulary.cards import THOSE_CARDS
from rulekeeper.games.l5r.vocabulary.selections import Called

OTHER_LEGAL_TARGETS: Final = Called("its other legal targets", THOSE_CARDS)  # for `Before(TARGETED)`
