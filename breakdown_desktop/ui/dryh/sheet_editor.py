"""A whole character sheet, with every number and state open to correction."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...campaign.model.campaign import Campaign, in_game
from ...campaign.story import joining
from ...rules.dryh import corrections, recovery, roster
from ...rules.dryh.characters import NUMBERS, PROFILE_FIELDS, RESPONSE_BOXES
from ...rules.dryh.game import DryhGame
from ...rules.moves import Move, Option, bind
from ..shell.character_editor import CharacterEditor
from ..shell.host import Host
from ..widgets.basics import button, column, container, label, menu_text, named, row
from ..widgets.explaining import ExplainedLabel
from ..widgets.fields import number, options

_CHOOSING = "Under strain, Fight is going berserk and Flight is panic. Everybody starts with 3 Discipline."
_CORRECTING = "A change here is a correction: nobody snaps or crashes for it, and the journal notes it."


class SheetEditor(CharacterEditor):
    DRAFTS = "SheetDialog"

    def __init__(self, host: Host, correcting: bool) -> None:
        super().__init__(host, correcting)
        splits = (f"{fight} Fight, {RESPONSE_BOXES - fight} Flight" for fight in range(RESPONSE_BOXES + 1))
        self.split = options("Responses", splits)
        self.split.activated.connect(lambda fight: self.send(bind(joining.set_responses, self.who, fight)))
        self.numbers = {}
        grid = QGridLayout()
        grid.setSpacing(6)
        for line, (field, (title, most)) in enumerate(NUMBERS.items()):
            if field != "fight":
                self.numbers[field] = number(title, 0, most, 0)
                self.numbers[field].valueChanged.connect(partial(self._correct, field))
                grid.addWidget(ExplainedLabel(title, "muted"), line, 0)
                grid.addWidget(self.numbers[field], line, 1)
        grid.setColumnStretch(1, 1)
        self.states = {
            state: named(QCheckBox(state.capitalize()), state.capitalize())
            for state in ("absent", *corrections.STATES)
        }
        self.states["absent"].clicked.connect(
            lambda on: self.send(in_game(bind(roster.set_absent, self.who, on)))
        )
        for state in corrections.STATES:
            self.states[state].clicked.connect(partial(self._toggle, state))
        self._nightmare = label("A Nightmare, and out of play. Any Discipline undoes that.", "warning", True)
        self.wake = button("Wake", self._wake)
        played = container(
            column(
                8,
                label("DICE AND STATE", "caption"),
                grid,
                row(*self.states.values(), None),
                label(_CORRECTING, "small", wrap=True),
                self._nightmare,
                row(self.wake, None),
                gap=6,
            )
        )
        responses = ExplainedLabel("RESPONSES", "caption")
        self.build(
            PROFILE_FIELDS, column(responses, self.split, label(_CHOOSING, "small", True), played, gap=6)
        )
        played.setVisible(correcting)

    @property
    def _game(self) -> DryhGame:
        return self.host.campaign.game_as(DryhGame)

    def write(self, field: str, text: str) -> Move[Campaign]:
        return in_game(bind(roster.edit_profile, self.who, **{field: text}))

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
            self.send(in_game(waking.move))

    def _toggle(self, state: str, *_: object) -> None:
        self._correct(state, self.states[state].isChecked())

    def _correct(self, field: str, value: int) -> None:
        self.send(in_game(bind(corrections.correct, self.who, **{field: value})))
