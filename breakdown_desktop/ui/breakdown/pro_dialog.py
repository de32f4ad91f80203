"""A Pro's Profile, with every number and state open to correction."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...rules.breakdown import corrections, roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import MAX_EMOTIONS, MAX_POOL
from ...rules.breakdown.pros import PROFILE_FIELDS, Pro
from ...rules.moves import Move, Result, bind
from ..shell.character_dialog import CharacterDialog
from ..shell.host import Host
from ..widgets.basics import button, column, label, named, row
from ..widgets.fields import number, options


class _PoolRow:
    def __init__(self) -> None:
        self.role = label(role="muted")
        self.emotion = options("Emotion")
        self.dice = number("Dice", 0, MAX_POOL, 0)
        self.maximum = number("Maximum", 1, MAX_POOL, 1)
        self.widgets = (self.role, self.emotion, self.dice, self.maximum)
        # Otherwise typing 10 would pass through a Maximum of 1, and take the dice down with it.
        self.dice.setKeyboardTracking(False)
        self.maximum.setKeyboardTracking(False)


class ProDialog(CharacterDialog[BreakdownGame]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.pools = [_PoolRow() for _ in range(MAX_EMOTIONS)]
        grid = QGridLayout()
        grid.setSpacing(6)
        self._titles = [label(title, "small") for title in ("Role", "Emotion", "Dice", "Maximum")]
        for place, title in enumerate(self._titles):
            grid.addWidget(title, 0, place)
        for line, pool in enumerate(self.pools):
            for place, widget in enumerate(pool.widgets):
                grid.addWidget(widget, line + 1, place)
            pool.emotion.activated.connect(partial(self._assign, line))
            pool.dice.valueChanged.connect(partial(self._correct, corrections.set_dice, line))
            pool.maximum.valueChanged.connect(partial(self._correct, corrections.set_maximum, line))
        self.absent, self.broken = named(QCheckBox("Absent"), "Absent"), named(QCheckBox("Broken"), "Broken")
        self.absent.clicked.connect(lambda on: self.send(bind(roster.set_absent, self.who, on)))
        self.broken.clicked.connect(lambda on: self.send(bind(corrections.set_broken, self.who, on)))
        self._held = label(role="muted", wrap=True)
        self.retire = button(
            "Retire",
            lambda: self.send(bind(roster.bring_back if self._pro.retired else roster.retire, self.who)),
        )
        self.remove = button("Remove from the campaign", lambda: self.send(bind(roster.remove_pro, self.who)))
        details = column(
            label("POOLS", "caption"),
            grid,
            label(
                "A change here is a correction: it skips the rules, and the journal notes it.",
                "small",
                wrap=True,
            ),
            8,
            label("STATE", "caption"),
            row(self.absent, self.broken, None),
            self._held,
            None,
            row(self.retire, self.remove, None),
            gap=6,
        )
        self.build(PROFILE_FIELDS, details)

    @property
    def _pro(self) -> Pro:
        return self.host.campaign.game_as(BreakdownGame).pro(self.who)

    def write(self, field: str, text: str) -> Move[BreakdownGame]:
        return bind(roster.edit_profile, self.who, **{field: text})

    def show_details(self) -> None:
        game, pro = self.host.campaign.game_as(BreakdownGame), self._pro
        capped = not game.house.no_maximums
        for shown, pool in zip(self.pools, pro.pools, strict=False):
            shown.role.setText(pool.role or "")
            if [shown.emotion.itemText(i) for i in range(shown.emotion.count())] != list(game.house.emotions):
                shown.emotion.clear()
                shown.emotion.addItems(game.house.emotions)
            shown.emotion.setCurrentText(pool.emotion)
            shown.emotion.setAccessibleName(f"{pool.role or 'Pool’s'} Emotion")
            for box, value, name in (
                (shown.dice, pool.dice, "dice"),
                (shown.maximum, pool.maximum, "Maximum"),
            ):
                with QSignalBlocker(box):
                    box.setValue(value)
                box.setAccessibleName(f"{pool.emotion} {name}")
        for line, widgets in enumerate((self._titles, *(pool.widgets for pool in self.pools))):
            for place, widget in enumerate(widgets):
                widget.setVisible(line <= len(pro.pools) and (capped or place in (1, 2)))
        self.absent.setChecked(pro.standing == "absent")
        self.broken.setChecked(pro.broken)
        for state in (self.absent, self.broken):
            state.setEnabled(not pro.retired)
        self._held.setText("Retired." if pro.retired else f"Openings held: {game.held_in_words(pro.id)}.")
        self.retire.setText("Bring back" if pro.retired else "Retire")
        self.retire.setAccessibleName(self.retire.text())

    def _assign(self, line: int, _: int) -> None:
        order = roster.assigned(
            [pool.emotion for pool in self._pro.pools], line, self.pools[line].emotion.currentText()
        )
        self.send(bind(corrections.set_roles, self.who, order))

    def _correct(
        self, setter: Callable[[BreakdownGame, str, str, int], Result[BreakdownGame]], line: int, value: int
    ) -> None:
        self.send(bind(setter, self.who, self._pro.pools[line].emotion, value))
