"""The question asked when closing would lose changes."""

from collections.abc import Iterator
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from ...storage.autosaver import Status


def ask_about_unsaved(
    parent: QWidget, status: Status, drafts_problem: str
) -> Literal["save_as", "close", "cancel"]:
    box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(_explain(status, drafts_problem)))
    elsewhere = box.addButton("Save As…", QMessageBox.ButtonRole.AcceptRole)
    anyway = box.addButton("Close anyway", QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(elsewhere)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return "save_as" if clicked is elsewhere else "close" if clicked is anyway else "cancel"


def _explain(status: Status, drafts_problem: str) -> Iterator[str]:
    if status.state in ("failed", "changed_on_disk"):
        yield "The latest changes are not saved."
        yield status.message
        if status.rescued:
            yield "A backup holds them, and they will be offered when you next open this campaign."
        else:
            yield "No backup could be made either. If you close now, they are lost."
    if drafts_problem:
        yield f"What you were typing is not saved, and is lost if you close now. {drafts_problem}"
