import os
import socket

import pytest
from drivers.chromium import CHROMIUM, chromium
from drivers.firefox import FIREFOX, firefox
from drivers.servers import EXAMPLE_HTML, Site, running_server


def require(program, name):
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")


@pytest.fixture(scope="session")
def port():
    with running_server("--allow-private") as port:
        yield port


@pytest.fixture
def closed_port():
    """Held, so that no other program takes it, but not listened on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def site():
    with Site() as site:
        site.publish("/story", EXAMPLE_HTML, Content_Security_Policy="default-src 'none'")
        yield site


# Not for the whole session: Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def _chromium():
    require(CHROMIUM, "chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(_chromium, port, site):
    """Chromium, open on an article."""
    _chromium.use_port(port)
    _chromium.page.goto(site.url("/story"))
    return _chromium


@pytest.fixture
def paste_page(browser, port):
    browser.page.goto(f"http://127.0.0.1:{port}/")
    return browser.page


@pytest.fixture
def fox(site):
    require(FIREFOX, "firefox")
    with firefox(dead_end=site.port) as browser:
        yield browser
