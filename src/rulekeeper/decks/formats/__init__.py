"""The formats of deck files, told apart by their content."""

from __future__ import annotations

import re

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.names import fold
from rulekeeper.decks import documents
from rulekeeper.decks.formats import json_decks, octgn, spreadsheet, text
from rulekeeper.decks.formats.listing import Listing, check_length

# Chats and forums put these around a pasted document.
_FENCE_OR_COMMENT = re.compile(r"^(?:```\w*$|//.*)", re.MULTILINE)


def read_listing(content: str, name: str | None = None) -> Listing:
    """The list in a text. `name` picks one from a file that holds several."""
    document = _FENCE_OR_COMMENT.sub("", content)
    if documents.is_xml(document):
        return octgn.read(document)
    if documents.is_json(document):
        return _pick(json_decks.read(document), name)
    if shared := json_decks.read_share_link(document):
        return shared
    check_length(sum(1 for line in content.split("\n") if line.strip()))
    return spreadsheet.read(content) or text.read(content)


def _pick(listings: list[Listing], name: str | None) -> Listing:
    if len(listings) == 1:
        return listings[0]
    names = [listing.name[:60] or "?" for listing in listings[:30]]
    if not name:
        raise InputError(Message("deck-several", n=len(listings), names=names), Place())
    wanted = fold(name)
    exact = [listing for listing in listings if wanted in (fold(listing.name), fold(listing.key))]
    found = exact or [listing for listing in listings if wanted in fold(listing.name)]
    if len(found) != 1:
        raise InputError(Message("deck-name-unknown", typed=name[:80], names=names), Place())
    return found[0]
