"""Gifts, dilemmas and stolen choices, and the finer questions about an action that schemes turn on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from rulekeeper.core.choices import pick_mode
from rulekeeper.core.decisions import NOTHING
from rulekeeper.games.l5r import terms
from rulekeeper.games.l5r.occurrences import Occurrence
from rulekeeper.games.l5r.rules.zones import send
from rulekeeper.games.l5r.terms import HAND, PLAY
from rulekeeper.games.l5r.text import Scope
from rulekeeper.games.l5r.vocabulary.cards import Cards
from rulekeeper.games.l5r.vocabulary.causes import By
from rulekeeper.games.l5r.vocabulary.deeds import Budget, Deed, OnCards
from rulekeeper.games.l5r.vocabulary.english import possessive
from rulekeeper.games.l5r.vocabulary.flow import TheyPick
from rulekeeper.games.l5r.vocabulary.patterns import Those, past
from rulekeeper.games.l5r.vocabulary.players import Who


class HandOver(OnCards):
    """Put cards into a player's hand, whoever owns them."""

    any_zone = True

    def __init__(self, cards: Cards, who: Who) -> None:
        super().__init__(cards)
        self.who = who
        self.verb = f"put {{}} into {who.whose()} hand"

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        return send(scope.state, cards, HAND, scope.cause, seat=self.who.seat(scope))


class Dilemma(TheyPick):
    """A player picks one of several effects, and cannot escape by picking one that is impossible."""

    def run(self, scope: Scope) -> bool:
        texts = [
            "" if isinstance(effect, Deed) and effect.why_not_pay(scope, Budget()) else effect.describe()
            for effect in self.effects
        ]
        seat = self.who.seat(scope)
        return any(texts) and self.effects[pick_mode(scope.state, seat, "mode", texts, scope.source)].run(scope)


class SeizeChoice(Deed):
    """For `Before(CHOOSES_TARGETS)`."""

    def run(self, scope: Scope) -> bool:
        scope.event.player = scope.controller
        return True

    def describe(self) -> str:
        return "you choose those targets instead"


class Latest(Those):
    """The card of the last such occurrence."""

    def pool(self, scope: Scope) -> list[int]:
        return [event.card for event in past(scope, self.pattern, self.period)[-1:] if event.card != NOTHING]

    def words(self) -> str:
        return f"the last card for which, this {self.period}, {self.pattern.describe()}"


@dataclass(frozen=True)
class AtLocationOf(By):
    """For a card's leaving: it was where this one is now."""

    cards: Cards

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        state = scope.state
        return any(
            state.zones[card] == PLAY
            and state.pieces[card].at == event.origin
            and (event.origin != terms.HOME or state.controller(card) == event.player)
            for card in self.cards.select(scope)
        )

    def words(self) -> str:
        return f"at {possessive(self.cards.describe())} location"


class PrintedOnItsCard(By):
    def fits(self, scope: Scope, event: Occurrence) -> bool:
        cause = event.cause
        return cause.source != NOTHING and cause.ability in scope.state.faces[cause.source].rules.abilities

    def words(self) -> str:
        return "printed on its card"


PRINTED_ON_ITS_CARD: Final = PrintedOnItsCard()
