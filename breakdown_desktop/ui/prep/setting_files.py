"""Asks for a setting's file, and reads or writes it."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from ...campaign.prep import setting_moves
from ...rules import words
from ...rules.moves import bind
from ...storage.errors import StorageError, named
from ...storage.setting_file import SUFFIX, read_setting, write_setting
from ..shell.file_dialogs import documents_folder, file_name
from ..shell.host import Host

_FILTER = f"Settings (*{SUFFIX});;All files (*)"


def export_setting(host: Host) -> None:
    dialog = QFileDialog(host.widget, "Export the setting", str(documents_folder()), _FILTER)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX.removeprefix("."))
    dialog.selectFile(file_name(host.campaign.setting.name.strip() or "Setting", SUFFIX))
    if path := _chosen(dialog):
        try:
            write_setting(path, host.campaign)
        except StorageError as error:
            host.say(str(error))
        else:
            host.say(f"Exported {named(path)}.")


def import_setting(host: Host) -> None:
    dialog = QFileDialog(host.widget, "Import a setting", str(documents_folder()), _FILTER)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    if not (path := _chosen(dialog)):
        return
    try:
        file = read_setting(path, host.campaign.game.kind)
    except StorageError as error:
        host.say(str(error))
        return
    game = host.campaign.game
    if host.live.play(bind(setting_moves.adopt, file.setting.words, file.setting.opposition, file.house)):
        rules = "The house rules changed with it." if host.campaign.game != game else ""
        host.say(words.sentences(f"Imported {named(path)}.", rules, "Undo takes it back."))


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
