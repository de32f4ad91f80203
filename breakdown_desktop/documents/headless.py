"""Starts as much of Qt as printing needs, for the command line."""

import os
import sys

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication


def start_qt() -> None:
    if QCoreApplication.instance():
        return
    # Qt's remarks on the locale and on fonts would spoil the command's one line.
    qInstallMessageHandler(lambda *_: None)
    # A desktop's theme plug-in would look for a display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    # Windows needs no display either way, and its offscreen platform finds no fonts.
    QGuiApplication(["breakdown", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
