"""Each function measures one target for one game, and says what it found."""

from __future__ import annotations

import gc
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.baseline import Baseline
from bench.crowds import crowded
from rulekeeper import games, new_game
from rulekeeper.bots import bot_choice
from rulekeeper.bots.random_bot import RandomBot
from rulekeeper.cli import YOUNG_OBJECTS
from rulekeeper.core.cards import Deck
from rulekeeper.core.engine import state as state_module
from rulekeeper.core.engine.chance import seeded
from rulekeeper.core.engine.decisions import Decision, Option
from rulekeeper.core.engine.state import State
from rulekeeper.core.engine.stepping import run
from rulekeeper.play.match import Match, prepare
from rulekeeper.rl.environment import ACTIONS, env
from rulekeeper.rl.train import playable_lists
from rulekeeper.sim.intervals import Rate
from rulekeeper.sim.running import play
from rulekeeper.sim.schedule import Schedule
from rulekeeper.sim.tally import Tally
from rulekeeper.sim.workers import Staffing

COMPILED = not state_module.__file__.endswith(".py")
_SLICE_SECONDS = 0.25
_CENSUS_GAMES = 20
_CROWD = 100
_TIME_LIMIT = 1.0


@dataclass(frozen=True)
class Targets:
    decks: tuple[str, str]
    pure: float
    compiled: float
    trained: float
    search: float


TARGETS = {
    "neuroscape": Targets(("hacker", "cybernetic"), pure=0.6, compiled=3.5, trained=0.62, search=0.72),
    "l5r": Targets(("crane", "scorpion"), pure=0.4, compiled=2, trained=0.65, search=0.75),
}


