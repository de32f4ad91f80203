"""Buttons that show their key."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...views.pieces import Token
from ...views.stage.prompt import ButtonSpec
from . import paint
from .fields import ENTER
from .keys import shown_key
from .theme import BODY, SMALL, colours, look, px


def _keys(spec: ButtonSpec) -> list[str]:
    """List the keys to draw. The outlined answer takes Enter as well as its own."""
    return list(dict.fromkeys(filter(None, (spec.key, "Enter" * spec.preselected))))


def _line_width(spec: ButtonSpec, bold: bool) -> int:
    icon = px(28) if spec.token else px(19) if spec.mark else 0
    key = sum(paint.keycap_width(key) + px(6) for key in _keys(spec))
    return icon + paint.text_width(spec.label, BODY, bold) + key


@lru_cache(maxsize=128)
def _sizes(spec: ButtonSpec, scale: int) -> tuple[QSize, QSize]:
    """Return a button's usual and least size, which layouts ask for many times a key."""
    width = _line_width(spec, False) + px(20)
    return QSize(width, px(28)), QSize(min(width, paint.keycap_width(spec.key) + px(56)), px(28))


class KeyButton(QAbstractButton):
    """A label and its key on one line. A click leaves the keyboard where it was."""

    quiet = False

    def __init__(self, label: str = "", key: str = "", clicked: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.spec = ButtonSpec("")
        self.action = clicked
        self._pressed: ButtonSpec | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._act)
        self.show_spec(ButtonSpec(label, key))

    def show_spec(self, spec: ButtonSpec) -> None:
        if spec != self.spec:
            self.spec = spec
            self.setAccessibleName(spec.label)
            self.setAccessibleDescription(
                f"{spec.effect} Key: {shown_key(spec.key)}" if spec.key else spec.effect
            )
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return _sizes(self.spec, look.scale)[0]

    def minimumSizeHint(self) -> QSize:
        return _sizes(self.spec, look.scale)[1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.spec
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Keep the second half of a double click from answering the next question."""
        if self.spec is self._pressed:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        enabled, focused = self.isEnabled(), self.hasFocus()
        lit = enabled and (self.underMouse() or self.isDown())

        def draw(painter: QPainter) -> None:
            c = colours()
            edge = c.accent if focused else c.text if self.spec.preselected else ""
            if lit or edge or not self.quiet:
                fill = c.hover if lit else c.raised
                paint.draw_box(
                    painter, QRectF(self.rect()), px(6), fill, edge or c.line, 1.6 if edge else 0.6
                )
            self.draw(painter)

        with QPainter(self) as painter:
            paint.draw_cached(
                painter, self.rect(), (type(self).__name__, self.spec, enabled, focused, lit), draw
            )

    def draw(self, painter: QPainter) -> None:
        self._draw_line(painter, QRectF(self.rect()).adjusted(px(10), 0, -px(7), 0), False)

    def _draw_line(self, painter: QPainter, box: QRectF, bold: bool) -> None:
        c, spec, middle = colours(), self.spec, box.center().y()
        if spec.token:
            paint.draw_token(painter, paint.square(box.left(), middle, px(21)), spec.token)
            box = box.adjusted(px(28), 0, 0, 0)
        elif spec.mark:
            paint.draw_mark(painter, paint.square(box.left(), middle, px(12)), spec.mark)
            box = box.adjusted(px(19), 0, 0, 0)
        for key in reversed(_keys(spec)):
            width = paint.keycap_width(key)
            paint.draw_keycap(painter, box.right() - width, middle, key, "" if self.isEnabled() else c.faint)
            box = box.adjusted(0, 0, -width - px(4), 0)
        colour = (
            c.faint
            if not self.isEnabled()
            else c.warning
            if spec.warning
            else c.muted
            if self.quiet
            else c.text
        )
        paint.draw_text(painter, box, spec.label, colour, BODY, bold)

    def _act(self) -> None:
        if self.action:
            self.action()


class QuietButton(KeyButton):
    quiet = True


class Card(KeyButton):
    """An option: what it is, its key, and what it will do."""

    def __init__(self, label: str = "", key: str = "", clicked: Callable[[], object] | None = None) -> None:
        super().__init__(label, key, clicked)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    @staticmethod
    def least_width(spec: ButtonSpec) -> int:
        """Return the width that shows the whole label."""
        return _line_width(spec, True) + px(24)

    @staticmethod
    def height_with(lines: int) -> int:
        """Return the height that shows this many lines of the effect."""
        return px(38) + px(1) + paint.text_height("\n".join("M" * lines), px(100), SMALL)

    def sizeHint(self) -> QSize:
        """Ask for room for the label, and for the effect on three lines at most."""
        effect = min(px(260), paint.text_width(self.spec.effect, SMALL) // 2)
        width = max(self.least_width(self.spec), effect + px(24))
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), px(38))

    def heightForWidth(self, width: int) -> int:
        effect = paint.text_height(self.spec.effect, width - px(24), SMALL)
        return px(38) + (effect + px(1) if effect else 0)

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(px(12), px(7), -px(10), -px(4))
        self._draw_line(painter, QRectF(box.x(), box.y(), box.width(), px(24)), True)
        effect = paint.fitted(self.spec.effect, self.width() - px(24), self.height() - px(31), SMALL)
        paint.draw_wrapped(painter, box.adjusted(0, px(24), -px(2), 0), effect, colours().muted, SMALL)


class Numeral(KeyButton):
    """One number in a strip of them."""

    def sizeHint(self) -> QSize:
        return QSize(px(38), px(38))

    def draw(self, painter: QPainter) -> None:
        paint.draw_text(painter, QRectF(self.rect()), self.spec.label, colours().text, 17, True, paint.CENTRE)


class Badge(paint.Painted):
    """A token that only shows."""

    def __init__(self, token: Token, size: int = 28) -> None:
        super().__init__()
        self._token, self._size = token, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def draw(self, painter: QPainter) -> None:
        paint.draw_token(painter, QRectF(self.rect()), self._token)
