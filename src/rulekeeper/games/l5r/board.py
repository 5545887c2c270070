"""An index of the text that is in force, so that the rules never scan every card. It is never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulekeeper.core.events import Index
from rulekeeper.games.l5r.pieces import TEXT
from rulekeeper.games.l5r.terms import GOLD, HAND, PERSONALITY, PLAY, STRATEGY
from rulekeeper.games.l5r.text import Ability, Offer, Standing, Text, usable_zones

if TYPE_CHECKING:
    from rulekeeper.games.l5r.state import State


class Entry:
    """What one card in play adds to the index. It is kept from one index to the next."""

    def __init__(self, state: State, seat: int, card: int, text: Text) -> None:
        face = state.faces[card]
        self.seat = seat
        self.text = text
        self.is_personality = face.type == PERSONALITY
        self.produces = bool(text.producers or face.stats.get(GOLD))
        standings = [Standing(trait, card, seat) for trait in text.traits]
        self.traits = [(topic, standing) for standing in standings for topic in standing.trait.topics]
        offers = [
            Offer("use", card, number, ability, seat)
            for number, ability in enumerate(text.abilities, 1)
            if PLAY in usable_zones(ability, HAND if face.type == STRATEGY else PLAY)
        ]
        self.offers = [(timing, offer) for offer in offers for timing in offer.ability.timings]


class Board:
    def __init__(self, state: State, previous: Board | None = None) -> None:
        traits: Index[Standing] = Index()
        self.traits = traits.topics
        self.offers: tuple[Index[Offer], Index[Offer]] = (Index(), Index())  # by timing
        self.personalities: tuple[list[int], list[int]] = ([], [])
        self.producers: tuple[list[int], list[int]] = ([], [])
        self.entries: dict[int, Entry] = {}
        for seat in (0, 1):
            for card in state.piles[seat][PLAY]:
                entry, text = None if previous is None else previous.entries.get(card), text_of(state, card)
                if entry is None or entry.text is not text or entry.seat != seat:
                    entry = Entry(state, seat, card, text)
                self.entries[card] = entry
                if entry.is_personality:
                    self.personalities[seat].append(card)
                if entry.produces:
                    self.producers[seat].append(card)
                for topic, standing in entry.traits:
                    traits.add(topic, standing)
                for timing, offer in entry.offers:
                    self.offers[seat].add(timing, offer)
        self.mentioned: set[int] = set()  # the cards that lasting effects are about
        for standing in state.lasting:
            for topic in standing.trait.topics:
                traits.add(topic, standing)
            self.mentioned.add(standing.this)
            for cards in standing.bound.values():
                self.mentioned.update(cards)
        self.fragile = [standing for standing in state.lasting if standing.whilst is not None]
        self.timings = {*self.offers[0].topics, *self.offers[1].topics, *self.traits}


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