@dataclass(frozen=True)
class Trial:
    game: str
    games: int
    seed: int
    staffing: Staffing
    search: str
    lists: Path | None

    def pair(self, bot: str) -> Schedule:
        decks = list(map(games.ruleset(self.game).deck, TARGETS[self.game].decks))
        return Schedule(decks, [(0, 1, 0)], (bot, bot), self.seed)

    def unseen_decks(self, count: int) -> list[Deck]:
        """Decks that training never saw: half are held-out lists, if there are any, and the rest random."""
        ruleset = games.ruleset(self.game)
        lists = playable_lists(self.lists, self.game, held_out=True) if self.lists else []
        seeded("lists", self.seed).shuffle(lists)
        lists = lists[: count // 2]
        dealt = len(lists) or count
        return lists + [ruleset.random_deck(seeded("bench", self.seed, number)) for number in range(dealt)]

    def mirrors(self, bots: tuple[str, str], most_decks: int = 50) -> Tally:
        """At least `games` games, shared evenly among mirrors, with seats swapped."""
        decks = self.unseen_decks(min(most_decks, max(2, self.games // 2)))
        pairs = [(place, place, place) for place in range(len(decks))]
        schedule = Schedule(decks, pairs, bots, self.seed)
        done = play(schedule, 2 * -(-self.games // (2 * len(pairs))), self.staffing)
        if done.interrupted:
            raise KeyboardInterrupt
        return done.tally


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool = True


def random_play(trial: Trial) -> Iterator[Figure]:
    schedule, targets = trial.pair("random"), TARGETS[trial.game]
    tally, baseline = _beside_baseline(schedule, trial.games)
    rate, target = tally.decisions / tally.cpu_seconds, targets.compiled if COMPILED else targets.pure
    yield Figure("ratio to the baseline", f"{rate / baseline:.2f}", f"at least {target}", rate / baseline >= target)
    yield Figure("decisions a CPU second", f"{rate:,.0f} (baseline {baseline:,.0f})")
    yield Figure("games a CPU second", f"{tally.games / tally.cpu_seconds:,.1f}")
    yield Figure("decisions a game", f"{tally.decisions / tally.games:,.0f}")
    yield Figure("mean cards in play", f"{_mean_cards_in_play(schedule):.1f}")
    yield _finished(tally)


def environment(trial: Trial) -> Iterator[Figure]:
    """The same random games, through `Game.choose` alone and through the environment with its observations."""
    schedule = trial.pair("random")
    table, alone, within, steps = env(*schedule.decks), 0.0, 0.0, 0
    for seed in range(trial.seed, trial.seed + trial.games):
        match, actions = Match(prepare(schedule.decks, seed)), []
        bot = RandomBot(match.setup.ruleset.rare_verbs, seeded(seed))
        while (decision := match.moment.decision) is not None and len(decision.options) <= ACTIONS:
            actions.append(bot.pick(decision))
            match.take(actions[-1])
        game, began = new_game(*schedule.decks, seed), time.process_time()
        for choice in match.choices:
            game.choose(choice.key)
        alone += time.process_time() - began
        table.reset(seed)
        began = time.process_time()
        for action in actions:
            table.last()
            table.step(action)
        within, steps = within + time.process_time() - began, steps + len(actions)
    yield Figure("share of Game.choose", f"{alone / within:.0%}", "at least 50%", alone >= within / 2)
    yield Figure("steps a CPU second", f"{steps / within:,.0f}")


def trained_cost(trial: Trial) -> Iterator[Figure]:
    trained, greedy = (trial.mirrors((bot, bot)) for bot in ("trained", "greedy"))
    ratio = trained.cpu_seconds / greedy.cpu_seconds
    yield Figure("ratio to greedy", f"{ratio:.2f}", "at most 1.5", ratio <= 1.5)
    yield Figure("CPU seconds a game", f"{trained.cpu_seconds / trained.games:.2f}")
    drawn = {name for deck in trained.decks for name, card in deck.drawn.items() if card.games}
    used = {
        name
        for deck in trained.decks
        for name, card in deck.drawn.items()
        if card.games and name not in deck.never_played()
    }
    yield Figure("titles used of those drawn", f"{len(used)} of {len(drawn)}", "95%", len(used) >= 0.95 * len(drawn))
    yield _finished(trained)


def against_random(trial: Trial) -> Iterator[Figure]:
    tally = trial.mirrors(("trained", "random"), most_decks=8)
    worst = min(matchup.rate.wins / matchup.games for matchup in tally.matchups)
    yield Figure("on the worst deck", f"{worst:.1%}", "at least 95%", worst >= 0.95)
    yield from _strength(tally, 0.95)


def trained_strength(trial: Trial) -> Iterator[Figure]:
    yield from _strength(trial.mirrors(("trained", "greedy")), TARGETS[trial.game].trained)


def search_strength(trial: Trial) -> Iterator[Figure]:
    tally = trial.mirrors((trial.search, "greedy"))
    yield from _strength(tally, TARGETS[trial.game].search)
    # Each side makes about half of the decisions, and `greedy`'s time is charged to `search` too.
    seconds = 2 * tally.cpu_seconds / tally.decisions
    yield Figure(f"mean CPU seconds a move of {trial.search}", f"{seconds:.3f}", "at most 1", seconds <= 1)


def scaling(trial: Trial) -> Iterator[Figure]:
    """The whole command is timed, with its start, on the wall clock."""
    command = [sys.executable, "-m", "rulekeeper", "simulate", *TARGETS[trial.game].decks, "--json"]
    command += ["--games", str(trial.games), "--seed", str(trial.seed), "--workers"]
    seconds, found = [], []
    for workers in ("1", "2"):
        began = time.monotonic()
        found.append(json.loads(subprocess.run([*command, workers], capture_output=True, check=True).stdout))
        seconds.append(time.monotonic() - began)
    gain, same = seconds[0] / seconds[1], found[0]["matchups"] == found[1]["matchups"]
    yield Figure("two workers against one", f"{gain:.2f} ({seconds[0]:.1f} s with one)", "at least 1.8", gain >= 1.8)
    yield Figure("same results", "yes" if same else "no", "yes", same)


def crowd(trial: Trial) -> Iterator[Figure]:
    """`search` is given far more to do than its time allows, at the first decisions of a crowded game."""
    match = crowded(Match(trial.pair("search").setup(0, 0)), _CROWD)
    longest = 0.0
    for _ in range(trial.games):
        if (decision := match.moment.decision) is not None:
            began = time.monotonic()
            key = bot_choice("search:1000000", match, _TIME_LIMIT)
            longest = max(longest, time.monotonic() - began)
            match.act(decision.seat, key)
    name = f"longest move, limit {_TIME_LIMIT:.0f} s"
    yield Figure(name, f"{longest:.2f} s", "at most a tenth over", longest <= 1.1 * _TIME_LIMIT)


def _strength(tally: Tally, target: float) -> Iterator[Figure]:
    """A game that is drawn, unfinished or broken counts as not won."""
    rate = Rate(sum(matchup.rate.wins for matchup in tally.matchups), tally.games)
    low, high = rate.interval
    value = f"{rate.wins / rate.games:.1%} ({low:.1%} to {high:.1%}) of {rate.games}"
    yield Figure("games won", value, f"at least {target:.0%}", rate.wins >= target * rate.games)
    for kind, dealt in (("lists", False), ("random decks", True)):
        mirrors = [
            one for deck, one in zip(tally.decks, tally.matchups, strict=True) if (deck.name == "random") == dealt
        ]
        if mirrors:
            wins, played = sum(one.rate.wins for one in mirrors), sum(one.games for one in mirrors)
            yield Figure(f"on {len(mirrors)} {kind}", f"{wins} of {played}")
    yield _finished(tally)


def _finished(tally: Tally) -> Figure:
    share = 1 - (sum(matchup.unfinished for matchup in tally.matchups) + tally.errors) / tally.games
    value = f"{share:.1%} of {tally.games}" + (f", and {tally.errors} broke" if tally.errors else "")
    return Figure("games finished", value, "none broken" if tally.errors else "", not tally.errors)


def _beside_baseline(schedule: Schedule, count: int) -> tuple[Tally, float]:
    tally, baseline = Tally(schedule), Baseline()
    gc.set_threshold(YOUNG_OBJECTS)
    gc.freeze()  # both as `simulate` does; they help the baseline alike
    for number in range(count):
        if 2 * baseline.cpu_seconds <= tally.cpu_seconds:
            baseline.play(_SLICE_SECONDS)
        tally.add(*schedule(range(number, number + 1)))
    return tally, baseline.rate


def _mean_cards_in_play(schedule: Schedule) -> float:
    """Counted at each decision of some further games, so that the counting is not timed."""
    counts: list[int] = []
    bot = RandomBot(games.ruleset(schedule.game).rare_verbs, seeded(schedule.seed))

    def answer(state: State, decision: Decision) -> Option:
        counts.append(len(state.pile(0, "play")) + len(state.pile(1, "play")))
        return decision.options[bot.pick(decision)]

    for number in range(_CENSUS_GAMES):
        run(schedule.setup(number, 0).start(), answer)
    return sum(counts) / len(counts)


@dataclass(frozen=True)
class Part:
    measure: Callable[[Trial], Iterator[Figure]]
    title: str
    quick: int  # games, or for `crowd` moves
    full: int


PARTS = {
    "random": Part(random_play, "random play", 100, 1000),
    "env": Part(environment, "the environment", 5, 50),
    "cost": Part(trained_cost, "trained against itself", 20, 200),
    "floor": Part(against_random, "trained against random", 32, 400),
    "trained": Part(trained_strength, "trained against greedy", 100, 1000),
    "search": Part(search_strength, "search against greedy", 16, 400),
    "crowd": Part(crowd, f"search with {_CROWD} tokens in play", 10, 40),
    "scaling": Part(scaling, "two workers", 40, 200),
}
