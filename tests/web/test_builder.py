"""Building a question by clicking, without a browser."""

import json
import re
from pathlib import Path

import pytest

import rulekeeper
from rulekeeper import games
from rulekeeper.core.errors import InputError
from rulekeeper.core.yaml_values import parse, split
from rulekeeper.judge.hearing import hear, hear_text
from rulekeeper.web.game_display import look
from rulekeeper.web.questions import links
from rulekeeper.web.questions.card_names import fitting_cards
from rulekeeper.web.questions.consulting import consult, revise
from rulekeeper.web.questions.drafts import Draft
from rulekeeper.web.questions.step_editing import parts_of

GAMES = Path(games.__file__).parent
WORKED = sorted([*GAMES.glob("*/binding.yaml"), *GAMES.glob("*/rulings/*.yaml")])
NO_CHANGE = ("set", ["given", "A", "nothing"], None)
POSITIONS = {
    "neuroscape": "game: neuroscape\ngiven: {A: {ram: 9, play: [{card: Admin, as: one}, {card: Admin, as: two}]}}",
    "l5r": "game: l5r\ncards: {one: {type: personality}, two: {type: personality}}\ngiven: {A: {play: [one, two]}}",
}
ARMIES = """
game: l5r
cards:
  Raider: {type: personality, force: 9}
  Scout: {type: personality, force: 1}
  Guard: {type: personality, force: 10, personal_honor: 2}
  Farm: {type: holding}
given:
  A: {play: [Raider, Scout, Farm]}
  B: {honor: 10, play: [{card: Guard, dishonorable: true}]}
"""
STREET = """
game: neuroscape
cards: {Thug: {type: character, attack: 3}, Wall: {type: character, defence: 5}}
given: {A: {play: [Thug]}, B: {play: [Wall]}}
"""


def edited(text, *edit, **answers):
    return revise(text, 0, json.dumps(edit), answers)


def assigned(text, verb, province, *cards):
    return revise(text, 0, json.dumps(["step", verb]), {"$province": [str(province)], f"{verb}.$province": list(cards)})


def written(text):
    return parse(*split(text, "")[0]).unwrap()


def after(text):
    ruling = hear_text(text)[0].ruling
    assert (ruling.status, ruling.problems) == ("answered", [])
    return ruling.after


def offered(text):
    return {offer.form.id: offer.among for offer in consult(text, 0, "en").offers}


def test_the_defender_follows_from_the_cards():
    result = after(assigned(assigned(ARMIES, "attack", 1, "Raider"), "defend", 1, "Guard"))
    assert (result["Raider"]["zone"], result["Guard"]["zone"]) == ("discard", "play")


def test_the_blocker_follows_from_the_cards():
    text = edited(STREET, "step", "attack", attack=["Thug"])
    result = after(revise(text, 0, '["step", "block"]', {"$blocker": ["Wall"], "block.$blocker": ["Thug"]}))
    assert (result["B"]["health"]["bioframe"], result["Wall"]["damage"]) == (20, 3)


def test_seppuku_follows_from_the_card():
    text = edited(ARMIES, "step", "lose_honor", lose_honor=["4"], player=["B"], targets=["Guard"])
    assert after(edited(text, "step", "seppuku_reaction", seppuku=["Guard"]))["B"]["honor"] == 9


@pytest.mark.parametrize(
    ("text", "when", "then"),
    [
        (ARMIES, [{"attack": {1: "Raider"}}, {"defend": {1: "Guard"}}], {"Raider": {"zone": "discard"}}),
        (STREET, [{"attack": "Thug"}, {"block": {"Wall": "Thug"}}], {"Wall": {"damage": 3}}),
        (
            ARMIES,
            [{"effect": {"lose_honor": 4, "player": "B"}, "targets": "Guard"}, {"seppuku": "Guard"}],
            {"B": {"honor": 9}},
        ),
    ],
    ids=["defend", "block", "seppuku"],
)
def test_a_typed_step_without_by_follows_from_the_cards_too(text, when, then):
    assert rulekeeper.judge(written(text) | {"when": when, "then": then})[0].status == "pass"


def test_taking_control_is_by_the_opponent_and_later_steps_know_it():
    text = edited(ARMIES, "step", "control", control=["Raider"])
    assert after(text)["Raider"]["controller"] == "B"
    assert list(offered(text)["attack"]["attack.$province"]) == ["Scout"]


def test_cards_of_both_players_make_no_step():
    with pytest.raises(InputError, match="One player"):
        assigned(ARMIES, "attack", 1, "Raider", "Guard")


