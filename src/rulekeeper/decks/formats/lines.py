"""The ways to read one line of a list as a count and a name.

Names hold digits, commas, dashes and brackets, so a line often has several readings. They are given with the most
literal first, and the first that names a card is the right one.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from rulekeeper.decks.formats.headings import Part, part_named
from rulekeeper.decks.formats.listing import Reading

# Wider than what is accepted as a count, so that `-2` or `1.5` is reported and not taken for a part of the name.
_NUMBER = r"(?P<count>[-+−]?[0-9]+(?:[.,][0-9]+)?)"
_TIMES = "[x×*]"
_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER} ?{_TIMES}[\s,;:|]++(?P<name>.+)",
        rf"(?:{_TIMES} ?)?{_NUMBER}[\s,;:|]++(?P<name>.+)",
        rf"[(\[]{_TIMES}?{_NUMBER}{_TIMES}?[)\]]\s*(?P<name>.+)",
        rf"{_NUMBER} ?{_TIMES}(?P<name>[^\W\d].+)",
        rf"(?P<name>.*?[^\s,;:|])[\s,;:|]++{_TIMES} ?{_NUMBER}",
        rf"(?P<name>.*?[^\s,;:|])[\s,;:|]++{_NUMBER} ?{_TIMES}",
        rf"(?P<name>.+?) ?[,;|\t]\s*{_NUMBER}",
    )
)
# These fit many titles and remarks too, so they do not mark a line as a card.
_PERHAPS_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?{_NUMBER} ?{_TIMES}?[)\]]",
        r"(?P<name>.+?)[ :]+(?P<count>[0-9]{1,3})",
        r"(?P<count>[0-9]+)(?P<name>[^\W\d].+)",
    )
)
_COUNT_CELL = re.compile(rf"{_TIMES}? ?{_NUMBER} ?{_TIMES}?", re.IGNORECASE)
_REMARK = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})$|\s(?:#|//|<-|←).*")
_DASHED_REMARK = re.compile(r"\s[-–—]+\s(?!.*\s[-–—]+\s)(\D.*)")
# `Hida Sozen (exp 7)` must never be read as `Hida Sozen`, nor `Hida Sozen XP 2` as two of `Hida Sozen XP`.
_VERSION = re.compile(r"\W*(?:in)?e?xp(?:erienced)?(?:\b|\d|com\b|cw\b)", re.IGNORECASE)
_ENDS_IN_VERSION = re.compile(r"\be?xp(?:erienced)?\W*$", re.IGNORECASE)


def readings(text: str) -> tuple[tuple[Reading, ...], str | None]:
    """Every reading of a line, and its likeliest name if it plainly has a count."""
    found: list[Reading] = []
    likeliest = None
    for shorter, ignored in _without_remarks(text):
        counted = [*_matching(_COUNTED, shorter), *_in_cells(shorter)]
        doubtful = [r for r in _matching(_PERHAPS_COUNTED, shorter) if not _ENDS_IN_VERSION.search(r.name)]
        found += [replace(reading, ignored=ignored) for reading in (Reading(shorter), *counted, *doubtful)]
        if counted and not ignored:
            likeliest = counted[0].name.strip('"-–— ')
    return tuple(found), likeliest


def named(name: str, count: str) -> tuple[Reading, ...]:
    """The readings of a name and a count that stand in cells of their own."""
    cell = _COUNT_CELL.fullmatch(count)
    return tuple(
        Reading(shorter, cell["count"] if cell else count, ignored=ignored)
        for shorter, ignored in _without_remarks(name)
    )


def _matching(patterns: tuple[re.Pattern[str], ...], text: str) -> Iterator[Reading]:
    if any(letter.isdigit() for letter in text):
        for pattern in patterns:
            if found := pattern.fullmatch(text):
                yield Reading(found["name"], found["count"])


def _without_remarks(text: str) -> Iterator[tuple[str, str]]:
    """The text, and then what is left as each remark is taken off its end."""
    ignored = ""
    for _ in range(4):
        yield text, ignored
        remark = _REMARK.search(text) or _DASHED_REMARK.search(text)
        if remark is None or not remark.start() or _VERSION.match(remark[0]):
            return
        text, ignored = text[: remark.start()], remark[1] if remark.lastindex else ignored


def _in_cells(text: str) -> Iterator[Reading]:
    """A spreadsheet's row with no header above it: a count beside a name, among other cells."""
    delimiter = next((mark for mark in "\t;|," if mark in text), None)
    if delimiter is None:
        return
    raw = next(csv.reader([text], delimiter=delimiter))
    if delimiter == "," and any(cell.startswith(" ") for cell in raw):
        return  # the comma of a name or a sentence
    cells = [cell.strip() for cell in raw if cell.strip()]
    if any(_VERSION.match(cell) for cell in cells):
        return
    sideboard = any(part_named(cell) is Part.SIDEBOARD for cell in cells)
    counts = [(at, found["count"]) for at, cell in enumerate(cells) if (found := _COUNT_CELL.fullmatch(cell))]
    # With a second number, the count must be in the first two cells, and the other not on the name's far side.
    if len(counts) == 1 or (counts and counts[0][0] <= 1 and (counts[0][0], counts[1][0]) != (0, 2)):
        at, count = counts[0]
        for name in cells[at + 1 : at + 2] + cells[max(at - 1, 0) : at]:
            if not _COUNT_CELL.fullmatch(name):
                yield Reading(name, count, sideboard)
