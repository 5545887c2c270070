"""Positions in which any player would know what to do."""

import pytest

from rulekeeper import games
from rulekeeper.core.engine.decisions import DONE, PAYMENT, Decision, Option
from rulekeeper.games.l5r.cards import named
from tests.bots.l5r_positions import add, card, hold, position, samurai, take
from tests.bots.playing import arranged, play_turn, step

all_bots = pytest.mark.parametrize("bot", ["greedy", "trained", "search:12"])
learned_bots = pytest.mark.parametrize("bot", ["trained", "search:12"])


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


@learned_bots
def test_it_gives_a_personality_an_ability_that_he_keeps(bot):
    """Honor's Hope does nothing now, but its Ranged Attack is his for the rest of the game."""
    state = position("action")
    add(state, 0, samurai(2))
    hope = hold(state, 0, named("Honor's Hope"))
    assert play_turn(arranged(state, "l5r"), bot).zones[hope] == "discard"
