"""Breakdown's own steps of set-up (B25)."""

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton

from ...reference.settings import book_settings, prompts
from ...rules.breakdown import exchange, roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.campaign import Campaign, in_game, play
from ...rules.moves import bind
from ...rules.setting import Setting
from ...storage.preferences import Preferences
from ...table import now
from ..setup.page import SetupPage, explained, narrow
from ..widgets.basics import column, container, label, named
from ..widgets.fields import LineEdit
from .exchange_form import ExchangeForm
from .house_editor import HouseEditor, remember_roles, remembered_house
from .pro_grid import ProGrid

_MATERIALS = (
    ("Six-sided dice in four colours", "One for each Emotion and one for Darkness, enough for everybody."),
    ("Two tokens for each Pro", "These are the Openings, so each Pro’s pair should look different."),
    ("A Profile and a Game Sheet for each Pro", "The Print menu makes these, and cut-out tokens too."),
    ("Something to take notes with", "This laptop counts."),
)


def pages(preferences: Preferences) -> list[SetupPage]:
    pros = ProsPage(preferences)
    return [SettingPage(), MaterialsPage(), HousePage(preferences), pros, ExchangePage(pros)]


class SettingPage(SetupPage):
    step = "Setting"
    heading = "Where does it happen?"
    about = "The book describes two settings, and invites your own."

    def __init__(self) -> None:
        super().__init__()
        self.choices = [named(QRadioButton(item.name), item.name) for item in book_settings()]
        self.own = named(QRadioButton("Our own"), "Our own setting")
        group = QButtonGroup(self)
        for choice in (*self.choices, self.own):
            group.addButton(choice)
        self.fields = {"name": LineEdit("Name of the setting", "Its name")}
        form = column(self.fields["name"], gap=4)
        for item in prompts("breakdown"):
            self.fields[item.field] = LineEdit(item.label)
            form.addWidget(label(item.question, "muted", wrap=True))
            form.addWidget(self.fields[item.field])
        own = container(form)
        own.setEnabled(False)
        self.own.toggled.connect(own.setEnabled)
        self.choices[0].setChecked(True)
        book = (
            explained(choice, item.about) for choice, item in zip(self.choices, book_settings(), strict=True)
        )
        self.setLayout(narrow(*(part for item in book for part in (item, 8)), explained(self.own, own), None))
        self.setFocusProxy(self.choices[0])

    def leave(self, campaign: Campaign) -> Campaign:
        chosen = (
            setting
            for choice, setting in zip(self.choices, book_settings(), strict=True)
            if choice.isChecked()
        )
        own = {field: line.text().strip() for field, line in self.fields.items()}
        return campaign.replace(setting=next(chosen, None) or Setting.model_validate(own))


class MaterialsPage(SetupPage):
    step = "Materials"
    heading = "Is everything on the table?"
    about = "Tick them off if it helps. Nothing here is required."

    def __init__(self) -> None:
        super().__init__()
        self.boxes = [named(QCheckBox(name), name) for name, _ in _MATERIALS]
        lines = (explained(box, about) for box, (_, about) in zip(self.boxes, _MATERIALS, strict=True))
        self.setLayout(narrow(*(part for line in lines for part in (line, 8)), None))
        self.setFocusProxy(self.boxes[0])


class HousePage(SetupPage):
    step = "House rules"
    heading = "House rules"
    about = "Check the starting dice against your book. All of this can be changed later."

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.editor = HouseEditor(remembered_house(preferences))
        self.setLayout(column(self.editor))
        self.setFocusProxy(self.editor)

    def leave(self, campaign: Campaign) -> Campaign:
        house = self.editor.house()
        remember_roles(self._preferences, house)
        return campaign.replace(game=BreakdownGame(house=house))


class ProsPage(SetupPage):
    step = "Pros"
    heading = "Who are the Pros?"
    about = "Give each Emotion a role: choosing one swaps it with another, so the last fills itself."

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.grid = ProGrid(remembered_house(preferences))
        self.before: Campaign | None = None
        self.setLayout(column(self.grid))
        self.setFocusProxy(self.grid)

    def enter(self, campaign: Campaign) -> None:
        self.before = campaign
        self.grid.follow_house(campaign.game_as(BreakdownGame).house)

    def leave(self, campaign: Campaign) -> Campaign:
        return self.seated(None)

    def seated(self, gifts: dict[str, str] | None) -> Campaign:
        """Seat the Pros. Until an exchange is chosen, use the suggested one so that the file is valid."""
        assert self.before
        pros = self.grid.pros()
        move = bind(roster.seat_pros, pros, gifts or exchange.suggested([pro.id for pro in pros]))
        return play(self.before, in_game(move), now()).state


class ExchangePage(SetupPage):
    step = "Openings"
    heading = "Exchange Openings"
    about = "Each Pro keeps one token and gives one away. Change a gift, and the others shift to suit."

    def __init__(self, pros: ProsPage) -> None:
        super().__init__()
        self._pros = pros
        self.form = ExchangeForm()
        self.setLayout(column(self.form))

    def enter(self, campaign: Campaign) -> None:
        self.form.show_pros(campaign.game_as(BreakdownGame).pros)
        self.setFocusProxy(next(iter(self.form.boxes.values()), self.form))

    def leave(self, campaign: Campaign) -> Campaign:
        return self._pros.seated(self.form.gifts)
