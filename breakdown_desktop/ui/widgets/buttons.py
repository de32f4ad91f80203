"""Buttons that show their key."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...documents.marks import mark_path
from ...views.pieces import Token
from ...views.stage.prompt import ButtonSpec
from . import paint
from .basics import tooltip
from .explaining import Explains
from .fields import ENTER
from .keys import native_keys
from .theme import BODY, SMALL, colours, look, px


def _is_filled(spec: ButtonSpec) -> bool:
    return spec.preselected or spec.filled


def _keys(spec: ButtonSpec) -> str:
    """Word the keys to draw. The marked answer takes Enter as well as its own."""
    return " · ".join(dict.fromkeys(filter(None, (native_keys(spec.key), "Enter" * spec.preselected))))


def _label(spec: ButtonSpec) -> str:
    return f"✓ {spec.label}" if spec.checked else spec.label


def _cap_width(keys: str) -> int:
    return paint.text_width(keys, SMALL) + px(8)


def _line_width(spec: ButtonSpec, bold: bool) -> int:
    icon = px(28) if spec.token else px(19) if spec.mark else 0
    key = _cap_width(_keys(spec)) + px(6) if _keys(spec) else 0
    return icon + paint.text_width(_label(spec), BODY, bold) + key


@lru_cache(maxsize=128)
def _sizes(spec: ButtonSpec, scale: int, quiet: bool) -> tuple[QSize, QSize]:
    """Return a button's usual and least size, which layouts ask for many times a key."""
    width = _line_width(spec, _is_filled(spec) or spec.checked) + 2 * _padding(quiet)
    height = px(28 if quiet else 32)
    return QSize(width, height), QSize(min(width, px(72)), height)


def _padding(quiet: bool) -> int:
    return px(7 if quiet else 12)


class KeyButton(Explains, QAbstractButton):
    """A label and its key on one line. A click leaves the keyboard where it was."""

    quiet = False
    solid = False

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
            key = native_keys(spec.key) or spec.chord
            self.setAccessibleDescription(f"{spec.effect} Key: {key}".strip() if key else spec.effect)
            unseen = spec.chord or (spec.effect and not self.solid)
            self.setToolTip(tooltip(self.accessibleDescription()) if unseen else "")
            self.updateGeometry()
            self.update()

    def words_at(self, point: QPointF, clicked: bool) -> str:
        return "" if clicked else self.spec.label

    def sizeHint(self) -> QSize:
        return _sizes(self.spec, look.scale, self.quiet)[0]

    def minimumSizeHint(self) -> QSize:
        return _sizes(self.spec, look.scale, self.quiet)[1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # Qt would take Ctrl with an arrow for the arrow alone.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """Forget the pointer. Hidden by its own click, it would come back lit for another answer."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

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
            fill = c.accent if self._filled else c.hover if lit or self.spec.checked else ""
            fill = fill or (c.raised if self.solid and not self.spec.barred else "")
            usual = "" if self.quiet or self._filled else c.line if self.solid or not enabled else c.faint
            edge = c.text if focused or self.spec.checked or (lit and self._filled) else usual
            paint.draw_box(painter, QRectF(self.rect()), px(7), fill, edge, 2 if focused else 1)
            self.draw(painter)

        with QPainter(self) as painter:
            paint.draw_cached(
                painter, self.rect(), (type(self).__name__, self.spec, enabled, focused, lit), draw
            )

    def draw(self, painter: QPainter) -> None:
        side = _padding(self.quiet)
        box = QRectF(self.rect()).adjusted(side, 0, -side, 0)
        self._draw_line(painter, box, self._filled or self.spec.checked)

    @property
    def _filled(self) -> bool:
        return _is_filled(self.spec) and self.isEnabled()

    def _ink(self, usual: str) -> str:
        return colours().ink if self._filled else usual if self.isEnabled() else colours().faint

    def _draw_line(self, painter: QPainter, box: QRectF, bold: bool) -> None:
        c, spec, middle = colours(), self.spec, box.center().y()
        if spec.token:
            paint.draw_token(painter, paint.square(box.left(), middle, px(21)), spec.token)
            box = box.adjusted(px(28), 0, 0, 0)
        elif spec.mark:
            shape = mark_path(spec.mark.shape, paint.square(box.left(), middle, px(12)))
            painter.fillPath(shape, QColor(self._ink(paint.hue(spec.mark))))
            box = box.adjusted(px(19), 0, 0, 0)
        if keys := _keys(spec):
            # Boxed like a key, so that a digit is not read as one of the game's figures.
            cap = QRectF(box.right() - _cap_width(keys), middle - px(10), _cap_width(keys), px(20))
            paint.draw_box(painter, cap, px(4), "", self._ink(c.faint), 1)
            paint.draw_text(painter, cap, keys, self._ink(c.muted), SMALL, align=paint.CENTRE)
            box.setRight(cap.left() - px(4))
        usual = c.accent if spec.private else c.muted if self.quiet or spec.barred else c.text
        ink = self._ink(c.warning if spec.warning else usual)
        paint.draw_text(painter, box, _label(spec), ink, BODY, bold)

    def _act(self) -> None:
        if self.action:
            self.action()


class QuietButton(KeyButton):
    quiet = True


class Card(KeyButton):
    """An option: what it is, its key, and what it will do."""

    solid = True

    def __init__(self, label: str = "", key: str = "", clicked: Callable[[], object] | None = None) -> None:
        super().__init__(label, key, clicked)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    @staticmethod
    def least_width(spec: ButtonSpec) -> int:
        """Return the width that shows the whole label."""
        return _line_width(spec, True) + px(24)

    def sizeHint(self) -> QSize:
        """Ask for room for the label, and for the effect on a few lines."""
        effect = min(px(176), paint.text_width(self.spec.effect, SMALL) // 2)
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
        below = box.adjusted(0, px(24), -px(2), 0)
        paint.draw_wrapped(painter, below, self.spec.effect, self._ink(colours().muted), SMALL)


class Numeral(KeyButton):
    """One number in a strip of them, with its odds beneath."""

    solid = True

    def sizeHint(self) -> QSize:
        effect = paint.text_width(self.spec.effect, SMALL) + px(2)
        return QSize(max(px(36), effect), self.heightForWidth(0))

    def heightForWidth(self, width: int) -> int:
        return px(52 if self.spec.effect else 44)

    def draw(self, painter: QPainter) -> None:
        c, spec, box = colours(), self.spec, QRectF(self.rect())
        if not spec.label.isdigit():
            paint.draw_text(painter, box, spec.label, c.muted, SMALL + 1, align=paint.CENTRE)
            return
        number = box.adjusted(0, 0, 0, -px(16) * bool(spec.effect))
        paint.draw_text(painter, number, spec.label, self._ink(c.text), 19, True, paint.CENTRE)
        below = box.adjusted(0, px(26), 0, -px(3))
        paint.draw_text(painter, below, spec.effect, self._ink(c.muted), SMALL, align=paint.CENTRE)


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
