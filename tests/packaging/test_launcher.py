import os
import subprocess
import sys
from pathlib import Path

import pytest

import launcher
from environment import ROOT

DESKTOP = {"DISPLAY": ":0"}


@pytest.mark.parametrize(
    ("arguments", "variables", "platforms"),
    [
        ([], {}, []),
        (["--demo"], DESKTOP, ["xcb"]),
        (["a.breakdown"], DESKTOP | {"WAYLAND_DISPLAY": "wayland-0"}, ["wayland", "xcb"]),
        ([], DESKTOP | {"QT_QPA_PLATFORM": "offscreen:configfile=a"}, ["offscreen"]),
        (["print", "a.breakdown", "profiles"], {}, ["offscreen"]),
        (["print", "--help"], DESKTOP, []),
        (["check", "a.breakdown"], DESKTOP, []),
    ],
)
def test_a_command_asks_only_for_what_it_needs(arguments, variables, platforms, monkeypatch):
    monkeypatch.setattr(os, "environ", variables)
    assert launcher.platforms(arguments) == platforms


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Runs the launcher from another folder, up to the moment when it would hand over."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launcher.environment, "prepare", lambda *_: tmp_path)
    monkeypatch.setattr(launcher.system, "provide_for_qt", lambda *_, **__: None)
    monkeypatch.setattr(launcher.browsers, "provide_browser", lambda: None)
    monkeypatch.setattr(launcher, "_hand_over", lambda *arguments: (Path.cwd(), arguments[1:]))
    return lambda *arguments: launcher.main(list(arguments))


def test_the_app_starts_in_the_users_folder(start, tmp_path):
    assert start("my ward.breakdown") == (tmp_path, ("breakdown_desktop", "my ward.breakdown"))


def test_tests_run_in_the_checkout_with_paths_as_they_were_meant(start, tmp_path, monkeypatch):
    (tmp_path / "test_a.py").touch()
    monkeypatch.setenv("BREAKDOWN_CASES", "cases")
    folder, arguments = start("test", "-k", "snap", "test_a.py::test_b")
    assert (folder, arguments) == (ROOT, ("pytest", "-k", "snap", f"{tmp_path / 'test_a.py'}::test_b"))
    assert os.environ["BREAKDOWN_CASES"] == str(tmp_path / "cases")


def test_an_old_python_gets_one_line():
    old = "sys.version_info, sys.version = (3, 10), '3.10.4 (main)'"
    code = f"import runpy, sys; {old}; runpy.run_path(sys.argv[1])"
    command = [sys.executable, "-c", code, ROOT / "packaging" / "launch.py"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == "Breakdown Desktop needs Python 3.11 or newer, and this is 3.10.4.\n"
