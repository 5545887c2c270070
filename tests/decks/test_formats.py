"""One small deck of each game, in every format and spelling."""

import base64
import json

import pytest

from rulekeeper import InputError, games, load_deck
from rulekeeper.decks.report import check_text

ADMIN = "3a0b4588-3b7d-4795-8d59-d5752eab616e"
FIRESTARTER = "36ce13d0-c63e-4d4f-919d-b620cf8bfcc3"
HEX = "462c87e3-1c4d-4583-a689-af1b16acdd51"

HACKERS = {
    ("mainframe", "firestarter"): 1,
    ("cyberdeck", "admin"): 4,
    ("cyberdeck", "hex, codemancer"): 1,
    ("ram", "basic ram"): 25,
    ("sideboard", "admin"): 2,
}
SHARED = {"v": 1, "n": "Mine", "m": 235, "sm": None, "c": [[2, 4], [1, 1]], "s": [[2, 2]]}
LINK = base64.urlsafe_b64encode(json.dumps(SHARED).encode()).decode().rstrip("=")
NEUROSCAPE = {
    "o8d": f"""<?xml version="1.0" encoding="utf-8" standalone="yes"?>
        <deck game="8a39cc51-d6f9-4e25-a3b4-6166b053d9c2">
          <section name="Mainframe"><card qty="1" id="{FIRESTARTER}">FIRESTARTER</card></section>
          <section name="Cyberdeck"><card qty="4" id="{ADMIN}">ADMIN</card><card qty="1" id="{HEX}"/></section>
          <section name="RAM Deck"><card qty="25">BASIC RAM</card></section>
          <section name="Sideboard"><card qty="2" id="{ADMIN}">ADMIN</card></section>
          <notes><![CDATA[4 Coder]]></notes>
        </deck>""",
    "deckscape": "# Mainframe\n1 FIRESTARTER\n\n# Cyberdeck\n4 ADMIN\n1 HEX, CODEMANCER\n\n# RAM\n25 Basic Ram\n\n"
    "# Sideboard\n2 ADMIN\n\n# Sideboard Mainframe\n",
    "loose headings": "Firestarter\n#MAIN DECK\n4 Admin\nHex, Codemancer\n###### sideboard\n2 Admin",
    "deckplanet": "Name (Mine)\n# Mainframe\n1 FIRESTARTER [GEN]\n# Cyberdeck\n4 ADMIN [GEN]\n1 HEX, CODEMANCER [GEN]\n"
    "# RAM Deck\n25 Basic Ram [GEN]\n# Sideboard\n2 ADMIN [GEN]",
    "slashes": "// Mainframe\n1x Firestarter\n// Cyberdeck (5)\n// my best\n4x Admin\n1x Hex, Codemancer\n"
    "// RAM (25)\n25x RAM\n// Sideboard (2)\n2x Admin",
    "neuroscaping": "Deck: Mine\nMainframe: Firestarter\n4 Admin\nHex, Codemancer\n\nSideboard:\n2 Admin",
    "bare": "GEN-235\nADMIN x3\n1,GEN-2\nHEX, CODEMANCER,1\nRAM,25\nSB: 2 Admin",
    "one line": "1 Firestarter; 4 Admin; 1 Hex, Codemancer\nSideboard: 2 Admin",
    "sideboard first": "Side\nCharacters\n2 Admin\nCyberdeck:\n4 Admin\n1 Hex Codemancer\n1 Firestarter",
    "share link": f"https://example.org/builder#d={LINK}\n",
    "share data": json.dumps(SHARED),
    "fenced": f"```json\n{json.dumps(SHARED)}\n```",
    "az universe": json.dumps(
        {
            "mainframeCard": {"name": "FIRESTARTER"},
            "items": [
                {"section": "cyberdeck", "quantity": 4, "card": {"name": "ADMIN"}},
                {"section": "cyberdeck", "quantity": 1, "card": {"name": "HEX, CODEMANCER"}},
                {"section": "sideboard", "quantity": 2, "card": {"name": "ADMIN"}},
            ],
        }
    ),
    "deckscape backup": json.dumps(
        {
            "format": "deckscape-backup",
            "deck": {
                "entries": [
                    {"card_id": FIRESTARTER, "section": "mainframe", "quantity": 1},
                    {"card_id": ADMIN, "section": "cyberdeck", "quantity": 4},
                    {"card_id": HEX, "section": "cyberdeck", "quantity": 1},
                    {"card_id": ADMIN, "section": "sideboard", "quantity": 2},
                ]
            },
        }
    ),
    "csv": 'Count,Name,Section\n1,Firestarter,\n4,Admin,Main\n1,"Hex, Codemancer",Main\n2,Admin,Sideboard\n8,Total,',
    "csv, comma not quoted": "Name,Qty,Board\nFirestarter,1,\nAdmin,4,\nHex, Codemancer,1,\nAdmin,2,side",
    "french csv": "sep=;\nMon deck;;\n;;\nCoût;Nom;Quantité\n0;Firestarter;1\n1;Admin;4,0\n4;Hex, Codemancer;1\n"
    ";Sideboard;\n1;Admin;2\n",
    "tsv with no header": "1\tFirestarter\tGEN\n4\tAdmin\tGEN\n1\tHex, Codemancer\tGEN\n2\tAdmin\tSideboard",
    "markdown": "| Qty | Card |\n|---|---|\n| 1 | Firestarter |\n| 4 | Admin |\n| 1 | Hex, Codemancer |\n"
    "**Sideboard**\n| 2 | Admin |",
}

