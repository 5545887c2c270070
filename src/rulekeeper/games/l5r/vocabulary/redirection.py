"""What a Reaction needs to know to change an action's target (TGT-3)."""

from __future__ import annotations

from typing import Final

from rulekeeper.games.l5r.text import Scope
from rulekeeper.games.l5r.vocabulary.cards import Named


class LegalTargets(Named):
    """For `Before(TARGETED)`."""

    def pool(self, scope: Scope) -> list[int]:
        return list(scope.event.cards)

    def words(self) -> str:
        return "its other legal targets"


OTHER_LEGAL_TARGETS: Final = LegalTargets()
