"""Positions in which any player would know what to do."""

import pytest

from rulekeeper import games
from rulekeeper.core.engine.decisions import DONE, PAYMENT, Decision, Option
from rulekeeper.core.values import wrap
from rulekeeper.games.l5r.cards import named
from rulekeeper.games.l5r.rules.entering import put_in_play
from rulekeeper.games.l5r.rules.provinces import add_province
from rulekeeper.games.l5r.rules.turn import enter_phase
from tests.bots.playing import arranged, new_match, play_turn, step

all_bots = pytest.mark.parametrize("bot", ["greedy", "trained", "search:12"])
learned_bots = pytest.mark.parametrize("bot", ["trained", "search:12"])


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


@all_bots
def test_it_takes_an_undefended_last_province(bot):
    state = position("attack", provinces=1)
    add(state, 0, samurai(6))
    add(state, 0, samurai(7))
    assert play_turn(arranged(state, "l5r"), bot).result.reason == "military"


@pytest.mark.parametrize(("defence", "defends"), [(13, True), (2, False)])
@all_bots
def test_it_defends_a_province_when_it_would_win_the_battle_and_not_to_die_in_vain(bot, defence, defends):
    state = position("attack")
    attacker, defender = add(state, 0, samurai(12)), add(state, 1, samurai(defence))
    match = arranged(state, "l5r")
    take(match, "attack", "assign")
    end = play_turn(match, bot)
    assert end.zones[defender] == "play"
    assert (end.zones[attacker], len(end.pile(1, "lands"))) == (("discard", 4) if defends else ("play", 3))


@pytest.mark.parametrize(("honor", "pays"), [(-18, True), (10, False)])
@all_bots
def test_it_commits_seppuku_only_when_that_pays(bot, honor, pays):
    state = position("attack")
    add(state, 0, samurai(1))
    shamed = add(state, 1, samurai(5))
    add(state, 1, samurai(4))
    state.touch(shamed).dishonorable = True
    state.honor[1] = honor
    hold(state, 0, named("Onnotangu's Memory"))
    match = arranged(state, "l5r")
    take(match, "attack", "assign", "assign", "assign", "card", "play")
    end = play_turn(match, bot)
    assert end.result is None
    assert (end.zones[shamed] != "play") == pays


@all_bots
def test_it_pays_without_wasting_gold(bot):
    state = position("action")
    state.touch(state.strongholds[0]).bowed = True
    add(state, 0, samurai(2))
    sources = [add(state, 0, card(f"Mine {gold}", "holding", gold_cost=gold, gold=gold)) for gold in (4, 3, 2, 6)]
    hold(state, 0, card("Guards", "follower", force=4, gold_cost=5, focus=1))
    match = arranged(state, "l5r")
    take(match, "equip")
    while match.moment.decision.kind == "pay":
        step(match, bot)
    assert [match.moment.state.pieces[mine].bowed for mine in sources] == [False, True, True, False]


@all_bots
def test_it_copes_with_an_offer_to_overpay(bot):
    state = position("action")
    decision = Decision(0, "overpay", PAYMENT, [DONE, Option("produce-by-text", state.strongholds[0], 2)], DONE)
    ruleset = games.ruleset("l5r")
    assert (ruleset.appraiser() if bot == "greedy" else ruleset.judgement()).habit(state, decision) is DONE


@learned_bots
@pytest.mark.parametrize(("provinces", "wagers"), [(4, False), (1, True)])
def test_it_takes_on_a_delayed_loss_only_to_win_first(bot, provinces, wagers):
    state = position("attack", provinces)
    state.touch(add(state, 0, samurai(12))).bowed = True
    add(state, 0, card("Mine", "holding", gold_cost=7, gold=7))
    hold(state, 0, named("Desperate Wager"))
    result = play_turn(arranged(state, "l5r"), bot).result
    assert (result and (result.winner, result.reason)) == ((0, "military") if wagers else None)


@learned_bots
@pytest.mark.parametrize(("count", "earns"), [(4, True), (3, False)])
def test_it_works_toward_a_ring_only_when_it_can_get_there(bot, count, earns):
    """The Ring of the Void asks for four Strategies in one phase, and these do nothing else of use."""
    state = position("action")
    add(state, 0, samurai(2))
    ring = hold(state, 0, named("Ring of the Void"))
    for element in ("Air", "Earth", "Fire", "Water"):
        state.place(state.create(named(f"Ring of {element}"), 0), 0, "fate", 0)
    idle = card("Stretch", "strategy", focus=1, does=["Limited(Target(your & personality), Modify(target, chi, 1))"])
    held = [hold(state, 0, idle) for _ in range(count)]
    end = play_turn(arranged(state, "l5r"), bot)
    assert (end.zones[ring] == "play") == earns
    assert {end.zones[one] for one in held} == {"discard" if earns else "hand"}


