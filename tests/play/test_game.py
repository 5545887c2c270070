import json
import random
import re

import pytest

import rulekeeper

PAIRS = [("hacker", "cybernetic"), ("crane", "scorpion")]


def play(game, choices, seed=0):
    chance = random.Random(seed)
    while choices and (decision := game.decision):
        game.choose(chance.choice(decision.options))
        choices -= 1
    return game


def seen(game):
    return game.decision, game.result, game.view(0), game.view(1), game.log(0)


@pytest.fixture(params=PAIRS, ids="-".join)
def decks(request):
    return [rulekeeper.load_deck(name) for name in request.param]


@pytest.fixture
def game(decks):
    return play(rulekeeper.new_game(*decks, seed=1), 60)


def test_a_game_ends_even_if_the_first_option_is_always_taken(decks):
    game = rulekeeper.new_game(*decks, seed=1)
    while (decision := game.decision) is not None:
        game.choose(decision.options[0])
    assert game.result.winner in (0, 1, None)
    assert game.view(0)["result"] == {"winner": game.result.winner, "reason": game.result.reason}


def test_every_decision_is_worded_and_has_distinct_keys(decks):
    games = [rulekeeper.new_game(*decks, seed=2, lang=lang) for lang in ("en", "fr", "hr")]
    chance = random.Random(2)
    for _ in range(150):
        if games[0].decision is None:
            break
        keys = [option.key for option in games[0].decision.options]
        assert len(set(keys)) == len(keys) > 1
        key = chance.choice(keys)
        for game in games:
            decision = game.decision
            assert [option.key for option in decision.options] == keys
            for text in [decision.prompt, *(option.label for option in decision.options)]:
                assert not re.search(r"[{}]|^(prompt|option)-", text)
            game.choose(key)


@pytest.mark.parametrize("wrong", ["nonsense", "concede", "stop:always", 0, None, []])
def test_anything_but_an_option_is_illegal_and_changes_nothing(game, wrong):
    before = seen(game)
    with pytest.raises(rulekeeper.IllegalMove, match="not one of the options"):
        game.choose(wrong)
    assert seen(game) == before


def test_a_clone_goes_on_alike_and_apart(game):
    before = seen(game)
    clone = play(game.clone(), 30)
    assert seen(game) == before
    assert seen(play(game, 30)) == seen(clone)


def test_undo_goes_back_one_choice_at_a_time(game):
    earlier = []
    for seed in range(8):
        earlier.append(seen(game))
        play(game, 1, seed)
    while earlier:
        game.undo()
        assert seen(game) == earlier.pop()


def test_a_view_is_json_and_keeps_the_other_hand_to_itself(decks):
    game = play(rulekeeper.new_game(*decks, seed=987654321), 3)
    own, other = (player["hand"] for player in json.loads(json.dumps(game.view(0)))["players"])
    assert len(own["cards"]) == own["count"] > 0
    assert (other["cards"], other["count"] > 0) == ([], True)
    assert all(not player["hand"]["cards"] for player in game.view()["players"])
    assert "987654321" not in json.dumps(game.view(0))


def test_conceding_ends_the_game(game):
    game.concede(0)
    assert (game.decision, game.result) == (None, rulekeeper.Result(1, "concession"))


def test_decks_of_two_games_cannot_meet():
    with pytest.raises(rulekeeper.InputError, match="different games"):
        rulekeeper.new_game(rulekeeper.load_deck("hacker"), rulekeeper.load_deck("crane"))


def test_a_saved_game_goes_on_alike_and_saves_alike(game, tmp_path):
    game.save(tmp_path / "game.json")
    loaded = rulekeeper.load_game(tmp_path / "game.json")
    assert seen(play(loaded, 20)) == seen(play(game, 20))
    loaded.undo()
    game.undo()
    loaded.save(tmp_path / "loaded.json")
    game.save(tmp_path / "game.json")
    assert (tmp_path / "loaded.json").read_text() == (tmp_path / "game.json").read_text()


def test_a_game_that_now_replays_differently_resumes_where_it_last_agrees_and_loses_nothing(decks, game, tmp_path):
    path = tmp_path / "game.json"
    game.save(path)
    stored = json.loads(path.read_text())
    stored["frames"][41]["digest"] = "as an older version had it"
    path.write_text(json.dumps(stored))
    with pytest.warns(UserWarning, match="after choice 40 of 60"):
        loaded = rulekeeper.load_game(path)
    assert seen(loaded) == seen(play(rulekeeper.new_game(*decks, seed=1), 40))
    loaded.save(path)
    assert json.loads(path.read_text())["set_aside"] == [stored["frames"]]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[1, 2", "damaged"),
        ("[]", "damaged"),
        ('{"format": "rulekeeper-game", "version": 1}', "damaged"),
        ('{"format": "rulekeeper-game", "version": 99}', "format 99"),
    ],
)
def test_a_file_that_is_no_game_gets_a_reason(tmp_path, text, reason):
    (tmp_path / "game.json").write_text(text)
    with pytest.raises(rulekeeper.InputError, match=reason):
        rulekeeper.load_game(tmp_path / "game.json")
