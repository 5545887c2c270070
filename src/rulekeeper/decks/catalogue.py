"""Every card that can be named in a game."""

from __future__ import annotations

from collections.abc import Iterable

from rulekeeper.core.cards import Card
from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.ruleset import Ruleset


def find_card(ruleset: Ruleset, name: str) -> Card | None:
    return ruleset.cards().get(ruleset.name_key(name))


def all_cards(ruleset: Ruleset) -> list[Card]:
    return list(ruleset.cards().values())


def unknown_card(ruleset: Ruleset, name: str, place: Place, also: Iterable[str] = ()) -> InputError:
    """The error for a name that is no card, nor one of the names in `also`."""
    among = [*(card.name for card in all_cards(ruleset)), *also]
    return InputError(Message("unknown-card", typed=name[:80]), place, typed=name, among=among)
