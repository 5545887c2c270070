"""One game of a soak: random decks, rules and choices, with the invariants checked on the way."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace

from rulekeeper import games
from rulekeeper.bots.random_bot import RandomBot
from rulekeeper.core.cards import Deck, DeckEntry
from rulekeeper.core.engine.chance import Chance, seeded
from rulekeeper.core.engine.decisions import Decision, Option
from rulekeeper.core.engine.state import GameOver, Settings, State
from rulekeeper.core.engine.stepping import Moment, run
from rulekeeper.core.ruleset import Ruleset
from rulekeeper.language.wording import Wording
from rulekeeper.play.match import Setup, prepare
from rulekeeper.sim import invariants
from rulekeeper.sim.broken_games import Wreck, wreck_of
from rulekeeper.sim.invariants import Broken

_ODD_RULES_ONE_IN = 4
_MOST_GUESTS = 6
_COPIES_OF_A_GUEST = 3


@dataclass
class Findings:
    """What one game or many have shown."""

    counts: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    notes: Counter[tuple[str, str]] = field(default_factory=Counter)  # by rule id and kind of step
    dealt: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)
    wreck: Wreck | None = None

    def add(self, other: Findings) -> None:
        self.counts.update(other.counts)
        self.endings.update(other.endings)
        self.rules.update(other.rules)
        self.notes.update(other.notes)
        self.dealt |= other.dealt
        self.used |= other.used


@dataclass(frozen=True)
class Soak:
    """Game N depends only on its seed, `seed + N`, so one that breaks can be run again alone."""

    game: str
    seed: int
    every: int  # the dear checks run at one decision in this many, and the stored game's in one game in as many
    lists: tuple[Deck, ...] = ()  # if given, the games with odd seeds are between two of these
    thorough: int = 1  # one game in this many is cloned at every step, and gets the dear checks
    guests: tuple[str, ...] = ()  # cards to put in the random decks, legal or not

    def __call__(self, numbers: range) -> list[Findings]:
        return [_Inspection(self.setup(number), self.every, self.thorough).run() for number in numbers]

    def setup(self, number: int) -> Setup:
        ruleset, seed = games.ruleset(self.game), self.seed + number
        chance = seeded("soak", seed)
        if self.lists and seed % 2:
            first = chance.pick(list(self.lists))
            decks = [first, chance.pick([deck for deck in self.lists if deck.arc == first.arc])]
            return prepare(decks, seed, _rules(ruleset, seed // 2, chance) | ruleset.settings_for(decks))
        decks = [_with_guests(ruleset, ruleset.random_deck(chance), self.guests, chance) for _ in range(2)]
        return prepare(decks, seed, _rules(ruleset, seed // 2 if self.lists else seed, chance))


def _with_guests(ruleset: Ruleset, deck: Deck, names: tuple[str, ...], chance: Chance) -> Deck:
    """A guest of a section that holds one card, such as a Stronghold, takes that card's place."""
    if not names:
        return deck
    guests, entries = list(names), list(deck.entries)
    chance.shuffle(guests)
    for name in guests[:_MOST_GUESTS]:
        card = ruleset.cards()[ruleset.name_key(name)]
        section = ruleset.section_of(card)
        is_alone = sum(entry.count for entry in entries if entry.section == section) <= 1
        entries = [one for one in entries if one.card.name != card.name and not (is_alone and one.section == section)]
        entries.append(DeckEntry(card, 1 if is_alone else _COPIES_OF_A_GUEST, section))
    return replace(deck, name="random, with guests", entries=tuple(entries))


def _rules(ruleset: Ruleset, seed: int, chance: Chance) -> Settings:
    """Whole rule sets take turns, and now and then one further switch is set at random."""
    rules: Settings = {}
    for switch in ruleset.switches:
        if switch.implies:
            seed, turn = divmod(seed, len(switch.values))
            rules[switch.name] = switch.values[turn]
    if ruleset.switches and chance.below(_ODD_RULES_ONE_IN) == 0:
        switch = chance.pick(list(ruleset.switches))
        rules.setdefault(switch.name, chance.pick(list(switch.values)))
    return rules


class _Inspection:
    def __init__(self, setup: Setup, every: int, thorough: int) -> None:
        self.setup = setup
        self.every = every
        self.bot = RandomBot(setup.ruleset.rare_verbs, seeded("choices", setup.seed))
        self.chance = seeded("checks", setup.seed)
        self.is_thorough = seeded("thorough", setup.seed).below(thorough) == 0
        self.wording = Wording("en", setup.ruleset.name)
        self.findings = Findings()
        self.start = self.checkpoint = setup.start()
        self.answers: list[int] = []
        self.step_began = 0  # how many answers had been given at the checkpoint
        self.in_mid_step: list[int] = []

    def run(self) -> Findings:
        findings = self.findings
        try:
            self._check_decks()
            if self.is_thorough:
                end = self._play_on_clones()
                self._check_end(end)
            else:
                end = self.start.clone()
                run(end, self._answer)
        except Exception as error:
            findings.wreck = wreck_of(error, self.answers)
        else:
            self._count(end)
        findings.counts.update(games=1, decisions=len(self.answers))
        return findings

    def _check_decks(self) -> None:
        for deck in self.setup.decks:
            if deck.name == "random" and (problems := self.setup.ruleset.check_deck(deck)):
                raise Broken(f"a random deck is not legal: {problems[0].message!r}")

    def _play_on_clones(self) -> State:
        """Each step is played on a new clone, so the comparison at the end covers cloning at every step."""
        state = self.start
        try:
            while state.result is None:
                self.checkpoint, self.step_began = state, len(self.answers)
                state = state.clone()
                state.driver = self._answer
                state.advance()
        except GameOver:
            pass
        return state

    def _answer(self, state: State, decision: Decision) -> Option:
        invariants.check_cards(state, self.start)
        invariants.check_audit(state)
        if len(self.answers) > self.step_began:
            self.in_mid_step.append(len(self.answers))
        if self.is_thorough and self.chance.below(self.every) == 0:
            moment = Moment(self.checkpoint, tuple(self.answers[self.step_began :]))
            invariants.check_clone(state, decision, moment)
            invariants.check_options(moment, self.wording)
            invariants.check_views(moment, self.chance)
            self.findings.counts["examined"] += 1
        self.answers.append(self.bot.pick(decision))
        return decision.options[self.answers[-1]]

    def _check_end(self, end: State) -> None:
        if invariants.fingerprint(invariants.straight_through(self.setup, self.answers)) != invariants.fingerprint(end):
            raise Broken("a game that is cloned at every step differs from one that never is")
        if self.chance.below(self.every) == 0:
            cut = self.chance.pick(self.in_mid_step or [len(self.answers)])
            invariants.check_stored(self.setup, self.answers, cut, end)
            self.findings.counts["stored"] += 1

    def _count(self, end: State) -> None:
        findings = self.findings
        assert end.result is not None
        findings.endings[end.result.reason] += 1
        switches = self.setup.ruleset.switches
        findings.rules.update(f"{one.name}={self.setup.settings[one.name]}" for one in switches if one.implies)
        for (cites, what), count in Counter((note.cite, note.what) for note in end.trace).items():
            for cite in cites.split():
                findings.notes[cite, what] += count
        dealt = len(self.start.faces)
        findings.dealt = {face.name for face in end.faces}
        findings.used = {face.name for card, face in enumerate(end.faces) if card >= dealt or end.used >> card & 1}
