"""Effects that change a card's stats, tokens, keywords or text."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Final

from rulekeeper.core.engine.choices import confirm, pick_mode, pick_word
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Message
from rulekeeper.core.script.checking import looping
from rulekeeper.core.script.flow import too_few
from rulekeeper.core.script.forms import Between, Choice
from rulekeeper.core.script.logic import sign
from rulekeeper.core.script.nodes import NO_LIMIT, Amount, Asking, Names, Number, value_of
from rulekeeper.games.l5r.model import event_kinds, terms
from rulekeeper.games.l5r.model.events import Occurrence
from rulekeeper.games.l5r.model.pieces import Token
from rulekeeper.games.l5r.model.text import Part, Scope, Text
from rulekeeper.games.l5r.model.text_index import text_of
from rulekeeper.games.l5r.rules import changes
from rulekeeper.games.l5r.rules.hooks import forbids
from rulekeeper.games.l5r.rules.lasting import end_effects_of, suspend_effects
from rulekeeper.games.l5r.rules.stats import keywords, stat
from rulekeeper.games.l5r.vocabulary.bases import IT, MAY_CHOOSE, By, Cards, Deed, StatName, number_for
from rulekeeper.games.l5r.vocabulary.durations import END_OF_TURN, Duration
from rulekeeper.games.l5r.vocabulary.effects.on_cards import OnCards
from rulekeeper.games.l5r.vocabulary.filters import bad_keywords

_HOWS: Final = {
    "add": "A bonus, or a penalty if the number is negative.",
    "subtract": "A penalty of that size, if it is above 0.",
    "set": "The stat becomes this (STAT-4).",
    "raise_to": "It becomes this, if it is lower.",
    "reduce_to": "It becomes this, if it is higher.",
}


class Modify(OnCards):
    """A change to a stat of cards in any zone, or of provinces. In the amount, `it` is each card.

    With `to`, a bonus or penalty does not take the stat past that number.
    """

    any_zone: bool = True

    def __init__(
        self,
        cards: Cards,
        stat: StatName,
        amount: Number,
        how: Annotated[str, Choice("change", _HOWS)] = "add",
        *,
        until: Duration = END_OF_TURN,
        to: int | None = None,
    ) -> None:
        super().__init__(cards)
        self.stat = stat
        self.amount = amount
        self.how = how
        self.until = until
        self.to = to

    def _change(self, scope: Scope, card: int) -> int:
        state, how, number = scope.state, self.how, number_for(scope, card, self.amount)
        if how in ("add", "subtract"):
            change = number if how == "add" else -max(0, number)
            if self.to is None:
                return change
            room = self.to - stat(state, card, self.stat)
            return min(0, max(change, room)) if change < 0 else max(0, min(change, room))
        if how != "set" and sign(stat(state, card, self.stat), number) != (-1 if how == "raise_to" else 1):
            return 0
        return changes.amount_to_set(state, card, self.stat, number)

    def possible(self, scope: Scope, card: int) -> bool:
        return stat(scope.state, card, self.stat) + self._change(scope, card) >= 0  # COST-2

    def can_be_chosen(self, scope: Scope, card: int) -> bool:
        return True

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        amounts = [(card, self._change(scope, card)) for card in cards]
        return changes.modify(scope.state, amounts, self.stat, scope.cause, self.until.expiry(scope))

    def within(self, field: str, known: Names) -> Names:
        return looping(known, IT) if field == "amount" else super().within(field, known)


Figure = Annotated[int, Between(-20, 20)]
MAX_TOKENS: Final = 50  # given by one effect


class GiveToken(OnCards):
    """Give each card or province tokens, with a name, figures, or both (TOK-1)."""

    def __init__(
        self,
        cards: Cards,
        name: str = "",
        *,
        force: Figure | Amount = 0,
        chi: Figure = 0,
        personal_honor: Figure = 0,
        strength: Figure = 0,
        gold_cost: Figure = 0,
        count: Number = 1,
    ) -> None:
        self.gold_cost = gold_cost
        super().__init__(cards)
        self.name = name
        self.force = force
        self.chi = chi
        self.personal_honor = personal_honor
        self.strength = strength
        self.count = count

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        count = min(MAX_TOKENS, value_of(self.count, scope))
        token = Token(
            self.name, value_of(self.force, scope), self.chi, self.personal_honor, self.strength, self.gold_cost
        )
        return changes.add_tokens(scope.state, cards, token, count, scope.cause)

    def flaw(self) -> Message | None:
        is_something = any((self.name, self.force, self.chi, self.personal_honor, self.strength, self.gold_cost))
        return None if is_something else Message("script-no-effect")


class RemoveTokens(OnCards):
    """Remove tokens of a name, or of any: all of them, or `count` of them. A cost needs that many."""

    def __init__(self, cards: Cards, name: str = "", count: Number | None = None) -> None:
        super().__init__(cards)
        self.name = name
        self.count = count

    def _wanted(self, scope: Scope) -> int:
        return NO_LIMIT if self.count is None else value_of(self.count, scope)

    def possible(self, scope: Scope, card: int) -> bool:
        held = sum(self.name in ("", token.name) for token in scope.state.pieces[card].tokens)
        return held >= (1 if self.count is None else self._wanted(scope))

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        return [
            card for card in cards if changes.remove_tokens(scope.state, card, self._picked(scope, card), scope.cause)
        ]

    def _picked(self, scope: Scope, card: int) -> list[Token]:
        held, most = (
            [token for token in scope.state.pieces[card].tokens if self.name in ("", token.name)],
            self._wanted(scope),
        )
        if most >= len(held):
            return held
        return [_take_token(scope, held) for _ in range(most)]


def _is_affected(scope: Scope, card: int) -> bool:
    """A change of text is no occurrence that could be negated, so immunity is asked about instead."""
    state, cause = scope.state, scope.cause
    return cause.paying or forbids(state, event_kinds.AFFECTED, card, state.controller(card), cause) is None


class Give(OnCards):
    """Give cards keywords, traits or abilities. In the new text, `self` is the card that gets it."""

    any_zone: bool = True

    def __init__(self, cards: Cards, *gifts: str | Part, until: Duration = END_OF_TURN) -> None:
        super().__init__(cards)
        self.gifts = gifts
        self.until = until
        self.texts = Text(tuple([gift for gift in gifts if isinstance(gift, Part)])).parts

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        state, expiry = scope.state, self.until.expiry(scope)
        cards = [card for card in cards if _is_affected(scope, card)]
        for card in cards:
            for gift in self.gifts:
                if isinstance(gift, str):
                    changes.change_keyword(state, card, gift, True, scope.cause, expiry)
            for part in self.texts:
                changes.gain_text(state, card, part, scope.cause, expiry)
        state.settle()
        return cards

    def within(self, field: str, known: Names) -> Names:
        return frozenset() if field == "gifts" else super().within(field, known)

    def flaw(self) -> Message | None:
        return bad_keywords([gift for gift in self.gifts if isinstance(gift, str)]) or too_few(self.gifts, 1)


_LOSSES: Final = {
    "all_abilities": "All its abilities.",
    "printed_abilities": "Its base abilities.",
    "all_traits": "All its traits.",
    "one_ability": "One ability of your choice.",
    "one_paragraph": "One printed ability or trait of your choice.",
    "one_keyword": "One keyword of your choice.",
    "named_keyword": "The keyword that `NameKeyword` named.",
}


class Remove(OnCards):
    """Cards lose keywords, given in quotes, or text."""

    any_zone: bool = True

    def __init__(
        self, cards: Cards, *losses: Annotated[str, Choice("loss", _LOSSES)] | str, until: Duration = END_OF_TURN
    ) -> None:
        super().__init__(cards)
        self.losses = losses
        self.until = until

    def possible(self, scope: Scope, card: int) -> bool:
        return self.losses != ("one_ability",) or bool(text_of(scope.state, card).abilities)

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        able = [card for card in cards if self.possible(scope, card) and _is_affected(scope, card)]
        for card in able:
            for loss in self.losses:
                self._take(scope, card, loss)
        scope.state.settle()
        return able

    def _take(self, scope: Scope, card: int, loss: str) -> None:
        state, cause, expiry = scope.state, scope.cause, self.until.expiry(scope)
        text = text_of(state, card)
        if loss == "all_abilities":
            changes.lose_text(state, card, None, cause, expiry)
        elif loss in ("all_traits", "printed_abilities"):
            for part in text.traits if loss == "all_traits" else state.faces[card].rules.abilities:
                changes.lose_text(state, card, part, cause, expiry)
        elif loss == "one_ability":
            if modes := [ability.phrase() for ability in text.abilities]:
                lost = text.abilities[pick_mode(state, scope.controller, "lost-ability", modes, card)]
                changes.lose_text(state, card, lost, cause, expiry)
        elif loss == "one_paragraph":
            if printed := [one for one in state.faces[card].rules.paragraphs if set(one.members()) & set(text.parts)]:
                chosen = pick_mode(state, scope.controller, "lost-ability", [one.phrase() for one in printed], card)
                for member in printed[chosen].members():
                    changes.lose_text(state, card, member, cause, expiry)
        elif loss == "one_keyword":
            if words := keywords(state, card):
                word = pick_word(state, scope.controller, "name-keyword", words, scope.source)
                changes.change_keyword(state, card, word, False, cause, expiry)
        elif word := str(scope.notes.get("of_named_keyword", "")) if loss == "named_keyword" else loss:
            changes.change_keyword(state, card, word, False, cause, expiry)

    def needs(self) -> tuple[str, ...]:
        return ("of_named_keyword",) if "named_keyword" in self.losses else ()

    def flaw(self) -> Message | None:
        return bad_keywords([loss for loss in self.losses if loss not in _LOSSES]) or too_few(self.losses, 1)


class Cleanse(OnCards):
    """Negate the current effects on cards from such causes, for the turn (PRV-3). Physical changes stay."""

    def __init__(self, cards: Cards, by: By) -> None:
        super().__init__(cards)
        self.by = by

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        state = scope.state
        causes = [one.cause for card in cards for one in state.pieces[card].changes]
        causes += [one.cause for one in state.lasting if one.cause is not None]
        fitting = [cause for cause in causes if self.by.fits(scope, Occurrence(event_kinds.KEEPS_CHANGES, cause))]
        for card in cards:
            suspend_effects(scope, card, fitting, self.phrase())
        state.settle()
        return cards


class EndEffects(OnCards):
    """End the lasting and delayed effects that came from each card, and the changes that it made to others."""

    any_zone: bool = True

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        end_effects_of(scope.state, cards)
        return cards


class TransferToken(Deed):
    """Transfer one token of a name, with its figures, from a card to another (TOK-1)."""

    def __init__(self, source: Cards, to: Cards, name: str = "") -> None:
        self.source = source
        self.to = to
        self.name = name

    def run(self, scope: Scope) -> bool:
        state, source, card = scope.state, self.source.first(scope), self.to.first(scope)
        tokens = () if NOTHING in (source, card) else state.pieces[source].tokens
        held = [token for token in tokens if self.name in ("", token.name)]
        if not held or source == card or state.zones[card] not in (terms.PLAY, terms.LANDS):
            return False
        token = _take_token(scope, held)
        changes.remove_tokens(state, source, [token], scope.cause)
        return bool(changes.add_tokens(state, [card], token, 1, scope.cause))

    def within(self, field: str, known: Names) -> Names:
        return known | {MAY_CHOOSE}


class TransferTokens(Deed):
    """Transfer any number of tokens of your choice from one card to another, all at once (EFF-2)."""

    def __init__(self, source: Cards, to: Cards) -> None:
        self.source = source
        self.to = to
        self.one = TransferToken(source, to)

    def run(self, scope: Scope) -> bool:
        state, source, card = scope.state, self.source.first(scope), self.to.first(scope)
        if NOTHING in (source, card) or source == card or state.zones[card] not in (terms.PLAY, terms.LANDS):
            return False
        held, taken = list(state.pieces[source].tokens), list[Token]()
        while held and confirm(state, scope.controller, "accept", scope.source, text=Asking(scope, self.one)):
            taken.append(_take_token(scope, held))
        changes.remove_tokens(state, source, taken, scope.cause)
        # Chi bonuses arrive first, so that he dies only of the total.
        for token, count in sorted(Counter(taken).items(), key=lambda pair: -pair[0].chi):
            changes.add_tokens(state, [card], token, count, scope.cause)
        return bool(taken)


def _take_token(scope: Scope, held: list[Token]) -> Token:
    """The player picks one out of the list, where they differ."""
    kinds = {token.words(): token for token in held}
    token = kinds[pick_word(scope.state, scope.controller, "token", list(kinds), scope.source)]
    held.remove(token)
    return token