def test_forms_offer_only_what_can_work():
    forms = offered(ARMIES.replace("honor: 10,", "provinces: 2,"))
    assert not {"defend", "seppuku_reaction", "play", "recruit", "focus", "strike"} & set(forms)
    assert {name: list(among) for name, among in forms["attack"].items()} == {
        "$province": ["1", "2"],
        "attack.$province": ["Raider", "Scout"],
    }
    assert list(forms["dishonor"]["dishonor"]) == ["Raider", "Scout", "Guard"]
    assert list(offered(assigned(ARMIES, "attack", 1, "Raider"))["defend"]["defend.$province"]) == ["Guard"]
    assert "rebase" not in offered(STREET)
    assert list(offered(edited(STREET, "step", "copy", copy=["Thug"]))["rebase"]["rebase"]) == ["copy 1"]


def test_a_zone_takes_only_the_cards_that_can_be_there():
    ruleset = games.ruleset("neuroscape")
    assert "Railgun" in [card.name for card in fitting_cards(ruleset, "gear", "rail")]
    assert "Railgun" not in [card.name for card in fitting_cards(ruleset, "play", "rail")]
    with pytest.raises(InputError, match="Railgun is not a kind of card"):
        edited(STREET, "card", ["given", "A", "play"], typed=["railgun"])


@pytest.mark.parametrize(
    ("text", "zone", "name", "size"),
    [
        ("game: l5r", "provinces", "Kakita Hideo", 4),
        ("game: l5r\ngiven: {B: {provinces: [null, Kakita Hideo]}}", "provinces", "Kakita Hideo", 2),
        ("game: l5r", "dynasty", "Kakita Hideo", 21),
        ("game: neuroscape", "deck", "Admin", 21),
        ("game: neuroscape\ngiven: {B: {hand: 5}}", "hand", "Admin", 6),
        ("game: neuroscape\ngiven: {B: {play: 2}}", "play", "Admin", 3),
    ],
)
def test_adding_a_card_keeps_the_rest_of_its_zone(text, zone, name, size):
    cards = after(edited(text, "card", ["given", "B", zone], typed=[name]))["B"][zone]
    assert (len(cards), name in cards) == (size, True)


def test_a_province_outlasts_its_card():
    text = edited("game: l5r", "card", ["given", "B", "provinces"], typed=["Kakita Hideo"])
    assert written(edited(text, "remove-card", ["given", "B", "provinces", 0])) == {"game": "l5r"}


def test_an_empty_province_can_be_built_on_and_stays_empty():
    text = "game: l5r\ngiven: {A: {provinces: [null, Kakita Hideo]}}"
    assert consult(text, 0, "en").draft is not None
    assert written(edited(text, *NO_CHANGE)) == written(text)


def test_taps_on_a_dial_add_up():
    text = "game: l5r"
    for _ in range(3):
        text = edited(text, "turn", ["given", "A", "honor"], 5, 0, -19)
    assert after(text)["A"]["honor"] == 15


def test_a_step_is_rewritten_and_keeps_what_its_form_does_not_hold():
    text = ARMIES + "when: [{effect: [{bow: Farm}, {modify: Scout, force: 1, gold_cost: 2}], kind: trait}]"
    forms = consult(text, 0, "en", editing=1).rows[0].forms
    assert [form.form.id for form in forms] == ["bow", "modify"]
    text = revise(text, 0, '["rewrite", 0, 1]', forms[1].answers | {"force": ["4"]})
    assert written(text)["when"] == [
        {"effect": [{"bow": "Farm"}, {"modify": "Scout", "force": 4, "gold_cost": 2}], "kind": "trait"}
    ]
    assert written(edited(text, "remove-part", 0, 1))["when"] == [{"effect": [{"bow": "Farm"}], "kind": "trait"}]


def test_units_are_moved_to_another_province():
    text = assigned(assigned(ARMIES, "attack", 1, "Raider"), "attack", 2, "Scout")
    text = revise(text, 0, '["rewrite", 0, 0]', {"$province": ["2"], "attack.$province": ["Raider"]})
    assert written(text)["when"] == [{"attack": {"2": ["Scout", "Raider"]}, "by": "A"}]


def test_a_step_moves_with_its_answers():
    text = ARMIES + "when: [{effect: [{draw: 1}]}, {effect: [{lose_honor: 1}]}, {seppuku: Guard}]"
    draw, loss, seppuku = written(text)["when"]
    assert written(edited(text, "move", 1, -1))["when"] == [loss, seppuku, draw]
    assert [(row.can_rise, row.can_sink) for row in consult(text, 0, "en").rows] == [
        (False, True),
        (True, False),
        (True, False),
    ]


def test_what_a_step_needs_cannot_be_taken_from_under_it():
    text = edited(edited(STREET, "step", "copy", copy=["Thug"]), "step", "destroy", destroy=["copy 1"])
    with pytest.raises(InputError, match="Step 1 needs Thug"):
        edited(text, "remove-card", ["given", "A", "play", 0])
    with pytest.raises(InputError, match="Step 2 needs copy 1"):
        edited(text, "remove-step", 0)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (STREET + "when: [{attack: Thug}, {use: Nobody}]", "Step 2: "),
        ("game: l5r\ngiven: {B: {hand: [Kakita Hideo]}}", "Player B, hand: "),
    ],
)
def test_an_error_names_a_step_or_zone_unless_the_text_is_shown(text, place):
    assert consult(text, 0, "en").hearing.ruling.problems[0].startswith(place)
    assert consult(text, 0, "en", by_line=True).hearing.ruling.problems[0].startswith("Line ")


