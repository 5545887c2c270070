"""Effects that bring cards into play, or create them there (REC-5, TOK-2)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, ClassVar, Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Message, Refusal
from rulekeeper.core.script.forms import Choice
from rulekeeper.core.script.nodes import NO_LIMIT, Names, Number, value_of
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.template import Template, created, created_like
from rulekeeper.games.l5r.model.text import Part, Scope
from rulekeeper.games.l5r.rules.buying import Purchase, buy, create, why_not_buy
from rulekeeper.games.l5r.rules.dynasty import overlay
from rulekeeper.games.l5r.rules.entering import enter_play, why_not_control
from rulekeeper.games.l5r.rules.foresight import why_not_buy_after
from rulekeeper.games.l5r.rules.stats import clans
from rulekeeper.games.l5r.vocabulary.bases import IT, MAY_CHOOSE, Budget, Cards, Deed, Who, number_for
from rulekeeper.games.l5r.vocabulary.cards import Some, among_of
from rulekeeper.games.l5r.vocabulary.effects.on_cards import OnCards
from rulekeeper.games.l5r.vocabulary.filters import bad_keywords
from rulekeeper.games.l5r.vocabulary.places import HOME
from rulekeeper.games.l5r.vocabulary.players import YOU, is_you

_OWN_RULES: Final = {terms.RING: "CARD-12", terms.STRATEGY: "BAT-14"}
MAX_CREATED: Final = 20  # by one effect


class Bring(OnCards):
    """Bring cards into play, paying `less` Gold, none if `free`, and with `waiving` no other cost either.

    An attachment needs a Personality, and a Region a province, to go `onto`. A Personality may go `at` a battlefield.
    `any_honor` ignores Honor Requirements, and `unrestricted` also Loyal and text that keeps the card out of play.
    """

    any_zone: bool = True
    is_promised: bool = True

    def __init__(
        self,
        cards: Cards,
        *,
        onto: Cards | None = None,
        at: Cards = HOME,
        less: Number = 0,
        free: bool = False,
        waiving: bool = False,
        any_honor: bool = False,
        unrestricted: bool = False,
        bowed: bool = False,
        who: Who = YOU,
    ) -> None:
        super().__init__(cards)
        self.onto = onto
        self.at = at
        self.less = less
        self.free = free
        self.waiving = waiving
        self.any_honor = any_honor
        self.unrestricted = unrestricted
        self.bowed = bowed
        self.who = who

    def _purchase(self, scope: Scope, card: int) -> Purchase:
        less = NO_LIMIT if self.free or self.waiving else number_for(scope, card, self.less)
        bearer = NOTHING if self.onto is None else self.onto.first(scope)
        purchase = Purchase(self.who.seat(scope), card, scope.cause, less, bearer)
        purchase.at = self.at.first(scope)
        purchase.any_honor = self.any_honor or self.unrestricted
        scope.cause.any_honor, scope.cause.unrestricted = purchase.any_honor, self.unrestricted
        scope.cause.waiving = self.waiving
        purchase.bowed = self.bowed
        return purchase

    def possible(self, scope: Scope, card: int) -> bool:
        return self.who.seat(scope) != NOTHING and why_not_buy(scope.state, self._purchase(scope, card)) is None

    def why_not_promise(self, scope: Scope, budget: Budget) -> Refusal | None:
        """What is found or picked only while the action resolves is not promised."""
        some = self.cards if isinstance(self.cards, Some) else None
        if (some is not None and some.least == 0) or (self.onto is not None and self.onto.first(scope) == NOTHING):
            return None
        if not is_you(self.who):
            return None
        refusal = None if some is None else Refusal("cannot-choose", "ACT-6", scope.source, need=self.phrase())
        for card in among_of(self.cards).select(scope):
            purchase = self._purchase(scope, card)
            purchase.reserved = budget.reserved()
            refusal = why_not_buy(scope.state, purchase, budget.gold)
            refusal = refusal or why_not_buy_after(scope.state, purchase, budget.claimed)
            if refusal is None:
                break
        return refusal

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        able = self.who.seat(scope) != NOTHING
        return [card for card in cards if able and buy(scope.state, self._purchase(scope, card))]

    def features(self) -> tuple[str, ...]:
        return ("recruiting",)

    def within(self, field: str, known: Names) -> Names:
        return known | {IT} if field == "less" else super().within(field, known)


class PutIntoPlay(OnCards):
    """For cards with no costs, such as Rings, Terrains and Events. Only a Ring's own text earns it (VIC-4)."""

    any_zone: bool = True

    def __init__(self, cards: Cards, *, at: Cards = HOME, who: Who = YOU) -> None:
        super().__init__(cards)
        self.at = at
        self.who = who

    def possible(self, scope: Scope, card: int) -> bool:
        return scope.state.zones[card] != terms.PLAY

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        seat = self.who.seat(scope)
        return [card for card in cards if seat != NOTHING and self._enter(scope, card, seat)]

    def _enter(self, scope: Scope, card: int, seat: int) -> bool:
        state, earned = scope.state, card == scope.source
        cite = _OWN_RULES.get(state.faces[card].type, "REC-5") if earned else "REC-5"
        return enter_play(state, card, seat, scope.cause, cite, at=self.at.first(scope), earned=earned)


