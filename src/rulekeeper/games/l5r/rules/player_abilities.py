"""The abilities that every player has (PLA-1 to PLA-7). An offer's verb is the ability's name."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.choices import pick
from rulekeeper.core.engine.decisions import NOTHING, TARGET
from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.nodes import NO_LIMIT
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.pieces import Opening
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import (
    ATTACHMENT_TYPES,
    BATTLE,
    DISCARD,
    FOCUS,
    FORCE,
    HAND,
    HOME,
    LIMITED,
    OPEN,
    PERSONAL_HONOR,
    PERSONALITY,
    PLAY,
    REACTION,
    THIS_BATTLE,
)
from rulekeeper.games.l5r.model.text import AFTER, BEFORE, Ability, Offer, Scope
from rulekeeper.games.l5r.rules.actions import action_price, salvageable
from rulekeeper.games.l5r.rules.armies import army, army_cards, move
from rulekeeper.games.l5r.rules.attachments import begin_attaching
from rulekeeper.games.l5r.rules.bowing import bow, can_bow_as_cost
from rulekeeper.games.l5r.rules.buying import Purchase, why_not_buy
from rulekeeper.games.l5r.rules.changes import modify
from rulekeeper.games.l5r.rules.entering import enter_play
from rulekeeper.games.l5r.rules.favor import can_pay_with_favor, discard_favor, sparing_cards, take_favor
from rulekeeper.games.l5r.rules.gold import pay_gold
from rulekeeper.games.l5r.rules.hooks import adjusted, permits, standings
from rulekeeper.games.l5r.rules.involvement import may_target, perform, target, target_chooser, why_not_perform
from rulekeeper.games.l5r.rules.seppuku import answer_loss, why_not_seppuku
from rulekeeper.games.l5r.rules.stats import has_keyword, stat
from rulekeeper.games.l5r.rules.zones import draw, send

_NOBODY: Final = [NOTHING]
_PICKED: Final = "picked"


class PlayerAbility(Ability):
    """The scope's source is the card that the player names in announcing it, if any."""

    rulebook = True

    def subjects(self, state: State, seat: int) -> list[int]:
        """The cards that it is worth offering with now."""
        raise NotImplementedError

    def offer(self, seat: int, card: int = NOTHING) -> Offer:
        return Offer(self.name, card, "", self, seat)

    def pay(self, scope: Scope) -> bool:
        return pay_gold(scope.state, scope.controller, action_price(scope), NOTHING, scope.cause)


def _why_not_own_personality(scope: Scope, cite: str) -> Refusal | None:
    state, card = scope.state, scope.source
    if state.faces[card].type != PERSONALITY or state.zones[card] != PLAY or state.holders[card] != scope.controller:
        return Refusal("not-own-personality", cite, card)
    return None


def _discard_from_hand(scope: Scope) -> bool:
    state, seat = scope.state, scope.controller
    card = pick(state, seat, "discard", state.piles[seat][HAND].copy(), scope.source).card
    scope.bind(_PICKED, (card,))
    return card != NOTHING and bool(send(state, [card], DISCARD, scope.cause, "COST-1"))


