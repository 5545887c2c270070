"""OCTGN's `.o8d` files."""

from __future__ import annotations

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.decks.documents import Element, plain, read_xml
from rulekeeper.decks.formats.headings import Part, part_named
from rulekeeper.decks.formats.listing import Listing

NEUROSCAPE_ID = "8a39cc51-d6f9-4e25-a3b4-6166b053d9c2"


def read(content: str) -> Listing:
    root = read_xml(content, "")
    if root.tag != "deck":
        raise InputError(Message("deck-is-database" if root.tag == "cards" else "deck-not-a-list"), Place())
    listing = Listing("o8d", game="neuroscape" if root.attributes.get("game", "").lower() == NEUROSCAPE_ID else "")
    _collect(root, None, listing)
    return listing


def _collect(parent: Element, part: Part | None, listing: Listing) -> None:
    for element in parent.children:
        if element.tag == "card":
            count, id = plain(element.attributes.get("qty", "1")), plain(element.attributes.get("id"))
            listing.add_card(element.line, plain(element.text), count, sideboard=part is Part.SIDEBOARD, id=id)
        elif element.tag != "notes":
            inner = part_named(element.attributes.get("name", "")) or part
            if inner is Part.FILLER:
                listing.filler_count = 0
            _collect(element, inner, listing)
