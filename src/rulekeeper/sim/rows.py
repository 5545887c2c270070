"""`--csv`: a row for each game, written as the games come in."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.sim.schedule import Outcome, Schedule

COLUMNS = ("game", "seed", "deck_a", "deck_b", "bot_a", "bot_b", "first", "winner", "ending", "turns", "decisions")
_SIDES = {0: "a", 1: "b", None: ""}


@contextmanager
def row_writer(path: str, schedule: Schedule) -> Iterator[Callable[[Outcome], None]]:
    with _writing(path):
        file = Path(path).open("w", encoding="utf-8", newline="")  # noqa: SIM115 - closing can fail too, see below
    writer = csv.writer(file)

    def write(outcome: Outcome) -> None:
        with _writing(path):
            writer.writerow(_row(schedule, outcome))

    try:
        writer.writerow(COLUMNS)
        yield write
    finally:
        with _writing(path):
            file.close()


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


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(Message("file-unwritable", reason=error.strerror or str(error)), Place(path)) from None
