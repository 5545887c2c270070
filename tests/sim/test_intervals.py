import random

import pytest

from rulekeeper.sim.intervals import PairedDifference, Rate


# Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method.
@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(wins, games, low, high):
    assert Rate(wins, games).interval == pytest.approx((low, high), abs=1e-4)
    assert Rate(games - wins, games).interval == pytest.approx((1 - high, 1 - low), abs=1e-4)


def test_no_games_tell_nothing():
    assert (Rate().value, Rate().interval) == (None, (0, 1))
    assert PairedDifference().interval == (-1, 1)


def paired(chance, pairs, gained, lost):
    difference = PairedDifference()
    for _ in range(pairs):
        lot = chance.random()
        difference.add(won_before=lot >= gained, won_after=not gained <= lot < gained + lost)
    return difference


def test_the_interval_of_a_difference_holds_the_truth_19_times_in_20():
    chance = random.Random(1)
    intervals = [paired(chance, 100, gained=0.15, lost=0.10).interval for _ in range(1000)]
    assert 930 <= sum(low <= 0.05 <= high for low, high in intervals) <= 975


def test_the_pairs_said_to_be_needed_show_the_difference_four_times_in_five():
    chance = random.Random(2)
    needed = PairedDifference(pairs=100, gained=20, lost=10).pairs_needed()
    assert 0.74 <= sum(paired(chance, needed, gained=0.2, lost=0.1).is_clear for _ in range(500)) / 500 <= 0.88


def test_pairs_that_all_agree_do_not_prove_that_there_is_no_difference():
    difference = PairedDifference(pairs=10)
    low, high = difference.interval
    assert low < 0 < high
    assert difference.pairs_needed() > 10
