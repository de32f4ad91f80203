import pytest

from tests.phones.browser import Browser
from tests.phones.table import LOOPBACK
from tests.ui.conftest import app, folder, quick_disk  # noqa: F401


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Let no test find a real network to listen on."""
    found = [LOOPBACK]
    monkeypatch.setattr("breakdown_desktop.ui.phones.phones.networks", lambda: list(found))
    return found


@pytest.fixture(scope="module")
def chromium(qapp):
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.put_phones_away()
