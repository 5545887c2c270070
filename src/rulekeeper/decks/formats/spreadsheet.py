"""CSV and TSV with a header row. Rows with no header above them are read as lines of text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.names import fold
from rulekeeper.decks.formats.headings import Part, part_named
from rulekeeper.decks.formats.lines import named
from rulekeeper.decks.formats.listing import Line, Listing
from rulekeeper.decks.formats.text import COMMENT, TextReader, tidy

# For each column, its usual headers with the surest first.
_COUNT = "count quantity qty copies amount quantite qte exemplaires kolicina komada nombre nb broj number num n"
_NAME = "cardname name card title cardtitle nomdelacarte nom carte nazivkarte naziv ime karta cards"
_SECTION = "section board zone part pile category deck odjeljak"
_VERSION = "experience experienced exp xp"
_HEADER_WITHIN = 30  # lines


@dataclass(frozen=True)
class Columns:
    header: list[str]
    count: int
    name: int
    section: int | None
    version: int | None


def read(content: str) -> Listing | None:
    lines = content.split("\n")
    for at, line in islice(((at, line) for at, line in enumerate(lines) if line.strip()), _HEADER_WITHIN):
        for delimiter in "\t;,|":
            if columns := _columns(next(csv.reader([line[:5000]], delimiter=delimiter, skipinitialspace=True), [])):
                return _read_table(lines, at, delimiter, columns)
    return None


def _columns(cells: list[str]) -> Columns | None:
    header = [fold(cell) for cell in cells]
    count, name, section, version = (
        next((header.index(word) for word in words.split() if word in header), None)
        for words in (_COUNT, _NAME, _SECTION, _VERSION)
    )
    return None if count is None or name is None else Columns(header, count, name, section, version)


def _read_table(lines: list[str], header_at: int, delimiter: str, columns: Columns) -> Listing:
    reader = TextReader("spreadsheet")
    for number, line in enumerate(lines[:header_at], 1):
        if line.strip() and not line.lower().startswith("sep="):
            reader.read_line(number, line)
    for number, cells in _rows(lines, header_at + 1, delimiter):
        if any(map(fold, cells)) and not _columns(cells):
            _read_row(reader, number, _mended(cells, columns), columns)
    return reader.listing


def _rows(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, because a quote that is never closed would swallow the cards below it.
    source = io.StringIO("\n".join(line.rstrip(" ") for line in lines[start:]))
    rows = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for row in rows:
            yield number, [" ".join(cell.split()) for cell in row]
            number = start + rows.line_num + 1
    except csv.Error as error:
        raise InputError(Message("broken-csv", problem=str(error)), Place("", number)) from None


def _mended(cells: list[str], columns: Columns) -> list[str]:
    """A row at least as wide as the header. Cells too many come from commas in a name that was not quoted."""
    surplus = len(cells) - len(columns.header)
    if surplus <= 0:
        return cells + [""] * -surplus
    rest = takewhile(lambda cell: cell and not cell.isdigit(), cells[columns.name + 1 :][:surplus])
    parts = [cells[columns.name], *rest]
    return [*cells[: columns.name], ", ".join(parts), *cells[columns.name + len(parts) :]]


def _read_row(reader: TextReader, number: int, cells: list[str], columns: Columns) -> None:
    name, count = tidy(cells[columns.name]), tidy(cells[columns.count])
    filled = [cell for cell in cells if cell]
    if Part.TOTAL in (part_named(name), part_named(filled[0])):
        return
    if COMMENT.match(filled[0]) or (len(filled) == 1 and (not name or part_named(name))):
        reader.read_line(number, " ".join(filled))
        return
    if columns.version is not None and (level := tidy(cells[columns.version])) not in ("", "0", "-"):
        name += f" exp{level}" if level.isdigit() else f" {level}"
    part = None if columns.section is None else part_named(cells[columns.section])
    sideboard = part is Part.SIDEBOARD if part else reader.in_sideboard
    reader.listing.add(Line(number, named(name, count), name, sideboard=sideboard))
