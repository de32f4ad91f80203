"""The Print menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...storage.atomic import write_atomically
from ...storage.campaign_file import SUFFIX
from ...storage.errors import StorageError
from ..shell.commands import Command
from ..shell.file_dialogs import documents_folder, file_name, unused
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
    for command_id, text, players in (
        ("vault", "Export everything as an Obsidian vault…", False),
        ("vault_players", "Export the players’ view as an Obsidian vault…", True),
    ):
        host.add_command(Command(command_id, text, partial(_export_vault, host, players), "Print", group=25))
    for command_id, text, run in (
        ("copy_recap", "Copy {} as text", copy_recap),
        ("export_recap", "Export {} as Markdown…", export_recap),
    ):
        host.add_command(
            Command(
                command_id,
                partial(_naming_latest, host, text),
                partial(_for_latest, host, run),
                "Print",
                group=15,
                enabled=partial(_latest, host),
            )
        )


def print_recap(host: Host, session: int) -> None:
    """Open the Print dialog on a game session's recap."""
    _print(host, "recap", session)


def copy_recap(host: Host, session: int) -> None:
    from .copying import copy_recap_text

    host.say(copy_recap_text(host.campaign, session))


def export_recap(host: Host, session: int) -> None:
    from ...documents.markdown import recap_markdown
    from ...views.recap import recap

    name = file_name(host.campaign.title, f" - Session recap {session}.md")
    _save_markdown(host, name, lambda campaign: recap_markdown(recap(campaign, session)))


def _latest(host: Host) -> int:
    """Return the number of the game session under way, or else of the last one, or 0."""
    return len(host.campaign.past) + host.campaign.playing


def _naming_latest(host: Host, text: str) -> str:
    return text.format(f"session {_latest(host)}’s recap" if _latest(host) else "the recap")


def _for_latest(host: Host, run: Callable[[Host, int], None]) -> None:
    run(host, _latest(host))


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


def _print(host: Host, document: str, session: int | None = None) -> None:
    from .dialog import PrintDialog

    campaign = public_view(host.campaign) if host.modes.hiding else host.campaign
    dialog = PrintDialog(campaign, host.preferences, host.widget, document, session)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # It shows the campaign as it stood, so play waits for it.
    dialog.setModal(True)
    dialog.addActions(host.commands.actions("pause", "hide"))
    for covering in (host.modes.paused_changed, host.modes.hiding_changed):
        covering.connect(dialog.reject)
    dialog.show()


def _export(host: Host, players: bool) -> None:
    from ...documents.markdown import export_markdown

    name = file_name(host.campaign.title + (" for players" if players else ""), ".md")
    _save_markdown(host, name, lambda campaign: export_markdown(campaign, players))


def _export_vault(host: Host, players: bool) -> None:
    from PySide6.QtWidgets import QFileDialog

    from ...documents.vault.notes import vault_files
    from ...storage.new_folder import write_folder

    name = file_name(host.campaign.title, " vault for players" if players else " vault")
    suggestion = str(unused(documents_folder() / name))
    chosen, _ = QFileDialog.getSaveFileName(host.widget, "Name a new folder for the vault", suggestion)
    if chosen and _write(host, lambda campaign: write_folder(Path(chosen), vault_files(campaign, players))):
        host.say(f"Exported to {Path(chosen).name}. In Obsidian, choose “Open folder as vault”.")


def _save_markdown(host: Host, name: str, markdown: Callable[[Campaign], str]) -> None:
    from PySide6.QtWidgets import QFileDialog

    chosen, _ = QFileDialog.getSaveFileName(
        host.widget, "Export", str(documents_folder() / name), "Markdown (*.md)"
    )
    if not chosen:
        return
    path = Path(chosen)
    if path.suffix.lower() == SUFFIX:
        host.say(f"An export cannot take the name of a campaign file. End it in .md, not {SUFFIX}.")
    elif _write(host, lambda campaign: write_atomically(path, markdown(campaign).encode())):
        host.say(f"Exported to {path}.")


def _write(host: Host, export: Callable[[Campaign], None]) -> bool:
    """Export the campaign as it now stands, or show why that failed."""
    from .progress import export_with_progress

    try:
        export_with_progress(host.widget, partial(export, host.campaign))
    except StorageError as error:
        host.banner.show_notice("export", str(error), closable=True)
        return False
    host.banner.drop("export")
    return True
