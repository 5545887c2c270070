"""No line is guessed at, and none that may be a card is dropped."""

import json

import pytest

from rulekeeper import InputError, load_deck
from rulekeeper.decks.report import check_text

ADMIN = "3a0b4588-3b7d-4795-8d59-d5752eab616e"


def test_loading_lists_every_faulty_line(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("1 Firestarter\n4 Admn\n\n4 Coder\n0 Firewall\n" + "1 Nothing Like It\n" * 400)
    with pytest.raises(InputError) as raised:
        load_deck(path)
    heading, *lines = str(raised.value).lower().split("\n")
    assert "mine.txt: 402 lines" in heading
    assert lines[0].strip() == 'line 2: no card is called "admn". did you mean "admin"?'
    assert "line 5: the count of firewall" in lines[1]
    assert "line 405" in lines[-1]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Firestartr\n4 Admin", (1, "unknown-card", "firestarter")),
        ("Mainframe: Zzyzx\n4 Admin", (1, "unknown-card")),
        ("4 Admin\nZzyzx Qwop", (2, "unknown-card")),
        ("4 Admin\n2 Hex", (2, "unknown-card", "hex, codemancer")),
        ("4 Admin\n2 GEN-999", (2, "unknown-card")),
        ("4 Admin\n4", (2, "unknown-card")),
        ("4 Admn", (1, "unknown-card", "admin")),
        ("Kyuden Kyotie (40/40)\n3 Marketplace", (1, "unknown-card", "kyuden kyotei")),
        ("Zzyzx Qwop (40/40)\n3 Marketplace", (1, "unknown-card")),
        ("Legality: Samuria\n3 Marketplace", (1, "unknown-arc")),
        ("Name,Count\nAdmin,4\nCoder,", (3, "bad-count")),
        ("Count,Name\n#N/A,Admin\n4,Coder", (2, "bad-count")),
        ("4,Coder\n2,Firestarter,1", (2, "unknown-card", "firestarter")),
        ("Name,Count\nAdmin,4\n,3", (3, "unknown-card")),
        (f'<deck>\n<card qty="1" id="{ADMIN}">Coder</card></deck>', (2, "ambiguous-card")),
        ('<deck>\n\n<card qty="many">Coder</card></deck>', (3, "bad-count")),
        (json.dumps({"items": [{"card": {"name": "Admn"}}]}, indent=1), (3, "unknown-card", "admin")),
    ],
)
def test_a_faulty_line_is_reported_with_the_nearest_card(faults, text, fault):
    assert faults(text) == [fault]


@pytest.mark.parametrize("count", ["0", "-2", "1.5", "1000", "1,000", "9" * 300])
def test_an_impossible_count_is_a_fault(faults, count):
    assert faults(f"4 Admin\n{count} Coder") == [(2, "bad-count")]


@pytest.mark.parametrize(
    "line", ["1 Marketplace - exp7", "1 Marketplace (XP2)", "Doji Jun'ai XP 3", "1;Marketplace;XP"]
)
def test_an_unknown_level_is_never_taken_for_a_remark_or_a_count(faults, line):
    assert [fault[:2] for fault in faults(f"Kyuden Kyotei\n{line}")] == [(2, "unknown-card")]


def test_what_is_left_out_is_noted():
    report = check_text("Fast Hands\nFirestarter\n4 Admin\n// 2 Coder\nThis one is for the club night.")
    assert report.deck.name == "Fast Hands"
    notes = [(note.line, note.code) for note in report.loaded.notes]
    assert notes == [(0, "filled-in"), (1, "title"), (4, "commented-out"), (5, "remark")]


def test_only_l5r_without_a_database_suggests_importing_one(import_json):
    def complaint(text):
        return check_text(text).as_json()["problems"][0]["message"]

    assert "import-cards" in complaint("3 Marketplace\n1 Zzyzx")
    assert "import-cards" not in complaint("3 Admin\n1 Zzyzx")
    import_json({"title": ["Ford Sentry"], "type": ["Personality"]})
    assert "import-cards" not in complaint("3 Marketplace\n1 Zzyzx")


def test_pasted_text_is_never_taken_for_a_path(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("4 Admin")
    with pytest.raises(InputError, match="No cards were found"):
        check_text(str(path))


def test_a_misspelt_built_in_name_gets_the_nearest():
    with pytest.raises(InputError, match='Did you mean "scorpion"'):
        load_deck("scorpoin")
