"""Bare L5R positions, to which a test adds the few cards that it is about."""

from rulekeeper import games
from rulekeeper.core.values import wrap
from rulekeeper.games.l5r.rules.entering import put_in_play
from rulekeeper.games.l5r.rules.provinces import add_province
from rulekeeper.games.l5r.rules.turn import enter_phase
from tests.bots.playing import new_match


def position(phase, provinces=4):
    """Seat 0's turn, with nothing in play but the Strongholds, and no cards in hands or provinces."""
    state = new_match("l5r").setup.start()
    state.settings = state.settings | {"legacy": "none"}
    for seat in (0, 1):
        for _ in range(provinces):
            add_province(state, seat)
    state.begin_turn(0)
    enter_phase(state, phase)
    return state


def add(state, seat, face):
    put_in_play(state, added := state.create(face, seat), seat)
    return added


def card(name, type, **figures):
    return games.ruleset("l5r").make_card(name, wrap({"type": type, **figures}))


def samurai(force):
    figures = {"force": force, "chi": 3, "gold_cost": 5, "personal_honor": 2}
    return card(f"Samurai of Force {force}", "personality", keywords=["Samurai"], **figures)


def hold(state, seat, face):
    state.place(held := state.create(face, seat), seat, "hand", 1 << seat)
    return held


def take(match, *starts):
    for start in starts:
        keys = match.keys()
        match.act(match.moment.decision.seat, next(key for key in keys if key.startswith(start)))
