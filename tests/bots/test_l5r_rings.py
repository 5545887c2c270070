"""Earning Rings, and with all five the game."""

import pytest

from rulekeeper.bots import hints
from rulekeeper.games.l5r.bot.ring_parties import party_for
from rulekeeper.games.l5r.bot.ring_plans import RingPlans
from rulekeeper.games.l5r.cards import catalogue, named
from rulekeeper.games.l5r.rules.entering import put_in_play
from tests.bots.l5r_positions import add, card, hold, position, samurai, take
from tests.bots.playing import arranged, play_turn

learned_bots = pytest.mark.parametrize("bot", ["trained", "search:12"])

SHOUT = "Battle(Target(your & personality), Modify(target, chi, 1))"
DUEL = card(
    "Bout",
    "strategy",
    focus=3,
    does=["Battle(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target))"],
)


def idle(name, **figures):
    return card(
        name, "strategy", focus=1, does=["Limited(Target(your & personality), Modify(target, chi, 1))"], **figures
    )


@learned_bots
@pytest.mark.parametrize(("count", "earns"), [(4, True), (3, False)])
def test_it_works_toward_a_ring_only_when_it_can_get_there(bot, count, earns):
    """The Ring of the Void asks for four Strategies in one phase, and these do nothing else of use."""
    state = position("action")
    add(state, 0, samurai(2))
    ring = hold(state, 0, named("Ring of the Void"))
    for element in ("Air", "Earth", "Fire", "Water"):
        state.place(state.create(named(f"Ring of {element}"), 0), 0, "fate", 0)
    stretch = idle("Stretch")
    held = [hold(state, 0, stretch) for _ in range(count)]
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
        hold(state, 0, idle(name, keywords=["Kiho"]))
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


def seeker(phase="action", provinces=4, earned=()):
    """A deck that is built for Enlightenment, with these Rings earned and bowed, and its Rings by element."""
    state = position(phase, provinces)
    rings = seek_enlightenment(state)
    for element in earned:
        put_in_play(state, rings[element], 0)
        state.touch(rings[element]).earned = state.touch(rings[element]).bowed = True
    for _ in range(3):
        state.place(state.create(DUEL, 0), 0, "fate", 0)
    return state, rings


def test_it_attaches_a_spell_to_have_its_action_for_a_ring():
    """Air asks for three Spell or Kiho actions in a turn. The Spell's is the third, and it fetches the Ring too."""
    state, rings = seeker()
    add(state, 0, card("Priest", "personality", keywords=["Shugenja"], force=1, chi=3, gold_cost=3, personal_honor=1))
    add(state, 0, card("Mine", "holding", gold_cost=4, gold=4))
    for face in (named("Walking the Way"), idle("Breathe", keywords=["Kiho"]), idle("Stretch", keywords=["Kiho"])):
        hold(state, 0, face)
    assert play_turn(arranged(state, "l5r"), "trained").zones[rings["Air"]] == "play"


def test_it_counts_reactions_among_the_strategies_for_the_void():
    """Cowed by Wisdom may answer any action, even where it has no movement to negate."""
    state, rings = seeker()
    add(state, 0, samurai(2))
    state.place(rings["the Void"], 0, "hand", 1)
    for face in (idle("Breathe"), idle("Stretch"), named("Cowed by Wisdom"), named("Cowed by Wisdom")):
        hold(state, 0, face)
    assert play_turn(arranged(state, "l5r"), "trained").zones[rings["the Void"]] == "play"


def test_it_keeps_its_rings_when_it_must_discard_several_cards():
    state, rings = seeker("dynasty")
    for ring in rings.values():
        state.place(ring, 0, "hand", 1)
    for number in range(6):
        hold(state, 0, card(f"Shout {number}", "strategy", focus=1, does=[SHOUT]))
    end = play_turn(arranged(state, "l5r"), "trained")
    assert len(end.pile(0, "discard")) == 4
    assert {end.zones[ring] for ring in rings.values()} == {"hand"}


@learned_bots
def test_it_attacks_only_to_have_a_battle_for_the_ring_of_water(bot):
    """Force 1 takes no province, but four different Battle actions earn the Ring."""
    state, rings = seeker("attack")
    add(state, 0, samurai(1))
    state.place(rings["Water"], 0, "hand", 1)
    for number in range(4):
        hold(state, 0, card(f"Shout {number}", "strategy", keywords=["Kiho"], focus=1, does=[SHOUT]))
    end = play_turn(arranged(state, "l5r"), bot)
    assert (end.zones[rings["Water"]], len(end.pile(1, "lands"))) == ("play", 4)


def test_it_sends_its_duellist_alone_to_draw_a_defence_and_so_finds_enlightenment():
    """Nobody would stand against the whole army, and a duel needs an enemy."""
    state, rings = seeker("attack", earned=("Air", "Earth", "Water", "the Void"))
    add(state, 0, card("Master", "personality", force=1, chi=9, gold_cost=9, personal_honor=1))
    add(state, 0, samurai(30))
    add(state, 1, samurai(9))
    state.place(rings["Fire"], 0, "hand", 1)
    hold(state, 0, DUEL)
    for _ in range(3):
        state.place(state.create(card("Filler", "strategy", focus=1), 1), 1, "fate", 0)
    result = play_turn(arranged(state, "l5r"), "trained").result
    assert (result.winner, result.reason) == (0, "enlightenment")


def test_it_takes_a_military_victory_that_is_there_for_the_taking():
    state, _ = seeker("attack", provinces=1)
    add(state, 0, samurai(12))
    assert play_turn(arranged(state, "l5r"), "trained").result.reason == "military"


def test_a_hint_does_not_take_rings_in_hand_for_a_won_game():
    """With no Personality, no Gold and an army against it, holding all five Rings wins nothing."""
    state, rings = seeker(provinces=1)
    for ring in rings.values():
        state.place(ring, 0, "hand", 1)
    for _ in range(3):
        add(state, 1, samurai(8))
    found = hints(arranged(state, "l5r"))
    assert len({hint.key for hint in found}) == len(found)
    assert max(hint.estimate for hint in found) < 0.3


def test_any_card_can_be_read_for_what_it_does_toward_a_ring():
    """Its filters are asked outside any action, where the names that they use stand for nothing."""
    state, rings = seeker()
    add(state, 0, samurai(2))
    state.place(rings["Fire"], 0, "discard", 3)
    plans, fetchers = RingPlans(state, 0), set()
    (fire,) = [ring for ring in plans.rings if ring.by_duel]
    for face in catalogue().values():
        world = state.clone()
        held = hold(world, 0, face)
        plans.worth(world)
        assert all(party_for(world, ring, 0) for ring in plans.rings)
        fetchers |= {face.name} if fire.is_fetched_by(world, held, rings["Fire"]) else set()
    assert {"Seeking the Path", "String of Victories", "Temple of the Seekers"} <= fetchers
    assert fetchers.isdisjoint({"Walking the Way", "Changing Paths", "Scouting Far Afield"})
