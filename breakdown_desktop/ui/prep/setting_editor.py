"""The campaign's setting, with prompts for a good one, and its export and import."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLayout

from ...campaign.model.prep import Setting
from ...campaign.prep import setting_moves
from ...campaign.prep.opposition import opposition_cards
from ...reference.texts import book_settings, prompts
from ...rules import words
from ...rules.moves import bind
from ...storage.errors import StorageError, named
from ...storage.setting_file import SUFFIX, read_setting, write_setting
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit, Write
from ..shell.card_fields import players_see
from ..shell.file_dialogs import documents_folder, file_name
from ..shell.host import Host
from ..widgets.basics import Pair, button, column, label, row
from ..widgets.drafts import set_scope
from ..widgets.fields import without_mentions
from .opposition import OppositionList
from .parts import Choices, menu_button
from .scroll_page import ScrollPage


class SettingEditor(ScrollPage):
    def __init__(self, host: Host) -> None:
        self._host = host
        game = host.campaign.game
        name = without_mentions(
            BoundLineEdit(host.live, self._writes("name"), "Name of the setting", "Name your setting")
        )
        about = BoundTextEdit(host.live, self._writes("about"), "About", "Where and when is it?", lines=3)
        self._fields: dict[str, BoundTextEdit | BoundLineEdit] = {"name": name, "about": about}
        starts = row(button("Start from blank", partial(self._use, Setting())))
        starts.setAlignment(Qt.AlignmentFlag.AlignLeft)
        files = row(
            button("Import…", partial(import_setting, host)),
            button("Export…", partial(export_setting, host)),
            None,
        )
        if book_settings(game.kind):
            starts.insertWidget(0, menu_button("From the book…", "Use one of the book’s", self._books, False))
        tools = Pair(starts, files, 490)
        layout = column(tools, 8, _heading("Name"), name, 12, _heading("About"), about, gap=4, margin=18)
        for prompt in prompts(game.kind):
            field = BoundTextEdit(host.live, self._writes(prompt.field), prompt.label, lines=2)
            self._fields[prompt.field] = field
            asked = label(prompt.question, "muted", wrap=True)
            layout.addLayout(column(12, _heading(prompt.label), asked, field, gap=4))
        self._opposition = OppositionList(host, None, charted=True)
        private = label(
            "Every card that has dice. It is private, and goes into an exported setting.", "muted", True
        )
        layout.addLayout(
            column(12, label(game.terms.opposition, "heading"), private, self._opposition, gap=4)
        )
        layout.addStretch(1)
        super().__init__(layout)
        set_scope(self, "setting")

    def refresh(self) -> None:
        setting = self._host.campaign.setting
        for name, field in self._fields.items():
            field.show_stored(getattr(setting, name))
        self._opposition.show_cards(opposition_cards(self._host.campaign))

    def _writes(self, field: str) -> Write:
        return lambda text: bind(setting_moves.write_setting, field, text)

    def _books(self) -> Choices:
        return [
            (setting.name, partial(self._use, setting))
            for setting in book_settings(self._host.campaign.game.kind)
        ]

    def _use(self, start: Setting) -> None:
        """Replace all the setting's words together, so that two settings are never mixed."""
        host = self._host
        if start != host.campaign.setting and host.live.play(bind(setting_moves.set_setting, start)):
            done = f"replaced with those of {start.name}" if start.name else "cleared"
            self._host.say(f"The setting’s words were {done}. Undo takes it back.")


def _heading(text: str) -> QLayout:
    return row(label(text, "heading"), None, players_see("in their table pack and exports"))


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
    before = host.campaign
    if not host.live.play(bind(setting_moves.adopt, file.setting.words, file.setting.opposition, file.house)):
        return
    if host.campaign is before:
        host.say(f"{named(path)} holds nothing new.")
        return
    old, new = before.game, host.campaign.game
    sheets = ", and so did the Pools" * ([m.pools for m in old.cast()] != [m.pools for m in new.cast()])
    rules = f"The house rules changed with it{sheets}." * (old != new)
    host.say(words.sentences(f"Imported {named(path)}.", rules, "Undo takes it back."))


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
