"""A whole character sheet, with every number and state open to correction."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...rules.dryh import corrections, recovery, roster
from ...rules.dryh.characters import NUMBERS, PROFILE_FIELDS
from ...rules.dryh.game import DryhGame
from ...rules.moves import Move, Option, bind
from ..shell.character_dialog import CharacterDialog
from ..shell.host import Host
from ..widgets.basics import button, column, label, menu_text, named, row
from ..widgets.fields import number
from ..widgets.screens import fit
from ..widgets.theme import px
from .character_grid import response_splits

_CORRECTING = "A change here is a correction: nobody snaps or crashes for it, and the journal notes it."


class SheetDialog(CharacterDialog[DryhGame]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.split = response_splits("Responses")
        self.split.activated.connect(partial(self._correct, "fight"))
        self.numbers = {}
        grid = QGridLayout()
        grid.setSpacing(6)
        for line, (field, (title, most)) in enumerate(NUMBERS.items()):
            if field != "fight":
                self.numbers[field] = number(title, 0, most, 0)
                self.numbers[field].valueChanged.connect(partial(self._correct, field))
            grid.addWidget(label("Responses" if field == "fight" else title, "muted"), line, 0)
            grid.addWidget(self.numbers.get(field, self.split), line, 1)
        grid.setColumnStretch(1, 1)
        self.states = {
            state: named(QCheckBox(state.capitalize()), state.capitalize())
            for state in ("absent", *corrections.STATES)
        }
        self.states["absent"].clicked.connect(lambda on: self.send(bind(roster.set_absent, self.who, on)))
        for state in corrections.STATES:
            self.states[state].clicked.connect(partial(self._toggle, state))
        self._nightmare = label("A Nightmare, and out of play. Any Discipline undoes that.", "warning", True)
        self.wake = button("Wake", self._wake)
        self.remove = button(
            "Remove from the campaign", lambda: self.send(bind(roster.remove_character, self.who))
        )
        details = column(
            label("DICE AND RESPONSES", "caption"),
            grid,
            8,
            label("STATE", "caption"),
            row(*self.states.values(), None),
            label(_CORRECTING, "small", wrap=True),
            self._nightmare,
            row(self.wake, None),
            None,
            row(self.remove, None),
            gap=6,
        )
        self.build(tuple(PROFILE_FIELDS), details)
        fit(self, px(1040), px(640))

    @property
    def _game(self) -> DryhGame:
        return self.host.campaign.game_as(DryhGame)

    def write(self, field: str, text: str) -> Move[DryhGame]:
        return bind(roster.edit_profile, self.who, **{field: text})

    def show_details(self) -> None:
        character = self._game.character(self.who)
        for field, box in self.numbers.items():
            with QSignalBlocker(box):
                box.setValue(getattr(character, field))
        self.split.setCurrentIndex(character.fight)
        for state, check in self.states.items():
            check.setChecked(getattr(character, state))
        self.states["recovering"].setVisible(self._game.edition == "rulebook")
        self._nightmare.setVisible(character.nightmare)
        waking = self._waking()
        self.wake.setVisible(waking is not None)
        if waking:
            self.wake.setText(menu_text(waking.label))
            self.wake.setAccessibleName(waking.label)

    def _waking(self) -> Option[DryhGame] | None:
        return next(iter(recovery.waking_decision(self._game, self.who).options), None)

    def _wake(self) -> None:
        if (waking := self._waking()) and waking.move:
            self.send(waking.move)

    def _toggle(self, state: str, *_: object) -> None:
        self._correct(state, self.states[state].isChecked())

    def _correct(self, field: str, value: int) -> None:
        self.send(bind(corrections.correct, self.who, **{field: value}))
