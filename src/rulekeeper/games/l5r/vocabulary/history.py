"""Questions about what has happened."""

from __future__ import annotations

from itertools import dropwhile
from typing import Annotated, ClassVar, Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.core.messages import Message
from rulekeeper.core.script.checking import looping
from rulekeeper.core.script.forms import Choice
from rulekeeper.core.script.nodes import Amount, Names
from rulekeeper.games.l5r.model import event_kinds, events, terms
from rulekeeper.games.l5r.model.events import Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.text import AFTER, Scope
from rulekeeper.games.l5r.rules.armies import army
from rulekeeper.games.l5r.rules.stats import leader, recall
from rulekeeper.games.l5r.vocabulary.amounts import summed
from rulekeeper.games.l5r.vocabulary.bases import MAY_CHOOSE, By, Cards, Named
from rulekeeper.games.l5r.vocabulary.triggers import Trigger, When, unsupported

_SPANS: Final = {
    terms.TURN: "This turn.",
    terms.PHASE: "This phase.",
    terms.THIS_BATTLE: "This battle.",
    terms.GAME: "This game.",
    "during_action": "Since the action that this text answers, or else its own, was announced.",
    "previous_turn": "The turn before this one.",
    "your_last_turn": "Your latest turn that is over.",
    "since_your_turn": "Since your last turn ended.",
    "since_your_battle_action": "Since your last Battle action of this battle ended. Without one, no time at all.",
}
Span = Annotated[str, Choice("span", _SPANS)]


def _during(scope: Scope, span: str) -> list[Occurrence]:
    state = scope.state
    if span in state.starts:
        return state.since(span)
    if span == "during_action":
        cause = scope.event.cause if scope.event.cause.kind == terms.ACTION else scope.cause
        return list(dropwhile(lambda event: event.cause is not cause, state.since(terms.TURN)))
    if span == "since_your_battle_action":
        return _since_battle_action(state, scope.controller)
    ends = [index + 1 for index, event in enumerate(state.history) if event.kind == event_kinds.TURN_ENDS]
    bounds = [0, 0, 0, *ends, len(state.history)]
    back = 2 if span != "previous_turn" and scope.controller == state.active else 1
    if span == "since_your_turn":
        return state.history[bounds[-back - 1] :]
    return state.history[bounds[-back - 2] : bounds[-back - 1]]


def _since_battle_action(state: State, seat: int) -> list[Occurrence]:
    battle = state.since(terms.THIS_BATTLE)
    for index in range(len(battle) - 1, -1, -1):
        event = battle[index]
        if event.kind == event_kinds.ACTION_ENDS and event.player == seat and event.cause.designator == terms.BATTLE:
            return battle[index + 1 :]
    return []


def past(scope: Scope, pattern: When, span: str) -> list[Occurrence]:
    kinds = pattern.kinds
    return [event for event in _during(scope, span) if event.kind in kinds and _fitted(scope, pattern, event)]


def _fitted(scope: Scope, pattern: When, event: Occurrence) -> bool:
    """Filters see a card as it is now, or as it last was in play if it has left (TRG-2)."""
    if pattern.card is None or event.card == NOTHING:
        return pattern.fits(scope, event)
    present = recall(scope.state, event.card)
    fits = pattern.fits(scope, event)
    scope.state.pieces[event.card] = present
    return fits


_TALLIES: Final = {
    "times": "How often.",
    "titles": "From how many cards of different titles (TOK-2).",
    "total": "The sum of the amounts (HON-9).",
    "highest": "The highest amount.",
}


class Past(Amount):
    """A tally of the occurrences that fit the pattern in a span of time."""

    def __init__(self, tally: Annotated[str, Choice("tally", _TALLIES)], pattern: When, span: Span = "turn") -> None:
        self.tally = tally
        self.pattern = pattern
        self.span = span

    def value(self, scope: Scope) -> int:
        found = past(scope, self.pattern, self.span)
        if self.tally == "times":
            return len(found)
        if self.tally != "titles":
            return summed([event.amount for event in found], self.tally)
        faces = [scope.state.faces[event.cause.source] for event in found if event.cause.source != NOTHING]
        return len({face.titles[0] for face in faces if face.titles})

    def within(self, field: str, known: Names) -> Names:
        return looping(known)

    def flaw(self) -> Message | None:
        return unsupported(self.pattern.kinds, AFTER)


EventField = Annotated[str, Choice("event-field", ("card", "other", "source", "place"))]


class Those(Named):
    """The cards to which something has happened, as in `Those(When(bows, by=this_action))`.

    `part` takes the other card, the source or the place of each occurrence instead, and `latest` only the last one.
    """

    def __init__(self, pattern: When, span: Span = "turn", *, part: EventField = "card", latest: bool = False) -> None:
        self.pattern = pattern
        self.span = span
        self.part = part
        self.latest = latest

    def pool(self, scope: Scope) -> list[int]:
        found = past(scope, self.pattern, self.span)
        cards = [self._card(event) for event in (found[-1:] if self.latest else found)]
        return [card for card in dict.fromkeys(cards) if card != NOTHING and not scope.state.is_loose(card)]

    def _card(self, event: Occurrence) -> int:
        if self.part in ("card", "other"):
            return event.card if self.part == "card" else event.other
        return event.cause.source if self.part == "source" else event.place

    def within(self, field: str, known: Names) -> Names:
        return looping(known - {MAY_CHOOSE})

    def flaw(self) -> Message | None:
        return unsupported(self.pattern.kinds, AFTER)


