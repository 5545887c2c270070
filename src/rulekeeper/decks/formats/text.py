"""Lists as lines of text, from any deck builder, forum or blog. One reader serves all their dialects."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from rulekeeper.decks.documents import plain, unescape
from rulekeeper.decks.formats.headings import Heading, Part, read_heading
from rulekeeper.decks.formats.lines import readings
from rulekeeper.decks.formats.listing import Kind, Line, Listing, check_length
from rulekeeper.decks.limits import MAX_NAME

_HTML_UNSEEN = re.compile(r"<(head|style|script)\b.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"</?(?:br|p|div|li|tr|h[1-6])\b[^<>]{0,200}>|\[\*\]", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
_HTML_TAG = re.compile(
    r"</?(?:!doctype|html|body|meta|[abiu]|em|strong|span|font|center|pre|code|[ou]l|hr|table|thead|tbody|t[dh])"
    r"(?:\s[^<>]{0,500})?/?>",
    re.IGNORECASE,
)
_BBCODE_TAG = re.compile(
    r"\[/?(?:[biu]|size|colou?r|font|url|list|quote|code|center|spoiler|card|deck)(?:=[^\[\]]{0,500})?\]", re.IGNORECASE
)
_NEXT_CARD = re.compile(r"(?:; ?|, |(?<![0-9]),)(?=x?[0-9]{1,3} ?x? [^\W\d])", re.IGNORECASE)
_OPENS_WITH_COUNT = re.compile(r"(?:\w+: ?)?x?[0-9]{1,3} ?x? \w", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*+>–—]\s+|[•·◦▪]\s*|[0-9]{1,3}[.)]\s+(?=x?[0-9]))+")
# A spreadsheet's `#N/A` or `#REF!` stands where a count should, and is no comment.
COMMENT = re.compile(r"(?!#(?:N/[AD]|[A-ZÉ/0]+[!?]))(?:#+|//+)\s*")
_TITLE = re.compile(r"(?:deck(?: ?name)?|name|title)\s*(?:[:=]\s*(\S.*)|\((.*)\)$)", re.IGNORECASE)
_LEGALITY = re.compile(r"(?:legality\s*[:=,;\t]|arc\s*[:=])[\s,;]*(.*)", re.IGNORECASE)
_FILLER_CARD = re.compile(r"x? ?[0-9].*|ram(?: ?[,;|\t]\s*| x ?| )[0-9]+x?", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")


def read(content: str) -> Listing:
    reader = TextReader("text")
    content = _HTML_UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), content)
    pieces = 0
    for number, line in enumerate(content.split("\n"), 1):
        for piece in _pieces(line) if line.strip() else ():
            check_length(pieces := pieces + 1)
            reader.read_line(number, piece)
    return reader.listing


def _pieces(line: str) -> Iterator[str]:
    """A line without its markup, split where it holds several cards."""
    for shown in _BREAK.split(line):
        text = unescape(_BBCODE_TAG.sub("", _HTML_TAG.sub("", _CELL_END.sub("\t", shown))))
        yield from _NEXT_CARD.split(text) if _OPENS_WITH_COUNT.match(text.lstrip()) else [text]


def tidy(text: str) -> str:
    """A line without the padding, empty cells and bullets around it. Tabs stay, since they part cells."""
    text = "\t".join(map(plain, unicodedata.normalize("NFKC", text).split("\t", 50)))
    text = text.strip(" \t,;|")
    if text.startswith('"') and text.endswith('"') and text.count('"') == 2:
        text = text[1:-1].strip()
    return _BULLET.sub("", text.replace("**", "").replace("`", ""))[: 2 * MAX_NAME]


class TextReader:
    def __init__(self, format: str) -> None:
        self.listing = Listing(format)
        self.in_sideboard = False
        self.under_heading = False

    def read_line(self, number: int, raw: str) -> None:
        text = tidy(raw)
        comment = COMMENT.match(text)
        text = text[comment.end() :] if comment else text
        if not _LETTER.search(text) and (comment or not text.isdigit()):
            return
        if title := _TITLE.match(text):
            if not read_heading(text):
                self.listing.name = self.listing.name or title[1] or title[2]
        elif legality := _LEGALITY.match(text):
            self.listing.arc, self.listing.arc_line = legality[1], number
            self.listing.game, self.under_heading = "l5r", True
        elif not self._read_heading(number, text, marked=bool(comment)):
            self._add(number, text, Kind.COMMENT if comment else None)

    def _read_heading(self, number: int, text: str, marked: bool) -> bool:
        if heading := read_heading(text):
            if heading.part is Part.FILLER and not marked and _FILLER_CARD.fullmatch(text):
                return False  # `25 RAM` is a card
            self.open(heading)
            return True
        label, _, rest = text.partition(":")
        heading = read_heading(label) if rest else None
        if heading is None or heading.part is Part.TOTAL:
            return False
        # `Mainframe: Deepnet` and `SB: 2 Firewall` speak for their own line alone.
        self.listing.game = self.listing.game or heading.game
        if rest.strip().lower() != "none":
            kind = Kind.COMMENT if marked else Kind.CARD
            self._add(number, rest.strip(), kind, sideboard=heading.part is Part.SIDEBOARD)
        return True

    def open(self, heading: Heading) -> None:
        self.listing.game = self.listing.game or heading.game
        self.under_heading |= bool(heading.game)
        if heading.part is Part.FILLER:
            self.listing.filler_count = heading.total or 0
        if heading.part not in (Part.GROUP, Part.TOTAL):
            self.in_sideboard = heading.part is Part.SIDEBOARD

    def _add(self, number: int, text: str, kind: Kind | None, sideboard: bool = False) -> None:
        found, counted_name = readings(text)
        kind = kind or (Kind.CARD if counted_name else Kind.BARE)
        typed = counted_name if counted_name and kind is Kind.CARD else text
        self.listing.add(Line(number, found, typed, kind, sideboard or self.in_sideboard, self.under_heading))