def seek_enlightenment(state):
    """Seat 0's Fate deck gets the five Rings."""
    rings = {}
    for element in ("Air", "Earth", "Fire", "Water", "the Void"):
        rings[element] = state.create(named(f"Ring of {element}"), 0)
        state.place(rings[element], 0, "fate", 0)
    return rings


def test_it_calls_a_ring_from_the_deck_when_it_can_earn_it():
    """Changing Paths is the first of the three Kiho that the Ring of Air asks for."""
    state = position("action")
    add(state, 0, card("Monk", "personality", keywords=["Monk"], force=1, chi=3, gold_cost=3, personal_honor=1))
    ring = seek_enlightenment(state)["Air"]
    hold(state, 0, named("Changing Paths"))
    for name in ("Breathe", "Stretch"):
        does = ["Limited(Target(your & personality), Modify(target, chi, 1))"]
        hold(state, 0, card(name, "strategy", keywords=["Kiho"], focus=1, does=does))
    assert play_turn(arranged(state, "l5r"), "trained").zones[ring] == "play"


def test_it_focuses_the_ring_that_a_won_duel_puts_into_play():
    state = position("action")
    add(state, 0, card("Master", "personality", force=1, chi=20, gold_cost=9, personal_honor=1))
    add(state, 1, samurai(3))
    ring = seek_enlightenment(state)["Fire"]
    state.place(ring, 0, "hand", 1)
    for _ in range(3):
        state.place(state.create(card("Filler", "strategy", focus=1), 1), 1, "fate", 0)
    hold(state, 1, card("Filler", "strategy", focus=1))
    challenge = "Limited(TargetPerformer(personality), Target(others & personality), Challenge(performer, target))"
    hold(state, 0, card("Bout", "strategy", focus=1, does=[challenge]))
    match = arranged(state, "l5r")
    take(match, "play:A.hand.bout")
    assert play_turn(match, "trained").zones[ring] == "play"


def test_it_does_not_count_on_a_personality_who_may_not_attack():
    """Together they would win the battle; the one who may go would only die."""
    state = position("attack")
    alone = add(state, 0, samurai(4))
    figures = {"force": 30, "chi": 3, "gold_cost": 5, "personal_honor": 2}
    add(
        state,
        0,
        card("Hermit", "personality", does=["MayNot(When(assigns, self, at=others & battlefield))"], **figures),
    )
    add(state, 1, samurai(8))
    match = arranged(state, "l5r")
    end = play_turn(match, "trained")
    assert end.zones[alone] == "play"
    assert not any(choice.key.startswith("assign") for choice in match.choices)


def test_it_calls_the_ring_that_winning_this_battle_earns_and_so_finds_enlightenment():
    state = position("attack")
    add(state, 0, card("Monk", "personality", keywords=["Monk"], force=12, chi=3, gold_cost=9, personal_honor=1))
    for element, ring in seek_enlightenment(state).items():
        if element != "Earth":
            put_in_play(state, ring, 0)
            state.touch(ring).earned = state.touch(ring).bowed = True
    hold(state, 0, named("Changing Paths"))
    result = play_turn(arranged(state, "l5r"), "trained").result
    assert (result.winner, result.reason) == (0, "enlightenment")


@learned_bots
@pytest.mark.parametrize(("provinces", "dooms"), [(4, False), (1, True)])
def test_it_trades_a_personality_for_a_turn_of_force_only_when_that_is_worth_him(bot, provinces, dooms):
    """Seiden Sanzo gives +3F, and destroys him after the attack."""
    state = position("action", provinces)
    hero = add(state, 0, samurai(6))
    add(state, 0, named("Seiden Sanzo"))
    for _ in range(0 if dooms else 2):
        add(state, 1, samurai(6))
    end = play_turn(arranged(state, "l5r"), bot)
    assert end.zones[hero] == "play"
    assert (end.result is not None) == dooms


@learned_bots
def test_it_does_not_count_on_a_refusal_of_a_duel_that_it_would_lose(bot):
    state = position("action")
    weak = add(state, 0, card("Novice", "personality", force=3, chi=1, gold_cost=5, personal_honor=2))
    add(state, 1, card("Master", "personality", force=3, chi=9, gold_cost=9, personal_honor=2))
    challenge = "Challenge(performer, target, Destroy(loser), refused=Do(Dishonor(target), GainHonor(3)))"
    does = [f"Limited(TargetPerformer(personality), Target(others & personality), {challenge})"]
    dare = hold(state, 0, card("Dare", "strategy", focus=1, does=does))
    end = play_turn(arranged(state, "l5r"), bot)
    assert (end.zones[weak], end.zones[dare]) == ("play", "hand")
