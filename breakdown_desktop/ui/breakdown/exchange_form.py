"""Who gives their Opening to whom at set-up."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from ...rules import words
from ...rules.breakdown import exchange
from ...rules.breakdown.pros import Pro
from ...views.pieces import Token
from ..setup.portrait_badge import PortraitBadge
from ..widgets.basics import clear, column, label
from ..widgets.fields import LineEdit, options
from ..widgets.theme import px


class ExchangeForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.gifts: dict[str, str] = {}
        self.boxes: dict[str, QComboBox] = {}
        self._reasons: dict[str, LineEdit] = {}
        self._names: dict[str, str] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._grid.setColumnStretch(4, 1)
        self._reasoned: dict[str, str] = {}
        """By giver, the Pro whom their reason was written about."""
        self.warning = label(role="warning", wrap=True)
        self.setLayout(column(self._grid, self.warning, None))

    @property
    def reasons(self) -> dict[str, str]:
        return {giver: field.text() for giver, field in self._reasons.items()}

    def show_pros(self, pros: Sequence[Pro], stored: Mapping[str, str] | None = None) -> None:
        """`stored` holds the reasons that the campaign has already."""
        written = {**(stored or {}), **self.reasons}
        settled = {giver for giver, reason in written.items() if reason.strip()}
        self._reasoned = self.gifts | self._reasoned
        self._names = {pro.id: words.isolated(words.shortened(pro.name, 40)) for pro in pros}
        self.gifts = exchange.carried_over(self.gifts, list(self._names), settled)
        clear(self._grid)
        self.boxes, self._reasons = {}, {}
        for line, pro in enumerate(pros):
            name, others = words.shortened(pro.name, 40), [other for other in pros if other is not pro]
            token = Token(words.initial(pro.name, tuple(o.name for o in others)), line, id=pro.id)
            self._grid.addWidget(PortraitBadge(token), line, 0)
            self._grid.addWidget(label(name, "strong"), line, 1)
            self._grid.addWidget(
                label("gives one to" if others else "is alone, and keeps both.", "muted"), line, 2
            )
            if others:
                box = self.boxes[pro.id] = options(f"{name} gives an Opening to")
                box.setMinimumWidth(px(240))
                for other in others:
                    box.addItem(other.name, other.id)
                box.activated.connect(partial(self._redirect, pro.id))
                self._grid.addWidget(box, line, 3)
                why = LineEdit(
                    f"Why {name} gives it", "Why? (optional)", written.get(pro.id, ""), keeps_enter=False
                )
                why.textEdited.connect(partial(self._confirm, pro.id))
                self._reasons[pro.id] = why
                self._grid.addWidget(why, line, 4)
        self._show_gifts()

    def _redirect(self, giver: str, _: int) -> None:
        self.gifts = exchange.redirect_gift(self.gifts, giver, self.boxes[giver].currentData())
        self._confirm(giver)

    def _confirm(self, giver: str, *_: object) -> None:
        self._reasoned[giver] = self.gifts[giver]
        self._show_gifts()

    def _show_gifts(self) -> None:
        for giver, box in self.boxes.items():
            box.setCurrentIndex(box.findData(self.gifts[giver]))
        shifted = (
            f"{self._names[giver]} now gives to {self._names[self.gifts[giver]]}: check the reason."
            for giver, reason in self.reasons.items()
            if reason.strip() and self._reasoned.get(giver, self.gifts[giver]) != self.gifts[giver]
        )
        self.warning.setText(words.sentences(*shifted))