CRANES = {
    ("stronghold", "kyuden kyotei"): 1,
    ("dynasty", "marketplace"): 3,
    ("dynasty", "hida sozen - exp2"): 1,
    ("fate", "ring of water"): 1,
}
L5R = {
    "sun and moon": "Legality: Samurai\n\n3x Marketplace \nKyuden Kyotei \nHida Sozen - exp2\nRing of Water",
    "egg": "# Pre-Game (1)\n# Stronghold (1)\n1 Kyuden Kyotei\n# Dynasty (4)\n# Holdings (3)\n3 Marketplace\n"
    "1 Hida Sozen - exp2\n# Fate (1)\n1 Ring of Water",
    "egg html": "<html><head><title>Mine</title></head><body>1 Kyuden Kyotei<br/><h3><u>Dynasty (4)</u></h3>"
    "3 Marketplace<br/>\n1 Hida Sozen &ndash; exp2<br/><h3><u>Fate (1)</u></h3>1 Ring of Water<br/></body></html>",
    "egg bbcode": "[size=150]Stronghold[/size]\n1 Kyuden Kyotei\n[b][u]Holdings (3)[/u][/b]\n3 Marketplace\n"
    "1 Hida Sozen - exp2\n1 Ring of Water",
    "oracle": "# Stronghold - (1) [1 distinct]\n1 Kyuden Kyotei (Samurai Edition)\n# Dynasty - (4) [2 distinct]\n"
    "3 Marketplace\n1 Hida Sozen - exp2 (Khan's Defiance)\n1\tRing of Water",
    "wrong headings": "# Sensei\n1 Ring of Water\n# Pregame Holdings\n1 Hida Sozen - exp2\n# Fate\n3 Marketplace\n"
    "1 Kyuden Kyotei",
    "forum": "2008 Kotei winner\nby somebody, with thanks to the club\n\nKyuden Kyotei (40/40)\n\n3 Holdings:\n"
    "- 2 X marketplace (cheap!)\nMarketplace x1\n1 x Hida Sozen XP2 [promo]\n-----\nFate deck\n"
    "1 Ring of Water - a must\nComments are welcome!\nTotal: 6",
    "levels in a column": "Qty;Title;XP\n1;Kyuden Kyotei;\n3;Marketplace;0\n1;Hida Sozen;2\n1;Ring of Water;",
}


@pytest.mark.parametrize("format", NEUROSCAPE)
def test_every_neuroscape_format_gives_the_same_deck(read, format):
    assert read(NEUROSCAPE[format]) == HACKERS


@pytest.mark.parametrize("format", L5R)
def test_every_l5r_format_gives_the_same_deck(read, format):
    assert read(L5R[format]) == CRANES
    assert check_text(L5R[format]).deck.arc == "samurai"


@pytest.mark.parametrize("line", ["3 {}", "3x {}", "3 X {}", "x3 {}", "3×{}", "{} x3", "{} (3)", "3;{};;", "• 3 {}"])
@pytest.mark.parametrize("name", ["DÉJÀ VU", "deja vu", "FATAL ERROR 75", "bob", "Hex,  Codemancer"])
def test_a_count_may_be_written_in_many_ways(read, line, name):
    assert read(line.format(name)) == read(f"3 {name}")
    assert sorted(read(line.format(name)).values()) == [3, 25]


