"""The first step of set-up, which makes the campaign and its file."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import Setting
from ...reference.texts import book_settings
from ...rules.model import Refused, refusing, require
from ...storage.campaign_file import SUFFIX
from ...storage.drafts import Drafts
from ...storage.preferences import Preferences
from ...table import new_id
from ..shell.file_dialogs import ask_where_to_save, documents_folder, file_name, unused
from ..widgets.basics import ElidedLabel, button, column, container, label, named, row, scrolling
from ..widgets.drafts import DraftStore, accept_drafts, set_scope
from ..widgets.fields import LineEdit, without_mentions
from .steps import GameSetup, StepFrame, explained, narrow, step_names


class SettingChoice(QWidget):
    """One of the book's settings, or the name of one's own."""

    changed = Signal()

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._own = Setting()
        self.books = {book: named(QRadioButton(book.name), book.name) for book in book_settings(kind)}
        self.own = named(QRadioButton("Our own"), "Our own setting")
        self.name = without_mentions(
            LineEdit(
                "Name of the setting", "Its name, if it has one. Prep has room to describe it.", "", False
            )
        )
        group = QButtonGroup(self)
        for choice in (*self.books.values(), self.own):
            group.addButton(choice)
        group.buttons()[0].setChecked(True)
        group.buttonClicked.connect(lambda: self.changed.emit())
        self.name.textEdited.connect(self.own.click)
        self.name.installEventFilter(self)
        books = (explained(choice, book.about) for book, choice in self.books.items())
        own = explained(self.own, container(row(self.name))) if self.books else self.name
        self.setLayout(column(label("SETTING", "caption"), *books, own, gap=6))

    @property
    def setting(self) -> Setting:
        book = next((book for book, choice in self.books.items() if choice.isChecked()), None)
        return book or self._own.replace(name=self.name.text())

    def show_setting(self, setting: Setting) -> None:
        book = next((choice for book, choice in self.books.items() if book.about == setting.about), None)
        (book or self.own).setChecked(True)
        if book is None:
            self._own = setting
            self.name.show_text(setting.name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.own.click()
        return False


class NewCampaign(StepFrame):
    def __init__(
        self,
        preferences: Preferences,
        games: Mapping[str, GameSetup],
        create: Callable[[Path, Campaign], bool],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(button("Cancel", cancel, "quiet"), self._create, cancel)
        self._preferences, self._games, self._open = preferences, games, create
        self._chosen: Path | None = None
        self.drafts = DraftStore(self, Drafts("setup"))
        self.drafts.typed.connect(self.problem.clear)
        set_scope(self, "new")
        self.title = without_mentions(LineEdit("Campaign name", "What the group calls it", keeps_enter=False))
        self.title.textChanged.connect(self._refresh)
        self.games = {kind: named(QRadioButton(game.NAME), game.NAME) for kind, game in games.items()}
        self.settings = {kind: SettingChoice(kind) for kind in games}
        group = QButtonGroup(self)
        for choice in self.games.values():
            group.addButton(choice)
        group.buttons()[0].setChecked(True)
        group.buttonToggled.connect(self._refresh)
        self._where = ElidedLabel(role="small")
        where = row(self._where, button("Save it elsewhere…", self._choose_file, "quiet"), None)
        choices = (explained(choice, games[kind].ABOUT) for kind, choice in self.games.items())
        name, game = (label(title, "caption") for title in ("NAME", "GAME"))
        form = narrow(name, self.title, where, 4, game, *choices, 10, *self.settings.values(), None)
        self.stack.addWidget(scrolling(container(form)))
        self.heading.setText("A new campaign")
        self.about.setText("There is no Save step: from here on, everything is saved as you go.")
        self.back.hide()
        self.setContentsMargins(8, 2, 8, 6)
        self.setFocusProxy(self.title)
        self._refresh()

    @property
    def kind(self) -> str:
        return next(kind for kind, choice in self.games.items() if choice.isChecked())

    @property
    def path(self) -> Path:
        return self._chosen or unused(documents_folder() / file_name(self.title.text(), SUFFIX))

    def hideEvent(self, event: QEvent) -> None:
        self.drafts.flush()

    def _refresh(self) -> None:
        game = self._games[self.kind]
        self.stepper.show_step(step_names(game, game.new_game(self._preferences).terms), 0)
        self._where.show_text(f"Saved as {self.path}")
        for kind, choice in self.settings.items():
            choice.setVisible(kind == self.kind)

    def _choose_file(self) -> None:
        self._chosen = ask_where_to_save(self, self.path) or self._chosen
        self._refresh()

    def _create(self) -> None:
        try:
            require(self.title.text().strip(), "Give the campaign a name.")
            with refusing():
                campaign = Campaign(
                    id=new_id() + new_id(),
                    title=self.title.text().strip(),
                    game=self._games[self.kind].new_game(self._preferences),
                    setting=self.settings[self.kind].setting,
                )
        except Refused as refusal:
            self.complain(str(refusal))
            self.title.setFocus()
            return
        if self._open(self.path, campaign):
            accept_drafts(self)
            self.drafts.flush()
