"""What-if effects that are more than one rule function. The rest are in `rules`, and take the cause made here."""

from __future__ import annotations

import re

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import TRAIT, Cause, Occurrence
from rulekeeper.games.l5r.model.pieces import Token
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import ACTION, FOLLOWER, ITEM, PERSONALITY, PLAY, SPELL, TURN_END, action_ends
from rulekeeper.games.l5r.model.text import Standing
from rulekeeper.games.l5r.rules.changes import expire
from rulekeeper.games.l5r.rules.duels import challenge, end_duel, fight_duel
from rulekeeper.games.l5r.rules.involvement import involve, perform, target
from rulekeeper.games.l5r.rules.timing import conclude, propose
from rulekeeper.games.l5r.vocabulary.cards import SELF
from rulekeeper.games.l5r.vocabulary.traits import Negates
from rulekeeper.games.l5r.vocabulary.triggers import When

_FIGURE = re.compile(r"([+-]\d{1,4}) ?(F|C|PH)\b/?", re.IGNORECASE)


def begin_effect(
    state: State,
    kind: str,
    seat: int,
    source: int = NOTHING,
    performers: tuple[int, ...] = (),
    targets: tuple[int, ...] = (),
    rehonors: tuple[int, ...] = (),
) -> Cause:
    """Start an action, trait or Event. `rehonors` are all whom its effects rehonor or order to seppuku (REH-6).

    Carry its effects out unless the result is `negated`, and then call `end_effect` in either case.
    """
    cause = Cause(kind, seat, source)
    state.actions.append(cause)
    involve(state, cause, source)
    if kind == ACTION and source != NOTHING and state.zones[source] == PLAY:  # ACT-8
        if state.faces[source].type in (PERSONALITY, FOLLOWER):
            performers = (source, *performers)
        elif state.faces[source].type in (ITEM, SPELL):
            performers = (state.pieces[source].bearer, *performers)
    involve_in(state, cause, performers, targets, rehonors)
    if kind == ACTION and not propose(state, Occurrence(event_kinds.RESOLVES, cause, source, seat)):
        cause.negated = True
    return cause


def involve_in(
    state: State, cause: Cause, performers: tuple[int, ...], targets: tuple[int, ...], rehonors: tuple[int, ...]
) -> None:
    cause.rehonors += rehonors
    for card in performers:
        if cause.kind == TRAIT:
            involve(state, cause, card)
        else:
            perform(state, cause, card)
    new = [card for card in targets if card not in cause.targets]
    target(state, cause, new, [card for cards in state.board().personalities for card in cards])


def end_effect(state: State, cause: Cause) -> None:
    state.settle()
    if cause.kind == ACTION:
        conclude(state, Occurrence(event_kinds.RESOLVES, cause, cause.source, cause.seat))
        conclude(state, Occurrence(event_kinds.ACTION_ENDS, cause, NOTHING, cause.seat))
    state.actions.pop()
    expire(state, action_ends(len(state.actions)))


PROTECTION = Negates(When((event_kinds.DESTROYED,), SELF))


def protect(state: State, cards: list[int], cause: Cause) -> None:
    for card in cards:
        standing = Standing(PROTECTION, cause.source, cause.seat)
        standing.cause, standing.this = cause, card
        standing.expiry, standing.once = TURN_END, True
        state.add_lasting(standing)
        state.note("protected", "PRV-1 EFF-5", card=card)


def duel(state: State, challenger: int, challenged: int, cause: Cause) -> None:
    """A challenge that cannot be refused and has no consequences."""
    if challenge(state, challenger, challenged, cause):
        end_duel(state, fight_duel(state, challenger, challenged, cause))


def token_named(words: str) -> Token:
    """The token that a scenario means by `Wealth`, `+1F` or `+2F/-1C Oath`."""
    words = words.replace("−", "-")
    figures = {letter.upper(): int(amount) for amount, letter in _FIGURE.findall(words)}
    name = _FIGURE.sub("", words).strip().title()
    return Token(name, figures.get("F", 0), figures.get("C", 0), figures.get("PH", 0))
