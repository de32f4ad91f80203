"""The question asked when closing would lose changes."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask_about_unsaved(parent: QWidget, cause: str) -> Literal["save_as", "close", "cancel"]:
    box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"The latest changes are not saved.\n\n{cause}")
    elsewhere = box.addButton("Save As…", QMessageBox.ButtonRole.AcceptRole)
    anyway = box.addButton("Close anyway", QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(elsewhere)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return "save_as" if clicked is elsewhere else "close" if clicked is anyway else "cancel"
