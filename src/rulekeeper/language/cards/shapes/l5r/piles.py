"""Cards that go from one pile to another."""

from __future__ import annotations

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.shapes.l5r.selections import SEVERAL, YOU, all_of, conjuncts
from rulekeeper.language.cards.shapes.registry import Shapes, changed, part, rewritten, seen_as

SHAPES = Shapes()


@SHAPES.of("Send", "Bring", "PutInProvince", "PutUnder")
def _from_pile(phrase: Phrase) -> Phrase | None:
    """As in "put a Ring from your discard pile into your hand"."""
    some = seen_as(part(phrase, "cards"), "Some")
    if some is None or "leaving" in phrase.parts or phrase.parts.get("to") in ("discard", "removed"):
        return None

    def leaving(one: Phrase) -> Phrase | None:
        zone = seen_as(one, "In")
        if zone and part(zone, "zone") in ("hand", "discard", "fate", "dynasty"):
            return changed(zone, leaving=True)
        return None if one.word == "AnyOf" else one

    among = all_of(*rewritten(tuple(conjuncts(part(some, "among"))), leaving))
    return changed(phrase, cards=changed(some, among=among), leaving=True)


@SHAPES.of("Send", "GiveToken")
def _card_by_card(phrase: Phrase) -> Phrase | None:
    """Several cards go each to its own owner, or get a token each."""
    several = "several" not in phrase.parts and seen_as(part(phrase, "cards"), *SEVERAL)
    return changed(phrase, several=True) if several else None


@SHAPES.of("AnyOf")
def _one_owner(phrase: Phrase) -> Phrase | None:
    """As in "in your hand or discard pile"."""
    zones = [zone for one in part(phrase, "parts") if (zone := seen_as(one, "In"))]
    if len(zones) < len(part(phrase, "parts")) or any("further" in zone.parts for zone in zones):
        return None
    if not all(part(zone, "who") == YOU and part(zone, "zone") in ("hand", "discard", "fate") for zone in zones):
        return None
    return changed(phrase, parts=(zones[0], *[changed(zone, further=True) for zone in zones[1:]]))
