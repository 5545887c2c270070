"""Picking targets, performers, other cards, players and numbers. At the head of an ability these are required."""

from __future__ import annotations

from typing import ClassVar, Final

from rulekeeper.core.engine import decisions
from rulekeeper.core.engine.choices import pick, show
from rulekeeper.core.engine.decisions import DONE, NOTHING, Decision, Option
from rulekeeper.core.messages import Message, Refusal
from rulekeeper.core.script.nodes import Asking, Condition, Names, Number, value_of
from rulekeeper.games.l5r.model import event_kinds, terms
from rulekeeper.games.l5r.model.text import FORBID, Scope
from rulekeeper.games.l5r.rules.armies import is_in_unit
from rulekeeper.games.l5r.rules.hooks import any_text, permits
from rulekeeper.games.l5r.rules.involvement import (
    anyone_may_perform,
    perform,
    target,
    target_chooser,
    target_player,
    targetable,
    why_not_perform,
)
from rulekeeper.games.l5r.vocabulary.amounts import NumberName
from rulekeeper.games.l5r.vocabulary.bases import Cards, Deed, PickName, Who
from rulekeeper.games.l5r.vocabulary.cards import AllOf, Picked, bad_range
from rulekeeper.games.l5r.vocabulary.conditions import NoneShare
from rulekeeper.games.l5r.vocabulary.filters import ControlledBy
from rulekeeper.games.l5r.vocabulary.players import EACH_PLAYER, YOU

# Checking a pick stops after this many tries, so that no script can make it take for ever.
MAX_TRIES: Final = 4000


class Pick(Deed):
    """A constraint that the rest of the constraints may depend on (ACT-6, TGT-2)."""

    noun: ClassVar[str] = "effect"

    def can_meet(self, scope: Scope, rest: Condition) -> bool:
        raise NotImplementedError

    def choose(self, scope: Scope, rest: Condition | None) -> bool:
        """Returns whether enough was picked."""
        raise NotImplementedError

    def unmet(self) -> Refusal:
        return Refusal("cannot-choose", "ACT-6 TGT-2", need=self.phrase())

    def run(self, scope: Scope) -> bool:
        return self.choose(scope, None)


