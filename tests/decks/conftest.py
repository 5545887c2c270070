import json

import pytest

from rulekeeper.decks.database.importing import import_cards
from rulekeeper.decks.report import check_text


@pytest.fixture(scope="session")
def contents():
    """A deck's counts, by section and lower-case name."""
    return lambda deck: {(entry.section, entry.card.name.lower()): entry.count for entry in deck.entries}


@pytest.fixture(scope="session")
def read(contents):
    """The contents of a list that must have no faulty line."""
    return lambda text: contents(check_text(text).whole_deck())


@pytest.fixture(scope="session")
def faults():
    """The line, code and suggestions of each faulty line of a list."""
    return lambda text: [(f.line, f.code, *map(str.lower, f.nearest[:1])) for f in check_text(text).faults]


@pytest.fixture
def import_json(tmp_path):
    """Imports made-up cards, written as Oracle records."""

    def run(*cards):
        path = tmp_path / "cards.json"
        path.write_text(json.dumps(cards))
        return import_cards(path)

    return run
