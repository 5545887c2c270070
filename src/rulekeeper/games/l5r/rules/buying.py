"""Bringing a card into play with its requirements met and its Gold paid (REC-1, REC-2, REC-5, ATT-1)."""

from __future__ import annotations

from rulekeeper.core.engine.choices import show
from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.engine.state import NOWHERE
from rulekeeper.core.engine.trace import BOTH_SEATS
from rulekeeper.core.messages import Refusal
from rulekeeper.core.script.nodes import NO_LIMIT
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, Cause
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import ATTACHMENT_TYPES, HOME, HONOR_REQUIREMENT, PERSONALITY, PLAY, STRATEGY
from rulekeeper.games.l5r.model.text import ENTRY_GOLD
from rulekeeper.games.l5r.rules.attachments import begin_attaching, why_not_attach
from rulekeeper.games.l5r.rules.entering import enter_play, why_not_enter
from rulekeeper.games.l5r.rules.gold import can_afford, pay_gold, price
from rulekeeper.games.l5r.rules.hooks import adjusted, permits
from rulekeeper.games.l5r.rules.stats import stat


class Purchase:
    """A card that a player means to bring into play, and on what terms."""

    def __init__(self, seat: int, card: int, cause: Cause, less: int = 0, bearer: int = NOTHING) -> None:
        self.seat = seat
        self.card = card
        self.cause = cause
        self.less = less  # `text.NO_LIMIT` for a card whose Gold Cost is ignored
        self.bearer = bearer
        self.at = HOME
        self.bowed = False
        self.any_honor = False  # its Honor Requirement is ignored
        self.reserved: tuple[int, ...] = ()  # cards that may not bow for the Gold

    def price(self, state: State) -> int:
        return price(state, self.seat, self.card, self.cause, self.less, self.bearer)


def lacks_honor(state: State, seat: int, card: int) -> bool:
    face = state.faces[card]
    if face.type != PERSONALITY or HONOR_REQUIREMENT not in face.stats:
        return False
    short = state.honor[seat] < stat(state, card, HONOR_REQUIREMENT)
    return short and not permits(state, event_kinds.IGNORES_REQUIREMENT, card, seat)


def why_not_buy(state: State, purchase: Purchase, also_owed: int = 0) -> Refusal | None:
    seat, card, cause = purchase.seat, purchase.card, purchase.cause
    if state.zones[card] == PLAY:
        return Refusal("in-play", "ZONE-1", card)
    if state.faces[card].type in ATTACHMENT_TYPES:
        if purchase.bearer == NOTHING:
            return Refusal("no-bearer", "ATT-1", card)
        if cause is not BY_THE_RULES:
            cause.onto = purchase.bearer
        if refusal := why_not_attach(state, card, purchase.bearer, cause):
            return refusal
    elif not purchase.any_honor and lacks_honor(state, seat, card):
        return Refusal("honor-requirement", "REC-2", card, n=stat(state, card, HONOR_REQUIREMENT))
    if refusal := why_not_enter(state, seat, card, cause, purchase.bearer):
        return refusal
    gold = purchase.price(state) + also_owed
    added = adjusted(state, ENTRY_GOLD, 0, card, seat, cause, purchase.bearer)
    if not can_afford(state, seat, gold + added, card, cause, purchase.reserved):
        return Refusal("gold", "GOLD-1 GOLD-2", card, n=gold + added)
    if gold and added:
        sources = tuple([one for one in state.board().producers[seat] if not state.pieces[one].bowed])
        if not _can_split(state, purchase, (gold, added), sources, (), ()):
            return Refusal("gold", "GOLD-2 GOLD-3", card, n=gold + added)
    return None


def _can_split(
    state: State,
    purchase: Purchase,
    amounts: tuple[int, int],
    free: tuple[int, ...],
    first: tuple[int, ...],
    second: tuple[int, ...],
) -> bool:
    """Whether the `free` sources can be shared between two payments, each of which has some already (GOLD-3)."""
    seat, card, cause, reserved = purchase.seat, purchase.card, purchase.cause, purchase.reserved
    if not can_afford(state, seat, amounts[0], card, cause, reserved + second):
        return False
    if not can_afford(state, seat, amounts[1], card, cause, reserved + first):
        return False
    if not free or can_afford(state, seat, amounts[0], card, cause, reserved + second + free):
        return True
    one, rest = free[:1], free[1:]
    return _can_split(state, purchase, amounts, rest, first + one, second) or _can_split(
        state, purchase, amounts, rest, first, second + one
    )


def buy(state: State, purchase: Purchase, cite: str = "REC-5") -> bool:
    """Check, pay, and enter play. Returns whether the card did."""
    if refusal := why_not_buy(state, purchase):
        state.note("cannot-enter", refusal.cite, card=purchase.card)
        return False
    seat, card, cause = purchase.seat, purchase.card, purchase.cause
    show(state, [card])
    if not begin_attaching(state, card, purchase.bearer, cause):
        return False
    if not pay_gold(state, seat, purchase.price(state), card, cause):
        return False
    return enter_play(state, card, seat, cause, cite, at=purchase.at, bearer=purchase.bearer, bowed=purchase.bowed)


def create(state: State, face: Template, owner: int, cause: Cause, bearer: int, at: int, bowed: bool = False) -> int:
    """Create a card in play (TOK-2). Returns it, or NOTHING if it could not enter or stay."""
    card = state.create(face, owner)
    state.known[card] = BOTH_SEATS
    if face.type == STRATEGY:  # it waits to be played by an additional action
        return card
    purchase = Purchase(owner if bearer == NOTHING else state.holders[bearer], card, cause, NO_LIMIT, bearer)
    purchase.at, purchase.any_honor, purchase.bowed = at, True, bowed
    return card if buy(state, purchase, "TOK-2") and state.zones[card] != NOWHERE else NOTHING
