"""The steps of set-up that both games have."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QButtonGroup, QRadioButton

from ...campaign.model.campaign import Campaign
from ...campaign.prep import guide_moves
from ...campaign.story import sessions
from ...rules.model import require
from ...storage.campaign_file import SUFFIX
from ...storage.preferences import Preferences
from ...table import new_id
from ..shell.file_dialogs import ask_where_to_save, documents_folder, file_name, unused
from ..widgets.basics import ElidedLabel, Item, button, label, named, row
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea
from .page import GameSetup, SetupPage, explained, narrow


class CampaignPage(SetupPage):
    step = "Campaign"
    heading = "A new campaign"
    about = "There is no Save step: from here on, everything is saved as you go."
    game_changed = Signal()

    def __init__(self, preferences: Preferences, games: Mapping[str, GameSetup]) -> None:
        super().__init__()
        self._games = games
        self._preferences = preferences
        self._id = new_id() + new_id()
        self._chosen: Path | None = None
        self._resumed: Campaign | None = None
        self.title = LineEdit("Campaign name", "What the group calls it", keeps_enter=False)
        self.title.textChanged.connect(self._show_path)
        self.games = {
            kind: named(QRadioButton(self._games[kind].NAME), self._games[kind].NAME) for kind in games
        }
        self.games[next(iter(self._games))].setChecked(True)
        group = QButtonGroup(self)
        for choice in self.games.values():
            group.addButton(choice)
        group.buttonToggled.connect(lambda: self.game_changed.emit())
        self._where = ElidedLabel(role="muted")
        self.change = button("Change…", self._choose)
        where = row(self._where, self.change)
        where.setStretch(0, 1)
        choices = (explained(choice, self._games[kind].ABOUT) for kind, choice in self.games.items())
        parts: tuple[Item, ...] = (
            label("NAME", "caption"),
            self.title,
            14,
            label("GAME", "caption"),
            *choices,
            14,
        )
        self.setLayout(narrow(*parts, label("SAVED AS", "caption"), where, None))
        self.setFocusProxy(self.title)
        self._show_path()

    @property
    def kind(self) -> str:
        return next(
            (kind for kind, choice in self.games.items() if choice.isChecked()), next(iter(self._games))
        )

    @property
    def path(self) -> Path:
        return self._chosen or unused(documents_folder() / file_name(self.title.text(), SUFFIX))

    def resume(self, campaign: Campaign, path: Path) -> None:
        """Go on with a campaign that exists, whose game and file are settled."""
        self._resumed, self._chosen = campaign, path
        self.title.show_text(campaign.title)
        self.games[campaign.game.kind].setChecked(True)
        for control in (*self.games.values(), self.change):
            control.setEnabled(False)

    def begin(self) -> Campaign:
        require(self.title.text().strip(), "Give the campaign a name.")
        if self._resumed:
            return self._resumed.replace(title=self.title.text().strip())
        self._chosen = self.path
        game = self._games[self.kind].new_game(self._preferences)
        return Campaign(id=self._id, title=self.title.text().strip(), game=game)

    def _choose(self) -> None:
        self._chosen = ask_where_to_save(self, self.path) or self._chosen
        self._show_path()

    def _show_path(self) -> None:
        self._where.show_text(str(self.path))


class NoGoPage(SetupPage):
    step = "No-go topics"
    heading = "What stays out of this story?"
    about = "Anyone may name a topic, and need not say why. The list never records who asked."

    def __init__(self) -> None:
        super().__init__()
        self.topics = TextArea("No-go topics", "One topic to a line", lines=8)
        self.setLayout(narrow(self.topics))
        self.setFocusProxy(self.topics)

    def load(self, campaign: Campaign) -> None:
        self.topics.show_text("\n".join(campaign.no_go))

    def add(self, topic: str) -> None:
        """Put a player's topic first, which leaves alone whatever is being typed."""
        QTextCursor(self.topics.document()).insertText(f"{topic}\n")

    def leave(self, campaign: Campaign) -> Campaign:
        return sessions.set_no_go(campaign, self.topics.text().splitlines()).state


class NotesPage(SetupPage):
    step = "First notes"
    about = "Private to you, and optional. The Prep view has room for much more."

    def __init__(self) -> None:
        super().__init__()
        self.situation = TextArea("Situation", "Where things stand as play begins", lines=4)
        self.wishes = TextArea("Players’ input", "What the players said they hope to see", lines=4)
        self._fields = {"situation": self.situation, "input": self.wishes}
        parts = (
            label("SITUATION", "caption"),
            self.situation,
            8,
            label("PLAYERS’ INPUT", "caption"),
            self.wishes,
        )
        self.setLayout(narrow(*parts))
        self.setFocusProxy(self.situation)

    def enter(self, campaign: Campaign) -> None:
        self.heading = f"Begin the {campaign.game.terms.guide}"

    def load(self, campaign: Campaign) -> None:
        for section_id, field in self._fields.items():
            section = guide_moves.guide_for(campaign, 1).section(section_id)
            field.show_text(section.text if section else "")
            field.setEnabled(section is not None)

    def leave(self, campaign: Campaign) -> Campaign:
        for section_id, field in self._fields.items():
            if guide_moves.guide_for(campaign, 1).section(section_id):
                campaign = guide_moves.write_section(campaign, 1, section_id, field.text()).state
        return campaign