class Choose(Pick):
    """Pick one card, or from `least` to `most`, without targeting, and keep them under `ref`.

    While they are picked one by one, `ref` holds those so far. `together` is a condition on the whole pick.
    """

    kind: str = "choose"
    role: str = decisions.CHOICE

    def __init__(
        self,
        among: Cards,
        ref: PickName = "chosen",
        *,
        least: Number = 1,
        most: Number | None = None,
        chooser: Who = YOU,
        together: Condition | None = None,
    ) -> None:
        self.among = among
        self.ref = ref
        self.least = least
        self.most = most
        self.chooser = chooser
        self.together = together
        self.limit = least if most is None else most
        self.single = least == 1 and self.limit == 1 and together is None

    def candidates(self, scope: Scope) -> list[int]:
        return self.among.select(scope)

    def _left(self, scope: Scope, picked: list[int]) -> list[int]:
        if not picked and self.ref not in scope.bound:
            return self.candidates(scope)
        scope.bind(self.ref, tuple(picked))
        return [card for card in self.candidates(scope) if card not in picked]

    def can_meet(self, scope: Scope, rest: Condition) -> bool:
        return self._can_finish(scope, [], rest, NOTHING)

    def _can_finish(self, scope: Scope, picked: list[int], rest: Condition | None, after: int) -> bool:
        """Whether the pick can be completed so that the rest of the action's constraints can be met."""
        if self._is_dead_end(scope, picked):
            return False
        scope.tries += 1
        if scope.tries > MAX_TRIES:
            return False
        if self.single and not picked:
            return bool(self._viable(scope, self._left(scope, picked), rest, 1))
        if self._suffices(scope, picked):
            finished = rest is None or rest.holds(scope)
            if finished or picked:  # trying every larger pick would take too long; `together` is for that
                return finished
        if len(picked) >= value_of(self.limit, scope):
            return False
        for card in self._left(scope, picked):
            if card > after and self._can_finish(scope, [*picked, card], rest, card):
                return True
        return False

    def _is_dead_end(self, scope: Scope, picked: list[int]) -> bool:
        """Two cards that share what none may share spoil every larger pick too."""
        together = self.together
        if len(picked) < 2 or not isinstance(together, NoneShare) or not isinstance(together.cards, Picked):
            return False
        scope.bind(self.ref, tuple(picked))
        return not together.holds(scope)

    def _viable(self, scope: Scope, cards: list[int], rest: Condition | None, enough: int) -> list[int]:
        """The single cards with which the rest can be met. If the rest never looks at the pick, one try tells."""
        if rest is None:
            return cards
        viable: list[int] = []
        for card in cards:
            scope.unread += (self.ref,)
            self.consider(scope, (card,))
            holds = rest.holds(scope)
            if scope.mark_read(self.ref) and not self.always_matters(scope):
                return cards if holds else []
            if holds:
                viable.append(card)
                if len(viable) == enough:
                    break
        return viable

    def always_matters(self, scope: Scope) -> bool:
        return False

    def _suffices(self, scope: Scope, picked: list[int]) -> bool:
        if len(picked) < value_of(self.least, scope):
            return False
        self.consider(scope, tuple(picked))
        return self.together is None or self.together.holds(scope)

    def consider(self, scope: Scope, picked: tuple[int, ...]) -> None:
        scope.bind(self.ref, picked)

    def _options(self, scope: Scope, picked: list[int], left: list[int], rest: Condition | None) -> list[int]:
        scope.tries = 0
        if self.single:
            return self._viable(scope, left, rest, len(left))
        if rest is None and self.together is None:
            return left
        return [card for card in left if self._can_finish(scope, [*picked, card], rest, NOTHING)]

    def choose(self, scope: Scope, rest: Condition | None) -> bool:
        picked: list[int] = []
        legal: list[int] = []
        state, seat = scope.state, NOTHING
        while len(picked) < value_of(self.limit, scope):
            left = self._left(scope, picked)
            legal = legal or left
            left = self._options(scope, picked, left, rest)
            if not left and not picked and legal and rest is not None and not self.can_meet(scope, rest):
                return self.choose(scope, None)  # interference has spoilt the rest; the action goes on until it fails
            if seat == NOTHING and left:
                seat = self.deciding_seat(scope)
            if seat == NOTHING or not left:
                break
            if seat != self.chooser.seat(scope):
                show(state, left, 1 << seat)  # whoever takes over the choice sees what there is to choose
            optional = self._suffices(scope, picked) and (bool(picked) or rest is None or rest.holds(scope))
            nth, text = 0 if self.limit == 1 else len(picked) + 1, Asking(scope, self)
            option = pick(
                state,
                seat,
                self.kind,
                left,
                scope.source,
                optional=optional,
                role=self.role,
                cite="TGT-1",
                n=nth,
                text=text,
            )
            if option is DONE:
                break
            picked.append(option.card)
        enough = len(picked) >= value_of(self.least, scope)
        scope.bind(self.ref, tuple(picked))
        scope.bind(self.ref, tuple(self.commit(scope, picked, legal) if picked else ()))
        return enough

    def deciding_seat(self, scope: Scope) -> int:
        return self.chooser.seat(scope)

    def commit(self, scope: Scope, picked: list[int], legal: list[int]) -> list[int]:
        return picked

    def run(self, scope: Scope) -> bool:
        self.choose(scope, None)
        return bool(scope.bound[self.ref])

    def within(self, field: str, known: Names) -> Names:
        return known | {self.ref} if field == "together" or (field == "among" and self.limit != 1) else known

    def after(self, known: Names, picked: Names) -> Names:
        return known | {self.ref}

    def flaw(self) -> Message | None:
        return bad_range(self.least, self.most)


def _within_reach(scope: Scope, cards: list[int], pick: Choose) -> list[int]:
    """A Battle action reaches only units at the current battlefield (BAT-3), and its own arrivals (BAT-4)."""
    cause, state = scope.cause, scope.state
    if cause.designator != terms.BATTLE or pick.among.roams or (here := state.battlefield()) == NOTHING:
        return cards
    arriving = cause.ability is not None and pick.ref in cause.ability.arriving
    performing = isinstance(pick, Performer) and event_kinds.ACTS_REMOTELY in state.heard
    return [
        card
        for card in cards
        if state.pieces[card].at == here
        or state.zones[card] != terms.PLAY
        or not is_in_unit(state, card)
        or (arriving and state.holders[card] == scope.controller)
        or (performing and permits(state, event_kinds.ACTS_REMOTELY, card, scope.controller, cause))
    ]


class Target(Choose):
    """Like `Choose`, but the cards are targeted (TGT-1). In a Battle action they must be at the battlefield."""

    kind: str = "target"
    role: str = decisions.TARGET

    def __init__(
        self,
        among: Cards,
        ref: PickName = "target",
        *,
        least: Number = 1,
        most: Number | None = None,
        chooser: Who = YOU,
        together: Condition | None = None,
    ) -> None:
        super().__init__(among, ref, least=least, most=most, chooser=chooser, together=together)

    def candidates(self, scope: Scope) -> list[int]:
        return targetable(scope.state, scope.cause, _within_reach(scope, self.among.select(scope), self))

    def deciding_seat(self, scope: Scope) -> int:
        seat = self.chooser.seat(scope)
        return target_chooser(scope.state, scope.cause, seat) if seat == scope.controller else seat

    def commit(self, scope: Scope, picked: list[int], legal: list[int]) -> list[int]:
        scope.cause.aimed += ((self.among, scope),)
        return target(scope.state, scope.cause, picked, legal)


