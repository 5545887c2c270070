from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).parents[2] / "shared"
_homes = count()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the reference data is not in ../shared")
    return SHARED


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder and an English locale, so that no test meets the user's own."""
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    monkeypatch.setenv("RULEKEEPER_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return folder
