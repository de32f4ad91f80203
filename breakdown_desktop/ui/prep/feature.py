"""Plugs preparation into the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ..shell.commands import Command
from ..shell.host import Host

if TYPE_CHECKING:
    from .guide_panel import GuidePanel
    from .prep_view import PrepView


def install(host: Host) -> None:
    def view() -> QWidget:
        from .prep_view import PrepView

        return PrepView(host)

    def panel() -> QWidget:
        from .guide_panel import GuidePanel

        return GuidePanel(host)

    def edit() -> None:
        shown = cast("GuidePanel", host.show_panel("guide"))
        if shown.isVisible():
            shown.window().activateWindow()
            shown.switch()

    def setting_file(export: bool) -> None:
        from .setting_editor import export_setting, import_setting

        (export_setting if export else import_setting)(host)

    host.add_page("prep", view, private=True)
    host.add_panel("guide", "Tonight", panel, private=True)
    title = f"Prep: write the {host.campaign.game.terms.guide}"
    host.add_command(Command("prep", title, lambda: show_prep(host).turn_to_next(), "Pages", "Ctrl+G"))
    editing = f"Edit the {host.campaign.game.terms.guide} beside the table"
    for command in (
        Command("edit_guide", editing, edit, "Side panel", "Shift+F6"),
        Command("prepare_next", "Prepare the next session", lambda: show_prep(host).prepare(), "Prep"),
        Command("bring_in", "Bring notes in…", lambda: bring_notes(host), "Campaign"),
        Command("setting", "Edit the setting", lambda: show_setting(host), "Prep"),
        Command("import_setting", "Import a setting…", lambda: setting_file(False), "Prep"),
        Command("export_setting", "Export the setting…", lambda: setting_file(True), "Prep"),
    ):
        host.add_command(command)


def show_prep(host: Host) -> "PrepView":
    return cast("PrepView", host.show_page("prep"))


def visible_prep(host: Host) -> "PrepView | None":
    page = host.widget.findChild(QWidget, "prep")
    return cast("PrepView", page) if page and page.isVisible() else None


def bring_notes(host: Host, paths: Sequence[Path] = ()) -> None:
    if (page := show_prep(host)).isVisible():
        page.bring_notes(paths)


def show_setting(host: Host) -> None:
    from .prep_view import SETTING

    show_prep(host).choose(SETTING)
