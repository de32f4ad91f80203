"""The Print menu."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from ...rules.campaign import public_view
from ...storage.atomic import write_atomically
from ...storage.campaign_file import SUFFIX
from ...storage.errors import StorageError
from ..shell.commands import Command
from ..shell.file_dialogs import documents_folder, file_name
from ..shell.host import Host


def install(host: Host) -> None:
    first = Command(
        "print",
        "Print…",
        partial(_print, host, "profiles"),
        "Print",
        QKeySequence.StandardKey.Print,
        group=0,
    )
    host.add_command(first)
    host.commands.late.append(partial(_list_documents, host))
    for players, text in (
        (False, "Export everything as Markdown…"),
        (True, "Export the players’ view as Markdown…"),
    ):
        command_id = "export_players" if players else "export"
        host.add_command(Command(command_id, text, partial(_export, host, players), "Print", group=20))


def _list_documents(host: Host) -> None:
    from ...documents.catalog import documents

    for document in documents(host.campaign):
        shown = partial(_may_show, host, document.private)
        run = partial(_print, host, document.key)
        host.add_command(
            Command(
                f"print_{document.key}", f"Print {document.title}…", run, "Print", group=10, enabled=shown
            )
        )


def _may_show(host: Host, private: bool) -> bool:
    return not (private and host.modes.hiding)


def _print(host: Host, document: str) -> None:
    from .dialog import PrintDialog

    campaign = public_view(host.campaign) if host.modes.hiding else host.campaign
    dialog = PrintDialog(campaign, host.preferences, host.widget, document)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # It shows the campaign as it stood, so play waits for it.
    dialog.setModal(True)
    dialog.addActions(host.commands.actions("pause", "hide"))
    for covering in (host.modes.paused_changed, host.modes.hiding_changed):
        covering.connect(dialog.reject)
    dialog.show()


def _export(host: Host, players: bool) -> None:
    from PySide6.QtWidgets import QFileDialog

    from ...documents.markdown import export_markdown

    name = file_name(host.campaign.title + (" for players" if players else ""), ".md")
    chosen, _ = QFileDialog.getSaveFileName(
        host.widget, "Export", str(documents_folder() / name), "Markdown (*.md)"
    )
    if not chosen:
        return
    path = Path(chosen)
    if path.suffix.lower() == SUFFIX:
        host.say(f"An export cannot take the name of a campaign file. End it in .md, not {SUFFIX}.")
        return
    try:
        write_atomically(path, export_markdown(host.campaign, players).encode())
    except StorageError as error:
        host.banner.show_notice("export", str(error), closable=True)
    else:
        host.banner.drop("export")
        host.say(f"Exported to {path}.")
