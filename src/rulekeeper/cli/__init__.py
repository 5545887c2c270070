"""The `rulekeeper` command. Each subcommand's module imports what is slow only when it runs."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

import rulekeeper
from rulekeeper.cli import (
    ask,
    backups,
    cards,
    deck,
    guide,
    import_cards,
    judge,
    replay,
    rules,
    serve,
    simulate,
    site,
    tune,
)
from rulekeeper.core.engine import state

app = typer.Typer(
    help="A judge, table and simulator for NeuroScape and the Legend of the Five Rings CCG.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(ask.ask)
app.command()(guide.guide)
app.command()(judge.judge)
app.command()(rules.rules)
app.command(context_settings=cards.SETTINGS)(cards.cards)
app.add_typer(deck.app, name="deck")
app.command("import-cards")(import_cards.import_cards)
app.command()(simulate.simulate)
app.command()(simulate.compare)
app.command()(tune.tune)
app.command()(serve.serve)
app.command()(site.site)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(replay.replay)


def _show_version(asked: bool) -> None:
    if asked:
        build = "pure Python" if state.__file__.endswith(".py") else "compiled"
        typer.echo(f"rulekeeper {rulekeeper.__version__} ({build})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and build.")
    ] = False,
) -> None:
    pass


YOUNG_OBJECTS = 20_000  # between searches for garbage. Both 700 and 100,000 slow a simulation by a tenth.


def main() -> None:
    # The cards stay for good. Looking through them for garbage, on the way and at exit, slows a short command.
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or pipe in its code page, which lacks letters. So may a console.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    app(prog_name="rulekeeper")