class Causing(By):
    """An action, trait or resolution that has made such a thing happen."""

    def __init__(self, pattern: When) -> None:
        self.pattern = pattern

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        since = scope.state.since(terms.TURN)
        return any(done.cause is event.cause and _fitted(scope, self.pattern, done) for done in since)

    def within(self, field: str, known: Names) -> Names:
        return looping(known)

    def flaw(self) -> Message | None:
        return unsupported(self.pattern.kinds, AFTER)


_MET: Final = {
    "adversaries": "Other players' Personalities, still in play, who met yours in the duel or battle ending.",
    "ever_opposed": "Personalities in play who have been opposed at any time in this battle.",
}
_TRAVELS: Final = (event_kinds.MOVES, event_kinds.ENTERS_PLAY, event_kinds.LEAVES_PLAY)


class Adversaries(Named):
    bare: ClassVar[bool] = True

    def __init__(self, word: Annotated[str, Choice("met", _MET)]) -> None:
        self.word = word

    def pool(self, scope: Scope) -> list[int]:
        state, event, met = scope.state, scope.event, list[int]()
        if self.word == "adversaries":
            place = event.place if event.kind == event_kinds.BATTLE_ENDS else NOTHING
            companies = _companies(state, list(event.cards), place)
        else:
            place = state.battlefield()
            companies = _companies(state, army(state, 0, place) + army(state, 1, place), place)
        for company in companies:
            theirs = [card for card in company if state.controller(card) != scope.controller]
            if 0 < len(theirs) < len(company):
                met += theirs if self.word == "adversaries" else company
        return [card for card in dict.fromkeys(met) if state.zones[card] == terms.PLAY]

    def needs(self) -> tuple[str, ...]:
        return ("trigger.cards",) if self.word == "adversaries" else ()


def _companies(state: State, last: list[int], place: int) -> list[list[int]]:
    """Each set of Personalities that was there together, found by undoing the battle's arrivals and departures."""
    companies = [last]
    for event in [] if place == NOTHING else state.since(terms.THIS_BATTLE)[::-1]:
        if event.kind in _TRAVELS and state.faces[event.card].type == terms.PERSONALITY:
            others = [card for card in companies[-1] if card != event.card]
            left = event.kind != event_kinds.ENTERS_PLAY and event.origin == place
            companies.append([*others, event.card] if left else others)
    return companies


_DEPARTED: Final = {"departed": "The cards that left play together in the occurrence that is being answered."}


class Departed(Named):
    bare: ClassVar[bool] = True

    def __init__(self, word: Annotated[str, Choice("departed", _DEPARTED)]) -> None:
        self.word = word

    def pool(self, scope: Scope) -> list[int]:
        return list(scope.event.departed)

    def needs(self) -> tuple[str, ...]:
        return ("trigger.card",)


_CASUALTY: Final = {
    "after_casualty": "After a battle's resolution, or another player's action or trait, has destroyed this card "
    "or your Personality at its location."
}


class AfterCasualty(Trigger):
    bare: ClassVar[bool] = True

    def __init__(self, word: Annotated[str, Choice("casualty", _CASUALTY)]) -> None:
        self.word = word
        self.moment = AFTER
        self.kinds = (event_kinds.BATTLE_RESOLVES, event_kinds.RESOLVES, event_kinds.DESTROYED)

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        cause = event.cause
        if event.kind != event_kinds.BATTLE_RESOLVES and cause.seat != 1 - scope.controller:
            return False
        if event.kind == event_kinds.DESTROYED:  # a trait has no moment of resolving, so its deed stands for one
            return cause.kind == events.TRAIT and _is_casualty(scope, event)
        return any(done.cause is cause and _is_casualty(scope, done) for done in scope.state.since(terms.PHASE))


def _is_casualty(scope: Scope, event: Occurrence) -> bool:
    state, this = scope.state, scope.this
    if event.kind != event_kinds.DESTROYED or event.player != scope.controller:
        return False
    beside = state.zones[this] == terms.PLAY and state.pieces[this].at == event.origin
    return event.card == this or (beside and state.faces[event.card].type == terms.PERSONALITY)


class Answering(By):
    """A Reaction or trait with such a trigger, or one from such a cause. Bowing for Gold answers what it pays for."""

    def __init__(self, what: When | By) -> None:
        self.what = what

    def fits(self, scope: Scope, event: Occurrence) -> bool:
        cause, what = event.cause, self.what
        if isinstance(what, When):
            return cause.trigger is not None and _fitted(scope, what, cause.trigger)
        return cause.answers is not None and what.fits(scope, Occurrence("", cause.answers))


class HasOpposed(Named):
    """Personalities who have faced one of these cards at any time in this battle."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def pool(self, scope: Scope) -> list[int]:
        state, place = scope.state, scope.state.battlefield()
        companies = _companies(state, army(state, 0, place) + army(state, 1, place), place)
        met: list[int] = []
        for own in [leader(state, card) for card in self.cards.select(scope)]:
            together = [card for company in companies if own in company for card in company]
            met += [card for card in together if state.controller(card) != state.controller(own)]
        return list(dict.fromkeys(met))
