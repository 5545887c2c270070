import pickle

import pytest

import rulekeeper
from rulekeeper.sim.schedule import Outcome, Schedule
from rulekeeper.sim.tally import Tally


@pytest.fixture
def schedule():
    decks = list(map(rulekeeper.load_deck, ("hacker", "corpo", "cybernetic")))
    return Schedule(decks, [(0, 1, 0), (0, 2, 1), (1, 2, 2)], ("random", "random"), seed=1)


def tally_of(schedule, *outcomes):
    tally = Tally(schedule)
    for outcome in outcomes:
        tally.add(outcome)
    return tally


def test_draws_unfinished_and_broken_games_are_kept_apart_and_out_of_the_rate(schedule):
    tally = tally_of(
        schedule,
        Outcome(0, 0, 0, "mainframe", winner=0, starter=0, turns=10),
        Outcome(0, 1, 0, "bioframe", winner=0, starter=1, turns=12),
        Outcome(0, 2, 0, "bioframe", winner=1, starter=1, turns=14),
        Outcome(0, 3, 0, "draw", starter=0, turns=14),
        Outcome(0, 4, 0, "unfinished", starter=0, turns=200),
        Outcome(0, 5, 0),
    )
    shown = tally.as_json()["matchups"][0]
    assert [shown[key] for key in ("games", "wins", "draws", "unfinished", "errors")] == [6, [2, 1], 1, 1, 1]
    assert shown["endings"] == {"mainframe": 1, "bioframe": 2, "draw": 1, "unfinished": 1}
    assert (shown["going_first"]["wins"], shown["going_second"]["wins"]) == ([1, 0], [1, 1])
    assert shown["mean_turns"] == 50
    assert (tally.matrix()[0][1].value, tally.matrix()[1][0].value) == (2 / 3, 1 / 3)


def test_a_card_is_credited_to_its_own_deck_on_either_side(schedule):
    card = schedule.decks[1].cards("cyberdeck")[0].name
    tally = tally_of(
        schedule,
        Outcome(0, 0, 0, "mainframe", winner=1, starter=0, drawn=(set(), {card}), played=(set(), {card})),
        Outcome(2, 0, 0, "mainframe", winner=1, starter=0, drawn=({card}, set())),
    )
    shown = next(one for one in tally.as_json()["cards"] if (one["deck"], one["name"]) == ("corpo", card))
    assert (shown["drawn"]["games"], shown["drawn"]["wins"]) == (2, [1, 1])
    assert (shown["played"]["games"], shown["played"]["wins"]) == (1, [1, 0])


def test_seats_swap_and_every_game_has_a_seed_of_its_own(schedule):
    assert [schedule.setup(number, 0).decks[0].name for number in range(3)] == ["hacker", "corpo", "hacker"]
    assert len({schedule.setup(number, matchup).seed for number in range(100) for matchup in range(3)}) == 300


def test_a_schedule_reaches_a_worker_with_the_very_same_cards(schedule):
    sent = pickle.loads(pickle.dumps(schedule))
    assert [deck.cards("cyberdeck") for deck in sent.decks] == [deck.cards("cyberdeck") for deck in schedule.decks]