class Equip(PlayerAbility):
    name = "equip"
    cite = "PLA-1"
    designators: tuple[str, ...] = (LIMITED,)
    timings: tuple[str, ...] = (LIMITED, OPEN, BATTLE)  # cards can give it the other two
    limit = NO_LIMIT
    names_performer = True

    def subjects(self, state: State, seat: int) -> list[int]:
        traits = state.board().traits
        limited = state.attack is None and seat == state.active
        if not limited and event_kinds.EQUIPS_IN_BATTLE not in traits and event_kinds.EQUIPS_OPENLY not in traits:
            return []
        cards = state.piles[seat][HAND] + salvageable(state, seat, equipping=True)
        return [card for card in cards if state.faces[card].type in ATTACHMENT_TYPES]

    def _bearers(self, scope: Scope) -> list[int]:
        state, seat = scope.state, scope.controller
        own, others = state.board().personalities[seat], state.board().personalities[1 - seat]
        return own + others if permits(state, event_kinds.JOINS_ANYONE, scope.source, seat) else own

    def why_not_with(self, scope: Scope, bearer: int) -> Refusal | None:
        state, card, seat, cause = scope.state, scope.source, scope.controller, scope.cause
        if bearer not in self._bearers(scope):
            return Refusal("not-own-personality", "ATT-1", bearer)
        if cause.designator != LIMITED:
            permission = event_kinds.EQUIPS_IN_BATTLE if cause.designator == BATTLE else event_kinds.EQUIPS_OPENLY
            if not permits(state, permission, card, seat, cause, bearer):
                return Refusal("wrong-time", "PLA-1 ACT-1", card, designator=LIMITED)
            if cause.designator == BATTLE and state.pieces[bearer].at != state.battlefield():
                return Refusal("not-at-battlefield", "BAT-3", bearer)
        if cause.must_perform and bearer not in cause.must_perform:
            return Refusal("not-this-action", "ACT-9", card)
        return why_not_buy(state, Purchase(seat, card, cause, 0, bearer)) or why_not_perform(state, cause, bearer)

    def why_not(self, scope: Scope) -> Refusal | None:
        state, card = scope.state, scope.source
        is_held = state.zones[card] == HAND and state.holders[card] == scope.controller
        if not is_held and card not in salvageable(state, scope.controller, equipping=True):
            return Refusal("wrong-zone", "ATT-1", card)
        first: Refusal | None = None
        for bearer in self._bearers(scope):
            refusal = self.why_not_with(scope, bearer)
            if refusal is None:
                return None
            first = first or refusal
            if refusal.reason == "gold" and not standings(state, event_kinds.PRICE, card) and not _gold_depends(scope):
                return refusal  # no other bearer would make it cheaper
        return first or Refusal("no-bearer", "ATT-1", card)

    def prepare(self, scope: Scope) -> bool:
        state, seat = scope.state, scope.controller
        bearers = [card for card in self._bearers(scope) if self.why_not_with(scope, card) is None]
        bearer = pick(state, seat, "bearer", bearers, scope.source, role=TARGET, cite="ATT-2").card
        if bearer != NOTHING:
            scope.bind(_PICKED, (bearer,))
            scope.cause.onto = bearer
        if bearer != NOTHING and state.holders[bearer] == seat:
            perform(state, scope.cause, bearer)
        return bearer != NOTHING

    def pay(self, scope: Scope) -> bool:
        purchase = Purchase(scope.controller, scope.source, scope.cause, 0, scope.bound[_PICKED][0])
        if not begin_attaching(scope.state, scope.source, purchase.bearer, scope.cause):
            return False
        gold = purchase.price(scope.state) + action_price(scope)
        return pay_gold(scope.state, scope.controller, gold, scope.source, scope.cause)

    def resolve(self, scope: Scope) -> None:
        bearer = scope.bound[_PICKED][0]
        enter_play(scope.state, scope.source, scope.state.holders[bearer], scope.cause, "ATT-1", bearer=bearer)


def _outranks(state: State, seat: int) -> bool:
    kind, other = event_kinds.LOBBYING_HONOR, 1 - seat
    return adjusted(state, kind, state.honor[seat], NOTHING, seat) > adjusted(
        state, kind, state.honor[other], NOTHING, other
    )


