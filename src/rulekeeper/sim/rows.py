"""`--csv`: a row for each game, written as the games come in."""

from __future__ import annotations

import csv
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.sim.schedule import Outcome, Schedule

COLUMNS = ("game", "seed", "deck_a", "deck_b", "bot_a", "bot_b", "first", "winner", "ending", "turns", "decisions")
_SIDES = {0: "a", 1: "b", None: ""}


class RowWriter:
    """An older file is left alone until there is a game to write."""

    def __init__(self, path: str, schedule: Schedule) -> None:
        self.path = path
        self.schedule = schedule
        self.file: TextIO | None = None

    def write(self, outcome: Outcome) -> None:
        try:
            if self.file is None:
                self.file = Path(self.path).open("w", encoding="utf-8", newline="")  # noqa: SIM115 - see `close`
                csv.writer(self.file).writerow(COLUMNS)
            csv.writer(self.file).writerow(_row(self.schedule, outcome))
            self.file.flush()
        except OSError as error:
            reason = error.strerror or str(error)
            raise InputError(Message("file-unwritable", reason=reason), Place(self.path)) from None

    def close(self) -> None:
        if self.file is not None:
            with suppress(OSError):  # every row was flushed, so `write` has reported it already
                self.file.close()


def _row(schedule: Schedule, outcome: Outcome) -> list[object]:
    names = [schedule.decks[deck].name for deck in schedule.matchups[outcome.matchup].decks]
    return [
        outcome.number + 1,
        outcome.seed,
        *map(_as_text, [*names, *schedule.bots]),
        _SIDES[outcome.starter],
        _SIDES[outcome.winner],
        outcome.ending,
        outcome.turns,
        outcome.decisions,
    ]


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell
