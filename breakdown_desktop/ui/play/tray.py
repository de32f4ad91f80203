"""The tray: a well for each holder, with tokens that move by dragging or by keys."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from ...views.pieces import Token, Well
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import container, row, scrolling, tooltip
from ..widgets.explaining import ExplainedLabel, Explains
from ..widgets.keys import key_name
from ..widgets.theme import BODY, SMALL, colours, px
from .docks import Dock

_TOKEN, _SLIM_TOKEN = 31, 26


class TokenButton(Explains, QAbstractButton):
    """Dragged by hand, as the platform's own drag would stop the window while it lasts."""

    def __init__(self, tray: "Tray", well: "WellView") -> None:
        super().__init__(well)
        self._tray, self.well = tray, well
        self.token = Token("", None)
        self._pressed_at: QPoint | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.clicked.connect(lambda: tray.hand_over(self, None))

    def words_at(self, point: QPointF, clicked: bool) -> str:
        return "" if clicked else self.token.name

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box, rim = QRectF(self.rect()), px(2.5)
            painter.setOpacity(0.3 if self._tray.dragged is self else 1)
            edge = colours().text if self.hasFocus() else ""
            paint.draw_box(painter, box.adjusted(1, 1, -1, -1), box.width() / 2, colours().panel, edge, 1.6)
            paint.draw_token(painter, box.adjusted(rim, rim, -rim, -rim), self.token)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in ("Left", "Right"):
            self._tray.focus_next(self, 1 if key == "Right" else -1)
        elif key == "Enter":
            self.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            far = (
                event.position().toPoint() - self._pressed_at
            ).manhattanLength() >= QApplication.startDragDistance()
            if far or self._tray.dragged:
                self.setDown(False)
                self._tray.drag(self, self.mapToGlobal(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = None
        if self._tray.dragged is self:
            self._tray.drop(self.mapToGlobal(event.position().toPoint()))
        else:
            super().mouseReleaseEvent(event)


class WellView(Explains, paint.Painted):
    def __init__(self, tray: "Tray") -> None:
        super().__init__()
        self._tray = tray
        self.well = Well("", "", ())
        self.buttons: list[TokenButton] = []
        self.lit = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def words_at(self, point: QPointF, clicked: bool) -> str:
        return "" if clicked else self.well.title

    def show_well(self, well: Well) -> None:
        if well == self.well:
            return
        self.well = well
        self.setAccessibleName(well.title)
        while len(self.buttons) < len(well.tokens):
            self.buttons.append(TokenButton(self._tray, self))
        for button, token in zip(self.buttons, well.tokens, strict=False):
            button.token = token
            button.setAccessibleName(token.name)
            button.setToolTip(
                tooltip(f"{token.name}." if token.locked else f"{token.name}. Drag it, or click.")
            )
        for place, button in enumerate(self.buttons):
            button.setVisible(place < len(well.tokens))
        self._arrange()
        self.update()

    def sizeHint(self) -> QSize:
        """Ask for room for at least two tokens, so that the wells mostly stay put as tokens move."""
        name = min(paint.text_width(self.well.name, BODY), px(90))
        tokens = max(2, min(4, len(self.well.tokens))) if self.well.initial else 2
        return QSize(name + px(26 + tokens * _TOKEN), px(_TOKEN + 1))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(70), px(_TOKEN + 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def draw(self, painter: QPainter) -> None:
        c = colours()
        if self._tray.dragged:
            edge = c.text if self.lit else c.line
            paint.draw_box(painter, QRectF(self.rect()), self.height() / 2, c.window, edge, 1 + self.lit)
        box = QRectF(self._indent(), 0, self._tokens_start() - self._indent() - px(2), self.height())
        ink = c.accent if self.well.facilitator else c.muted
        paint.draw_text(painter, box, self._title_within(box.width()), ink, self._size())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Pick up a counted token through its well, which works even when there are none."""
        if self.well.total is not None and event.button() == Qt.MouseButton.LeftButton:
            host, well = self._tray.host, self.well.id
            host.ask(host.live.views.token_moved(host.screened, well, well, None))

    def _title_within(self, width: float) -> str:
        title, size = self.well.title, self._size()
        if not self.well.initial:
            return title
        least = min(paint.text_width(title, size), paint.text_width(f"{title[:3]}…", size))
        return paint.fitted_name(title, width, size) if width >= least else self.well.initial

    def _size(self) -> int:
        return BODY if self.width() >= self.sizeHint().width() else SMALL

    def _indent(self) -> int:
        return px(14 if self._size() == BODY else 5)

    def _tokens_start(self) -> int:
        name = paint.text_width(self.well.title, self._size()) + self._indent() + px(6)
        # The name gives way to the tokens, as far as its initial.
        initial = paint.text_width(self.well.initial, self._size()) + self._indent() + px(3)
        count = len(self.well.tokens) if self.well.initial else min(2, len(self.well.tokens))
        beside = max(initial, self.width() - px(_SLIM_TOKEN - 5) * count - px(10))
        return min(name, beside)

    def _arrange(self) -> None:
        left, count = self._tokens_start(), len(self.well.tokens)
        room = (self.width() - left - px(5)) // max(1, min(count, 4))
        side = max(px(_SLIM_TOKEN), min(px(_TOKEN), room))
        pitch = min(side, (self.width() - left - side - px(5)) / max(1, count - 1))
        for place, button in enumerate(self.buttons[:count]):
            button.setGeometry(round(left + place * pitch), (self.height() - side) // 2, side, side)


class _Ghost(paint.Painted):
    def __init__(self, over: QWidget, token: Token) -> None:
        super().__init__(over)
        self._token = token
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(px(_TOKEN), px(_TOKEN))

    def draw(self, painter: QPainter) -> None:
        paint.draw_token(painter, QRectF(self.rect()), self._token)


class Tray(Dock):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "tray")
        self.wells: list[WellView] = []
        self.dragged: TokenButton | None = None
        self._ghost: _Ghost | None = None
        self.setWindowTitle(host.live.views.TRAY)
        self._row = row(gap=6, margin=2)
        self._caption = ExplainedLabel(host.live.views.TRAY.upper(), "caption")
        self._row.addSpacing(12)
        self._row.addWidget(self._caption)
        self._row.addSpacing(8)
        self._area = scrolling(container(self._row))
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTitleBarWidget(QWidget())
        self.setFeatures(self.DockWidgetFeature.NoDockWidgetFeatures)
        self.setWidget(self._area)
        host.modes.paused_changed.connect(self._end_drag)
        host.live.closing.connect(self._end_drag)

    def show_wells(self, wells: tuple[Well, ...]) -> None:
        while len(self.wells) < len(wells):
            self.wells.append(WellView(self))
            self._row.addWidget(self.wells[-1])
        for view, well in zip(self.wells, wells, strict=False):
            view.show_well(well)
            self._row.setStretchFactor(view, view.sizeHint().width())
        for place, view in enumerate(self.wells):
            view.setVisible(place < len(wells))
        self._area.setFixedHeight(px(_TOKEN + 1) + 4)
        self._fit_caption()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_caption()

    def _fit_caption(self) -> None:
        """Drop the caption where the wells need its room for their names."""
        self._caption.setVisible(
            self.width() >= px(110) * (1 + sum(not well.isHidden() for well in self.wells))
        )

    @property
    def tokens(self) -> list[TokenButton]:
        return [button for well in self.wells for button in well.buttons if button.isVisibleTo(self)]

    def take_keyboard(self) -> None:
        if tokens := self.tokens:
            tokens[0].setFocus()
            self.host.say("Choose with Left and Right, then press Enter.")
        else:
            self.host.say("The tray is empty.")

    def focus_next(self, button: TokenButton, by: int) -> None:
        tokens = self.tokens
        following = tokens[(tokens.index(button) + by) % len(tokens)]
        following.setFocus()
        self._area.ensureWidgetVisible(following)

    def drag(self, button: TokenButton, at: QPoint) -> None:
        if self._ghost is None:
            self.dragged, self._ghost = button, _Ghost(self.window(), button.token)
            self._ghost.show()
        self._ghost.move(self.window().mapFromGlobal(at) - self._ghost.rect().center())
        target = self._well_at(at)
        for well in self.wells:
            well.lit = well is target and well is not button.well
            well.update()

    def drop(self, at: QPoint) -> None:
        button, target = self.dragged, self._well_at(at)
        self._end_drag()
        if button and target and target is not button.well:
            self.hand_over(button, target.well.id)

    def _end_drag(self) -> None:
        if self._ghost:
            self._ghost.deleteLater()
        self.dragged = self._ghost = None
        for well in self.wells:
            well.lit = False
            well.update()

    def hand_over(self, button: TokenButton, to: str | None) -> None:
        host, well, token = self.host, button.well.well.id, button.token.id
        host.live.attempt(lambda: host.ask(host.live.views.token_moved(host.screened, well, token, to)))

    def _well_at(self, at: QPoint) -> WellView | None:
        under = (
            w
            for w in self.wells
            if w.isVisible() and w.rect().adjusted(0, -12, 0, 12).contains(w.mapFromGlobal(at))
        )
        return next(under, None)
