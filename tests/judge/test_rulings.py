"""What a ruling says, beyond the position that it reaches."""

import rulekeeper

HERO = {"Hero": {"type": "personality", "force": 3, "personal_honor": 3}}
TWO_BLOCKERS = {
    "game": "neuroscape",
    "given": {"A": {"play": ["Rogue Valkyrie"]}, "B": {"play": ["Dust Devil Initiate", "Virtual Kid"]}},
    "when": [
        {"attack": ["Rogue Valkyrie"]},
        {"by": "B", "block": {"Dust Devil Initiate": "Rogue Valkyrie", "Virtual Kid": "Rogue Valkyrie"}},
    ],
}


def rule(scenario, lang="en"):
    (ruling,) = rulekeeper.judge(scenario, lang)
    return ruling


def dishonorable_death(**hero):
    given = {"A": {"honor": 8, "play": [{"card": "Hero", "dishonorable": True, **hero}]}}
    return {"game": "l5r", "cards": HERO, "given": given, "when": [{"effect": [{"destroy": "Hero"}]}]}


def test_the_outcome_gives_before_and_after():
    ruling = rule(dishonorable_death())
    assert ruling.status == "answered"
    assert "8 → 5" in ruling.outcome


def test_a_switch_is_named_only_where_it_would_change_the_answer():
    assert not any("death_loss_payer" in note for note in rule(dishonorable_death()).notes)
    assert any("death_loss_payer: controller" in note for note in rule(dishonorable_death(owner="B")).notes)


def test_citations_carry_their_source_and_standing():
    given = {"A": {"ram": 4, "play": [{"card": "Rogue Valkyrie", "gear": ["Railgun"]}]}}
    ruling = rule({"game": "neuroscape", "given": given, "when": [{"effect": [{"copy": "Rogue Valkyrie"}]}]}, "fr")
    cited = {rule.id: rule for rule in ruling.rules}
    assert (cited["§18.8"].standing, cited["§18.8"].source) == ("binding", "Encyclopédie, entrée 29")
    assert any("Railgun" in step.text and "§18.8" in step.cites for step in ruling.steps)
    assert any("§18.14" in note and "autre moteur" in note for note in ruling.notes)


def test_an_open_choice_is_named_and_each_of_its_answers_settles_it():
    ruling = rule(TWO_BLOCKERS)
    assert ruling.status == "depends"
    assert [option["step"]["choose"] for option in ruling.choice["options"]] == [0, 1, 2, 3]
    for option in ruling.choice["options"]:
        assert rule({**TWO_BLOCKERS, "when": [*TWO_BLOCKERS["when"], option["step"]]}).status == "answered"


def test_a_division_must_add_up():
    ruling = rule({**TWO_BLOCKERS, "when": [*TWO_BLOCKERS["when"], {"choose": {"Virtual Kid": 1}}]})
    assert ruling.status == "error"
    assert "add up to 1" in ruling.problems[0]


def test_a_missing_roll_makes_the_result_depend():
    given = {"A": {"play": [{"card": "Rogue Valkyrie", "gear": ["Knux"]}]}}
    ruling = rule({"game": "neuroscape", "given": given, "when": [{"attack": ["Rogue Valkyrie"]}]})
    assert (ruling.status, ruling.choice["dice"]) == ("depends", True)


def test_a_move_is_expected_to_be_legal_unless_it_is_marked_refused():
    def status(ram, **marks):
        given = {"A": {"ram": ram, "hand": ["Virtual Kid"]}}
        return rule({"game": "neuroscape", "given": given, "when": [{"play": "Virtual Kid", **marks}]}).status

    assert (status(1), status(0)) == ("answered", "fail")
    assert (status(0, refused=True), status(1, refused=True)) == ("pass", "fail")


def test_a_move_refused_half_way_leaves_no_trace():
    given = {"A": {"ram": 6, "hand": ["Delete"]}, "B": {"play": ["Admin", "Virtual Kid"]}}
    steps = [{"play": "Delete", "targets": ["B"], "refused": True}]
    ruling = rule({"game": "neuroscape", "given": given, "when": steps})
    assert ruling.status == "pass"
    assert (ruling.after["A"]["hand"], ruling.after["A"]["ram"]) == (["Delete"], {"refreshed": 6, "running": 0})
    assert len(ruling.steps) == 1


def test_naming_the_card_also_says_yes_to_the_may_before_it():
    given = {"A": {"play": ["The Grid"], "deck": ["Admin", "Delete", "Coder"]}}
    for answers in (["Delete"], [True, "Delete"]):
        steps = [{"until": "netcheck"}, *({"choose": answer} for answer in answers)]
        assert rule({"game": "neuroscape", "given": given, "when": steps}).after["A"]["hand"] == ["Delete"]


def test_an_answer_without_by_is_the_active_players_in_a_later_turn_too():
    given = {"A": {"play": ["Crossfade"]}, "B": {"ram": 1}}
    steps = [{"until": "netcheck"}, {"until": "netcheck", "turn": "B"}, {"choose": True}]
    assert rule({"game": "neuroscape", "given": given, "when": steps}).after["B"]["bin"] == 1


def test_an_answer_can_set_an_order_that_decides_the_game():
    given = {"A": {"health": {"mainframe": 2}, "play": ["Generational Wealth"]}, "dice": [20]}
    given["B"] = {"play": [{"card": "System Error", "host": "A"}]}
    banks = [
        rule({"game": "neuroscape", "given": given, "when": [{"until": "combat"}, {"choose": first}]}).after["A"]["ram"]
        for first in ("Generational Wealth", "System Error")
    ]
    assert [bank["running"] for bank in banks] == [1, 0]


def test_a_lone_label_takes_the_whole_of_a_division():
    ruling = rule({**TWO_BLOCKERS, "when": [*TWO_BLOCKERS["when"], {"choose": "Virtual Kid"}]})
    assert (ruling.after["Virtual Kid"]["zone"], ruling.after["Dust Devil Initiate"]["damage"]) == ("bin", 0)


def test_a_card_may_be_labelled_with_a_small_letter():
    given = {"A": {"ram": 1, "play": ["Rogue Valkyrie"]}, "B": {"play": [{"card": "Admin", "as": "a"}, "Coder"]}}
    ruling = rule({"game": "neuroscape", "given": given, "when": [{"use": "Rogue Valkyrie", "targets": ["a"]}]})
    assert ruling.after["a"]["zone"] == "bin"
