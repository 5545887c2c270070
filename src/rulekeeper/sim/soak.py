"""`python -m rulekeeper.sim.soak`: random games with random legal decks, checked as they go."""

from __future__ import annotations

import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from rulekeeper import games
from rulekeeper.core.cards import Deck
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.decks.loading import load_deck
from rulekeeper.play.match import prepare
from rulekeeper.sim.broken_games import MOST_SAVED, save_wreck
from rulekeeper.sim.inspection import Findings, Soak
from rulekeeper.sim.progress import progress_bar
from rulekeeper.sim.workers import Staffing, results


def main(
    game: Annotated[str | None, typer.Option(metavar="neuroscape|l5r", help="Default: both.")] = None,
    count: Annotated[int, typer.Option("--games", min=1, help="Games of each.")] = 200,
    seed: Annotated[int, typer.Option(help="Game N has the seed SEED + N.")] = 1,
    every: Annotated[int, typer.Option(min=1, help="Run the dear checks one time in this many.")] = 200,
    thorough: Annotated[int, typer.Option(min=1, help="Clone and examine one game in this many.")] = 1,
    workers: Annotated[int, typer.Option(min=0, help="0 is one for each core.")] = 0,
    notes: Annotated[bool, typer.Option(help="Count the steps of the log by the rule that they cite.")] = True,
    lists: Annotated[Path | None, typer.Option(help="A folder of deck lists, for every other game.")] = None,
    guests: Annotated[list[str] | None, typer.Option("--with", help="A card for the random decks.")] = None,
) -> None:
    """Play random games and check the engine's invariants. The exit status is 1 if any game breaks."""
    try:
        names = [games.ruleset(game).name] if game else games.NAMES
        soaks = [Soak(name, seed, every, _playable(lists, name), thorough, _known(guests, name)) for name in names]
        sound = [_soak(soak, count, Staffing(workers), notes) for soak in soaks]
    except RulekeeperError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None
    raise typer.Exit(0 if all(sound) else 1)


def _known(names: list[str] | None, game: str) -> tuple[str, ...]:
    ruleset = games.ruleset(game)
    for name in names or ():
        card = ruleset.cards().get(ruleset.name_key(name))
        if card is None or not ruleset.section_of(card):
            raise typer.BadParameter(f"no deck of {game} can hold a card called {name!r}", param_hint="--with")
    return tuple(names or ())


def _playable(folder: Path | None, game: str) -> tuple[Deck, ...]:
    decks: list[Deck] = []
    for path in sorted(folder.rglob("*.txt")) if folder else ():
        with suppress(RulekeeperError):  # a list with a typing error or no Stronghold is passed over
            deck = load_deck(path)
            if deck.game == game and prepare([deck, deck], 0, {}):
                decks.append(deck)
    if folder:
        typer.echo(f"{game}: {len(decks)} playable lists")
    return tuple(decks)


def _soak(soak: Soak, count: int, staffing: Staffing, notes: bool) -> bool:
    cards = {card.name for card in games.ruleset(soak.game).cards().values() if card.automated}
    began = time.monotonic()
    total = Findings()
    causes: Counter[str] = Counter()
    with closing(results(soak, count, staffing)) as found, progress_bar(soak.game, count) as advance:
        for number, findings in enumerate(found):
            total.add(findings)
            advance()
            if wreck := findings.wreck:
                causes[wreck.cause] += 1
                if causes[wreck.cause] == 1 and len(causes) <= MOST_SAVED:
                    path = save_wreck(soak.setup(number), wreck)
                    typer.echo(f"Broken with --games 1 --seed {soak.seed + number}: {wreck.cause}\n  {path}")
    counts = total.counts
    if notes:
        for (cite, what), times in sorted(total.notes.items()):
            typer.echo(f"{times:>12,}  {cite:<10} {what}")
    typer.echo(
        f"{soak.game}: {counts['games']:,} games and {counts['decisions']:,} decisions"
        f" in {time.monotonic() - began:.0f} s; {causes.total():,} broken\n"
        f"Dear checks at {counts['examined']:,} decisions; {counts['stored']:,} games stored and opened again\n"
        f"Endings: {_counted(total.endings)}\n"
        f"Rule sets: {_counted(total.rules) or 'one'}\n"
        f"Cards used: {len(cards & total.used)} of {len(cards)}\n"
        f"Dealt but never used: {_listed(total.dealt - total.used)}\n"
        f"Never dealt or created: {_listed(cards - total.dealt)}"
    )
    for cause, times in causes.most_common(MOST_SAVED):
        typer.echo(f"{times:>8,} broke with {cause}")
    return not causes


def _counted(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def _listed(names: set[str]) -> str:
    return "; ".join(sorted(names)) or "none"


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
