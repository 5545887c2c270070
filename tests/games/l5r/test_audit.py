"""The soak relies on the audit, so the audit must notice a broken position."""

import pytest

from rulekeeper.core.engine.chance import seeded
from rulekeeper.core.settings import complete
from rulekeeper.games.l5r import RULESET
from rulekeeper.games.l5r.cards import named
from rulekeeper.games.l5r.rules.entering import put_in_play


@pytest.fixture
def state():
    state = RULESET.start([RULESET.deck("crab"), RULESET.deck("lion")], complete(RULESET, {}), seeded(1))
    state.advance()
    assert state.audit() == []
    return state


def bring(state, name):
    card = state.create(named(name), 0)
    put_in_play(state, card, 0)
    return card


def test_an_attachment_with_no_bearer(state):
    bring(state, "Light Infantry")
    assert state.audit() == ["Light Infantry is an attachment with no bearer"]


def test_a_unit_left_at_a_battlefield(state):
    state.pieces[bring(state, "Hida Kaoru")].at = state.pile(1, "lands")[0]
    assert state.audit() == ["Hida Kaoru is at a battlefield outside an attack"]


def test_a_stale_index(state):
    card = bring(state, "Hida Kaoru")
    state.board()
    state.shift(card, 0, "discard")
    assert state.audit() == ["the index is stale"]


def test_playing_on_after_a_loss_by_dishonor(state):
    state.honor[1] = -20
    assert state.audit() == ["seat 1 plays on at -20 Honor"]


def test_a_card_may_let_the_dishonorable_keep_their_personal_honor(state):
    bring(state, "Shamate Keep")
    state.touch(bring(state, "Matsu Ato")).dishonorable = True
    assert state.audit() == []
