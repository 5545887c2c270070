"""Paying Gold (GOLD-1 to GOLD-3)."""

from __future__ import annotations

from rulekeeper.core.engine.choices import show
from rulekeeper.core.engine.decisions import DONE, NOTHING, PAYMENT, Decision, Option
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, TRAIT, Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import GOLD, GOLD_COST, HAND, PLAY, REACTION, STRATEGY
from rulekeeper.games.l5r.model.text import AFTER, FORBID, Claims, Producer, Scope
from rulekeeper.games.l5r.model.text_index import text_of
from rulekeeper.games.l5r.rules.bowing import bow
from rulekeeper.games.l5r.rules.hooks import adjusted, any_text, forbids, standings
from rulekeeper.games.l5r.rules.limits import is_spent, spend
from rulekeeper.games.l5r.rules.stats import base, stat
from rulekeeper.games.l5r.rules.timing import conclude
from rulekeeper.games.l5r.rules.zones import put_away


class Source(Option):
    """One way to make Gold for a payment."""

    __slots__ = ("gold", "producer")

    def __init__(self, card: int, gold: int, producer: Producer | None, picked: int = NOTHING) -> None:
        super().__init__("produce" if producer is None or producer.bows else "produce-by-text", card, gold, picked)
        self.gold = gold
        self.producer = producer


def price(state: State, seat: int, card: int, cause: Cause, less: int = 0, bearer: int = NOTHING) -> int:
    """The Gold to pay for bringing a card into play. Paying less does not alter its Gold Cost (STAT-5)."""
    cost = stat(state, card, GOLD_COST)
    asked = max(0, adjusted(state, event_kinds.PRICE, cost - less, card, seat, cause, bearer))
    if asked < base(state, card, GOLD_COST) and forbids(state, event_kinds.DISCOUNTED, card, seat, cause):
        return base(state, card, GOLD_COST)
    return asked


def can_afford(state: State, seat: int, amount: int, card: int, cause: Cause, reserved: tuple[int, ...] = ()) -> bool:
    """Whether the player can make this much Gold for that card without bowing the reserved cards."""
    if amount <= 0:
        return True
    producers = (state.indexed or state.board()).producers[seat]
    steady, owed, certain = _is_steady(state), amount, 0
    unusual: list[int] = []
    for producer in producers:
        piece, face = state.pieces[producer], state.faces[producer]
        is_sure = steady and not piece.changes
        printed = face.stats.get(GOLD, 0) if is_sure and not piece.bowed and producer not in reserved else 0
        certain += printed
        if certain >= amount:
            return True
        if is_sure and not face.rules.producers:
            owed -= printed
        else:
            unusual.append(producer)
    unusual += _held_sources(state, seat)
    if not unusual:
        return False
    # A source that looks at the others in a payment may count on all of them being used.
    payment = Occurrence(event_kinds.PAYMENT, cause, card, seat, amount)
    payment.cards = tuple(other for other in producers if not state.pieces[other].bowed and other not in reserved)
    sources = _sources_among(state, unusual, payment, reserved)
    if sum([source.gold for source in sources]) < owed:
        return False
    return _most_gold(state, payment, _sources(state, payment, reserved) if steady else sources, reserved) >= amount


def _is_steady(state: State) -> bool:
    """Whether no text in force changes what any card in play makes."""
    traits = (state.indexed or state.board()).traits
    if GOLD in traits or event_kinds.PRODUCTION in traits:
        return False
    return event_kinds.PRODUCES_GOLD not in traits or not any_text(state, FORBID, event_kinds.PRODUCES_GOLD)


def _held_sources(state: State, seat: int) -> list[int]:
    """A Strategy may be played for Gold."""
    if event_kinds.PAYMENT not in state.heard:
        return []
    faces = state.faces
    return [card for card in state.piles[seat][HAND] if faces[card].rules.producers and faces[card].type == STRATEGY]


def pay_gold(state: State, seat: int, amount: int, card: int, cause: Cause, reserved: tuple[int, ...] = ()) -> bool:
    """Pay one cost, source by source. Returns False if it cannot be paid in full."""
    if amount <= 0:
        return True
    if not can_afford(state, seat, amount, card, cause, reserved):
        return False
    payment = Occurrence(event_kinds.PAYMENT, cause, card, seat, amount)
    outer, state.payment = state.payment, payment
    while payment.amount > 0:
        sources = _sources(state, payment, reserved)
        if not sources:
            break
        _produce(state, _choose(state, payment, sources), payment)
    while payment.amount <= 0 and (extra := _overpayment(state, payment, reserved)) is not None:
        _produce(state, extra, payment)
    state.payment = outer
    if payment.amount <= 0:
        state.note("pays", "GOLD-1", seat, n=amount)
    if payment.amount < 0:
        state.note("excess-gold", "GOLD-2", seat, n=-payment.amount)
    return payment.amount <= 0


