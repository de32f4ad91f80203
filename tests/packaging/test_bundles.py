"""What goes into every bundle, and how the Mac's is put together."""

import plistlib
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

import build_app
import notices
from breakdown_desktop import __version__
from progress import Stopped


def notices_of(folder, *modules):
    notices.write(folder, modules, [])
    return (folder / "NOTICES.txt").read_text(encoding="utf-8")


def test_qt_comes_with_both_gnu_texts_and_the_place_of_its_source(tmp_path):
    text = notices_of(tmp_path, "PySide6.QtCore")
    assert f"/{qVersion()}/single/" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    for name, title in (("LGPL-3.0.txt", "GNU LESSER GENERAL PUBLIC"), ("GPL-3.0.txt", "GNU GENERAL PUBLIC")):
        assert name in text
        assert (tmp_path / name).read_text(encoding="utf-8").lstrip().startswith(title)


def test_each_bundled_library_has_its_notice_and_no_other_has(tmp_path):
    text = notices_of(tmp_path, "tornado.web", "bs4", "json", "breakdown_desktop.cli")
    titles = [line.split()[0] for line in text.split("\n\n")[1].splitlines()]
    assert titles == ["Qt", "Python", "beautifulsoup4", "tornado"]
    assert "Apache License" in text
    assert "Leonard Richardson" in text


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Installs a library with no licence text, and with these lines in its metadata."""

    def install(lines):
        info = tmp_path / "site" / "bare-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: bare\nVersion: 1.0\n{lines}", encoding="utf-8")
        (info / "top_level.txt").write_text("bare", encoding="utf-8")
        monkeypatch.syspath_prepend(info.parent)

    return install


def test_a_library_with_no_licence_text_is_quoted(tmp_path, library):
    library("License: BSD-2-Clause\n")
    assert notices_of(tmp_path / "out", "bare").endswith("License: BSD-2-Clause\n")


def test_a_library_that_names_no_licence_stops_the_build(tmp_path, library):
    library("")
    with pytest.raises(Stopped, match="bare names no licence"):
        notices_of(tmp_path / "out", "bare")


@pytest.mark.skipif(sys.platform == "win32", reason="Links need an administrator there.")
def test_the_disk_image_names_its_oldest_macos_and_holds_the_app_beside_applications(tmp_path, monkeypatch):
    app = tmp_path / "Breakdown Desktop.app"
    notices.write(app / "Contents" / "Resources" / "licences", [], [])
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps({"LSMinimumSystemVersion": "14.4"}))

    def apples_tool(name, *arguments):
        shutil.copytree(*arguments[-2:], symlinks=True)

    monkeypatch.setattr(build_app, "run", apples_tool)
    image = build_app.make_disk_image(app)
    assert image.name.startswith(f"breakdown-desktop-{__version__}-macos-14.4-or-later-")
    assert {file.name for file in image.iterdir()} == {app.name, "Applications", "Licences"}
    assert (image / "Applications").readlink() == Path("/Applications")
    assert (image / "Licences" / "LGPL-3.0.txt").is_file()
