"""Plugs preparation into the window."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ...rules.setting import Opposition
from ..app.campaign_view import Shell
from ..shell.commands import Command

if TYPE_CHECKING:
    from .prep_view import PrepView


def install(shell: Shell) -> None:
    def view() -> QWidget:
        from .prep_view import PrepView

        return PrepView(shell)

    def panel() -> QWidget:
        from .guide_panel import GuidePanel

        return GuidePanel(shell)

    def opposition() -> tuple[Opposition, ...]:
        from ...reference.library import Library, suggestions

        library = Library(shell.preferences, shell.campaign.game.kind)
        return () if shell.hiding else suggestions(shell.campaign, library)

    def setting_file(export: bool) -> None:
        from .setting_files import export_setting, import_setting

        (export_setting if export else import_setting)(shell)

    shell.add_page("prep", view, private=True)
    shell.add_panel("guide", shell.campaign.game.terms.guide, panel, private=True)
    shell.opposition = opposition
    title = f"Write the {shell.campaign.game.terms.guide}"
    shell.add_command(Command("prep", title, lambda: show_prep(shell), "Prep", "Ctrl+G", group=10), "Prep")
    for command in (
        Command(
            "prepare_next", "Prepare the next session", lambda: show_prep(shell).prepare(), "Prep", group=10
        ),
        Command("setting", "Edit the setting", lambda: show_setting(shell), "Prep", group=20),
        Command("import_setting", "Import a setting…", lambda: setting_file(False), "Prep", group=20),
        Command("export_setting", "Export the setting…", lambda: setting_file(True), "Prep", group=20),
    ):
        shell.add_command(command)


def show_prep(shell: Shell) -> "PrepView":
    return cast("PrepView", shell.show_page("prep"))


def show_setting(shell: Shell) -> None:
    from .prep_view import SETTING

    show_prep(shell).choose(SETTING)
