"""Preparing Rings over several turns: how ready each one is, and so which cards to fetch and to keep."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import Decision, Option
from rulekeeper.games.l5r.bot.deck_aims import CALLS, card_gist
from rulekeeper.games.l5r.bot.ring_terms import AT_PEACE, IN_ANSWER, IN_BATTLE, RingTerms
from rulekeeper.games.l5r.model import terms
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.template import Template
from rulekeeper.games.l5r.model.terms import DISCARD, FATE, HAND, PLAY

RING_WORTH: Final = 55.0  # points
_DRAW_WORTH: Final = 1.5  # points for a card fewer in the Fate deck
_FOCUS_RESERVE: Final = 4  # cards
_SHORTAGE: Final = 4  # what each card below that counts for
_READY: Final = 0.65  # a Ring in hand with all its steps, as a share of one that is earned
_UNATTACHED: Final = 0.7  # a Spell in hand, as a share of one in play
_SPARE_RING: Final = 0.5  # another Ring, which would be discarded for its action
_ANSWERING: Final = 0.6  # a Reaction, whose moment may not come
_FETCHABLE: Final = 0.8  # a Ring that a card can fetch, as a share of one in hand
_IN_DECK: Final = 0.15  # one that may yet be drawn, likewise
_NEARER: Final = 0.15  # what each earned Ring adds to the worth of preparing the rest
_SPARE: Final = 0.02  # a further card that could fetch it
_SPARE_STEP: Final = 0.12
_LIKELY_WON: Final = 0.9  # how near a Ring counts that winning a battle earns


class RingPlans:
    """One player's, for one game."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat = seat
        owned = [face for face, owner in zip(state.faces, state.owners, strict=True) if owner == seat]
        rings = {face.name: face for face in owned if face.type == terms.RING}
        read = [RingTerms(rings[name], seat) for name in sorted(rings)]
        self.rings = [ring for ring in read if ring.count is not None or ring.by_duel or ring.by_battle]

    def worth(self, state: State) -> float:
        """In points. Drawing through the deck is good too, down to the cards that a duel will need to focus."""
        spare = len(state.piles[self.seat][FATE]) - _FOCUS_RESERVE
        is_duel_ahead = any(ring.by_duel and not ring.is_earned(state) for ring in self.rings)
        undrawn = -_SHORTAGE * spare if spare < 0 and is_duel_ahead else spare
        return RING_WORTH * self._progress(state, state.piles[self.seat][HAND], False) - _DRAW_WORTH * undrawn

    def is_hopeless(self, state: State) -> bool:
        """Whether some Ring is beyond all the cards that are left."""
        piles = state.piles[self.seat]
        left = piles[HAND] + piles[PLAY] + piles[FATE] + piles[terms.PROVINCES] + piles[terms.DYNASTY]
        for ring in self.rings:
            card = ring.find(state)
            if card < 0:
                return True
            if state.zones[card] == DISCARD and not any(ring.is_fetched_by(state, one, card) for one in left):
                return True
            is_counted = not ring.by_battle and state.zones[card] != PLAY
            if is_counted and len([one for one in left if ring.times(state, one)]) < ring.needed:
                return True
        return False

    def _progress(self, state: State, hand: list[int], counting: bool) -> float:
        """In Rings: those earned, and a share for each other. With `counting`, the steps just taken count too."""
        cards = hand + state.piles[self.seat][PLAY]
        earned, total = 0, 0.0
        missing: list[tuple[float, int, int]] = []
        for place, ring in enumerate(self.rings):
            card = ring.find(state)
            if card < 0:
                continue
            if state.zones[card] == PLAY:
                earned += state.pieces[card].earned
                continue
            means = self._means(state, ring, cards, ring.done(state) + bool(state.actions) if counting else 0)
            if card in hand:
                total += _readiness(1.0, means)
            else:
                missing.append((-means, place, card))
        for lack, place, card in sorted(missing):
            access = _IN_DECK if state.zones[card] == FATE else 0.0
            fetchers = [one for one in cards if self.rings[place].is_fetched_by(state, one, card)]
            if fetchers:  # one that calls is kept for last, since it serves wherever a Ring lies
                ranks = [(-_usability(state, one), CALLS in card_gist(state.faces[one]), one) for one in fetchers]
                fetcher = min(ranks)[2]
                access = _FETCHABLE * _usability(state, fetcher)
                total += _SPARE * min(2, len(fetchers) - 1)
                cards.remove(fetcher)
            total += _readiness(access, -lack)
        return earned + total * (1 + earned * _NEARER)

    def _means(self, state: State, ring: RingTerms, cards: list[int], done: int) -> float:
        """From 0 to 1. The last step counts for most, since the others are of no use without it."""
        if ring.by_battle:
            return 1.0
        if ring.count is not None and ring.count.span == terms.TURN:
            steps = _steps(state, ring, cards, AT_PEACE | IN_BATTLE)
        else:
            steps = max(_steps(state, ring, cards, AT_PEACE), _steps(state, ring, cards, IN_BATTLE))
        share = min(1.0, (steps + done) / ring.needed)
        return share * share + _SPARE_STEP * max(0.0, min(2.0, steps + done - ring.needed))

    def is_earned_by_winning(self, state: State) -> bool:
        """Whether a battle that takes a province would earn a Ring."""
        may_call = any(CALLS in card_gist(state.faces[card]) for card in state.piles[self.seat][HAND])
        missing = [ring for ring in self.rings if ring.by_battle and not ring.is_earned(state)]
        return any(may_call or ring.is_at_hand(state) for ring in missing)

    def ring_to_call(self, state: State, decision: Decision) -> Option | None:
        """Of those that are not at hand, the one that is nearest to being earned now."""
        cards, best, most = state.piles[self.seat][HAND] + state.piles[self.seat][PLAY], None, -1.0
        for ring in self.rings:
            card = ring.find(state)
            option = next((one for one in decision.options if one.value == ring.face.name), None)
            if option is not None and card >= 0 and state.zones[card] in (FATE, DISCARD) and not ring.by_duel:
                nearness = _LIKELY_WON if ring.by_battle else self._means(state, ring, cards, ring.done(state) + 1)
                if nearness > most and not ring.is_called(state):
                    best, most = option, nearness
        return best

    def pick(self, state: State, decision: Decision) -> Option | None:
        """Among its own Fate cards: the one that would be missed least from the hand, or help most there."""
        seat, hand = self.seat, state.piles[self.seat][HAND]
        options = [option for option in decision.options if option.card >= 0]
        if not options or not all(_is_own_fate_card(state, seat, option.card) for option in options):
            return None
        if decision.kind == "hand-limit" and decision.candidates:  # those picked so far have not left it yet
            hand = decision.candidates
        worths: list[tuple[float, int]] = []
        for place, option in enumerate(options):
            card = option.card
            changed = [one for one in hand if one != card] if card in hand else [*hand, card]
            cost = 0.001 * state.faces[card].stats.get(terms.GOLD_COST, 0)
            worths.append((self._progress(state, changed, bool(state.actions)) + cost, -place))
        return options[-max(worths)[1]]


def _is_own_fate_card(state: State, seat: int, card: int) -> bool:
    is_seen = state.holders[card] == seat and bool(state.known[card] >> seat & 1)
    return is_seen and state.zones[card] in (HAND, FATE, DISCARD) and state.faces[card].back() == FATE


def _readiness(access: float, means: float) -> float:
    return _READY * (0.6 * access + 0.1 * means + 0.3 * access * means)


def _usability(state: State, card: int) -> float:
    if state.zones[card] == PLAY:
        return 1.0
    type = state.faces[card].type
    return _SPARE_RING if type == terms.RING else _UNATTACHED if type in terms.ATTACHMENT_TYPES else 1.0


def _steps(state: State, ring: RingTerms, cards: list[int], times: int) -> float:
    titles: dict[Template, float] = {}
    total = 0.0
    for card in cards:
        when = ring.times(state, card)
        if when & (times | IN_ANSWER):
            face, share = state.faces[card], _usability(state, card) * (1.0 if when & times else _ANSWERING)
            titles[face] = max(share, titles.get(face, 0.0))
            total += share
    return sum(titles.values()) if ring.wants_titles else total
