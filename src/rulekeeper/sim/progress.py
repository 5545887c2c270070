"""A progress bar on standard error, shown only on a terminal."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each game."""
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # It is redrawn from here, since a thread of its own would not be safe beside forking workers.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task(title, total=total)
    drawn_at = 0.0

    def advance() -> None:
        nonlocal drawn_at
        bar.advance(task)
        if time.monotonic() > drawn_at + _REDRAW_SECONDS:
            drawn_at = time.monotonic()
            bar.refresh()

    with bar:
        yield advance