@pytest.mark.parametrize(("line", "count"), [("{}", 1), ("2 {}", 2), ("{} x2", 2), ("2x {} (a remark)", 2)])
@pytest.mark.parametrize("game", games.NAMES)
def test_no_cards_name_is_taken_for_a_heading_a_count_or_a_remark(game, line, count):
    ruleset = games.ruleset(game)
    names = [card.name for card in ruleset.cards().values() if ruleset.section_of(card)][:900]
    deck = check_text("\n".join(map(line.format, names))).whole_deck()
    assert {entry.card.name: entry.count for entry in deck.entries} == dict.fromkeys(names, count)


def test_a_number_that_opens_a_name_is_not_a_count(read, import_json):
    import_json({"title": ["1,000 Boots"], "type": ["Item"]})
    assert read("3 1,000 Boots\n1,000 Boots") == {("fate", "1,000 boots"): 4}


def test_a_number_that_ends_a_name_is_not_a_count(read):
    assert read("Fatal Error 75")["cyberdeck", "fatal error 75"] == 1


@pytest.mark.parametrize("level", ["XP2", "xp 2", "– exp2", "Experienced 2", "(Experienced 2)", "• Experienced 2"])
def test_a_level_may_be_written_in_many_ways(read, level):
    assert read(f"Hida Sozen {level}") == {("dynasty", "hida sozen - exp2"): 1}


def test_a_level_does_not_swallow_the_last_letter_of_a_name(read):
    assert read("Shiba Aikune XP3") == {("dynasty", "shiba aikune - exp3"): 1}


def test_apostrophes_and_hyphens_do_not_matter(read):
    assert read("1 Doji Jun’ai XP\n1 MOTO CHOON YEI") == read("1 Doji Jun'ai - exp\n1 Moto Choon-yei")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("format", ["deckscape", "o8d", "french csv", "az universe"])
def test_encoding_line_ends_and_file_name_do_not_matter(tmp_path, contents, encoding, format):
    path = tmp_path / "deck.l5d"
    path.write_bytes(NEUROSCAPE[format].replace("\n", "\r\n").encode(encoding))
    assert contents(load_deck(path)) == HACKERS


@pytest.mark.parametrize("title", ["Firestarter", "Firestarter - aggro", "Firestarter deck", "Firestarter 2.0 beta"])
@pytest.mark.parametrize("format", ["deckscape", "neuroscaping", "csv"])
def test_a_title_may_borrow_the_mainframes_name(read, title, format):
    assert read(f"{title}\n\n{NEUROSCAPE[format]}") == HACKERS


def test_an_empty_ram_section_stays_empty(read):
    assert read("# Cyberdeck\n4 Admin\n# RAM\n") == {("cyberdeck", "admin"): 4}


def test_a_mainframe_line_in_the_sideboard_is_the_spare_one(read):
    deck = read("Mainframe: Firestarter\nSideboard:\nMainframe: Deepnet\n2 Firewall")
    assert deck.keys() >= {("mainframe", "firestarter"), ("sideboard", "deepnet"), ("sideboard", "firewall")}


@pytest.mark.parametrize(
    ("label", "arc"),
    [
        ("Celestial", "celestial"),
        ("Ivory Edition", "ivory"),
        ("Hidden Emperor (Jade)", "jade"),
        ("20F", "twenty festivals"),
    ],
)
def test_a_legality_line_sets_the_arc(label, arc):
    assert check_text(f"Legality: {label}\n3 Marketplace").deck.arc == arc


def test_a_file_of_several_decks_names_them_and_a_name_picks_one():
    decks = [
        {"key": "one", "name": "Red Starter", "mainframe": "FIRESTARTER", "cyberdeck": []},
        {"key": "two", "name": "Blue Starter", "mainframe": "DEEPNET", "cyberdeck": []},
    ]
    text = json.dumps({"decks": decks})
    for name in (None, "starter", "green"):
        with pytest.raises(InputError, match="Red Starter and Blue Starter"):
            check_text(text, name)
    assert [check_text(text, name).deck.name for name in ("blue", "ONE")] == ["Blue Starter", "Red Starter"]
