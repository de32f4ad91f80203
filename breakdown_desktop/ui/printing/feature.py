"""The Print menu."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from ...rules.campaign import public_view
from ...storage.atomic import write_atomically
from ...storage.campaign_file import SUFFIX
from ...storage.errors import StorageError
from ..app.campaign_view import Shell
from ..shell.commands import Command
from ..shell.file_dialogs import documents_folder, file_name


def install(shell: Shell) -> None:
    first = Command(
        "print",
        "Print…",
        partial(_print, shell, "profiles"),
        "Print",
        QKeySequence.StandardKey.Print,
        group=0,
    )
    shell.add_command(first)
    shell.commands.late.append(partial(_list_documents, shell))
    for players, text in (
        (False, "Export everything as Markdown…"),
        (True, "Export the players’ view as Markdown…"),
    ):
        command_id = "export_players" if players else "export"
        shell.add_command(Command(command_id, text, partial(_export, shell, players), "Print", group=20))


def _list_documents(shell: Shell) -> None:
    from ...documents.catalog import documents

    for document in documents(shell.campaign):
        shown = partial(_may_show, shell, document.private)
        run = partial(_print, shell, document.key)
        shell.add_command(
            Command(
                f"print_{document.key}", f"Print {document.title}…", run, "Print", group=10, enabled=shown
            )
        )


def _may_show(shell: Shell, private: bool) -> bool:
    return not (private and shell.hiding)


def _print(shell: Shell, document: str) -> None:
    from .dialog import PrintDialog

    campaign = public_view(shell.campaign) if shell.hiding else shell.campaign
    dialog = PrintDialog(campaign, shell.preferences, shell, document)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # It shows the campaign as it stood, so play waits for it.
    dialog.setModal(True)
    dialog.addActions(shell.commands.actions("pause", "hide"))
    for covering in (shell.paused_changed, shell.hiding_changed):
        covering.connect(dialog.reject)
    dialog.show()


def _export(shell: Shell, players: bool) -> None:
    from PySide6.QtWidgets import QFileDialog

    from ...documents.markdown import export_markdown

    name = file_name(shell.campaign.title + (" for players" if players else ""), ".md")
    chosen, _ = QFileDialog.getSaveFileName(
        shell, "Export", str(documents_folder() / name), "Markdown (*.md)"
    )
    if not chosen:
        return
    path = Path(chosen)
    if path.suffix.lower() == SUFFIX:
        shell.say(f"An export cannot take the name of a campaign file. End it in .md, not {SUFFIX}.")
        return
    try:
        write_atomically(path, export_markdown(shell.campaign, players).encode())
    except StorageError as error:
        shell.banner.show_notice("export", str(error), closable=True)
    else:
        shell.banner.drop("export")
        shell.say(f"Exported to {path}.")
