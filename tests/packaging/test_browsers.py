import sys

import pytest

import browsers
from progress import Stopped


@pytest.fixture
def machine(monkeypatch):
    """A Linux with no browser, and no way to install one. It lists the packages that are asked for."""
    asked = []

    def refuse(lacking):
        asked.extend(lacking.values())
        raise Stopped("No.")

    for name in ("CI", "BREAKDOWN_BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(browsers.sys, "platform", "linux")
    monkeypatch.setattr(browsers, "_PROGRAMS", ())
    monkeypatch.setattr(browsers.system, "provide", refuse)
    return asked


def test_a_browser_that_cannot_be_installed_is_one_line(machine, capsys):
    browsers.provide_browser()
    assert (machine, capsys.readouterr().err) == (
        ["chromium"],
        f"{browsers.NO_BROWSER} They will be skipped.\n",
    )


def test_ci_never_skips_the_browser_tests(machine, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(Stopped, match="need Chromium"):
        browsers.provide_browser()


def test_a_browser_that_is_named_is_used(machine, monkeypatch, capsys):
    monkeypatch.setenv("BREAKDOWN_BROWSER", sys.executable)
    browsers.provide_browser()
    assert (browsers.find_browser(), machine, capsys.readouterr().err) == (sys.executable, [], "")
