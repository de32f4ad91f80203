import os
import re
import shlex
import shutil
import struct
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

import icons
from breakdown_desktop.bundled import resource
from environment import ROOT

LINUX = ROOT / "packaging" / "linux"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The desktop entry is for Linux.")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "user data"


def install(data, *arguments, folder=LINUX):
    command, env = ["sh", folder / "install.sh", *arguments], os.environ | {"XDG_DATA_HOME": str(data)}
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def started_by(data):
    """Reads the Exec line as a desktop does: the file's escapes first, then the quotes."""
    entry = (data / "applications" / "breakdown-desktop.desktop").read_text()
    [line] = re.findall(r"^Exec=(.*)", entry, re.MULTILINE)
    return [re.sub(r"\\([$`])", r"\1", word) for word in shlex.split(line.replace("\\\\", "\\"))]


def program(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o755)
    return path


@on_linux
def test_a_program_in_an_awkward_folder_is_added_and_removed(data, tmp_path):
    breakdown = program(tmp_path / 'Ann\'s "$5" games & more' / "breakdown")
    assert install(data, breakdown).returncode == 0
    assert started_by(data) == [str(breakdown), "%f"]
    assert len(list(data.rglob("*breakdown?desktop*"))) == 4
    assert install(data, "--remove").returncode == 0
    assert not list(data.rglob("*breakdown*"))


@on_linux
def test_the_built_app_adds_itself(data, tmp_path):
    folder = shutil.copytree(LINUX, tmp_path / "app" / "desktop")
    shutil.copy(resource("icon.svg"), folder)
    breakdown = program(tmp_path / "app" / "breakdown")
    install(data, folder=folder)
    assert started_by(data) == [str(breakdown), "%f"]


@on_linux
def test_a_checkout_is_added_once_it_is_set_up(data, tmp_path):
    folder = shutil.copytree(LINUX.parent, tmp_path / "packaging") / "linux"
    shutil.copytree(resource(), tmp_path / "resources")
    assert "launch.py once first" in install(data, folder=folder).stderr
    python = program(tmp_path / ".venv" / "bin" / "python")
    install(data, folder=folder)
    assert started_by(data) == [str(python), str(folder.parent / "launch.py"), "%f"]


@on_linux
@pytest.mark.parametrize(("argument", "status"), [("/no/such/breakdown", 1), ("--what", 2)])
def test_a_bad_argument_installs_nothing(data, argument, status):
    done = install(data, argument)
    assert (done.returncode, done.stderr.count("\n"), data.exists()) == (status, 1, False)


def test_the_windows_icon_holds_each_size_that_it_lists(qapp):
    ico = icons.ico(resource("icon.svg"))
    entries = list(struct.iter_unpack("<4B2H2I", ico[6 : 6 + 16 * ico[4]]))
    pictures = [QImage.fromData(ico[start : start + length]) for *_, length, start in entries]
    assert [picture.width() for picture in pictures] == [entry[0] or 256 for entry in entries]
    assert pictures[0].pixelColor(8, 8).alpha() == 255


def test_qt_reads_the_macos_icon(qapp):
    picture = QImage.fromData(icons.icns(resource("icon.svg")))
    assert picture.width() == 32
    assert picture.pixelColor(0, 0).alpha() == 0
