"""Announcing and taking an action (ACT-1 to ACT-8, BAT-2 to BAT-5)."""

from __future__ import annotations

from rulekeeper.core.engine.choices import show
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Refusal
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, NO_OCCURRENCE, TRAIT, Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import (
    ACTION,
    BATTLE,
    DISCARD,
    FOLLOWER,
    GOLD_COST,
    HAND,
    ITEM,
    LIMITED,
    OPEN,
    PERSONALITY,
    PLAY,
    PROVINCES,
    REACTION,
    RESOLVING,
    SPELL,
    STRATEGY,
    action_ends,
)
from rulekeeper.games.l5r.model.text import PERMIT, Ability, Offer, Scope, usable_zones
from rulekeeper.games.l5r.model.text_index import text_of
from rulekeeper.games.l5r.rules.armies import army, is_in_unit
from rulekeeper.games.l5r.rules.attachments import can_cast
from rulekeeper.games.l5r.rules.changes import expire
from rulekeeper.games.l5r.rules.hooks import adjusted, first_applying, forbids, permits
from rulekeeper.games.l5r.rules.involvement import answer_to, involve, perform, why_not_perform
from rulekeeper.games.l5r.rules.limits import is_spent, spend
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.rules.timing import conclude, propose
from rulekeeper.games.l5r.rules.zones import is_face_up, put_away, relocate

COMBAT = "combat"  # the step in which Battle actions are taken
ACTIONS = "actions"  # and the one for Limited and Open actions


def timings_now(state: State, seat: int) -> tuple[str, ...]:
    """The designators that this player could use now, or the moment that Reactions may answer."""
    if state.trigger is not None:
        return (state.moment + state.trigger.kind,)
    if state.step == COMBAT:
        return (OPEN, LIMITED) if state.opening is not None and state.opening.borrows else (BATTLE,)
    if state.step != ACTIONS:
        return ()
    return (OPEN, LIMITED) if seat == state.active else (OPEN,)


def why_not(state: State, offer: Offer) -> Refusal | None:
    """The rule that forbids using this ability now, if any."""
    ability, card = offer.ability, offer.card
    if not any(timing in ability.timings for timing in timings_now(state, offer.seat)):
        return ability.why_not_now(open_scope(state, offer)) or _wrong_time(state, offer)
    if offer.grant is None and not ability.rulebook:
        zones = usable_zones(ability, HAND if state.faces[card].type == STRATEGY else PLAY)
        lent = HAND in zones and is_lent(state, offer.seat, card)
        departed = state.trigger is not None and card in state.trigger.departed and PLAY in zones
        if state.zones[card] not in zones and not lent and not departed:
            return Refusal("wrong-zone", "ZONE-6", card)
        if state.controller(card) != offer.seat and not lent:
            return Refusal("not-yours", "GEN-4", card)
    return why_not_timely(state, offer)


def _wrong_time(state: State, offer: Offer) -> Refusal:
    designators = offer.ability.designators
    if REACTION in designators:
        return Refusal("no-trigger", "ACT-1", offer.card)
    cite = "ACT-1 BAT-11" if state.attack is not None and state.attack.created else "ACT-1"
    return Refusal("wrong-time", cite, offer.card, designator="/".join(designators))


def why_not_timely(state: State, offer: Offer) -> Refusal | None:
    """The same, for an ability whose timing and zone are known to be right."""
    ability, card, seat = offer.ability, offer.card, offer.seat
    on_card = offer.grant is None and not ability.rulebook
    if on_card and state.zones[card] == PLAY:
        piece = state.pieces[card]
        if piece.bowed and not ability.while_bowed and not _is_allowed(state, event_kinds.ACTS_BOWED, offer):
            return Refusal("bowed", "CARD-1", card)
        if state.step == COMBAT and state.trigger is None and piece.at != state.battlefield():
            remote = ability.waives_location or (state.opening is not None and state.opening.remote)
            if not remote and is_in_unit(state, card) and not _is_allowed(state, event_kinds.ACTS_REMOTELY, offer):
                return Refusal("not-at-battlefield", "BAT-3", card)
        if state.faces[card].type == SPELL and not can_cast(state, card, piece.bearer):
            return Refusal("no-shugenja", "CARD-11", card, piece.bearer)
    elif on_card and state.zones[card] == PROVINCES and not is_face_up(state, card):
        return Refusal("wrong-zone", "ZONE-6", card)
    counter = card if on_card else state.strongholds[seat]
    if state.pieces[counter].uses and _is_used_up(state, offer, counter):
        return Refusal("spent", "ACT-3", card, period=ability.per)
    scope = open_scope(state, offer)
    cause = scope.cause
    if state.trigger is not None and not ability.is_triggered(scope):
        return Refusal("no-trigger", "ACT-1", card)
    absent = cause.designator == BATTLE and not ability.waives_presence and not has_presence(state, seat)
    if absent and not _is_allowed(state, event_kinds.ACTS_ABSENT, offer):
        return Refusal("no-presence", "BAT-2", card)
    if ability.is_action and (refusal := _why_not_announce(scope, offer, on_card)):
        return refusal
    return ability.why_not(scope)