class Lobby(PlayerAbility):
    name = "lobby"
    cite = "PLA-2"
    designators: tuple[str, ...] = (LIMITED,)
    timings: tuple[str, ...] = (LIMITED, OPEN)  # cards can give it the second
    keywords: tuple[str, ...] = ("Political",)

    def _is_timely(self, state: State, seat: int, card: int) -> bool:
        return seat == state.active or permits(state, event_kinds.LOBBIES_OPENLY, card, seat)

    def subjects(self, state: State, seat: int) -> list[int]:
        if seat != state.active and event_kinds.LOBBIES_OPENLY not in state.heard:
            return []
        if not _outranks(state, seat) or state.favor == seat:
            return []
        own = state.board().personalities[seat]
        return [card for card in own if not state.pieces[card].bowed and self._is_timely(state, seat, card)]

    def why_not(self, scope: Scope) -> Refusal | None:
        state, card, seat = scope.state, scope.source, scope.controller
        if not self._is_timely(state, seat, card):
            return Refusal("wrong-time", "ACT-1", card, designator=LIMITED)
        if refusal := _why_not_own_personality(scope, "PLA-2"):
            return refusal
        if not _outranks(state, seat):
            return Refusal("lobby-honor", "PLA-2", card)
        if stat(state, card, PERSONAL_HONOR) < 1:
            return Refusal("lobby-personal-honor", "PLA-2 HON-3" if state.pieces[card].dishonorable else "PLA-2", card)
        return None if can_bow_as_cost(state, card, scope.cause) else Refusal("cannot-bow", "COST-2", card)

    def pay(self, scope: Scope) -> bool:
        return super().pay(scope) and bool(bow(scope.state, [scope.source], scope.cause, "COST-1"))

    def resolve(self, scope: Scope) -> None:
        take_favor(scope.state, scope.controller, scope.cause)


class FavorAbility(PlayerAbility):
    keywords: tuple[str, ...] = ("Political", "Favor")

    def subjects(self, state: State, seat: int) -> list[int]:
        able = state.favor == seat or event_kinds.SPARES_FAVOR in state.board().traits or sparing_cards(state, seat)
        return _NOBODY if able else []

    def why_not(self, scope: Scope) -> Refusal | None:
        return (
            None if can_pay_with_favor(scope.state, scope.controller, scope.cause) else Refusal("no-favor", self.cite)
        )

    def pay(self, scope: Scope) -> bool:
        return super().pay(scope) and discard_favor(scope.state, scope.controller, scope.cause)


class FavorDraw(FavorAbility):
    name = "favor-draw"
    cite = "PLA-3"
    designators: tuple[str, ...] = (LIMITED,)
    timings: tuple[str, ...] = (LIMITED,)

    def why_not(self, scope: Scope) -> Refusal | None:
        return super().why_not(scope) if scope.state.piles[scope.controller][HAND] else Refusal("empty-hand", "COST-2")

    def pay(self, scope: Scope) -> bool:
        return super().pay(scope) and _discard_from_hand(scope)

    def resolve(self, scope: Scope) -> None:
        draw(scope.state, scope.controller, 1, scope.cause, "PLA-3")


class FavorSendHome(FavorAbility):
    name = "favor-home"
    cite = "PLA-4"
    designators: tuple[str, ...] = (BATTLE,)
    timings: tuple[str, ...] = (BATTLE,)

    def _attackers(self, scope: Scope) -> list[int]:
        state = scope.state
        if state.attack is None or state.attack.attacker == scope.controller:
            return []
        enemies = army(state, state.attack.attacker, state.battlefield())
        return [card for card in enemies if may_target(state, scope.cause, card)]

    def why_not(self, scope: Scope) -> Refusal | None:
        return super().why_not(scope) if self._attackers(scope) else Refusal("no-target", "PLA-4 ACT-6")

    def prepare(self, scope: Scope) -> bool:
        state, legal = scope.state, self._attackers(scope)
        chooser = target_chooser(state, scope.cause, scope.controller)
        card = pick(state, chooser, "target", legal, role=TARGET, cite="PLA-4").card
        return card != NOTHING and bool(target(state, scope.cause, [card], legal))

    def resolve(self, scope: Scope) -> None:
        move(scope.state, list(scope.cause.targets), HOME, scope.cause)


