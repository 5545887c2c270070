"""What all effects on cards share."""

from __future__ import annotations

from typing import ClassVar

from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.nodes import Names, value_of
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.text import PREVENT, Scope
from rulekeeper.games.l5r.rules.hooks import any_text, would_be_negated
from rulekeeper.games.l5r.rules.zones import departure
from rulekeeper.games.l5r.vocabulary.bases import MAY_CHOOSE, Budget, Cards, Deed
from rulekeeper.games.l5r.vocabulary.cards import Picked, Some, among_of


class OnCards(Deed):
    """An effect on cards, all at once (EFF-2). A new one needs only `apply`."""

    noun: ClassVar[str] = "effect"

    prompt: str = "choose"
    kind: str = ""  # the occurrence that it is, if standing negation can keep it from paying a cost
    feature: str = ""
    any_zone: bool = False  # otherwise it ignores cards that are not in play (ZONE-6)

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        """Returns the cards to which it really happened."""
        raise NotImplementedError

    def possible(self, scope: Scope, card: int) -> bool:
        """Whether it could happen to this card. Only such cards can pay a cost."""
        return True

    def can_be_chosen(self, scope: Scope, card: int) -> bool:
        """Whether `Some` offers this card, where it is no cost."""
        return self.possible(scope, card)

    def _reachable(self, scope: Scope, cards: list[int]) -> list[int]:
        zones = scope.state.zones
        return cards if self.any_zone else [card for card in cards if zones[card] in (terms.PLAY, terms.LANDS)]

    def _subjects(self, scope: Scope) -> list[int]:
        if isinstance(self.cards, Some):
            among = self.cards.among.select(scope)
            able = self._payable(scope, among) if scope.cause.paying else self._able(scope, among)
            return self.cards.choose(scope, able, self.prompt, self)
        return self._reachable(scope, self.cards.select(scope))

    def _able(self, scope: Scope, cards: list[int]) -> list[int]:
        return [card for card in self._reachable(scope, cards) if self.can_be_chosen(scope, card)]

    def _payable(self, scope: Scope, cards: list[int]) -> list[int]:
        able = [card for card in self._reachable(scope, cards) if self.possible(scope, card)]
        if self.kind not in scope.state.heard:
            return able
        return [card for card in able if not self.is_sure_to_fail(scope, card)]

    def is_sure_to_fail(self, scope: Scope, card: int) -> bool:
        state, kind = scope.state, self.kind
        return any_text(state, PREVENT, kind, card) and would_be_negated(
            state, departure(state, kind, card, scope.cause)
        )

    def run(self, scope: Scope) -> bool:
        cards = self._subjects(scope)
        return bool(cards) and bool(self.apply(scope, cards))

    def why_not_pay(self, scope: Scope, budget: Budget) -> Refusal | None:
        some = self.cards if isinstance(self.cards, Some) else None
        named, deed = among_of(self.cards).select(scope), self.kind or self.prompt
        able = self._payable(scope, named)
        if budget.claimed:
            able = [card for card in able if (deed, card) not in budget.claimed]
        # "All" needs at least one (GEN-6), unless the cards were picked and none had to be.
        needed = value_of(some.least, scope) if some else len(named) or int(not isinstance(self.cards, Picked))
        if len(able) < needed:
            return self.unpayable(scope)
        if (len(able) == needed or budget.decisive) and deed != "choose":
            for card in able[:needed]:
                budget.claimed += ((deed, card),)
        return None

    def pay(self, scope: Scope) -> bool:
        cards = self._subjects(scope)
        if isinstance(self.cards, Some):
            enough = len(cards) >= value_of(self.cards.least, scope)
        else:
            enough = len(cards) == len(self.cards.select(scope))
        done = self.apply(scope, cards) if enough and cards else []
        return enough and all(card in done for card in cards)

    def features(self) -> tuple[str, ...]:
        return (self.feature,)

    def within(self, field: str, known: Names) -> Names:
        return known | {MAY_CHOOSE} if field == "cards" else known
