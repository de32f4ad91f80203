"""The launcher's `.venv`, with real environments and a stand-in for pip, so that no network is needed."""

import os
import shutil
import subprocess
import sys

import pytest

import environment
from progress import Stopped, run_for_errors

NO_RELEASE = "ERROR: No matching distribution found for PySide6-Essentials!=6.12.0,>=6.8"
OFFLINE = f"WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n{NO_RELEASE}"


class Checkout:
    def __init__(self, root, monkeypatch):
        self.monkeypatch = monkeypatch
        self.made, self.installed, self.failure = 0, [], ""
        root.mkdir()
        (root / "pyproject.toml").write_text("first")
        self.go_to(root)
        monkeypatch.setattr(environment, "run", self.make)
        monkeypatch.setattr(environment, "run_for_errors", self.pip)
        monkeypatch.setattr(environment.system, "provide", lambda lacking: None)

    def go_to(self, root):
        self.root, self.venv = root, root / ".venv"
        self.python = self.venv / environment.PYTHON.relative_to(environment.VENV)
        record = self.venv / "launcher.json"
        for name, path in {"ROOT": root, "VENV": self.venv, "PYTHON": self.python, "_RECORD": record}.items():
            self.monkeypatch.setattr(environment, name, path)

    def make(self, *command):
        self.made += 1
        subprocess.run([*command, "--without-pip"], check=True)

    def pip(self, *command):
        self.installed.append(str(command[-1]).removeprefix(str(self.root)))
        for name in ("PySide6", "pydantic", "platformdirs", "pip"):
            (self.libraries / name).mkdir(exist_ok=True)
            (self.libraries / name / "__init__.py").touch()
        (self.libraries / "_breakdown_desktop.pth").write_bytes(bytes(self.root))
        return self.failure

    @property
    def libraries(self):
        return next(self.venv.rglob("site-packages"))


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path / "Łucja’s games", monkeypatch)


def test_the_second_start_installs_nothing_and_says_nothing(checkout, capsys):
    qt = environment.prepare()
    assert "Installing" in capsys.readouterr().err
    assert environment.prepare() == qt == checkout.libraries / "PySide6" / "Qt"
    assert (checkout.made, checkout.installed, capsys.readouterr().err) == (1, [""], "")


def test_a_checkout_with_any_name_is_found_in_any_locale(checkout):
    environment.prepare()
    (checkout.root / "found.py").write_text("print('found')")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.check_output([checkout.python, "-m", "found"], env=plain).strip() == b"found"


def test_extras_are_added_once_and_kept(checkout):
    for extras in ((), ("test",), (), ("app",), ("test",)):
        environment.prepare(*extras)
    assert (checkout.made, checkout.installed) == (1, ["", "[test]", "[app,test]"])


def test_a_changed_pyproject_is_installed_again(checkout):
    environment.prepare("test")
    (checkout.root / "pyproject.toml").write_text("second")
    environment.prepare()
    assert (checkout.made, checkout.installed) == (1, ["[test]", "[test]"])


def test_a_half_finished_first_install_is_not_trusted(checkout):
    checkout.failure = OFFLINE
    with pytest.raises(Stopped, match="needs the internet"):
        environment.prepare()
    checkout.failure = ""
    environment.prepare()
    assert checkout.made == 2


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (NO_RELEASE, "PySide6-Essentials has no release for Python 3.*macOS 12"),
        ("ERROR: Could not install packages: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: something else", "reason is above"),
    ],
)
def test_the_internet_is_not_blamed_for_other_causes(checkout, log, cause):
    checkout.failure = log
    with pytest.raises(Stopped, match=cause) as stop:
        environment.prepare()
    assert "internet" not in str(stop.value)


def test_a_log_is_shown_only_after_a_failure_and_only_its_end(capfd):
    chatter = "import sys; print(*range(100), sep='\\n'); sys.exit({})"
    assert run_for_errors(sys.executable, "-c", chatter.format(0)) == ""
    assert capfd.readouterr() == ("", "")
    assert len(run_for_errors(sys.executable, "-c", chatter.format(1)).split()) == 100
    assert capfd.readouterr().err.split() == [str(number) for number in range(92, 100)]


def test_a_moved_checkout_starts_offline_but_cannot_gain_extras(checkout, tmp_path, capsys):
    environment.prepare()
    checkout.go_to(checkout.root.rename(tmp_path / "elsewhere"))
    checkout.failure = OFFLINE
    assert environment.prepare().is_relative_to(checkout.root)
    assert "could not be updated" in capsys.readouterr().err
    with pytest.raises(Stopped):
        environment.prepare("test")
    assert checkout.made == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda checkout: checkout.python.unlink(),
        lambda checkout: shutil.rmtree(checkout.libraries / "pydantic"),
        lambda checkout: (checkout.venv / "launcher.json").write_text('{"che'),
    ],
    ids=["its Python has gone", "a library has gone", "the record is cut short"],
)
def test_a_stale_environment_is_made_again(checkout, damage):
    environment.prepare()
    damage(checkout)
    environment.prepare()
    assert checkout.made == 2


def test_a_working_environment_made_by_hand_is_kept(checkout):
    checkout.make(sys.executable, "-m", "venv", checkout.venv)
    checkout.pip("by hand")
    environment.prepare()
    assert (checkout.made, checkout.installed) == (1, ["by hand", ""])


def test_a_folder_that_is_no_environment_is_left_alone(checkout):
    checkout.venv.mkdir()
    (checkout.venv / "notes.txt").write_text("mine")
    with pytest.raises(Stopped, match="in the way"):
        environment.prepare()
    assert (checkout.venv / "notes.txt").read_text() == "mine"