def _is_allowed(state: State, kind: str, offer: Offer) -> bool:
    return kind in state.heard and permits(state, kind, offer.card, offer.seat, open_scope(state, offer).cause)


def _is_used_up(state: State, offer: Offer, counter: int) -> bool:
    ability, times = offer.ability, offer.ability.limit
    if not is_spent(state, counter, ability, times):
        return False
    if counter == offer.card and state.pieces[counter].changes:
        times *= max(1, text_of(state, counter).abilities.count(ability))  # it may have been given twice
    if event_kinds.USES in state.heard:
        times = adjusted(state, event_kinds.USES, times, offer.card, offer.seat, open_scope(state, offer).cause)
    return is_spent(state, counter, ability, times)


def _why_not_announce(scope: Scope, offer: Offer, on_card: bool) -> Refusal | None:
    state, cause, card = scope.state, scope.cause, offer.card
    if (
        on_card
        and event_kinds.ACTS in state.heard
        and (refusal := forbids(state, event_kinds.ACTS, card, offer.seat, cause))
    ):
        return refusal
    if event_kinds.ANNOUNCED in state.heard and (
        refusal := forbids(state, event_kinds.ANNOUNCED, cause.source, offer.seat, cause)
    ):
        return refusal
    performer = own_performer(state, offer)
    if performer != NOTHING and (refusal := why_not_perform(state, cause, performer)):
        return refusal
    opening = state.opening
    if opening is None or state.trigger is not None:
        return None
    allowed = (not opening.designator or opening.designator in offer.ability.timings) and (
        not opening.cards or card in opening.cards
    )
    if opening.performers and performer not in opening.performers and not offer.ability.names_performer:
        allowed = False
    if allowed and opening.only is not None:
        allowed = opening.only.hears(state, Occurrence(event_kinds.ANNOUNCED, cause, card, offer.seat))
    return None if allowed else Refusal("not-this-action", "ACT-9", card)


def has_presence(state: State, seat: int) -> bool:
    return bool(army(state, seat, state.battlefield()))


def own_performer(state: State, offer: Offer) -> int:
    """Who performs an ability just by bearing it (ACT-8), or NOTHING."""
    card = offer.card
    if offer.grant is not None or card == NOTHING or state.zones[card] != PLAY or not offer.ability.performed:
        return NOTHING
    type = state.faces[card].type
    if type in (PERSONALITY, FOLLOWER):
        return card
    return state.pieces[card].bearer if type in (ITEM, SPELL) else NOTHING


def _counter(state: State, offer: Offer) -> int:
    """The card on which uses are counted. A player's own are counted on the Stronghold."""
    return state.strongholds[offer.seat] if offer.ability.rulebook or offer.grant is not None else offer.card


def open_scope(state: State, offer: Offer) -> Scope:
    ability, seat = offer.ability, offer.seat
    source = NOTHING if ability.rulebook else offer.card
    cause = Cause(ACTION if ability.is_action else TRAIT, seat, source)
    cause.ability = ability
    cause.from_discard = offer.card != NOTHING and state.zones[offer.card] == DISCARD
    if state.trigger is not None:
        cause.designator = REACTION
    elif state.step == COMBAT:
        cause.designator = BATTLE
    else:
        cause.designator = LIMITED if LIMITED in ability.designators and seat == state.active else OPEN
    if state.opening is not None and state.trigger is None:
        cause.remote, cause.additional = state.opening.remote, not state.opening.first
        if own_performer(state, offer) not in state.opening.performers:
            cause.must_perform = state.opening.performers
    scope = Scope(state, offer.card, seat, cause, state.trigger or NO_OCCURRENCE)
    if offer.grant is not None:
        scope.bound, scope.notes = offer.grant.bound, offer.grant.notes
    elif source != NOTHING and state.faces[source].type == STRATEGY and state.zones[source] != PLAY:
        scope.is_played = True
    return scope


