"""Conditions on the present."""

from __future__ import annotations

from typing import Annotated, ClassVar, Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.script.forms import Choice
from rulekeeper.core.script.nodes import Condition
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.events import Occurrence
from rulekeeper.games.l5r.model.text import REPLACE, Part, Scope
from rulekeeper.games.l5r.model.text_index import text_of
from rulekeeper.games.l5r.rules.actions import COMBAT
from rulekeeper.games.l5r.rules.armies import has_reconnaissance, is_in_unit
from rulekeeper.games.l5r.rules.involvement import may_target
from rulekeeper.games.l5r.rules.limits import is_spent
from rulekeeper.games.l5r.vocabulary.amounts import Family, members
from rulekeeper.games.l5r.vocabulary.bases import By, Cards, Who
from rulekeeper.games.l5r.vocabulary.places import CURRENT_BATTLEFIELD
from rulekeeper.games.l5r.vocabulary.players import YOU

PhaseName = Annotated[str, Choice("phase", terms.PHASES)]


class Same(Condition):
    """One of the first players is among the others, as in `Same(you, defender)`."""

    def __init__(self, who: Who, other: Who) -> None:
        self.who = who
        self.other = other

    def holds(self, scope: Scope) -> bool:
        seats = self.other.seats(scope)
        return any(seat in seats for seat in self.who.seats(scope))


class NoneShare(Condition):
    """No two of these cards have such a thing in common."""

    def __init__(self, family: Family, cards: Cards) -> None:
        self.family = family
        self.cards = cards

    def holds(self, scope: Scope) -> bool:
        had = [one for card in self.cards.select(scope) for one in set(members(scope.state, card, self.family))]
        return len(had) == len(set(had))


class During(Condition):
    """It is that phase of anyone's turn. An Attack Phase lasts from an attack's declaration to its end (TURN-4)."""

    def __init__(self, phase: PhaseName) -> None:
        self.phase = phase

    def holds(self, scope: Scope) -> bool:
        if self.phase == terms.ATTACK:
            return scope.state.attack is not None and not scope.state.attack.created
        return scope.state.phase == self.phase


_MOMENTS: Final = {
    "in_attack": "An attack, or a battle that a card created, is under way.",
    "in_battle": "A battle is being fought.",
    "in_combat": "It is a Combat Segment.",
    "in_duel": "A duel is being fought.",
    "before_first_chance": "The Defender has not had a normal chance to act or pass in this battle.",
}


class Now(Condition):
    bare: ClassVar[bool] = True

    def __init__(self, word: Annotated[str, Choice("moment", _MOMENTS)]) -> None:
        self.word = word

    def holds(self, scope: Scope) -> bool:
        state, word = scope.state, self.word
        if word in ("in_duel", "in_combat"):
            return state.duel is not None if word == "in_duel" else state.step == COMBAT
        if state.attack is None:
            return False
        return word == "in_attack" or (
            state.attack.current != NOTHING if word == "in_battle" else not state.attack.normal_chance
        )


class CauseIs(Condition):
    """This action or trait, or that which caused the occurrence being answered, fits the filter."""

    def __init__(self, which: Annotated[str, Choice("which", ("this", "that"))], by: By) -> None:
        self.which = which
        self.by = by

    def holds(self, scope: Scope) -> bool:
        return self.by.fits(scope, scope.event if self.which == "that" else Occurrence("", scope.cause))

    def needs(self) -> tuple[str, ...]:
        return ("trigger.player",) if self.which == "that" else ()


class HasReconnaissance(Condition):
    """The player has Reconnaissance at such a battlefield (KEY-3), or a Recon action of his has targeted it."""

    def __init__(self, who: Who = YOU, at: Cards = CURRENT_BATTLEFIELD) -> None:
        self.who = who
        self.at = at

    def holds(self, scope: Scope) -> bool:
        state, seats = scope.state, self.who.seats(scope)
        return any(has_reconnaissance(state, seat, place) for place in self.at.select(scope) for seat in seats)


class PayingFor(Condition):
    """The Gold is being paid for such a card, or with `action` for an action from one, perhaps going `onto` a card."""

    def __init__(self, cards: Cards, *, action: bool = False, onto: Cards | None = None) -> None:
        self.onto = onto
        self.cards = cards
        self.action = action

    def holds(self, scope: Scope) -> bool:
        payment = scope.event
        if payment.card == NOTHING or not self.cards.matches(scope, payment.card):
            return False
        state, cause, card = scope.state, payment.cause, payment.card
        if self.onto is not None and (cause.onto == NOTHING or not self.onto.matches(scope, cause.onto)):
            return False
        acting = cause.paying or state.zones[card] == terms.PLAY or state.faces[card].type == terms.STRATEGY
        return self.action == (acting and cause.source == card)

    def needs(self) -> tuple[str, ...]:
        return (PAYING,)


class Unused(Condition):
    """This card's Reactions, or its replacements, that work once in a period have not been used in it."""

    def __init__(self, text: Annotated[str, Choice("limited", ("reaction", "replacement"))]) -> None:
        self.text = text

    def holds(self, scope: Scope) -> bool:
        state, card = scope.state, scope.source
        text = text_of(state, card)
        parts: list[Part] = [one for one in text.traits if one.role == REPLACE and self.text == "replacement"]
        parts += [one for one in text.abilities if terms.REACTION in one.designators and self.text == "reaction"]
        return not any(is_spent(state, card, part, part.limit) for part in parts)


PAYING: Final = "payment.gold"


class StillLegal(Condition):
    """One of the cards would still be a legal target for the action that is being answered."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def holds(self, scope: Scope) -> bool:
        state, cause = scope.state, scope.event.cause
        cards = [card for card in self.cards.select(scope) if may_target(state, cause, card)]
        away = [card for card in cards if is_in_unit(state, card) and state.pieces[card].at != state.battlefield()]
        barred = away if cause.designator == terms.BATTLE else []  # BAT-3
        if not cause.aimed:
            return len(cards) > len(barred)
        aims = [(among, own) for among, own in cause.aimed if isinstance(among, Cards)]
        return any(
            among.matches(own, one) and (among.roams or one not in barred) for among, own in aims for one in cards
        )

    def needs(self) -> tuple[str, ...]:
        return ("trigger.player",)


class UnderWay(Condition):
    """Such an action has been announced and has not ended."""

    def __init__(self, by: By) -> None:
        self.by = by

    def holds(self, scope: Scope) -> bool:
        return any(self.by.fits(scope, Occurrence("", cause)) for cause in scope.state.actions)
