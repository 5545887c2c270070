"""`rulekeeper simulate` and `rulekeeper compare`."""

from __future__ import annotations

import os
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulekeeper import games
from rulekeeper.cli.common import CHECK_FAILED, Json, Lang, print_json, say, speaking
from rulekeeper.core.cards import Deck
from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message
from rulekeeper.core.values import match
from rulekeeper.decks import load_deck
from rulekeeper.files import write_text
from rulekeeper.language.wording import Wording

if TYPE_CHECKING:
    from rulekeeper.sim.running import Run
    from rulekeeper.sim.schedule import Outcome, Schedule
    from rulekeeper.sim.summary import Summary, Table

INTERRUPTED = 130  # what shells expect after Ctrl-C

Seed = Annotated[int | None, typer.Option(help="The same seed gives the same results. Default: a new one.")]
Bots = Annotated[
    str, typer.Option(metavar="X,Y", help="For each side: random, greedy, search, search:ITERATIONS or module:Class.")
]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, help="Processes to use. Default: one for each core.")]
Scheduler = Annotated[str, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.", show_default=False)]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="Set a rules switch.")]
Csv = Annotated[str | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")]


def simulate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK DECK...", help="Files or built-in names.")],
    count: Annotated[int, typer.Option("--games", min=1, help="Games for each pair of decks.")] = 100,
    seed: Seed = None,
    bots: Bots = "greedy",
    workers: Workers = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    cards: Annotated[bool, typer.Option("--cards", help="Show the figures for each card.")] = False,
    report: Annotated[str | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")] = None,
    csv: Csv = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Have bots play decks against each other, and give win rates with 95% intervals."""
    from rulekeeper.sim.schedule import Schedule
    from rulekeeper.sim.summary import Summary

    with speaking(lang, as_json) as wording:
        loaded = [load_deck(deck) for deck in decks]
        if len(loaded) < 2:
            raise InputError(Message("sim-needs-two-decks"))
        pairs = [(*pair, luck) for luck, pair in enumerate(combinations(range(len(loaded)), 2))]
        schedule = Schedule(loaded, pairs, _bots(bots), _seed(seed), _switches(loaded[0], rules))
        _check_outputs(decks, report, csv)
        run = _play(schedule, count, workers, scheduler, csv, wording)
    summary = Summary(run.tally, wording)
    notices = _notices(run, wording)
    if as_json:
        print_json(run.tally.as_json() | {"interrupted": run.interrupted, "problems": notices})
    else:
        _print_summary(summary, cards)
    _warn(notices)
    if report:
        with speaking(lang):
            _write_report(report, summary, notices)
    _exit(run)


def compare(
    deck: Annotated[str, typer.Argument(metavar="DECK", help="A file or built-in name.")],
    swaps: Annotated[
        list[str], typer.Option("--swap", metavar="OUT=IN", help='Every copy, or as many as in "2 OUT=IN". Repeatable.')
    ],
    against: Annotated[list[str], typer.Option(metavar="DECK...", help="One or more opponents.")],
    more_against: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    count: Annotated[int, typer.Option("--games", min=1, help="Games for each version against each opponent.")] = 200,
    seed: Seed = None,
    bots: Bots = "greedy",
    workers: Workers = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Find out whether a deck wins more with one card swapped for another."""
    from rulekeeper.sim.comparison import Comparison
    from rulekeeper.sim.summary import Summary

    with speaking(lang, as_json) as wording:
        own, *opponents = map(load_deck, [deck, *against, *(more_against or [])])
        comparison = Comparison(own, swaps, opponents, _bots(bots), _seed(seed), _switches(own, rules))
        run = _play(comparison.schedule, count, workers, scheduler, None, wording, comparison.add)
    notices = [*map(wording.say, comparison.warnings(run.tally)), *_notices(run, wording)]
    if as_json:
        print_json(comparison.as_json(run.tally) | {"interrupted": run.interrupted, "problems": notices})
    else:
        summary = Summary(run.tally, wording)
        *figures, verdict = summary.comparison(comparison)
        say("\n".join([summary.method(), "", *figures]))
        say(verdict, bold=True)
    _warn(notices)
    _exit(run)


def _bots(written: str) -> tuple[str, str]:
    names = [name.strip() for name in written.split(",")]
    if len(names) > 2:
        raise InputError(Message("sim-two-bots", typed=written[:80]))
    return names[0], names[-1]


def _seed(given: int | None) -> int:
    return secrets.randbelow(10**9) if given is None else given


def _switches(deck: Deck, written: list[str] | None) -> dict[str, object]:
    """Read `KEY=VALUE` as a scenario's `rules` would be read. A list has commas."""
    defaults = {switch.name: switch.values[0] for switch in games.ruleset(deck.game).switches}
    switches: dict[str, object] = {}
    for rule in written or []:
        key, equals, value = (part.strip() for part in rule.partition("="))
        if not equals:
            raise InputError(Message("sim-bad-rule", typed=rule[:80]))
        default = defaults.get(match(key, defaults) or "")
        if isinstance(default, tuple):
            switches[key] = [word.strip() for word in value.strip("[]").split(",") if word.strip()]
        elif isinstance(default, bool):
            switches[key] = {"true": True, "false": False}.get(value.lower(), value)
        else:
            switches[key] = int(value) if value.isdecimal() and len(value) < 10 else value
    return switches


def _check_outputs(decks: list[str], *outputs: str | None) -> None:
    """A path that cannot be written is better found before the games than after them."""
    taken = [os.path.realpath(deck) for deck in decks if os.path.lexists(deck)]
    for output in filter(None, outputs):
        path = Path(os.path.realpath(output))
        if str(path) in taken:
            raise InputError(Message("sim-file-in-use"), Place(output))
        if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            raise InputError(Message("file-is-folder"), Place(output))
        if not os.access(path if os.path.lexists(path) else path.parent, os.W_OK):
            raise InputError(Message("sim-cannot-write"), Place(output))
        taken.append(str(path))


def _play(
    schedule: Schedule,
    count: int,
    workers: int | None,
    scheduler: str,
    csv: str | None,
    wording: Wording,
    *listeners: Callable[[Outcome], None],
) -> Run:
    from rulekeeper.sim.progress import progress_bar
    from rulekeeper.sim.rows import RowWriter
    from rulekeeper.sim.running import play
    from rulekeeper.sim.workers import Staffing

    with ExitStack() as stack:
        rows = [stack.enter_context(closing(RowWriter(csv, schedule))).write] if csv else []
        title, total = wording.say(Message("sim-head-games")), count * len(schedule.matchups)
        advance = stack.enter_context(progress_bar(title, total))
        return play(schedule, count, Staffing(workers or 0, scheduler), [*listeners, *rows, lambda _: advance()])


def _notices(run: Run, wording: Wording) -> list[str]:
    tally, game = run.tally, run.tally.schedule.game
    notices = [
        Message("sim-illegal-deck", deck=deck.name, problem=Wording(wording.lang, game).say(problems[0].message))
        for deck in tally.schedule.decks
        if (problems := games.ruleset(game).check_deck(deck))
    ]
    if tally.errors:
        notices += [Message("sim-games-broke", n=tally.errors), *run.wrecks]
    if run.interrupted or run.failure:
        notices.append(Message("sim-cut-short"))
    return [*dict.fromkeys(map(wording.say, notices)), *([wording.error(run.failure)] if run.failure else [])]


def _print_summary(summary: Summary, cards: bool) -> None:
    say(summary.method())
    if len(summary.tally.matchups) == 1:
        say()
        say(summary.title(0), bold=True)
        say("\n".join(summary.matchup(0)), "  ")
    else:
        _print_table(summary.matchups())
        _print_table(summary.matrix())
    for deck in range(len(summary.names) if cards else 0):
        _print_table(summary.cards(deck))
    say("\n".join(["", *summary.never_played()] if cards else ["", summary.say(Message("sim-more"))]))


def _print_table(shown: Table) -> None:
    from rich import box, console, table, text

    drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, head in enumerate(shown.heads):
        drawn.add_column(text.Text(_printable(head)), justify="right" if column else "left", overflow="fold")
    for row in shown.rows:
        drawn.add_row(*(text.Text(_printable(cell)) for cell in row))
    say()
    say(shown.title, bold=True)
    console.Console(width=None if sys.stdout.isatty() else 200).print(drawn)


def _printable(text: str) -> str:
    return "".join(letter for letter in text if letter.isprintable() or letter == "\xa0")


def _write_report(path: str, summary: Summary, notices: list[str]) -> None:
    from rulekeeper.sim.report import can_plot, page

    missing = [] if can_plot() else [summary.say(Message("sim-no-plots"))]
    write_text(path, page(summary, [*notices, *summary.never_played(), *missing]))
    _warn(missing)


def _warn(notices: Sequence[str]) -> None:
    for notice in notices:
        typer.secho(_printable(notice), fg="yellow", err=True)


def _exit(run: Run) -> None:
    if run.tally.errors or run.failure:
        raise typer.Exit(CHECK_FAILED)
    if run.interrupted:
        raise typer.Exit(INTERRUPTED)
