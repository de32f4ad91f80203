"""Choosing an edition with the differences in view, and the table options."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QRadioButton, QWidget

from ...campaign.story.joining import change_rules
from ...rules.dryh import roster
from ...rules.dryh.game import EDITION_DIFFERENCES, EDITIONS, TABLE_OPTIONS, DryhGame, Edition, TableOption
from ...rules.moves import Move, bind
from ..setup.steps import explained
from ..shell.dialog import SideDialog
from ..shell.host import Host
from ..widgets.basics import button, column, frame, label, named
from ..widgets.theme import px

_TOPICS = (
    ("Source", "A short summary of the game, written by a fan.", "The author’s own online character sheet."),
    *EDITION_DIFFERENCES,
    ("Typing real dice", "Every face, or each pool’s hits and highest die.", "Every face."),
)
_CREDIT = (
    "Don’t Rest Your Head is published by Evil Hat Productions. This app is unofficial, and we have not "
    "seen the rulebook itself: where your copy differs, correct the sheet by hand."
)


class EditionChoice(QWidget):
    def __init__(self, chosen: Edition, options: Collection[TableOption]) -> None:
        super().__init__()
        self.choices: dict[Edition, QRadioButton] = {}
        group, grid = QButtonGroup(self), QGridLayout()
        grid.setHorizontalSpacing(px(24))
        grid.setVerticalSpacing(px(8))
        for place, edition in enumerate(EDITIONS, start=1):
            title = f"{edition.capitalize()} edition"
            self.choices[edition] = choice = named(QRadioButton(title), title)
            choice.setChecked(edition == chosen)
            choice.setAccessibleDescription(" ".join(f"{row[0]}: {row[place]}" for row in _TOPICS))
            group.addButton(choice)
            grid.addWidget(choice, 0, place)
            grid.setColumnStretch(place, 1)
        for line, (topic, *ways) in enumerate(_TOPICS, start=1):
            grid.addWidget(frame("rule"), 2 * line - 1, 0, 1, 3)
            for place, text in enumerate((label(topic, "muted"), *(label(way, wrap=True) for way in ways))):
                text.setAlignment(Qt.AlignmentFlag.AlignTop)
                grid.addWidget(text, 2 * line, place)
        self.switches: dict[TableOption, QCheckBox] = {}
        switches = QGridLayout()
        switches.setHorizontalSpacing(px(16))
        for place, (option, wording) in enumerate(TABLE_OPTIONS.items()):
            self.switches[option] = switch = named(QCheckBox(wording.label), wording.label)
            switch.setChecked(option in options)
            switch.setAccessibleDescription(wording.on)
            switches.addLayout(explained(switch, wording.on), 0, place, Qt.AlignmentFlag.AlignTop)
            switches.setColumnStretch(place, 1)
        heading, credit = label("TABLE OPTIONS", "caption"), label(_CREDIT, "small", wrap=True)
        self.setLayout(column(grid, 10, heading, switches, 10, credit, None))
        self.setFocusProxy(self.choices[chosen])

    def applying(self) -> Move[DryhGame]:
        [edition] = [edition for edition, choice in self.choices.items() if choice.isChecked()]
        options = [option for option, switch in self.switches.items() if switch.isChecked()]
        return bind(roster.set_rules, edition, options)


class EditionDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Edition and table options")
        game = host.campaign.game_as(DryhGame)
        self.choice = EditionChoice(game.edition, game.options)
        self.apply = button("Apply", lambda: self.attempt(self._apply), "primary")
        self.apply.setDefault(True)
        self.arrange(column(self.choice), (button("Cancel", self.close), self.apply), 900, 550)
        self.choice.setFocus()

    def _apply(self) -> None:
        self.host.live.table.apply(bind(change_rules, self.choice.applying()))
        self.finish()
