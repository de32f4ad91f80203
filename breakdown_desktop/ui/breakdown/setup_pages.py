"""Breakdown's own steps of set-up (B25)."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton

from ...campaign.model.campaign import Campaign
from ...campaign.play import play
from ...campaign.story import first_pros
from ...campaign.story.reasons import gift_reasons, with_gift_reasons
from ...reference.settings import book_settings, prompts
from ...rules.breakdown import exchange
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import bind
from ...storage.preferences import Preferences
from ...table import now
from ..setup.page import SetupPage, Step, explained, narrow
from ..widgets.basics import column, container, label, named
from ..widgets.fields import LineEdit
from .exchange_form import ExchangeForm
from .house_editor import HouseEditor, remember_roles, remembered_house
from .pro_grid import ProGrid

_MATERIALS = (
    ("Six-sided dice in four colours", "One for each Emotion and one for Darkness, enough for everybody."),
    ("Two tokens for each Pro", "These are the Openings, so each Pro’s pair should look different."),
    ("A Profile and a Game Sheet for each Pro", "After set-up you can print these, and cut-out tokens too."),
    ("Something to take notes with", "This laptop counts."),
)


def steps(preferences: Preferences) -> list[Step]:
    house = Step(HousePage, partial(HousePage, preferences))
    pros = Step(ProsPage, partial(ProsPage, preferences))
    return [
        Step(SettingPage),
        Step(MaterialsPage),
        house,
        pros,
        Step(ExchangePage, partial(ExchangePage, pros)),
    ]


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
        for line in self.fields.values():
            line.textChanged.connect(self._choose_own)
            line.installEventFilter(self)
        self.choices[0].setChecked(True)
        book = (
            explained(choice, item.about) for choice, item in zip(self.choices, book_settings(), strict=True)
        )
        self.setLayout(narrow(*(part for item in book for part in (item, 8)), explained(self.own, own), None))
        self.setFocusProxy(self.choices[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._choose_own()
        return False

    def load(self, campaign: Campaign) -> None:
        names = [setting.name for setting in book_settings()]
        if campaign.setting.name in names:
            self.choices[names.index(campaign.setting.name)].setChecked(True)
        else:
            for field, line in self.fields.items():
                line.show_text(getattr(campaign.setting, field))

    def leave(self, campaign: Campaign) -> Campaign:
        old = campaign.setting
        for choice, book in zip(self.choices, book_settings(), strict=True):
            if choice.isChecked():
                new = old if old.name == book.name else book
                return campaign.replace(setting=new)
        own = {field: line.text().strip() for field, line in self.fields.items()}
        about = "" if any(old.about == book.about for book in book_settings()) else old.about
        return campaign.replace(setting=old.replace(about=about, **own))

    def _choose_own(self) -> None:
        self.own.setChecked(True)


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

    def load(self, campaign: Campaign) -> None:
        self.editor.show_house(campaign.game_as(BreakdownGame).house)

    def leave(self, campaign: Campaign) -> Campaign:
        house = self.editor.house()
        remember_roles(self._preferences, house)
        if campaign.game.cast():
            return play(campaign, bind(first_pros.set_house, house), now()).state
        return campaign.replace(game=campaign.game.replace(house=house))


class ProsPage(SetupPage):
    step = "Pros"
    heading = "Who are the Pros?"
    about = "Give each Emotion a role: choosing one swaps it with another, so the last fills itself."
    has_cast = True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.grid = ProGrid(remembered_house(preferences))
        self.before: Campaign | None = None
        self.setLayout(column(self.grid))
        self.setFocusProxy(self.grid)

    def load(self, campaign: Campaign) -> None:
        # Set-up may resume at the exchange, which seats these Pros without this page being entered.
        self.before = campaign
        self.grid.show_pros(campaign.game_as(BreakdownGame))

    def enter(self, campaign: Campaign) -> None:
        self.before = campaign
        game = campaign.game_as(BreakdownGame)
        if self.grid.follow_house(game.house):
            self.grid.show_pools(game)

    def leave(self, campaign: Campaign) -> Campaign:
        return self.seated(None)

    def seated(self, gifts: dict[str, str] | None) -> Campaign:
        """Seat the Pros. Until an exchange is chosen, use the suggested one so that the file is valid."""
        assert self.before
        return play(self.before, bind(first_pros.seat, self.grid.pros(), gifts), now()).state


class ExchangePage(SetupPage):
    step = "Openings"
    heading = "Exchange Openings"
    about = "Each Pro keeps one token and gives one away. Change a gift, and the others shift to suit."

    def __init__(self, pros: Step) -> None:
        super().__init__()
        self._pros = pros
        self.form = ExchangeForm()
        self._seen = True
        """False while a resumed set-up has not shown this page, which then leaves the tokens alone."""
        self.setLayout(column(self.form))

    def load(self, campaign: Campaign) -> None:
        self._seen = False
        self.form.gifts = exchange.gifts_in(campaign.game_as(BreakdownGame).openings)

    def showEvent(self, event: QShowEvent) -> None:
        self._seen = True

    def enter(self, campaign: Campaign) -> None:
        self.form.show_pros(campaign.game_as(BreakdownGame).pros, gift_reasons(campaign))
        self.setFocusProxy(next(iter(self.form.boxes.values()), self.form))

    def leave(self, campaign: Campaign) -> Campaign:
        pros = self._pros.page
        assert isinstance(pros, ProsPage)
        seated = pros.seated(self.form.gifts if self._seen else None)
        return with_gift_reasons(seated, self.form.reasons)
