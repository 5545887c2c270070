"""An index of the text that is in force, so that the rules never scan every card. It is never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulekeeper.core.events import Index
from rulekeeper.games.l5r.pieces import TEXT
from rulekeeper.games.l5r.terms import GOLD, HAND, PERSONALITY, PLAY, STRATEGY
from rulekeeper.games.l5r.text import Ability, Offer, Standing, Text, usable_zones

if TYPE_CHECKING:
    from rulekeeper.games.l5r.state import State


class Board:
    def __init__(self, state: State) -> None:
        traits: Index[Standing] = Index()
        self.traits = traits.topics
        self.offers: tuple[Index[Offer], Index[Offer]] = (Index(), Index())  # by timing
        self.personalities: tuple[list[int], list[int]] = ([], [])
        self.producers: tuple[list[int], list[int]] = ([], [])
        for seat in (0, 1):
            for card in state.piles[seat][PLAY]:
                self._add(state, traits, seat, card)
        for standing in state.lasting:
            for topic in standing.trait.topics:
                traits.add(topic, standing)
        self.timings = {*self.offers[0].topics, *self.offers[1].topics, *self.traits}
        self.fragile = [standing for standing in state.lasting if standing.whilst is not None]

    def _add(self, state: State, traits: Index[Standing], seat: int, card: int) -> None:
        face, text = state.faces[card], text_of(state, card)
        if face.type == PERSONALITY:
            self.personalities[seat].append(card)
        if text.producers or face.stats.get(GOLD):
            self.producers[seat].append(card)
        for trait in text.traits:
            standing = Standing(trait, card, seat)
            for topic in trait.topics:
                traits.add(topic, standing)
        for number, ability in enumerate(text.abilities, 1):
            if PLAY in usable_zones(ability, HAND if face.type == STRATEGY else PLAY):
                offer = Offer("use", card, number, ability, seat)
                for timing in ability.timings:
                    self.offers[seat].add(timing, offer)


def text_of(state: State, card: int) -> Text:
    """A card's text as it is now: what is printed, what it has gained or lost, and what it overlays (REC-9)."""
    text, piece = state.faces[card].rules, state.pieces[card]
    if not piece.beneath and not (piece.changes and any(change.what == TEXT for change in piece.changes)):
        return text
    parts = list(text.parts)
    for old in piece.beneath:
        parts += state.faces[old].rules.abilities
    for change in piece.changes:
        if change.what != TEXT:
            continue
        if change.part is None:
            parts = [part for part in parts if not isinstance(part, Ability)]
        elif change.amount > 0:
            parts.append(change.part)
        elif change.part in parts:
            parts.remove(change.part)
    return Text(tuple(parts))
