"""NeuroScape decks as JSON: AZ Universe, Deckscape's backups and starter file, and Neuroscaping's share links."""

from __future__ import annotations

import base64
import re

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.decks.conventions import CONVENTIONS
from rulekeeper.decks.documents import Entries, plain, read_json
from rulekeeper.decks.formats.headings import Part, part_named
from rulekeeper.decks.formats.listing import Listing, check_length

GAME = "neuroscape"

# `eyJ` is how `{"` begins in base64.
_SHARE_LINK = re.compile(r"\s*+(?:\S{1,300}?[#=/])?(eyJ[\w-]++)=*+(?:&\S*+)?\s*+", re.ASCII)


def read(content: str) -> list[Listing]:
    data = read_json(content, "")
    if isinstance(data, Entries):
        if "items" in data:
            return [_az_universe(data)]
        if isinstance(data.get("deck"), Entries):
            return [_deckscape_backup(data["deck"])]
        if starters := _objects(data, "decks"):
            check_length(len(starters))
            return [_deckscape_starter(deck) for deck in starters]
        if "cyberdeck" in data:
            return [_deckscape_starter(data)]
        if "c" in data:
            return [_neuroscaping(data)]
    raise InputError(Message("deck-not-a-list"), Place())


def read_share_link(content: str) -> Listing | None:
    link = _SHARE_LINK.fullmatch(content)
    if link is None:
        return None
    try:
        return read(base64.urlsafe_b64decode(link[1] + "==").decode())[0]
    except (ValueError, InputError):
        raise InputError(Message("deck-broken-link"), Place()) from None


def _az_universe(deck: Entries) -> Listing:
    listing = Listing("az-universe", plain(deck.get("name")), game=GAME)
    items = _objects(deck, "items")
    if not any(plain(item.get("section")).lower() == "mainframe" for item in items):
        _add(listing, deck.get("mainframeCard"), deck.line)
    for item in items:
        _add(listing, item, item.line)
    return listing


def _deckscape_backup(deck: Entries) -> Listing:
    listing = Listing("deckscape", plain(deck.get("name")), game=GAME)
    for entry in _objects(deck, "entries"):
        _add(listing, entry, entry.line)
    return listing


def _deckscape_starter(deck: Entries) -> Listing:
    listing = Listing("deckscape", plain(deck.get("name")), plain(deck.get("key")), game=GAME)
    for section in ("mainframe", "cyberdeck", "ram", "sideboard", "sideboard_mainframe"):
        held = deck.get(section)
        for entry in held if isinstance(held, list) else [held]:
            _add(listing, entry, deck.line, section)
    return listing


def _neuroscaping(deck: Entries) -> Listing:
    listing = Listing("neuroscaping", plain(deck.get("n")), game=GAME)
    for leader, others, sideboard in (("m", "c", False), ("sm", "s", True)):
        pairs = _list(deck, others)
        for pair in pairs if deck.get(leader) is None else [[deck[leader], "1"], *pairs]:
            if not isinstance(pair, list) or len(pair) != 2:
                raise InputError(Message("deck-bad-entries", key=others), Place("", deck.line))
            code = f"{CONVENTIONS[GAME].set_code}-{plain(pair[0])}"
            listing.add_card(deck.line, code, plain(pair[1]), sideboard=sideboard)
    return listing


def _add(listing: Listing, entry: object, line: int, section: str = "") -> None:
    """Add a card given by its name, or by an object in the words of any of these programs."""
    if not isinstance(entry, Entries):
        if entry is not None:
            listing.add_card(line, plain(entry), "1", sideboard=part_named(section) is Part.SIDEBOARD)
        return
    card = entry.get("card", entry)
    listing.add_card(
        entry.line,
        plain(card.get("name") if isinstance(card, Entries) else card),
        plain(entry.get("quantity", "1")),
        sideboard=part_named(plain(entry.get("section")) or section) is Part.SIDEBOARD,
        id=plain(entry.get("card_id")),
    )


def _list(parent: Entries, key: str) -> list[object]:
    held = parent.get(key)
    if held is not None and not isinstance(held, list):
        raise InputError(Message("deck-bad-entries", key=key), Place("", parent.line))
    return held or []


def _objects(parent: Entries, key: str) -> list[Entries]:
    held = _list(parent, key)
    objects = [entry for entry in held if isinstance(entry, Entries)]
    if len(objects) < len(held):
        raise InputError(Message("deck-bad-entries", key=key), Place("", parent.line))
    return objects
