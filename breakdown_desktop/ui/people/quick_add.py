"""Adds a person or a place by name, over whatever step play has reached."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget
from shiboken6 import isValid

from ...campaign.model.people import Person
from ...campaign.people import people_moves
from ...rules.model import Refused, refusing, require
from ...rules.moves import bind
from ...table import new_id
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import column, label, named, row, set_role
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import ENTER, LineEdit, without_mentions
from ..widgets.theme import colours, px

_HINT = "Fill in their card later, on the People page."


class QuickAdd(paint.Painted):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._before: QWidget | None = None
        self.name = without_mentions(
            LineEdit("Name of a new person or place", "Their name", keeps_enter=False)
        )
        self.place = named(QCheckBox("It is a place"), "It is a place")
        self.met = named(QCheckBox("The players have met them"), "The players have met them")
        self._hint = label(_HINT, "small", wrap=True)
        buttons = (KeyButton("Add", "Enter", self._add), KeyButton("Cancel", "Esc", self.dismiss))
        heading, marks = label("Somebody new", "heading"), row(self.met, self.place, None)
        foot = row(self._hint, *buttons)
        foot.setStretch(0, 1)
        self.setLayout(column(heading, self.name, marks, foot, margin=14))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.name)
        set_scope(self, "new person")
        host.modes.paused_changed.connect(self.dismiss)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        self.hide()

    def open(self) -> None:
        if not self.isVisible():
            self._before = QApplication.focusWidget()
        self.met.setChecked(self._host.campaign.playing)
        self.place.setChecked(False)
        self._hint.setText(_HINT)
        set_role(self._hint, "small")
        room = self._host.widget.width()
        width = min(px(560), room - 24)
        self.setGeometry((room - width) // 2, px(48), width, self.sizeHint().height() + px(8))
        self.show()
        self.raise_()
        self.activateWindow()
        self.name.setFocus()

    def dismiss(self) -> None:
        if self.isVisible() and self._before and isValid(self._before):
            self._before.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep every key from the stage behind."""
        if event.key() in ENTER:
            self._add()
        elif event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def draw(self, painter: QPainter) -> None:
        paint.draw_box(painter, QRectF(self.rect()), px(8), colours().raised, colours().faint, 1.5)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and not self.isAncestorOf(focused):
            self.hide()

    def _add(self) -> None:
        name, met = self.name.text().strip(), self.met.isChecked()
        try:
            with refusing():
                require(name, "Type a name first.")
                person = Person(
                    id=new_id(), name=name, kind="place" if self.place.isChecked() else "person", met=met
                )
                self._host.live.table.apply(bind(people_moves.add_person, person))
        except Refused as refusal:
            self._hint.setText(str(refusal))
            set_role(self._hint, "error")
        else:
            self.name.draft.discard()
            self.dismiss()
            self._host.say(f"Added {name}. Type @ in any text to mention them.")
