"""Ranged Attacks, and attacks and battles that cards create."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.choices import confirm
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Message, Refusal
from rulekeeper.core.script.nodes import Condition, Names, Number
from rulekeeper.games.l5r.model import event_kinds, terms
from rulekeeper.games.l5r.model.text import Part, Scope
from rulekeeper.games.l5r.rules.attacks import add_attack, add_battlefield, assign, create_battlefield
from rulekeeper.games.l5r.rules.battles import end_combat
from rulekeeper.games.l5r.rules.hooks import permits
from rulekeeper.games.l5r.rules.lasting import left_behind
from rulekeeper.games.l5r.rules.ranged import aim, choose_ranged_target, ranged_targets, shoot
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.vocabulary.bases import IT, MAY_CHOOSE, Budget, Cards, Deed, Who, holds_for, number_for
from rulekeeper.games.l5r.vocabulary.cards import Picked
from rulekeeper.games.l5r.vocabulary.effects.lasting import not_traits, traits_of
from rulekeeper.games.l5r.vocabulary.effects.on_cards import OnCards
from rulekeeper.games.l5r.vocabulary.players import YOU
from rulekeeper.games.l5r.vocabulary.triggers import outside_events

NEW_BATTLEFIELD: Final = Picked("new_battlefield")


class Ranged(Deed):
    """A Ranged Attack (BAT-12), which has happened if it destroyed its `ranged_target`. In its numbers `it` is that.

    The target must fit `only`. It may be one of `past_followers` despite his Followers, or one of `reaching` outside
    the enemy army. The strength is compared with `against` in place of Force; if `provided` is given, only when that
    holds and you so choose. With `melee` it is a Melee Attack, which text about Ranged Attacks ignores (WORD-2).
    With `irreducible` its strength will not be reduced.
    """

    is_promised: bool = True

    def __init__(
        self,
        strength: Number,
        *,
        only: Cards | None = None,
        past_followers: Cards | None = None,
        reaching: Cards | None = None,
        against: Number | None = None,
        provided: Condition | None = None,
        melee: bool = False,
        irreducible: bool = False,
    ) -> None:
        self.irreducible = irreducible
        self.strength = strength
        self.only = only
        self.past_followers = past_followers
        self.reaching = reaching
        self.against = against
        self.provided = provided
        self.melee = melee

    def targets(self, scope: Scope) -> list[int]:
        exposed = [] if self.past_followers is None else self.past_followers.select(scope)
        afar = [] if self.reaching is None else self.reaching.select(scope)
        cards = ranged_targets(scope.state, scope.controller, scope.cause, exposed, afar, self.melee)
        return cards if self.only is None else self.only.keep(scope, cards)

    def why_not_promise(self, scope: Scope, budget: Budget) -> Refusal | None:
        return None if self.targets(scope) else Refusal("no-target", "BAT-12 ACT-6", scope.source)

    def _compared(self, scope: Scope, card: int) -> int | None:
        if self.against is None:
            return None
        other = number_for(scope, card, self.against)
        if self.provided is None:
            return other
        if not holds_for(scope, card, self.provided) or other == stat(scope.state, card, terms.FORCE):
            return None
        return other if confirm(scope.state, scope.controller, "compare", card, other) else None

    def aim_early(self, scope: Scope) -> bool:
        self._aim(scope)
        scope.aimed = self
        return True

    def _aim(self, scope: Scope) -> None:
        state, cause = scope.state, scope.cause
        scope.bind("ranged_target", ())
        aiming = aim(state, scope.controller, cause, self.melee)
        card = NOTHING if aiming.stopped else choose_ranged_target(state, scope.controller, cause, self.targets(scope))
        scope.bind("ranged_target", () if card == NOTHING else (card,))
        scope.aiming_bonus = aiming.amount

    def run(self, scope: Scope) -> bool:
        if scope.aimed is not self:
            self._aim(scope)
        scope.aimed = None
        if not scope.bound["ranged_target"]:
            return False
        card = scope.bound["ranged_target"][0]
        firm = self.irreducible or permits(
            scope.state, event_kinds.KEEPS_STRENGTH, NOTHING, scope.controller, scope.cause
        )
        bonus = max(0, scope.aiming_bonus) if firm else scope.aiming_bonus
        strength, against = number_for(scope, card, self.strength) + bonus, self._compared(scope, card)
        return shoot(scope.state, card, strength, scope.cause, against, self.melee, firm)

    def features(self) -> tuple[str, ...]:
        return () if self.melee else ("ranged_attack",)

    def within(self, field: str, known: Names) -> Names:
        return known | {IT} if field in ("strength", "against", "provided") else known

    def after(self, known: Names, picked: Names) -> Names:
        return known | {"ranged_target"}


class CreateBattle(Deed):
    """A player will attack at `new_battlefield` once this action has ended (BAT-11). Follow it with `Assign`.

    It is at no province, unless `at` names one of the other player's. With `in_this_attack` it is one more battlefield
    of the attack under way, and units can move there.
    """

    def __init__(self, leader: Who = YOU, *, at: Cards | None = None, in_this_attack: bool = False) -> None:
        self.in_this_attack = in_this_attack
        self.leader = leader
        self.at = at

    def run(self, scope: Scope) -> bool:
        state, seat = scope.state, self.leader.seat(scope)
        province = NOTHING if self.at is None else self.at.first(scope)
        scope.bind("new_battlefield", ())
        if self.in_this_attack:
            scope.bind("new_battlefield", add_battlefield(state))
            return state.attack is not None
        if seat == NOTHING or (self.at is not None and province not in state.piles[1 - seat][terms.LANDS]):
            return False
        scope.bind("new_battlefield", create_battlefield(state, seat, province).battlefields)
        return True

    def after(self, known: Names, picked: Names) -> Names:
        return known | {"new_battlefield"}


class Assign(OnCards):
    """Assign Personalities to a battlefield, bowed or not."""

    def __init__(self, cards: Cards, to: Cards = NEW_BATTLEFIELD) -> None:
        super().__init__(cards)
        self.to = to

    def apply(self, scope: Scope, cards: list[int]) -> list[int]:
        battlefield = self.to.first(scope)
        return [] if battlefield == NOTHING else assign(scope.state, cards, battlefield, scope.cause)

    def within(self, field: str, known: Names) -> Names:
        return known | {MAY_CHOOSE}


class AdditionalAttack(Deed):
    """A player declares another Attack Phase once the current step is over. The traits last while it does.

    With `at`, only those provinces get battlefields.
    """

    def __init__(self, *traits: Part, who: Who = YOU, at: Cards | None = None) -> None:
        self.at = at
        self.traits = traits
        self.who = who
        self.texts = traits_of(traits)

    def run(self, scope: Scope) -> bool:
        seat = self.who.seat(scope)
        if seat != NOTHING:
            lasting = tuple([left_behind(scope, trait, terms.ATTACK_END) for trait in self.texts])
            add_attack(scope.state, seat, lasting, () if self.at is None else tuple(self.at.select(scope)))
        return seat != NOTHING

    def within(self, field: str, known: Names) -> Names:
        return outside_events(known) if field == "traits" else known

    def flaw(self) -> Message | None:
        return not_traits(self.traits)


class EndCombat(Deed):
    """The Combat Segment ends once this action has."""

    def run(self, scope: Scope) -> bool:
        return end_combat(scope.state)
