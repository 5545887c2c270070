"""One battle: engaging, the Combat Segment, resolution and what follows (BAT-1, BAT-8 to BAT-10)."""

from __future__ import annotations

from typing import Final

from rulekeeper.core.engine.decisions import NOTHING
from rulekeeper.games.l5r.model import event_kinds
from rulekeeper.games.l5r.model.events import BY_THE_RULES, RESOLUTION, Cause, Occurrence
from rulekeeper.games.l5r.model.state import State
from rulekeeper.games.l5r.model.terms import (
    BATTLE_END,
    COMBAT_END,
    DISCARD,
    HOME,
    LANDS,
    PERSONALITY,
    STRENGTH,
    THIS_BATTLE,
)
from rulekeeper.games.l5r.rules.actions import COMBAT
from rulekeeper.games.l5r.rules.armies import army, army_cards, resolving_force, station
from rulekeeper.games.l5r.rules.attacks import NEXT_BATTLE, current_attack
from rulekeeper.games.l5r.rules.bowing import bow
from rulekeeper.games.l5r.rules.changes import expire
from rulekeeper.games.l5r.rules.destruction import destroy, destroy_province
from rulekeeper.games.l5r.rules.honor import gain_honor
from rulekeeper.games.l5r.rules.hooks import adjusted, adjusted_amount
from rulekeeper.games.l5r.rules.rehonoring import rehonor_tied_armies
from rulekeeper.games.l5r.rules.rounds import play_opportunity
from rulekeeper.games.l5r.rules.stats import stat
from rulekeeper.games.l5r.rules.timing import conclude, happen, propose
from rulekeeper.games.l5r.rules.zones import send

RESOLVE: Final = "resolution"
HONOR_PER_CARD: Final = 2
HONOR_PER_CARD_IN_TIE: Final = 1


def _at_battle(state: State, kind: str, seat: int, cause: Cause = BY_THE_RULES) -> Occurrence:
    occurrence = Occurrence(kind, cause, NOTHING, seat)
    occurrence.place = state.battlefield()
    return occurrence


def _personalities(state: State) -> list[int]:
    attack = current_attack(state)
    return army(state, attack.attacker, attack.current) + army(state, 1 - attack.attacker, attack.current)


def engage(state: State) -> None:
    attack = current_attack(state)
    state.starts[THIS_BATTLE] = len(state.history)
    state.openings = []
    attack.normal_chance = False
    if _personalities(state):
        state.note("engages", "BAT-1", attack.attacker, attack.current)
    state.settle()
    happen(state, _at_battle(state, event_kinds.ENGAGES, attack.attacker))
    state.step, state.priority, state.passes = COMBAT, 1 - attack.attacker, 0


def combat(state: State) -> None:
    if not play_opportunity(state):
        state.step = RESOLVE


def resolve(state: State) -> None:
    attack = current_attack(state)
    happen(state, _at_battle(state, event_kinds.COMBAT_ENDS, attack.attacker))
    expire(state, COMBAT_END)
    resolving = _at_battle(state, event_kinds.BATTLE_RESOLVES, attack.attacker, Cause(RESOLUTION))
    resolves = propose(state, resolving)
    resolving.stopped = False
    resolving.cards = tuple(_personalities(state))
    attack.spent += tuple(army(state, attack.attacker, attack.current))
    if resolving.cards and resolves:
        _compare_armies(state, resolving.cause)
    if resolves:
        conclude(state, resolving)
    _withdraw(state, resolving.cause)
    ending = _at_battle(state, event_kinds.BATTLE_ENDS, attack.attacker)
    ending.cards = resolving.cards
    attack.battlefields = tuple(place for place in attack.battlefields if place != attack.current)
    happen(state, ending)
    attack.current = NOTHING
    expire(state, BATTLE_END)
    state.step = NEXT_BATTLE


