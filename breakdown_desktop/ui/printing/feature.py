"""Adds the Print page, and the exports that it offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...rules.model import Refused
from ...storage.atomic import write_atomically
from ...storage.campaign_file import SUFFIX
from ...storage.errors import StorageError
from ..shell.commands import Command
from ..shell.copy_recap import copy_recap
from ..shell.file_dialogs import documents_folder, file_name, unused
from ..shell.host import Host

if TYPE_CHECKING:
    from .page import PrintPage
    from .progress import Step


def install(host: Host) -> None:
    def page() -> QWidget:
        from .page import PrintPage

        return PrintPage(host)

    host.add_page("print", page, private=True)
    show = partial(host.show_page, "print")
    host.add_command(Command("print", "Print, or save a PDF", show, "Pages", QKeySequence.StandardKey.Print))
    for players, text in (
        (False, "Export everything as Markdown…"),
        (True, "Export the players’ view as Markdown…"),
    ):
        command_id = "export_players" if players else "export"
        host.add_command(Command(command_id, text, partial(_export, host, players), "Export", group=20))
    for command_id, text, players in (
        ("vault", "Export everything as an Obsidian vault…", False),
        ("vault_players", "Export the players’ view as an Obsidian vault…", True),
    ):
        host.add_command(Command(command_id, text, partial(_export_vault, host, players), "Export", group=25))
    for command_id, text, run in (
        ("copy_recap", "Copy {} as text", copy_recap),
        ("export_recap", "Export {} as Markdown…", export_recap),
    ):
        host.add_command(
            Command(
                command_id,
                partial(_naming_latest, host, text),
                partial(_for_latest, host, run),
                "Export",
                group=15,
                enabled=partial(_latest, host),
            )
        )


def print_document(host: Host, document: str, session: int | None = None) -> None:
    """Turn to the Print page, at a document."""
    cast("PrintPage", host.show_page("print")).choose(document, session)


def export_recap(host: Host, session: int) -> None:
    from ...documents.markdown import recap_markdown
    from ...views.recap import recap

    name = file_name(host.campaign.title, f" - Session recap {session}.md")
    _save_markdown(host, name, lambda campaign, _: recap_markdown(recap(public_view(campaign), session)))


def _latest(host: Host) -> int:
    """Return the number of the game session under way, or else of the last one, or 0."""
    return len(host.campaign.past) + host.campaign.playing


def _naming_latest(host: Host, text: str) -> str:
    return text.format(f"session {_latest(host)}’s recap" if _latest(host) else "the recap")


def _for_latest(host: Host, run: Callable[[Host, int], None]) -> None:
    run(host, _latest(host))


def _export(host: Host, players: bool) -> None:
    from ...documents.markdown import export_markdown

    name = file_name(host.campaign.title + (" for players" if players else ""), ".md")
    _save_markdown(host, name, lambda campaign, step: export_markdown(campaign, players, step))


def _export_vault(host: Host, players: bool) -> None:
    from PySide6.QtWidgets import QFileDialog

    from ...documents.vault import vault_files
    from ...storage.atomic import write_folder

    name = file_name(host.campaign.title, " vault for players" if players else " vault")
    suggestion = str(unused(documents_folder() / name))
    chosen, _ = QFileDialog.getSaveFileName(host.widget, "Name a new folder for the vault", suggestion)
    if chosen and _write(
        host, lambda campaign, step: write_folder(Path(chosen), vault_files(campaign, players, step), step)
    ):
        host.say(f"Exported to {Path(chosen).name}. In Obsidian, choose “Open folder as vault”.")


def _save_markdown(host: Host, name: str, markdown: Callable[[Campaign, "Step"], str]) -> None:
    from PySide6.QtWidgets import QFileDialog

    chosen, _ = QFileDialog.getSaveFileName(
        host.widget, "Export", str(documents_folder() / name), "Markdown (*.md)"
    )
    if not chosen:
        return
    path = Path(chosen)
    if path.suffix.lower() == SUFFIX:
        host.say(f"An export cannot take the name of a campaign file. End it in .md, not {SUFFIX}.")
    elif _write(host, lambda campaign, step: write_atomically(path, markdown(campaign, step).encode())):
        host.say(f"Exported to {path}.")


def _write(host: Host, export: Callable[[Campaign, "Step"], None]) -> bool:
    """Export the campaign as it now stands, or show why that failed."""
    from .progress import export_with_progress

    try:
        export_with_progress(host.widget, partial(export, host.campaign))
    except Refused as stopped:
        host.say(str(stopped))
        return False
    except StorageError as error:
        host.banner.show_notice("export", str(error), closable=True)
        return False
    host.banner.drop("export")
    return True
