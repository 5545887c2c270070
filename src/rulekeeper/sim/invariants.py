"""What must hold at every decision of every game. Each check raises Broken."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from rulekeeper.bots.random_bot import RandomBot
from rulekeeper.core.engine.census import miscount
from rulekeeper.core.engine.chance import Chance
from rulekeeper.core.engine.decisions import NOTHING, Decision, Option
from rulekeeper.core.engine.sampling import Sampler, redeal
from rulekeeper.core.engine.state import State
from rulekeeper.core.engine.stepping import Answer, Moment, Pause, Replayer, run
from rulekeeper.core.engine.views import option_key, view
from rulekeeper.language.narration import Narrator
from rulekeeper.language.wording import Wording
from rulekeeper.play import records
from rulekeeper.play.digests import digest
from rulekeeper.play.match import Match, Setup

_UNWORDED = re.compile(r"^(log|prompt|option)-[\w-]+$|\{\$?[a-z_]+\}")
_PLAYOUT_DECISIONS = 20


class Broken(Exception):
    pass


def check_cards(state: State, start: State) -> None:
    if fault := miscount(state, start):
        raise Broken(fault)


def check_audit(state: State) -> None:
    if faults := state.audit():
        raise Broken("; ".join(faults))


def check_clone(state: State, decision: Decision, moment: Moment) -> None:
    """The last checkpoint, cloned and replayed to this decision, is the same game."""
    if moment.decision is None or keys(moment.state, moment.decision) != keys(state, decision):
        raise Broken(f"a clone reaches {moment.decision!r} in place of {decision!r}")
    if fingerprint(moment.state) != fingerprint(state):
        raise Broken("a clone reaches the same decision in another position")


def check_options(moment: Moment, wording: Wording) -> None:
    """Each option has a key and label of its own, and can be taken."""
    decision = moment.decision
    assert decision is not None
    offered = keys(moment.state, decision)
    if len(set(offered)) < len(offered):
        raise Broken(f"two options share a key: {offered}")
    narrator = Narrator(wording, moment.state, decision.seat)
    _check_worded([narrator.prompt(decision), *narrator.options(decision)])
    for index, key in enumerate(offered):
        try:
            moment.after(index)
        except Exception as error:
            raise Broken(f"the option {key} cannot be taken: {error!r}") from error


def check_views(moment: Moment, chance: Chance) -> None:
    """No view, and no list of options, changes when the cards that its seat does not know are dealt afresh."""
    decision = moment.decision
    assert decision is not None
    sampler = Sampler(moment.checkpoint, moment.answers, decision.seat)
    for seat in (0, 1):
        twin = Sampler(moment.checkpoint, moment.answers, seat).deal(chance).moment().state
        for viewer in (seat, NOTHING) if seat == decision.seat else (seat,):
            if (found := _difference(view(moment.state, viewer), view(twin, viewer))) is not None:
                raise Broken(f"the view of seat {viewer} depends on hidden cards, at {found}")
    # Only where the step has shown the chooser nothing so far can it be begun again with other hidden cards.
    if not moment.answers and moment.checkpoint.known == moment.state.known:
        begun = moment.checkpoint.clone()
        redeal(begun, decision.seat, chance)
        begun.chance = moment.checkpoint.chance.clone()
        other = Moment(begun)
        if (
            other.decision is not None
            and (other.decision.seat, other.decision.kind, other.state.known)
            == (decision.seat, decision.kind, moment.state.known)
            and other.state.clock == moment.state.clock
            and keys(other.state, other.decision) != keys(moment.state, decision)
        ):
            raise Broken(f"the options of {decision!r} depend on hidden cards")
    sampler.deal(chance).explore(_Wanderer(chance).answer)


def check_stored(setup: Setup, answers: Sequence[int], cut: int, end: State) -> None:
    """A game saved after `cut` choices and opened again goes on to the same end, and its whole log has words."""
    match = Match(setup)
    for answer in answers[:cut]:
        assert match.moment.decision is not None
        match.act(match.moment.decision.seat, match.keys()[answer])
        match.frames()
    reopened = records.reopen(json.loads(json.dumps(records.record(match))))
    if reopened.warning is not None:
        raise Broken(f"a stored game replays differently after choice {len(reopened.match.choices)}")
    resumed = reopened.match.moment
    rest: tuple[Answer, ...] = (*resumed.answers, *answers[cut:])
    if fingerprint(Moment(resumed.checkpoint, rest).state) != fingerprint(end):
        raise Broken(f"a game stored after choice {cut} goes on differently")
    _check_worded(list(map(Narrator(Wording("en", setup.ruleset.name), end).note, end.trace)))


def straight_through(setup: Setup, answers: Sequence[int]) -> State:
    """Where these answers lead in a game that is never cloned."""
    state = setup.start()
    run(state, Replayer(tuple(answers), _unanswered).answer)
    return state


def _unanswered(state: State, decision: Decision) -> Option:
    raise Pause


def keys(state: State, decision: Decision) -> list[str]:
    return [option_key(state, option, decision.seat) for option in decision.options]


def fingerprint(state: State) -> object:
    trace = [(note.what, note.player, note.card, note.other, note.n) for note in state.trace]
    return (digest(state), state.known, state.stamps, trace)


def _check_worded(texts: list[str]) -> None:
    for text in texts:
        if _UNWORDED.search(text):
            raise Broken(f"a message or one of its arguments is missing: {text}")


def _difference(one: object, other: object) -> str | None:
    """The path to the first place where two views differ."""
    if one == other:
        return None
    if isinstance(one, list) and isinstance(other, list):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return next(f"/{key}{found}" for key in one if (found := _difference(one[key], other[key])) is not None)
    return f": {one!r} or {other!r}"[:200]


class _Wanderer:
    """Plays on for a while in a possible world, as a bot would, to show that the world is a sound game."""

    def __init__(self, chance: Chance) -> None:
        self.bot = RandomBot((), chance)
        self.left = _PLAYOUT_DECISIONS

    def answer(self, state: State, decision: Decision) -> Option:
        if self.left in (0, _PLAYOUT_DECISIONS):
            check_audit(state)
        if not self.left:
            raise Pause
        self.left -= 1
        return decision.options[self.bot.pick(decision)]