class TacticalAdvantage(PlayerAbility):
    name = "tactical"
    cite = "PLA-5"
    designators: tuple[str, ...] = (BATTLE,)
    timings: tuple[str, ...] = (BATTLE,)
    keywords: tuple[str, ...] = ("Tactical",)
    limit = NO_LIMIT

    def subjects(self, state: State, seat: int) -> list[int]:
        return [card for card in army(state, seat, state.battlefield()) if has_keyword(state, card, "Tactician")]

    def why_not(self, scope: Scope) -> Refusal | None:
        state = scope.state
        if state.pieces[scope.source].at != state.battlefield():
            return Refusal("not-at-battlefield", "BAT-3", scope.source)
        if not state.piles[scope.controller][HAND]:
            return Refusal("empty-hand", "COST-2")
        return _why_not_own_personality(scope, "PLA-5")

    def pay(self, scope: Scope) -> bool:
        return super().pay(scope) and _discard_from_hand(scope)

    def resolve(self, scope: Scope) -> None:
        focus = stat(scope.state, scope.bound[_PICKED][0], FOCUS)
        modify(scope.state, [(scope.source, focus)], FORCE, scope.cause)


class NavalInvasion(PlayerAbility):
    name = "naval"
    cite = "PLA-6"
    designators: tuple[str, ...] = (REACTION,)
    timings: tuple[str, ...] = (AFTER + event_kinds.ENGAGES,)
    per = THIS_BATTLE

    def subjects(self, state: State, seat: int) -> list[int]:
        return [card for card in army(state, seat, state.battlefield()) if has_keyword(state, card, "Naval")]

    def why_not(self, scope: Scope) -> Refusal | None:
        state, seat = scope.state, scope.controller
        own, enemy = (
            sum(has_keyword(state, card, "Naval") for card in army_cards(state, side, state.battlefield()))
            for side in (seat, 1 - seat)
        )
        attacking = state.attack is not None and state.attack.attacker == seat
        if not attacking or own <= enemy or scope.source not in self.subjects(state, seat):
            return Refusal("not-naval", "PLA-6", scope.source)
        return None

    def resolve(self, scope: Scope) -> None:
        opening = Opening(scope.controller, BATTLE, first=True)
        opening.performers = (scope.source,)
        add_opening(scope.state, opening)


class SeppukuReaction(PlayerAbility):
    name = "seppuku"
    cite = "SEP-3 SEP-5"
    designators: tuple[str, ...] = (REACTION,)
    timings: tuple[str, ...] = (BEFORE + event_kinds.LOSES_HONOR,)
    limit = NO_LIMIT
    performed = False  # he is chosen, and neither performs nor is targeted

    def subjects(self, state: State, seat: int) -> list[int]:
        loss = state.trigger
        return [] if loss is None else list(dict.fromkeys(loss.cause.performers + loss.cause.targets))

    def why_not_now(self, scope: Scope) -> Refusal | None:
        return why_not_seppuku(scope.state, scope.controller, scope.source, None)

    def why_not(self, scope: Scope) -> Refusal | None:
        return why_not_seppuku(scope.state, scope.controller, scope.source, scope.event)

    def resolve(self, scope: Scope) -> None:
        answer_loss(scope.state, scope.source, scope.event, scope.cause)


def add_opening(state: State, opening: Opening) -> None:
    """Effects that give the first action of a battle do not add up (BAT-1)."""
    if not (opening.first and any(other.first for other in state.openings)):
        state.openings.append(opening)
        if opening.first:
            state.note("first-action", "BAT-1", opening.seat)
        else:
            state.note("additional-action", "ACT-9", opening.seat)


EQUIP: Final = Equip()
LOBBY: Final = Lobby()
SEPPUKU: Final = SeppukuReaction()
PLAYER_ABILITIES: Final[tuple[PlayerAbility, ...]] = (
    EQUIP,
    LOBBY,
    FavorDraw(),
    FavorSendHome(),
    TacticalAdvantage(),
    NavalInvasion(),
    SEPPUKU,
)


def _gold_depends(scope: Scope) -> bool:
    """Text that makes Gold may ask where an attachment is going."""
    state = scope.state
    return any(state.faces[card].rules.producers for card in state.board().producers[scope.controller])