def _compare_armies(state: State, cause: Cause) -> None:
    attack = current_attack(state)
    attacker, defender, place = attack.attacker, 1 - attack.attacker, attack.current
    attacking, defending = _total_force(state, attacker, cause), _total_force(state, defender, cause)
    state.note("forces", "BAT-8 STAT-7", attacker, place, attacking=attacking, defending=defending)
    for seat, force in ((attacker, attacking), (defender, defending)):
        totalling = _at_battle(state, event_kinds.TOTALS_FORCE, seat, cause)
        totalling.amount = force
        conclude(state, totalling)
    if abs(attacking - defending) > max(0, adjusted(state, event_kinds.BATTLE_MARGIN, 0, NOTHING, attacker, cause)):
        winning = _at_battle(state, event_kinds.WINS_BATTLE, attacker if attacking > defending else defender, cause)
        if propose(state, winning):
            _win(state, winning, attacking - defending)
            return
    if army(state, attacker, place) and army(state, defender, place):
        _tie(state, cause)
    else:
        state.note("no-outcome", "BAT-8")


def _total_force(state: State, seat: int, cause: Cause) -> int:
    totalling = _at_battle(state, event_kinds.TOTALS_FORCE, seat, cause)
    totalling.amount = resolving_force(state, seat, totalling.place)
    return max(0, adjusted_amount(state, totalling, happening=True))


def _win(state: State, winning: Occurrence, lead: int) -> None:
    winner, place, cause = winning.player, winning.place, winning.cause
    cause.seat = winner
    state.note("wins-battle", "BAT-8", winner)
    strength = stat(state, place, STRENGTH)
    destroyed = destroy(state, army_cards(state, 1 - winner, place), cause, "BAT-8")
    winning.cards = tuple(destroyed)
    winning.amount = sum(state.faces[card].type == PERSONALITY for card in destroyed)
    if lead > 0 and state.zones[place] == LANDS:
        state.note(
            "province-falls" if lead > strength else "province-holds", "BAT-8", card=place, n=strength, lead=lead
        )
        if lead > strength:
            winning.amount += destroy_province(state, place, cause)
    if destroyed:
        state.note("battle-honor", "BAT-8 BAT-9", winner, n=len(destroyed), each=HONOR_PER_CARD)
        gain_honor(state, winner, HONOR_PER_CARD * len(destroyed), cause, "BAT-9")
    else:
        state.note("no-battle-honor", "BAT-9", winner)
        for card in state.board().personalities[winner]:
            if state.pieces[card].dishonorable:
                state.note("stays-dishonorable", "REH-4 HON-7", card=card)
    conclude(state, winning)


def _tie(state: State, cause: Cause) -> None:
    place = state.battlefield()
    state.note("tie", "BAT-8")
    rehonored = rehonor_tied_armies(state, _personalities(state), cause)
    armies = (army_cards(state, 0, place), army_cards(state, 1, place))
    destroyed = destroy(state, armies[state.active] + armies[1 - state.active], cause, "BAT-8")
    for seat in (state.active, 1 - state.active):
        count = sum(card in armies[1 - seat] for card in destroyed)
        if seat in rehonored:
            state.note("tie-rehonored", "REH-7 REH-1", seat)
        elif count:
            state.note("battle-honor", "BAT-8 BAT-9", seat, n=count, each=HONOR_PER_CARD_IN_TIE)
            gain_honor(state, seat, HONOR_PER_CARD_IN_TIE * count, cause, "BAT-9")


def _withdraw(state: State, cause: Cause) -> None:
    """BAT-10."""
    attack = current_attack(state)
    place = attack.current
    if army(state, attack.attacker, place):
        bow(state, army_cards(state, attack.attacker, place), cause, "BAT-10")
    going = army(state, attack.attacker, place)
    if state.zones[place] != LANDS:
        going += army(state, 1 - attack.attacker, place)
    for card in going:
        station(state, card, HOME)
        state.note("returns-home", "BAT-10", card=card)
    if here := terrains(state, place):
        send(state, here, DISCARD, BY_THE_RULES, "BAT-10")
    if going:
        state.settle()


def terrains(state: State, battlefield: int) -> list[int]:
    return [card for card in state.board().strategies if state.pieces[card].at == battlefield]


def end_combat(state: State) -> bool:
    """As if both players had passed."""
    if state.step == COMBAT:
        state.passes, state.openings = 2, []
    return state.step == COMBAT
