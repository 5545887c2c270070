import random
import secrets

import pytest

from rulekeeper.web.service.store import Store
from tests.web.servers import Server, opened


@pytest.fixture
def chance():
    return random.Random(7)


@pytest.fixture
def same_deal(monkeypatch):
    """Games that are made inside this process are always shuffled alike."""
    monkeypatch.setattr(secrets, "randbits", random.Random(7).getrandbits)


@pytest.fixture(scope="module")
def shared_client(tmp_path_factory):
    with opened(Store(tmp_path_factory.mktemp("games"))) as client:
        yield client


@pytest.fixture
def client(shared_client, same_deal):
    """One server for a whole file, because each starts worker processes of its own."""
    shared_client.cookies.clear()
    return shared_client


@pytest.fixture
def own_server(home):
    """A server that the test may kill."""
    server = Server(home)
    yield server
    server.kill()