def action_price(scope: Scope, printed: int = 0) -> int:
    """An action's Gold cost: what its text asks, and a Strategy's Gold Cost (CARD-8)."""
    state, cause = scope.state, scope.cause
    if scope.is_played:
        printed += stat(state, cause.source, GOLD_COST)
    if event_kinds.ACTION_PRICE not in state.heard:
        return printed
    return max(0, adjusted(state, event_kinds.ACTION_PRICE, printed, cause.source, cause.seat, cause))


def take_action(state: State, offer: Offer) -> None:
    """ACT-5. The ability has passed `why_not`."""
    ability, card = offer.ability, offer.card
    scope = open_scope(state, offer)
    outer = (state.trigger, state.moment, state.opening)
    state.trigger, state.opening = None, None
    state.spend_work()
    spend(state, _counter(state, offer), ability)
    state.nest()
    state.actions.append(scope.cause)
    scope.cause.absent = scope.cause.designator == BATTLE and not has_presence(state, offer.seat)
    if card != NOTHING and DISCARD not in ability.zones and _is_salvaged(state, offer.seat, card, ability.rulebook):
        conclude(state, Occurrence(event_kinds.PLAYS_DISCARDED, scope.cause, card, offer.seat))
    _announce(scope, offer)
    if ability.is_action:
        _carry_out(scope, ability)
        conclude(state, Occurrence(event_kinds.ACTION_ENDS, scope.cause, NOTHING, offer.seat))
    else:
        ability.resolve(scope)
    state.actions.pop()
    state.nesting -= 1
    expire(state, action_ends(len(state.actions)))
    if scope.is_played and state.zones[card] == RESOLVING:
        put_away(state, card, scope.cause)
    state.trigger, state.moment, state.opening = outer


def _announce(scope: Scope, offer: Offer) -> None:
    state, cause, ability, card = scope.state, scope.cause, offer.ability, offer.card
    performer = own_performer(state, offer)
    if ability.rulebook:
        if card != NOTHING:
            show(state, [card])
        state.note("rulebook-action", ability.cite, offer.seat, card, action=ability.name)
    else:
        if offer.grant is None:
            show(state, [card])
            state.mark_used(card)
            involve(state, cause, card)
            cause.bearer = state.pieces[card].bearer
        if scope.is_played:
            relocate(state, card, offer.seat, RESOLVING)
        if ability.is_action:
            what = "plays" if scope.is_played else "uses"
            state.note(what, "ACT-5", offer.seat, card, designator=cause.designator)
    if cause.designator == REACTION:
        answer_to(state, cause, scope.event)
    if ability.is_action:
        announcing = Occurrence(event_kinds.ANNOUNCED, cause, cause.source, offer.seat)
        cause.negated = not propose(state, announcing) or cause.negated
        announcing.stopped = False
        conclude(state, announcing)
        if performer != NOTHING:
            perform(state, cause, performer)


def _carry_out(scope: Scope, ability: Ability) -> None:
    state, cause = scope.state, scope.cause
    met = ability.prepare(scope) and propose(state, Occurrence(event_kinds.PAYS_COSTS, cause, cause.source, cause.seat))
    if met and not cause.free:
        cause.paying = True
        met = ability.pay(scope)
        cause.paying = False
    if not met:
        state.note("action-fails", "ACT-7", cause.seat)
        return
    resolving = Occurrence(event_kinds.RESOLVES, cause, cause.source, cause.seat)
    if propose(state, resolving) and not cause.negated:
        ability.resolve(scope)
    elif not resolving.stopped:
        state.note("no-effects", "PRV-1", cause.seat)
    resolving.stopped = False
    state.settle()
    conclude(state, resolving)


def is_lent(state: State, seat: int, card: int) -> bool:
    """Whether text lets a player use this card, which is not in play, as if it were in his hand."""
    named = state.opening is not None and card in state.opening.cards and state.zones[card] != PLAY
    return named or _is_salvaged(state, seat, card)


def _is_salvaged(state: State, seat: int, card: int, equipping: bool = False) -> bool:
    if state.zones[card] != DISCARD or event_kinds.PLAYS_DISCARDED not in state.heard:
        return False
    playing = Occurrence(event_kinds.PLAYS_DISCARDED, BY_THE_RULES, card, seat)
    playing.detail = "equipping" if equipping else ""
    return first_applying(state, PERMIT, playing) is not None


def salvageable(state: State, seat: int, equipping: bool = False) -> list[int]:
    """The discarded cards that a player may play as if from his hand."""
    if event_kinds.PLAYS_DISCARDED not in state.heard:
        return []
    cards = state.piles[0][DISCARD] + state.piles[1][DISCARD]
    return [card for card in cards if _is_salvaged(state, seat, card, equipping)]
