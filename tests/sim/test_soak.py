"""A slice of the soak, and proof that its checks notice what they are there to notice."""

import pytest

from rulekeeper import games
from rulekeeper.core.engine import views
from rulekeeper.core.engine.chance import seeded
from rulekeeper.core.engine.state import NOWHERE
from rulekeeper.sim import invariants
from rulekeeper.sim.inspection import Soak
from rulekeeper.sim.invariants import Broken
from tests.bots.playing import match_after


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("number", range(6))
def test_a_random_game_keeps_every_invariant(game, number):
    [findings] = Soak(game, seed=1, every=25)(range(number, number + 1))
    assert findings.wreck is None, findings.wreck.details
    assert findings.used
    assert findings.notes


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_that_is_not_examined_is_the_same_game(game):
    [examined], [plain] = (Soak(game, 1, 25, thorough=thorough)(range(1)) for thorough in (1, 10**9))
    assert examined.counts["examined"] > plain.counts["examined"] == 0
    assert (plain.wreck, plain.notes, plain.used) == (None, examined.notes, examined.used)


def test_guests_join_the_random_decks_and_a_stronghold_takes_the_others_place():
    for deck in Soak("l5r", 1, 25, guests=("Shamate Keep", "Refugees")).setup(0).decks:
        counts = {entry.card.name: entry.count for entry in deck.entries}
        assert counts["Refugees"] == 3
        assert [entry.card.name for entry in deck.entries if entry.section == "stronghold"] == ["Shamate Keep"]


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_stored_in_mid_effect_goes_on_alike(game):
    match = match_after(game, 80)
    answers = [choice.answer for choice in match.choices]
    cut = max(count for count in range(len(answers)) if match.moment_after(count).answers)
    invariants.check_stored(match.setup, answers, cut, match.moment.state)
    with pytest.raises(Broken, match="goes on differently"):
        invariants.check_stored(match.setup, answers[:-1], cut, match.moment.state)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_lost_or_doubled_card_is_noticed(game):
    match = match_after(game, 10)
    start = match.setup.start()
    lost, doubled = match.moment.checkpoint.clone(), match.moment.checkpoint.clone()
    card = lost.pile(0, "hand")[0]
    lost.shift(card, 0, NOWHERE)
    doubled.pile(0, "hand").append(card)
    for state, fault in ((lost, "ceased to exist"), (doubled, "two places")):
        with pytest.raises(Broken, match=fault):
            invariants.check_cards(state, start)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_view_that_shows_the_other_hand_is_noticed(game, monkeypatch):
    def leaky(state, seat):
        return views.view(state, seat) | {"peek": [state.faces[card].name for card in state.pile(1, "hand")]}

    monkeypatch.setattr(invariants, "view", leaky)
    with pytest.raises(Broken, match="peek"):
        invariants.check_views(match_after(game, 10).moment, seeded(1))