class Performer(Choose):
    """Your own cards, which perform the action (ACT-8). With `targeted` they are targets too, as before 2010."""

    kind: str = "performer"

    def __init__(
        self,
        among: Cards,
        ref: PickName = "performer",
        *,
        least: Number = 1,
        most: Number | None = None,
        together: Condition | None = None,
        targeted: bool = False,
    ) -> None:
        super().__init__(among, ref, least=least, most=most, together=together)
        self.targeted = targeted
        self.own = AllOf(ControlledBy(YOU), among)

    def candidates(self, scope: Scope) -> list[int]:
        state, cause, cards = scope.state, scope.cause, self.own.select(scope)
        if cause.must_perform and self.ref == "performer" and not scope.bound.get(self.ref):
            cards = [card for card in cards if card in cause.must_perform]
        cards = _within_reach(scope, cards, self)
        if cards and not anyone_may_perform(state, cause):
            cards = [card for card in cards if why_not_perform(state, cause, card) is None]
        return targetable(state, cause, cards) if self.targeted else cards

    def always_matters(self, scope: Scope) -> bool:
        """Text may forbid a target according to who performs."""
        return any_text(scope.state, FORBID, event_kinds.TARGETED)

    def consider(self, scope: Scope, picked: tuple[int, ...]) -> None:
        scope.cause.intended = picked
        scope.bind(self.ref, picked)

    def commit(self, scope: Scope, picked: list[int], legal: list[int]) -> list[int]:
        if self.targeted:
            picked = target(scope.state, scope.cause, picked, legal)
        for card in picked:
            perform(scope.state, scope.cause, card)
        return picked


class NotedPick(Pick):
    """One of a few values, kept among the scope's notes."""

    noun: ClassVar[str] = "effect"

    name: str = ""

    def values(self, scope: Scope) -> list[int]:
        raise NotImplementedError

    def viable(self, scope: Scope, rest: Condition | None) -> list[int]:
        notes, viable = scope.notes, []
        for value in self.values(scope):
            scope.tries += 1
            scope.remember(self.name, value)
            if rest is None or (scope.tries <= MAX_TRIES and rest.holds(scope)):
                viable.append(value)
        scope.notes = notes
        return viable

    def can_meet(self, scope: Scope, rest: Condition) -> bool:
        return bool(self.viable(scope, rest))

    def after(self, known: Names, picked: Names) -> Names:
        return known | {self.name}


class ChoosePlayer(NotedPick):
    """Pick a player, who becomes `chosen_player`, or if `targeted` is true `target_player`."""

    def __init__(self, among: Who = EACH_PLAYER, *, targeted: bool = False) -> None:
        self.among = among
        self.targeted = targeted
        self.name = "target_player" if targeted else "chosen_player"

    def values(self, scope: Scope) -> list[int]:
        return self.among.seats(scope)

    def choose(self, scope: Scope, rest: Condition | None) -> bool:
        state, seat, seats = scope.state, scope.controller, self.viable(scope, rest) or self.values(scope)
        if self.targeted:
            seat = target_chooser(state, scope.cause, seat)
        kind, role = ("target", decisions.TARGET) if self.targeted else ("choose-player", decisions.CHOICE)
        option = pick(state, seat, kind, [], scope.source, players=seats, role=role, text=Asking(scope, self))
        if option is DONE:
            return False
        scope.remember(self.name, int(option.value))
        if self.targeted:
            target_player(state, scope.cause, int(option.value), scope.source)
        return True


class ChooseNumber(NotedPick):
    """Pick a number from `least` to `most`, but at most 30 above `least`. As a constraint, one that can be paid."""

    def __init__(self, least: Number, most: Number, name: NumberName = "x", *, chooser: Who = YOU) -> None:
        self.least = least
        self.most = most
        self.name = name
        self.chooser = chooser

    def values(self, scope: Scope) -> list[int]:
        least = value_of(self.least, scope)
        return list(range(least, min(least + 30, value_of(self.most, scope)) + 1))

    def choose(self, scope: Scope, rest: Condition | None) -> bool:
        numbers, seat = self.viable(scope, rest), self.chooser.seat(scope)
        if not numbers or seat == NOTHING:
            return False
        options = [Option("number", value=number) for number in numbers]
        chosen = scope.state.ask(
            Decision(seat, "choose-number", decisions.CHOICE, options, None, scope.source, text=Asking(scope, self))
        )
        scope.remember(self.name, chosen.value)
        return True
