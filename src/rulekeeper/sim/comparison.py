"""Is a deck better with one card swapped for another? Both versions play the same seeds, seats and opponents."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from rulekeeper import games
from rulekeeper.core.cards import Card, Deck, DeckEntry
from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.decks.catalogue import find_card, unknown_card
from rulekeeper.sim.intervals import PairedDifference, Rate
from rulekeeper.sim.schedule import Outcome, Schedule
from rulekeeper.sim.tally import Tally

BEFORE, AFTER = 0, 1


@dataclass(frozen=True)
class Swap:
    out: Card
    into: Card
    count: int


class Comparison:
    def __init__(
        self,
        deck: Deck,
        swaps: Sequence[str],
        opponents: Sequence[Deck],
        bots: tuple[str, str],
        seed: int,
        rules: object = None,
    ) -> None:
        self.swaps: list[Swap] = []
        changed = deck
        for written in swaps:
            self.swaps.append(read_swap(changed, written))
            changed = swapped(changed, self.swaps[-1])
        self.opponents = len(opponents)
        pairs = [(version, 2 + index, index) for index in range(len(opponents)) for version in (BEFORE, AFTER)]
        self.schedule = Schedule([deck, changed, *opponents], pairs, bots, seed, rules)
        self.rates = (Rate(), Rate())
        self.difference = PairedDifference()
        self._winner_before: int | None = None

    def add(self, outcome: Outcome) -> None:
        """Games come in order, each straight after its twin. A pair counts if somebody won each of them."""
        if outcome.matchup % 2 == BEFORE:
            self._winner_before = outcome.winner
        elif self._winner_before is not None and outcome.winner is not None:
            won = (self._winner_before == 0, outcome.winner == 0)
            self.rates[BEFORE].add(won[BEFORE])
            self.rates[AFTER].add(won[AFTER])
            self.difference.add(*won)

    @property
    def verdict(self) -> str:
        if not self.difference.is_clear:
            return "too-close"
        return "better" if self.difference.value > 0 else "worse"

    def games_needed(self, tally: Tally) -> int | None:
        """What to give as `--games` to settle it."""
        if self.difference.is_clear or not self.difference.pairs:
            return None
        played = tally.games / 2 / self.opponents
        return ceil(self.difference.pairs_needed() * played / self.difference.pairs)

    def warnings(self, tally: Tally) -> list[Message]:
        cards = [(BEFORE, swap.out.name) for swap in self.swaps] + [(AFTER, swap.into.name) for swap in self.swaps]
        played = [(name, tally.decks[version].played.get(name)) for version, name in cards]
        return [Message("compare-never-used", card=name) for name, used in played if used and not used.games]

    def as_json(self, tally: Tally) -> dict[str, Any]:
        return {
            "swaps": [{"out": swap.out.name, "in": swap.into.name, "count": swap.count} for swap in self.swaps],
            "pairs": self.difference.pairs,
            "wins": [rate.wins for rate in self.rates],
            "difference": self.difference.value,
            "interval": list(self.difference.interval),
            "verdict": self.verdict,
            "games_needed": self.games_needed(tally),
            "errors": tally.errors,
            "seed": self.schedule.seed,
        }


def read_swap(deck: Deck, written: str) -> Swap:
    """`OUT=IN` swaps every copy of a card, and `2 OUT=IN` only two."""
    ruleset = games.ruleset(deck.game)
    out_name, equals, in_name = (part.strip() for part in written.partition("="))
    if not (out_name and equals and in_name):
        raise InputError(Message("compare-bad-swap", typed=written[:80]))
    counted = None if find_card(ruleset, out_name) else re.fullmatch(r"([0-9]{1,3}) *x? +(.+)", out_name)
    out, into = _card(ruleset, counted[2] if counted else out_name), _card(ruleset, in_name)
    held = sum(entry.count for entry in deck.entries if _is_main(entry, out))
    if not held:
        among = [entry.card.name for entry in deck.entries if entry.section != "sideboard"]
        raise InputError(Message("compare-not-in-deck", card=out.name, deck=deck.name), typed=out.name, among=among)
    count = int(counted[1]) if counted else held
    if not 1 <= count <= held:
        raise InputError(Message("compare-bad-count", card=out.name, n=held))
    if ruleset.section_of(out) != ruleset.section_of(into):
        raise InputError(Message("compare-other-section", card=out.name, other=into.name))
    return Swap(out, into, count)


def swapped(deck: Deck, swap: Swap) -> Deck:
    entries: list[DeckEntry] = []
    left = swap.count
    for entry in deck.entries:
        taken = min(left, entry.count) if _is_main(entry, swap.out) else 0
        left -= taken
        parts = (replace(entry, count=entry.count - taken), replace(entry, card=swap.into, count=taken))
        entries += [part for part in parts if part.count]
    return replace(deck, entries=tuple(entries))


def _is_main(entry: DeckEntry, card: Card) -> bool:
    return entry.card.name == card.name and entry.section != "sideboard"


def _card(ruleset: Ruleset, name: str) -> Card:
    card = find_card(ruleset, name)
    if card is None:
        raise unknown_card(ruleset, name, Place())
    return card