CreatedType = Annotated[
    str,
    Choice("created-type", (terms.PERSONALITY, terms.FOLLOWER, terms.ITEM, terms.SPELL, terms.HOLDING, terms.STRATEGY)),
]


class Creating(Deed):
    noun: ClassVar[str] = "effect"

    def __init__(self, onto: Cards | None, at: Cards, count: Number, who: Who, bowed: bool = False) -> None:
        self.bowed = bowed
        self.onto = onto
        self.at = at
        self.count = count
        self.who = who

    def face(self, scope: Scope, seat: int) -> Template | None:
        raise NotImplementedError

    def run(self, scope: Scope) -> bool:
        state, made, seat = scope.state, [], self.who.seat(scope)
        bearers = [NOTHING] if self.onto is None else self.onto.select(scope)
        for bearer in (bearers * max(0, min(MAX_CREATED, value_of(self.count, scope)))) if seat != NOTHING else []:
            if (face := self.face(scope, seat)) is not None:
                card = create(state, face, seat, scope.cause, bearer, self.at.first(scope), self.bowed)
                made += [] if card == NOTHING else [card]
        scope.bind("created", tuple(made))
        return bool(made)

    def within(self, field: str, known: Names) -> Names:
        return frozenset() if field == "text" else known | {MAY_CHOOSE} if field == "onto" else known

    def after(self, known: Names, picked: Names) -> Names:
        return known | picked | {"created"}


class Create(Creating):
    """Create `count` cards, on each card of `onto` if they are attachments. They become `created` (TOK-2).

    With `own_clan` they have their player's Clan alignment. `text` is their traits and abilities.
    """

    def __init__(
        self,
        type: CreatedType,
        keywords: Sequence[str] = (),
        *,
        force: Number = 0,
        chi: Number = 0,
        personal_honor: Number = 0,
        gold_cost: Number = 0,
        gold: Number = 0,
        text: Sequence[Part] = (),
        own_clan: bool = False,
        onto: Cards | None = None,
        at: Cards = HOME,
        count: Number = 1,
        who: Who = YOU,
        bowed: bool = False,
    ) -> None:
        super().__init__(onto, at, count, who, bowed)
        self.type = type
        self.keywords = tuple(keywords)
        self.force = force
        self.chi = chi
        self.personal_honor = personal_honor
        self.gold_cost = gold_cost
        self.gold = gold
        self.text = tuple(text)
        self.own_clan = own_clan

    def face(self, scope: Scope, seat: int) -> Template | None:
        own = tuple(clans(scope.state, scope.state.strongholds[seat])) if self.own_clan else ()
        figures = [
            value_of(one, scope) for one in (self.force, self.chi, self.personal_honor, self.gold_cost, self.gold)
        ]
        return created(self.type, self.keywords, own, tuple(figures), self.text)

    def features(self) -> tuple[str, ...]:
        return (f"creating_{self.type}",)

    def flaw(self) -> Message | None:
        if (self.type in terms.ATTACHMENT_TYPES) != (self.onto is not None):
            return Message("script-needs-bearer")
        return bad_keywords(self.keywords)


class CreateCopy(Creating):
    """Create a card with all that is printed on another, but for its title and Unique. It becomes `created`."""

    def __init__(self, model: Cards, *, onto: Cards | None = None, at: Cards = HOME, who: Who = YOU) -> None:
        super().__init__(onto, at, 1, who)
        self.model = model

    def face(self, scope: Scope, seat: int) -> Template | None:
        card = self.model.first(scope)
        return None if card == NOTHING else created_like(scope.state.faces[card])


class CreateDouble(Creating):
    """Create a Personality with another's base Force, Chi, Personal Honor and keywords. He becomes `created`."""

    def __init__(self, model: Cards) -> None:
        super().__init__(None, HOME, 1, YOU)
        self.model = model

    def face(self, scope: Scope, seat: int) -> Template | None:
        card = self.model.first(scope)
        if card == NOTHING:
            return None
        model = scope.state.faces[card]
        force, chi, honor = [model.stats.get(name, 0) for name in (terms.FORCE, terms.CHI, terms.PERSONAL_HONOR)]
        return created(terms.PERSONALITY, (), tuple(sorted(model.keywords)), (force, chi, honor, 0, 0), ())

    def features(self) -> tuple[str, ...]:
        return (f"creating_{terms.PERSONALITY}",)


class Overlay(Deed):
    """A Personality who is out of play overlays one in play, at no cost and whatever their titles (REC-9)."""

    def __init__(self, cards: Cards, onto: Cards) -> None:
        self.cards = cards
        self.onto = onto

    def run(self, scope: Scope) -> bool:
        state, card, old = scope.state, self.cards.first(scope), self.onto.first(scope)
        if NOTHING in (card, old) or not state.faces[card].type == state.faces[old].type == terms.PERSONALITY:
            return False
        return why_not_control(state, state.holders[old], card, old) is None and overlay(state, card, old, scope.cause)

    def within(self, field: str, known: Names) -> Names:
        return known | {MAY_CHOOSE}
