"""Runs the real command in a process of its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.ui.app.start import qt_arguments

_LAUNCH = """
import gc, json, sys
from PySide6.QtWidgets import QApplication, QTabBar
from breakdown_desktop.cli import main

def report(app):
    app.processEvents()
    [window] = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    window.view.show_panel("journal")
    tabs = [bar for bar in window.findChildren(QTabBar) if bar.isVisible()]
    found = {"title": window.windowTitle(), "styled": bool(window.styleSheet()), "collecting": gc.isenabled()}
    found["font"] = [widget.font().pixelSize() for widget in (window.menuBar(), tabs[0])]
    app.setStyleSheet("")
    print(json.dumps(found | {"style": app.style().name()}))
    window.close()
    return 0

QApplication.exec = lambda *_: report(QApplication.instance())
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize("sample", ["the-breaking-point", "dont-rest-your-head"])
def test_a_launch_shows_a_styled_table(sample, tmp_path):
    path = shutil.copy(resource("samples", f"{sample}.breakdown"), tmp_path)
    Preferences().set("text_scale", 150)
    found = json.loads(subprocess.check_output([sys.executable, "-c", _LAUNCH, path]))
    assert found["title"].startswith(read_campaign(Path(path)).title)
    assert (found["styled"], found["style"], found["collecting"]) == (True, "fusion", True)
    assert found["font"] == [21, 21]


_FINDER = """
import sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from breakdown_desktop.cli import main

def hand_over(app):
    [window] = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    app.sendEvent(app, QFileOpenEvent(QUrl.fromLocalFile(sys.argv[1])))
    print(window.view.campaign.id)
    window.close()
    return 0

QApplication.exec = lambda *_: hand_over(QApplication.instance())
sys.exit(main([]))
"""


def test_a_file_from_the_finder_is_opened(tmp_path):
    path = shutil.copy(resource("samples", "the-breaking-point.breakdown"), tmp_path)
    opened = subprocess.check_output([sys.executable, "-c", _FINDER, path], text=True)
    assert opened.strip() == read_campaign(Path(path)).id


def test_qt_is_told_which_words_macos_will_announce_as_files(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "argv", ["/app/__main__.py", "Night.breakdown"])
        patch.setattr(sys, "orig_argv", ["python", "-m", "breakdown_desktop", "Night.breakdown"])
        assert {"breakdown_desktop", "Night.breakdown"} <= set(qt_arguments())