def _sources_on(state: State, card: int, payment: Occurrence, reserved: bool) -> list[Source]:
    """What the card's own text and figure offer."""
    can_bow, seat = not reserved and not state.pieces[card].bowed and state.zones[card] == PLAY, payment.player
    best = Source(card, base(state, card, GOLD), None) if can_bow else None
    others: list[Source] = []
    for producer in text_of(state, card).producers:
        if can_bow if producer.bows else not reserved and not is_spent(state, card, producer, producer.limit):
            scope = Scope(state, card, seat, payment.cause, payment)
            for picked in producer.picks(scope):
                gold = producer.gold(scope if picked == NOTHING else _scope(state, card, scope.cause, payment, picked))
                if not producer.bows or producer.optional:
                    others += [Source(card, gold, producer, picked)] if gold > 0 else []
                elif best is not None and gold >= best.gold:
                    best = Source(card, gold, producer, picked)
    # Text that needs the card unbowed comes before the bowing.
    return others if best is None or best.gold <= 0 else [*others, best]


def _choose(state: State, payment: Occurrence, sources: list[Source]) -> Source:
    """Ask only where the choice matters: not among alike sources, nor when every source is needed."""
    total = sum(source.gold for source in sources)
    if total >= payment.amount and all(total - source.gold < payment.amount for source in sources):
        return sources[0]
    different: dict[object, Source] = {}
    for source in sources:
        different.setdefault((state.likeness(source.card), source.verb, source.gold, source.other), source)
    options: list[Option] = list(different.values())
    # The usual answer is a plain bowing, but never one that spoils a richer way which the payment needs.
    is_short = sum(source.gold for source in sources if source.producer is None) < payment.amount
    richer = [one for one in sources if any(one.card == other.card and one.gold > other.gold for other in sources)]
    usual = [option for option in options if (option in richer if is_short and richer else option.verb == "produce")]
    default = (usual or options)[0]
    cards = [source.card for source in sources]
    decision = Decision(payment.player, "pay", PAYMENT, options, default, payment.card, payment.amount, "GOLD-1", cards)
    chosen = state.ask(decision)
    return chosen if isinstance(chosen, Source) else next(one for one in sources if one.card == chosen.card)


def _overpayment(state: State, payment: Occurrence, reserved: tuple[int, ...]) -> Source | None:
    """Overpaying is legal (GOLD-2), but is offered only with sources whose use would earn the payer something."""
    seat = payment.player
    watched = [kind for kind in (event_kinds.BOWS, event_kinds.PRODUCES_GOLD) if _is_watching(state, seat, kind)]
    hopeful = state.board().producers[seat] + _held_sources(state, seat)
    if not watched:
        hopeful = [card for card in hopeful if any(one.is_reward() for one in text_of(state, card).producers)]
    sources = [one for one in _sources_among(state, hopeful, payment, reserved) if _earns(state, one, payment, watched)]
    if not sources:
        return None
    cards = [source.card for source in sources]
    chosen = state.ask(Decision(seat, "overpay", PAYMENT, [DONE, *sources], DONE, payment.card, 0, "GOLD-2", cards))
    return next((one for one in sources if one is chosen), None)


def _is_watching(state: State, seat: int, kind: str) -> bool:
    rewards = any(standing.controller == seat and standing.trait.is_reward() for standing in standings(state, kind))
    return rewards or AFTER + kind in state.board().offers[seat]


def _earns(state: State, source: Source, payment: Occurrence, watched: list[str]) -> bool:
    seat, producer = payment.player, source.producer
    if producer is not None and (producer.is_reward() or not producer.bows):
        return producer.is_reward()
    for kind in watched:
        supposed = Occurrence(kind, Cause(TRAIT, seat, source.card), source.card, seat, source.gold, payment.card)
        for standing in standings(state, kind):
            if standing.controller == seat and standing.trait.is_reward() and standing.hears(state, supposed):
                return True
        for offer in state.board().offers[seat].get(AFTER + kind, ()):
            unused = not is_spent(state, offer.card, offer.ability, offer.ability.limit)
            if unused and offer.ability.is_triggered(Scope(state, offer.card, seat, BY_THE_RULES, supposed)):
                return True
    return False


