"""Limits, and damaged files: a reader gives a result or a clear error, never anything else."""

import contextlib
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulekeeper import InputError, load_deck
from rulekeeper.decks.database.importing import import_cards
from rulekeeper.decks.limits import MAX_DATABASE_BYTES, MAX_DECK_BYTES
from rulekeeper.decks.report import check_source, check_text
from tests.decks.test_database import DATABASES
from tests.decks.test_formats import L5R, NEUROSCAPE

ENTITIES = '<?xml version="1.0"?>\n<!DOCTYPE x [<!ENTITY a "Admin"><!ENTITY b "&a;&a;">]>\n'
SPLINTERS = [
    *"\"'<>{}[](),;:#&*-|\\\t\n\0x",
    "null",
    "true",
    "[]",
    "{}",
    "1e999",
    "\\ud800",
    "&#0;",
    "é",
    "²",
    "٣",
    "9" * 30,
]


@st.composite
def damaged(draw, text):
    data = text.encode()
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 3, 12, len(data)]))
        splinter = draw(st.sampled_from(SPLINTERS).map(str.encode) | st.binary(max_size=3))
        data = data[:start] + splinter + data[end:]
    return data


@contextlib.contextmanager
def at_worst_a_clear_error():
    try:
        yield
    except InputError as error:
        assert error.place.file
        assert error.message.id not in str(error)


@pytest.mark.parametrize("text", [*NEUROSCAPE.values(), *L5R.values()], ids=[*NEUROSCAPE, *L5R])
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_list_gives_a_deck_or_a_clear_error(tmp_path, text, data):
    path = tmp_path / "deck"
    path.write_bytes(data.draw(damaged(text)))
    with at_worst_a_clear_error():
        report = check_source(path).as_json()
        assert all(card["count"] > 0 for card in report["cards"])
        assert json.dumps(report, ensure_ascii=False).encode()


@pytest.mark.parametrize("format", DATABASES)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_database_gives_cards_or_a_clear_error(tmp_path, format, data):
    path = tmp_path / "database"
    path.write_bytes(data.draw(damaged(DATABASES[format])))
    with at_worst_a_clear_error():
        assert import_cards(path).records


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        pytest.param("4 Admin\n" + " " * MAX_DECK_BYTES, "too large", id="bytes"),
        pytest.param("1 Admin\n" * 5001, "too long", id="lines"),
        pytest.param("1 Admin; " * 6000, "too long", id="cards on a line"),
        pytest.param("999 Admin\n" * 3, "too many cards", id="cards"),
        pytest.param("[" * 100_000, "nested too deeply", id="json"),
        pytest.param("<deck>" * 100_000, "nested too deeply", id="xml"),
        pytest.param(ENTITIES + "<deck><card>&b;</card></deck>", "Line 2: This XML declares entities", id="entities"),
        pytest.param('\n<deck>\n<card qty="1">Admin</deck>', "Line 3: This XML is damaged", id="open tag"),
        pytest.param('{"items": [\n{"card": }]}', "Line 2: This JSON is damaged", id="no value"),
        pytest.param('{"items": [4]}', '"items" must hold a list', id="no entries"),
        pytest.param('Name,Count\n"Admin,4\nCoder,4', "Line 2: This row", id="open quote"),
        pytest.param("https://example.org/#eyJ2IjoxLCJu", "share link", id="short link"),
        pytest.param("<cards><card/></cards>", "import-cards", id="database"),
        pytest.param("Dear all,\nsee you on Friday.", "No cards were found", id="letter"),
        pytest.param("&#" + "9" * 5000 + ";x", "No cards were found", id="huge entity"),
        pytest.param(" \n", "No cards were found", id="blank"),
    ],
)
def test_what_is_no_deck_is_refused(text, complaint):
    with pytest.raises(InputError, match=complaint):
        check_text(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        pytest.param("cards: " + "[" * 40 + "]" * 40, "nested too deeply", id="yaml"),
        pytest.param(ENTITIES + "<cards>&b;</cards>", "declares entities", id="entities"),
        pytest.param("3 Marketplace", "No cards could be read", id="deck"),
    ],
)
def test_what_is_no_database_is_refused(tmp_path, text, complaint):
    path = tmp_path / "database"
    path.write_text(text)
    with pytest.raises(InputError, match=complaint):
        import_cards(path)


def test_yaml_aliases_are_shared_and_not_expanded(tmp_path):
    levels = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 10)}]" for n in range(20)]
    path = tmp_path / "set.yaml"
    path.write_text("\n".join(["k0: &k0 [a]", *levels, "cards: [{title: Levy, types: [Follower], story: *k20}]"]))
    assert [record.name for record in import_cards(path).records.values()] == ["Levy"]


def test_files_past_the_size_limits_are_refused(tmp_path):
    path = tmp_path / "large.json"
    with path.open("wb") as file:
        file.truncate(MAX_DATABASE_BYTES + 1)
    for read in (lambda: load_deck(path), lambda: import_cards(path), lambda: import_cards(tmp_path)):
        with pytest.raises(InputError, match="too large"):
            read()
