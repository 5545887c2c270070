"""The kinds of node that this game adds to the core's, and the words that fields of many nodes take."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, ClassVar, Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.forms import Choice
from rulekeeper.core.script.nodes import Condition, Effect, Names, Node, Number, Selection
from rulekeeper.games.l5r.model import event_kinds, terms
from rulekeeper.games.l5r.model.events import Occurrence
from rulekeeper.games.l5r.model.text import Ability, Claims, Scope

# Of combined filters, the one with the highest rank supplies the cards that the others sift.
SHORTCUT: Final = 1
ZONE: Final = 2
NAMED: Final = 3

# Names for the checker
IT: Final = "it.card"  # some card is being considered
MAY_CHOOSE: Final = "choice.here"  # a player can be asked

PICKS: Final = {
    "target": "What `Target` picked.",
    "targets": "A name for several targets.",
    "second_target": "A name for what another `Target` picks.",
    "third_target": "And a third.",
    "performer": "What `Performer` picked.",
    "second_performer": "A name for another performer.",
    "chosen": "What `Choose` picked.",
    "second_chosen": "A name for what another `Choose` picks.",
    "third_chosen": "And a third.",
    "group": "A name for cards that `Let` keeps.",
    "second_group": "And another.",
    "found": "What `Search` found.",
    "seen": "What `Look` looked at.",
    "created": "What `Create` made.",
    "winner": "Who won the duel of a `Challenge`.",
    "loser": "Who lost it; both, on a tie.",
    "ranged_target": "What `Ranged` aimed at.",
    "new_battlefield": "What `CreateBattle` made.",
}
PickName = Annotated[str, Choice("pick", PICKS)]
Period = Annotated[str, Choice("period", (terms.TURN, terms.PHASE, terms.THIS_BATTLE, terms.GAME))]
StatName = Annotated[str, Choice("stat", terms.CHANGEABLE_STATS)]
Zone = Annotated[str, Choice("zone", terms.NAMED_ZONES)]
Designator = Annotated[str, Choice("designator", (terms.LIMITED, terms.OPEN, terms.BATTLE))]


class Cards(Selection):
    """A new filter needs only `matches`. It selects among the cards in play unless it has a `pool`."""

    noun: ClassVar[str] = "cards"

    rank: int = 0
    roams: bool = False  # it says where the cards are, which waives BAT-3

    def pool(self, scope: Scope) -> list[int]:
        piles, seat = scope.state.piles, scope.state.active
        return piles[seat][terms.PLAY] + piles[1 - seat][terms.PLAY]

    def keep(self, scope: Scope, cards: list[int]) -> list[int]:
        return [card for card in cards if self.matches(scope, card)]

    def select(self, scope: Scope) -> list[int]:
        return self.pool(scope) if self.rank else self.keep(scope, self.pool(scope))

    def first(self, scope: Scope) -> int:
        cards = self.select(scope)
        return cards[0] if cards else NOTHING

    def includes_home(self) -> bool:
        """As places. Home is no card, so no filter is asked about it."""
        return False

    def within(self, field: str, known: Names) -> Names:
        return known - {MAY_CHOOSE}


class Named(Cards):
    """Particular cards, wherever they are. A new one needs only `pool`."""

    noun: ClassVar[str] = "cards"

    rank: int = NAMED

    def matches(self, scope: Scope, card: int) -> bool:
        return card in self.pool(scope)


class Who(Node):
    noun: ClassVar[str] = "players"

    def seats(self, scope: Scope) -> list[int]:
        """No player, one, or both with the active one first (GEN-3)."""
        raise NotImplementedError

    def seat(self, scope: Scope) -> int:
        seats = self.seats(scope)
        return seats[0] if seats else NOTHING


class By(Node):
    """A filter on what made something happen."""

    noun: ClassVar[str] = "cause"

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        raise NotImplementedError


class Budget:
    """What an action's costs have claimed so far, while it is checked that they can all be paid."""

    def __init__(self) -> None:
        self.gold = 0
        self.claimed: Claims = ()  # by deed, since one card may be bowed and destroyed
        self.decisive = False  # a cost that leaves a choice claims the first cards that would do

    def reserved(self) -> tuple[int, ...]:
        """The cards that must not bow for Gold."""
        return tuple(card for deed, card in self.claimed if deed == event_kinds.BOWS)


class Deed(Effect):
    """An effect of this game. It can also serve as a cost, and may be needed in good faith."""

    noun: ClassVar[str] = "effect"

    is_promised: bool = False  # it has a `why_not_promise` of its own

    def why_not_pay(self, scope: Scope, budget: Budget) -> Refusal | None:
        """Why it could not happen in full as a cost (COST-2)."""
        return None

    def pay(self, scope: Scope) -> bool:
        return self.run(scope)

    def why_not_promise(self, scope: Scope, budget: Budget) -> Refusal | None:
        """Why an action with this effect cannot be announced (ACT-6)."""
        return None

    def afterwards(self) -> tuple[Effect, ...]:
        """The effects that it puts off until an action has resolved."""
        return ()

    def aim_early(self, scope: Scope) -> bool:
        """Pick the target of an effect with the action's others, before costs (ACT-5). Returns whether it has one."""
        return False

    def rehonors(self, scope: Scope) -> list[int]:
        """Whom it is going to rehonor (REH-6)."""
        return []

    def arrivals(self) -> Cards | None:
        """The units that it moves to the current battlefield (BAT-4)."""
        return None

    def own_loss(self) -> int:
        """The fixed amount of Honor that it makes its own player lose."""
        return 0

    def features(self) -> tuple[str, ...]:
        """What other text can tell of it, as words of `inspection.FEATURES`."""
        return ()

    def unpayable(self, scope: Scope) -> Refusal:
        return Refusal("cannot-pay", "COST-2", scope.source, cost=self.phrase())


def is_place(scope: Scope, places: Cards, place: int) -> bool:
    return places.includes_home() if place == terms.HOME else places.matches(scope, place)


def number_for(scope: Scope, card: int, amount: Number) -> int:
    """An amount in which `it` is this card."""
    if isinstance(amount, int):
        return amount
    outer, scope.it = scope.it, card
    number = amount.value(scope)
    scope.it = outer
    return number


def holds_for(scope: Scope, card: int, condition: Condition) -> bool:
    outer, scope.it = scope.it, card
    holds = condition.holds(scope)
    scope.it = outer
    return holds


def run_all(scope: Scope, effects: tuple[Effect, ...]) -> bool:
    """Carry out the effects of one action or trait in written order (EFF-1)."""
    if scope.cause.dishonorable or scope.cause.burdened:
        for effect in effects:
            if isinstance(effect, Deed):
                scope.cause.rehonors += tuple(effect.rehonors(scope))
    happened = False
    for effect in effects:
        if scope.cause.negated:  # what is left of it does not happen
            break
        happened = effect.run(scope) or happened
    return happened


@lru_cache(maxsize=4096)
def is_welcome(effects: tuple[Effect, ...]) -> bool:
    """Whether there are effects, none of which costs their own player Honor or a card."""
    features = {
        one for effect in effects for node in own_nodes(effect) if isinstance(node, Deed) for one in node.features()
    }
    return bool(effects) and features.isdisjoint(("own_honor_loss", "destruction"))


def own_nodes(node: Node) -> list[Node]:
    """A node and those inside it, but not the abilities that it gives."""
    inside = [child for _, child in node.children() if not isinstance(child, Ability)]
    return [node, *[found for child in inside for found in own_nodes(child)]]
