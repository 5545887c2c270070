"""Finds the card that a deck list means, and the nearest ones when there is none."""

from __future__ import annotations

from functools import cached_property

from rulekeeper.core.cards import Card
from rulekeeper.core.names import fold
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.decks.catalogue import all_names, find_card
from rulekeeper.decks.conventions import CONVENTIONS, card_ids
from rulekeeper.decks.formats.listing import Line, Reading
from rulekeeper.decks.limits import MAX_NAME

# Likeness of two names, from 0 to 100.
NEARLY_THE_SAME = 90
MISSPELT = 80
WORTH_SUGGESTING = 65
MOST_SUGGESTIONS = 3


class Matcher:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.conventions = CONVENTIONS[ruleset.name]
        self._nicknames = {fold(nickname): name for nickname, name in self.conventions.nicknames.items()}
        self._found: dict[str, Card | None] = {}

    def card(self, name: str) -> Card | None:
        """The card with this name, nickname, collector's code or id."""
        if name not in self._found:
            self._found[name] = self._look_up(name) if len(name) <= MAX_NAME and fold(name) else None
        return self._found[name]

    def read(self, line: Line) -> tuple[Card, Reading] | None:
        """The first reading of a line that names a card, else the card that its id names."""
        for reading in line.readings:
            if card := self.card(reading.name):
                return card, reading
        card = self.card(line.id)
        return (card, line.readings[0]) if card else None

    def nearest(self, name: str, likeness: int) -> list[str]:
        """The cards whose names begin with this one, as `Hex, Codemancer` does with `Hex`, and those spelt like it."""
        from rapidfuzz import fuzz, process

        key = self.ruleset.name_key(name[:MAX_NAME])
        alike = process.extract(key, self._keys, scorer=fuzz.ratio, score_cutoff=likeness, limit=MOST_SUGGESTIONS)
        closest = [self._names[other] for other, score, _ in alike if score >= alike[0][1] - 8]
        return list(dict.fromkeys([*self._longer.get(key, ()), *closest]))[:MOST_SUGGESTIONS]

    def _look_up(self, name: str) -> Card | None:
        card = find_card(self.ruleset, self._nicknames.get(fold(name), name))
        return card or self._by_code.get(fold(name))

    @cached_property
    def _by_code(self) -> dict[str, Card]:
        codes: dict[str, Card] = {}
        prefix, ids = self.conventions.set_code, card_ids(self.ruleset.name)
        for card in self.ruleset.cards().values() if prefix else ():
            if isinstance(number := card.figures().get("number"), int) and number in ids:
                codes |= dict.fromkeys(map(fold, (f"{prefix}{number}", f"{prefix}{number:03}", ids[number])), card)
        return codes

    @cached_property
    def _names(self) -> dict[str, str]:
        return all_names(self.ruleset)

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self._names)

    @cached_property
    def _longer(self) -> dict[str, list[str]]:
        """The full names, by the key of what comes before their comma, dash or bracket."""
        longer: dict[str, list[str]] = {}
        for name in sorted(self._names.values()):
            for start in {name.partition(mark)[0] for mark in (",", " - ", " (") if mark in name}:
                longer.setdefault(self.ruleset.name_key(start), []).append(name)
        return longer
