"""A number of the facilitator's dice, or none yet."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox

from ...rules.cast import Terms
from ...rules.dice import MAX_DICE


class Rating(QSpinBox):
    def __init__(self, name: str, terms: Terms, rate: Callable[[int | None], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setRange(0, MAX_DICE)
        # "Darkness dice" would crowd out the name beside it.
        unit = terms.opposition_dice.split()[-1].capitalize()
        self.setSpecialValueText(f"{unit}: unrated")
        self.setPrefix(f"{unit}: ")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(lambda dice: rate(dice or None))

    def show_dice(self, dice: int | None) -> None:
        if self.value() != (dice or 0):
            with QSignalBlocker(self):
                self.setValue(dice or 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel without the focus, so that scrolling past a rating cannot change it."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
