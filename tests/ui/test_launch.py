"""The real command in a process of its own. What a launch loads decides most of its time."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.preferences import Preferences

_LAUNCH = """
import builtins, gc, json, sys
from breakdown_desktop.cli import main

plain_import = builtins.__import__

def report():
    from PySide6 import QtWidgets

    app = QtWidgets.QApplication.instance()
    app.processEvents()
    [window] = [one for one in app.topLevelWidgets() if one.isVisible()]
    found = {"loaded": [*sys.modules, *vars(QtWidgets)], "hooked": builtins.__import__ is not plain_import}
    found |= {"title": window.windowTitle(), "styled": bool(app.styleSheet())}
    found["font"] = [one.font().pixelSize() for one in (window.menuBar(), window.shell.table_view.side.tabs)]
    app.setStyleSheet("")
    print(json.dumps(found | {"style": app.style().name()}))
    window.close()
    sys.exit(0)

gc.enable = report
sys.exit(main(sys.argv[1:]))
"""
_SLOW = {"pydantic", "PySide6.QtPrintSupport", "breakdown_desktop.documents.catalog", "QStyle", "QWizard"}


@pytest.mark.parametrize("sample", ["the-breaking-point", "dont-rest-your-head"])
def test_a_launch_shows_a_styled_table_and_loads_nothing_slow(sample, tmp_path):
    path = shutil.copy(resource("samples", f"{sample}.breakdown"), tmp_path)
    Preferences().set("text_scale", 150)
    found = json.loads(subprocess.check_output([sys.executable, "-c", _LAUNCH, path]))
    assert found["title"].startswith(read_campaign(Path(path)).title)
    assert (found["styled"], found["style"], found["hooked"]) == (True, "fusion", False)
    assert found["font"] == [21, 21]
    assert {"pydantic_core", "QDockWidget"} <= set(found["loaded"])
    assert not _SLOW & set(found["loaded"])