def _produce(state: State, source: Source, payment: Occurrence) -> None:
    card, seat, producer = source.card, payment.player, source.producer
    state.spend_work()
    cause = BY_THE_RULES
    if producer is not None:
        cause = Cause(TRAIT, seat, card)
        if state.zones[card] == HAND:
            show(state, [card])
            state.note("plays", "ACT-5", seat, card, designator=REACTION)
            put_away(state, card, cause)
        elif not producer.bows:
            spend(state, card, producer)
        if not producer.produce(_scope(state, card, cause, payment, source.other)):
            return
    if producer is None or producer.bows:
        bowing = Cause(TRAIT, seat, card)
        bowing.paying, bowing.answers = True, payment.cause
        if not bow(state, [card], bowing, ""):
            return
    state.mark_used(card)
    state.note("produces", "GOLD-1", seat, card, n=source.gold)
    earlier = payment.cards
    counted = _bowing_yield(state, earlier, payment)
    payment.cards += (card,)
    # A source that makes more in company does so in whatever order they bow.
    payment.amount -= source.gold + max(0, _bowing_yield(state, earlier, payment) - counted)
    conclude(state, Occurrence(event_kinds.PRODUCES_GOLD, cause, card, seat, source.gold, payment.card))


def _bowing_yield(state: State, cards: tuple[int, ...], payment: Occurrence) -> int:
    total = 0
    for card in cards:
        if producers := state.faces[card].rules.producers:
            scope = Scope(state, card, payment.player, payment.cause, payment)
            total += max([base(state, card, GOLD), *(producer.gold(scope) for producer in producers if producer.bows)])
    return total


def _sources(state: State, payment: Occurrence, reserved: tuple[int, ...]) -> list[Source]:
    seat = payment.player
    return _sources_among(state, state.board().producers[seat] + _held_sources(state, seat), payment, reserved)


def _sources_among(state: State, cards: list[int], payment: Occurrence, reserved: tuple[int, ...]) -> list[Source]:
    steady, seat = _is_steady(state), payment.player
    sources: list[Source] = []
    for card in cards:
        piece, face = state.pieces[card], state.faces[card]
        if not steady or piece.changes or state.zones[card] != PLAY:
            own = _sources_on(state, card, payment, card in reserved)
            if own and not forbids(
                state, event_kinds.PRODUCES_GOLD, card, seat, Cause(TRAIT, seat, card), payment.card
            ):
                sources += [source for source in [_boosted(state, one, payment) for one in own] if source.gold > 0]
        elif face.rules.producers:
            sources += _sources_on(state, card, payment, card in reserved)
        elif not piece.bowed and card not in reserved and (gold := face.stats.get(GOLD, 0)) > 0:
            sources.append(Source(card, gold, None))
    return sources


def _most_gold(state: State, payment: Occurrence, sources: list[Source], reserved: tuple[int, ...]) -> int:
    """What the sources make together. Of those that need the same card for their costs, the richest count."""
    claimed: Claims = tuple([(event_kinds.BOWS, card) for card in reserved])
    total = 0
    for source in sorted(sources, key=_poverty):
        producer, card = source.producer, source.card
        claims: Claims | None = claimed
        if producer is None or producer.bows:
            claims = None if any(other == card for _, other in claimed) else (*claimed, (event_kinds.BOWS, card))
        if producer is not None and claims is not None:
            claims = producer.claims(_scope(state, card, payment.cause, payment, source.other), claims)
        if claims is not None:
            total, claimed = total + source.gold, claims
    return total


def _poverty(source: Source) -> int:
    return -source.gold


def _boosted(state: State, source: Source, payment: Occurrence) -> Source:
    """What a card bows for follows changes to its Gold Production, and text that adjusts it."""
    card, producer = source.card, source.producer
    if producer is not None and not producer.bows:
        return source
    gold = source.gold + stat(state, card, GOLD) - base(state, card, GOLD)
    gold = adjusted(state, event_kinds.PRODUCTION, gold, card, payment.player, payment.cause, payment.card)
    return source if gold == source.gold else Source(card, gold, producer, source.other)


def _scope(state: State, card: int, cause: Cause, payment: Occurrence, picked: int) -> Scope:
    scope = Scope(state, card, payment.player, cause, payment)
    if picked != NOTHING:
        scope.bind("chosen", (picked,))
    return scope
