"""Asking for system packages. No test here runs apt."""

import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

import system
from progress import Stopped

LACKING = {"libEGL.so.1": "libegl1"}


@pytest.fixture
def machine(monkeypatch):
    it = SimpleNamespace(user=1000, programs={"apt-get", "sudo", "ldd"}, ran=[], failing="nothing")
    it.release = {"ID": "linuxmint", "ID_LIKE": "ubuntu"}
    monkeypatch.setattr(system.os, "geteuid", lambda: it.user, raising=False)
    monkeypatch.setattr(system.shutil, "which", lambda name: name in it.programs)
    monkeypatch.setattr(system.platform, "freedesktop_os_release", lambda: it.release)
    monkeypatch.setattr(system, "run_for_errors", lambda *words: it.ran.append(words) or it.failing in words)

    def types(answer, terminal=True):
        monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: terminal, readline=lambda: answer))

    it.types = types
    return it


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_debian_package_names(library, package):
    assert system.package_of(library) == package


def test_only_what_the_loader_cannot_find_is_missing(machine, monkeypatch):
    listing = b"a.so:\n\tlibxcb-cursor.so.0 => /lib/libxcb-cursor.so.0 (0x1)\n\tlibEGL.so.1 => not found\n"
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=listing))
    assert system.unresolved([Path("a.so")]) == LACKING


def test_root_is_not_asked_and_a_failed_update_does_not_stop_the_install(machine):
    machine.user, machine.failing = 0, "update"
    system.provide(LACKING)
    assert [words[-1] for words in machine.ran] == ["update", "libegl1"]
    assert "sudo" not in machine.ran[1]


@pytest.mark.parametrize("answer", ["\n", "y\n", " Yes \n"])
def test_others_are_asked_and_then_use_sudo(machine, answer, capsys):
    machine.types(answer)
    system.provide(LACKING)
    assert "Install libegl1 with sudo?" in capsys.readouterr().err
    assert [words[0] for words in machine.ran] == ["sudo", "sudo"]


@pytest.mark.parametrize(
    ("answer", "terminal", "sudo"),
    [("n\n", True, True), ("", True, True), ("y\n", False, True), ("y\n", True, False)],
    ids=["declined", "end of input", "no terminal", "no sudo"],
)
def test_without_leave_the_command_is_given_instead(machine, answer, terminal, sudo):
    machine.types(answer, terminal)
    machine.programs = {"apt-get", "sudo"} if sudo else {"apt-get"}
    with pytest.raises(Stopped, match="apt-get install libegl1"):
        system.provide(LACKING)
    assert not machine.ran


def test_a_failed_install_stops(machine):
    machine.user, machine.failing = 0, "install"
    with pytest.raises(Stopped, match="could not be installed"):
        system.provide(LACKING)


def test_other_systems_are_told_the_libraries(machine):
    machine.user, machine.release = 0, {"ID": "fedora"}
    with pytest.raises(Stopped, match=r"lacks libEGL\.so\.1\."):
        system.provide(LACKING)
    assert not machine.ran


def test_fonts_are_looked_for_by_name(machine, monkeypatch, tmp_path):
    monkeypatch.setattr(system, "_FONT_FOLDERS", [tmp_path, tmp_path / "absent"])
    (tmp_path / "fonts.dir").touch()
    assert not system.has_font("")
    (tmp_path / "Other.TTF").touch()
    assert system.has_font("")
    assert not system.has_font("DejaVuSans")
