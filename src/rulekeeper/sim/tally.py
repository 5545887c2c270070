"""The figures of a run. They are counts, so memory does not grow with the number of games."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from rulekeeper.core.cards import Deck
from rulekeeper.sim.intervals import Rate
from rulekeeper.sim.schedule import ERROR, Outcome, Schedule


@dataclass
class MatchupTally:
    """Its rates are the first deck's, among the games that somebody won."""

    rate: Rate = field(default_factory=Rate)
    by_starter: tuple[Rate, Rate] = field(default_factory=lambda: (Rate(), Rate()))
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    errors: int = 0

    def add(self, outcome: Outcome) -> None:
        if outcome.ending == ERROR:
            self.errors += 1
            return
        self.endings[outcome.ending] += 1
        self.turns[outcome.turns] += 1
        if outcome.winner is not None and outcome.starter is not None:
            self.rate.add(outcome.winner == 0)
            self.by_starter[outcome.starter].add(outcome.winner == 0)

    @property
    def games(self) -> int:
        return self.endings.total() + self.errors

    @property
    def unfinished(self) -> int:
        return self.endings["unfinished"]

    @property
    def draws(self) -> int:
        return self.endings.total() - self.rate.games - self.unfinished

    @property
    def mean_turns(self) -> float | None:
        games = self.turns.total()
        return sum(turns * count for turns, count in self.turns.items()) / games if games else None


@dataclass
class CardTally:
    games: int = 0
    rate: Rate = field(default_factory=Rate)

    def add(self, won: bool | None) -> None:
        self.games += 1
        if won is not None:
            self.rate.add(won)


class DeckTally:
    """One deck over all its matchups, and for each card the games in which a copy was drawn, or played."""

    def __init__(self, deck: Deck) -> None:
        self.name = deck.name
        self.whole = CardTally()
        names = sorted({entry.card.name for entry in deck.entries if entry.section != "sideboard"})
        self.drawn = {name: CardTally() for name in names}
        self.played = {name: CardTally() for name in names}

    def add(self, outcome: Outcome, side: int) -> None:
        won = None if outcome.winner is None else outcome.winner == side
        self.whole.add(won)
        for name in outcome.drawn[side] & self.drawn.keys():
            self.drawn[name].add(won)
        for name in outcome.played[side] & self.played.keys():
            self.played[name].add(won)

    def never_played(self) -> list[str]:
        """The cards that were there to be played, and never were."""
        return [name for name, drawn in self.drawn.items() if drawn.games and not self.played[name].games]


class Tally:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.matchups = [MatchupTally() for _ in schedule.matchups]
        self.decks = [DeckTally(deck) for deck in schedule.decks]
        self.decisions = 0
        self.cpu_seconds = 0.0

    def add(self, outcome: Outcome) -> None:
        self.matchups[outcome.matchup].add(outcome)
        if outcome.ending != ERROR:
            for side, deck in enumerate(self.schedule.matchups[outcome.matchup].decks):
                self.decks[deck].add(outcome, side)
        self.decisions += outcome.decisions
        self.cpu_seconds += outcome.cpu_seconds

    @property
    def games(self) -> int:
        return sum(matchup.games for matchup in self.matchups)

    @property
    def errors(self) -> int:
        return sum(matchup.errors for matchup in self.matchups)

    def names(self, matchup: int) -> list[str]:
        return [self.decks[deck].name for deck in self.schedule.matchups[matchup].decks]

    def matrix(self) -> list[list[Rate | None]]:
        """Each row's deck against each column's."""
        cells: list[list[Rate | None]] = [[None] * len(self.decks) for _ in self.decks]
        for matchup, tally in zip(self.schedule.matchups, self.matchups, strict=True):
            first, second = matchup.decks
            cells[first][second] = tally.rate
            cells[second][first] = Rate(tally.rate.games - tally.rate.wins, tally.rate.games)
        return cells

    def as_json(self) -> dict[str, Any]:
        return {
            "matchups": [_matchup_json(self.names(index), tally) for index, tally in enumerate(self.matchups)],
            "cards": [_card_json(deck, name) for deck in self.decks for name in deck.drawn],
            "seed": self.schedule.seed,
            "decisions": self.decisions,
            "cpu_seconds": round(self.cpu_seconds, 4),
        }


def _matchup_json(names: list[str], tally: MatchupTally) -> dict[str, Any]:
    return {
        "decks": names,
        "games": tally.games,
        "wins": _wins(tally.rate),
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "errors": tally.errors,
        "interval": list(tally.rate.interval),
        "endings": dict(sorted(tally.endings.items())),
        "going_first": _rate_json(tally.by_starter[0]),
        "going_second": _rate_json(tally.by_starter[1]),
        "mean_turns": tally.mean_turns,
    }


def _card_json(deck: DeckTally, name: str) -> dict[str, Any]:
    figures = {"drawn": deck.drawn[name], "played": deck.played[name]}
    return {"deck": deck.name, "name": name} | {
        key: {"games": tally.games, **_rate_json(tally.rate)} for key, tally in figures.items()
    }


def _rate_json(rate: Rate) -> dict[str, Any]:
    return {"wins": _wins(rate), "interval": list(rate.interval)}


def _wins(rate: Rate) -> list[int]:
    return [rate.wins, rate.games - rate.wins]