@pytest.mark.parametrize("path", WORKED, ids=lambda path: f"{path.relative_to(GAMES)}")
def test_every_worked_ruling_keeps_its_answer_through_an_edit(path):
    for text, start in split(path.read_text(encoding="utf-8"), path.name):
        document = parse(text, start)
        was, draft = hear(document).ruling, Draft(document)
        # Saving a step's form as it stands is an edit that changes nothing.
        parts = parts_of(draft.look, draft.steps[0]) if draft.steps else []
        again = revise(text, 0, '["rewrite", 0, 0]', parts[0].answers) if parts else edited(text, *NO_CHANGE)
        now = hear_text(again)[0].ruling
        assert (now.after, now.steps) == (was.after, was.steps), text


def test_links_made_by_the_release_keep_their_answers(client):
    for link in json.loads(Path(__file__).with_name("fixtures").joinpath("links-1.json").read_text(encoding="utf-8")):
        page = client.get(link["address"])
        assert (page.status_code, 'id="tab-build"' in page.text) == (200, True)
        scenario = written(links.unpack(page.url.params["q"]))
        assert rulekeeper.judge(scenario | {"then": link["then"]})[0].status == "pass"


@pytest.mark.parametrize(("game", "form"), [(game, form) for game in games.NAMES for form in look(game).steps], ids=str)
def test_each_what_if_form_writes_a_step_that_the_judge_knows(game, form):
    labels = iter(["one", "two"])
    answers = {
        name: [
            kind[-1]
            if isinstance(kind, list)
            else {"number": "1", "province": "1", "player": "A"}.get(kind) or next(labels, "one")
        ]
        for name, kind in form.fields.items()
        if isinstance(kind, list) or not (kind.endswith("?") or kind == "flag")
    }
    text = revise(POSITIONS[game] + "\nwhen: [{effect: [{draw: 1}]}]", 0, json.dumps(["step", form.id]), answers)
    (hearing,) = hear_text(text)
    assert not re.search("is not known|not a possible value|is needed", " ".join(hearing.ruling.problems))


def test_two_cards_of_one_name_can_each_be_named_in_a_step():
    text = "game: neuroscape\ngiven: {A: {play: [Admin]}}"
    text = revise(text, 0, '["card", ["given", "B", "play"]]', {"typed": ["admin"]})
    text = revise(text, 0, '["step", "destroy"]', {"destroy": ["Admin 2"]})
    after = hear_text(text)[0].ruling.after
    assert (after["Admin"]["zone"], after["Admin 2"]["zone"], after["Admin 2"]["owner"]) == ("play", "bin", "B")


@pytest.mark.parametrize(
    ("removed", "left"),
    [
        (0, [{"card": "Groupie", "source": "Groupie", "targets": ["Coder"]}]),
        (2, [{"modify": "Admin", "attack": 1}]),
    ],
)
def test_a_lasting_effect_goes_with_its_source_or_its_last_subject(removed, left):
    effects = "{card: Groupie, source: Groupie, targets: [Admin, Coder]}, {modify: Admin, attack: 1}"
    text = f"game: neuroscape\ngiven: {{A: {{play: [Admin, Coder, Groupie]}}, lasting: [{effects}]}}"
    text = revise(text, 0, json.dumps(["remove-card", ["given", "A", "play", removed]]), {})
    assert parse(*split(text, "")[0]).unwrap()["given"].get("lasting", []) == left
    assert hear_text(text)[0].ruling.status == "answered"


@pytest.mark.parametrize(
    "edit", ["{", "[]", '["set", [], 1]', '["set", ["given", "A", "play", 7, "x"], 1]', '["step", "x"]']
)
def test_a_faulty_edit_is_refused(edit):
    with pytest.raises(InputError):
        revise(POSITIONS["neuroscape"], 0, edit, {})


def test_a_step_keeps_its_namesake_when_another_is_removed():
    text = "game: neuroscape\ngiven: {A: {play: [Admin, Admin, {card: Admin, running: true}]}}"
    text = edited(edited(text, "step", "refresh", refresh=["Admin (3)"]), "remove-card", ["given", "A", "play", 0])
    assert (after(text)["Admin (3)"]["running"], len(after(text)["A"]["play"])) == (False, 2)


@pytest.mark.parametrize(("lang", "label"), [("en", "copy 1"), ("fr", "copie 1"), ("hr", "kopija 1")])
def test_a_copy_is_labelled_in_the_builders_language(lang, label):
    text = revise(STREET, 0, '["step", "copy"]', {"copy": ["Thug"]}, lang)
    assert list(offered(text)["rebase"]["rebase"]) == [label]
