import pytest
from hypothesis import given
from hypothesis import strategies as st

import rulekeeper
from rulekeeper.judge.hearing import hear_text
from tests.judge.test_binding import BINDING

GOOD = """\
name: a copy
game: neuroscape
given:
  A: {ram: 4, play: [{card: Rogue Valkyrie, as: model}]}
when:
  - effect: [{copy: model, as: double}]
then:
  double: {attack: 3, zone: play, keywords: []}
"""


def problem(text):
    (hearing,) = hear_text(text, file="q.yaml")
    assert hearing.ruling.status == "error"
    (only,) = hearing.ruling.problems
    return only


@pytest.mark.parametrize(
    ("right", "wrong", "line", "suggestion"),
    [
        ("given:", "givn:", 3, "given"),
        ("neuroscape", "nueroscape", 2, "neuroscape"),
        ("ram:", "rma:", 4, "ram"),
        ("Rogue Valkyrie", "Rouge Valkirie", 4, "rogue valkyrie"),
        ("effect:", "efect:", 6, "effect"),
        ("copy: model", "coppy: model", 6, "copy"),
        ("copy: model", "copy: modle", 6, "model"),
        ("  double: {", "  duoble: {", 8, "double"),
        ("attack: 3", "atack: 3", 8, "attack"),
        ("zone: play", "zone: paly", 8, "play"),
        ("keywords: []", "keywords: [Stelth]", 8, "stealth"),
    ],
)
def test_a_misspelling_gives_the_file_the_line_and_the_nearest_word(right, wrong, line, suggestion):
    text = problem(GOOD.replace(right, wrong))
    assert text.startswith(f"q.yaml, line {line}: ")
    assert f'did you mean "{suggestion}"' in text.lower()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("# nothing but a comment\n", "no scenario"),
        ("just some words\n", "not a scenario"),
        ("name: x\n", '"game" is needed'),
        ("game: l5r\ngame: l5r\n", "twice"),
        ("game: [l5r\n", "not valid YAML"),
        ("game: l5r\n\tgiven: {}\n", "not valid YAML"),
        ('name: "\\U99999999"\n', "not valid YAML"),
        ("game: l5r\nwhen: " + "[" * 5000, "too deeply"),
        ("game: l5r\ngiven: &loop {A: *loop}\n", "alias"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "too many values"),
        ("game: l5r\ngiven: {A: {honor: " + "9" * 5000 + "}}\n", "must be from"),
        ("game: l5r\ngiven: {A: {hand: 9999}}\n", "300"),
        ("game: neuroscape\ngiven: {A: {ram: 9999}}\n", "300"),
        ("game: neuroscape\ngiven: {A: {ram: -1}}\n", "must be from"),
        ("game: l5r\nwhen: [" + "{check: {}}," * 201 + "]\n", "too many steps"),
        ("game: l5r\nwhen: [{by: A}]\n", "does nothing"),
        ("game: l5r\nwhen: [{until: end, check: {}}]\n", "one verb"),
        ("game: l5r\nwhen: [{choose: true}]\n", "answers an earlier step"),
        ("game: l5r\nwhen: [{effect: [{draw: 1}]}, {choose: true}]\n", "Nothing asked"),
        ("game: l5r\nrules: {edition: ivory}\n", "not a possible value"),
        ("game: l5r\nthen: {cites: [HON-99]}\n", "no rule"),
        ("game: neuroscape\ngiven: {A: {play: [Admin, Admin]}}\nthen: {Admin: {zone: play}}\n", "more than one"),
        ("x" * 500_001, "too large"),
    ],
    ids=lambda text: text[:30],
)
def test_unusable_text_gets_a_reason(text, reason):
    assert reason in problem(text)


def test_one_bad_scenario_does_not_stop_the_others_and_lines_count_on():
    hearings = hear_text(f"{GOOD}---\ngame: [\n---\n{GOOD.replace('given', 'givn')}---\n{GOOD}", file="q.yaml")
    assert [hearing.ruling.status for hearing in hearings] == ["pass", "error", "error", "pass"]
    assert "line 14:" in hearings[2].ruling.problems[0]


def test_letter_case_and_aliases_just_work():
    assert hear_text(GOOD.upper())[0].ruling.status == "pass"
    twins = "game: neuroscape\ngiven: {A: &same {ram: 3}, B: {<<: *same, hand: 2}}\nthen: {B: {ram: 3, hand: 2}}\n"
    assert hear_text(twins)[0].ruling.status == "pass"


def test_text_pasted_from_a_chat_just_works():
    pasted = "```yaml\n" + GOOD.replace(": ", ":\u00a0").replace("4", '"4"') + "```\n"
    assert hear_text(pasted)[0].ruling.status == "pass"


def test_an_error_is_in_the_readers_language(tmp_path):
    assert "n’existe pas" in rulekeeper.judge(tmp_path / "absent.yaml", "fr")[0].problems[0]
    assert "Jeste li mislili" in rulekeeper.judge({"gmae": "l5r"}, "hr")[0].problems[0]


def test_data_that_contains_itself_is_refused():
    scenario = {"game": "l5r"}
    scenario["given"] = scenario
    assert "too deeply" in rulekeeper.judge(scenario)[0].problems[0]


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(value, (*path, key))


def with_value(data, path, value):
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = with_value(data[path[0]], path[1:], value)
    return changed


ODD_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    7,
    10_000,
    "",
    "A",
    "B",
    "play",
    "model",
    "Hero",
    "Railgun",
    [],
    [[]],
    {},
    {"x": 1},
]


@given(st.sampled_from([data for _, data in BINDING]), st.randoms(use_true_random=False))
def test_a_damaged_scenario_gets_a_ruling_and_never_a_fault(scenario, random):
    for _ in range(8):
        damaged = with_value(scenario, random.choice(list(places(scenario))), random.choice(ODD_VALUES))
        (ruling,) = rulekeeper.judge(damaged)
        assert ruling.outcome or ruling.problems
