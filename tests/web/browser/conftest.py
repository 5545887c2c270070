import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import seeded_server
from tests.web.servers import PATIENCE, Server

LAPTOP = {"width": 1440, "height": 900}
SEEDED = (seeded_server.__file__,)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        missing = "Chromium is not installed, so the pages were not tested in a browser"
        (pytest.fail if os.environ.get("RULEKEEPER_REQUIRE_BROWSER") else pytest.skip)(missing)
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        # Chromium's sandbox cannot start as root.
        sandbox = not (hasattr(os, "geteuid") and os.geteuid() == 0)
        quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, chromium_sandbox=sandbox, args=quiet)


@pytest.fixture(scope="module")
def shared_server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("games"), program=SEEDED)
    yield server
    server.kill()


@pytest.fixture
def server(shared_server, request):
    (shared_server.home / seeded_server.TEST_NAME_FILE).write_text(request.node.name)
    return shared_server


@pytest.fixture
def own_server(browser, home, request):
    """A server that the test may kill."""
    server = Server(home, program=SEEDED)
    (home / seeded_server.TEST_NAME_FILE).write_text(request.node.name)
    yield server
    server.kill()


@pytest.fixture
def visitor(browser):
    """Opens a browser with cookies of its own. A script's error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def open_browser(server, path="/", **options):
        contexts.append(browser.new_context(**{"base_url": server.url, "viewport": LAPTOP, "locale": "en", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(path)
        return page

    yield open_browser
    for context in contexts:
        context.close()
    assert faults == []
