"""One character's docked sheet."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolButton

from ...campaign.model.campaign import Campaign
from ...campaign.model.pictures import Picture
from ...documents.pictures import draw_cropped
from ...rules.moves import Option
from ...views.pieces import Sheet
from ..widgets import paint
from ..widgets.basics import menu_text, popup_menu, scrolling, title_text, tooltip
from ..widgets.theme import BODY, SMALL, TITLE, character_colour, colours, look, px
from .docks import Dock
from .host import PlayHost
from .sheet_body import SheetBody


class _Title(paint.Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.portrait: Picture | None = None
        self.menu = QToolButton()
        self.menu.setText("…")
        self.menu.setProperty("role", "quiet")
        self.menu.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.menu.setProperty("tight", True)
        self.menu.setParent(self)
        look.changed.connect(self._place_menu)

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(37))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, px(37))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_menu()

    def _place_menu(self) -> None:
        """Keep the button above the second line of a narrow sheet, and leave that sheet's name more room."""
        width = px(28 if self.width() >= px(170) else 19)
        self.menu.setGeometry(self.width() - width - 5, px(3), width, px(19))

    def draw(self, painter: QPainter) -> None:
        c, sheet = colours(), self.sheet
        box = QRectF(px(11), px(6), self.menu.x() - px(12), self.height() - px(6))
        paint.draw_keycap(painter, box.x(), box.center().y(), sheet.seat)
        box.setLeft(box.x() + px(26))
        size = TITLE if self.width() >= px(240) else 16
        name = paint.text_width(sheet.name, size, True)
        status = f"{'▲ ' if sheet.alert else ''}{sheet.status}"
        lines = [(status, getattr(c, sheet.alert or "muted"))] if sheet.status else []
        lines += [(sheet.part, c.muted)] if sheet.part else []
        widths = [paint.text_width(text, SMALL - 1, True) for text, _ in lines]
        wanted = max(widths, default=0)
        # On a narrow sheet, the portrait gives way to the name and the state.
        needed = max(paint.text_width(sheet.name, BODY + 1, True), sum(widths) - px(16))
        if self.portrait and needed <= box.width() - px(37):
            circle = paint.square(box.x(), box.center().y() - px(1), px(30))
            draw_cropped(painter, circle, self.portrait, px(15))
            box.setLeft(box.x() + px(37))
        ink = c.muted if sheet.away else character_colour(sheet.colour)
        if lines and name + px(8) + wanted > box.width():
            self._draw_stacked(painter, box, ink, lines)
            return
        size = size if name <= box.width() else BODY
        paint.draw_text(painter, box, paint.fitted_name(sheet.name, box.width(), size), ink, size, True)
        top = box.center().y() - px(7) * len(lines)
        for place, (text, colour) in enumerate(lines):
            line = QRectF(box.x(), top + place * px(14), box.width(), px(14))
            paint.draw_text(painter, line, text, colour, SMALL - 1, True, paint.RIGHT)

    def _draw_stacked(self, painter: QPainter, box: QRectF, ink: str, lines: list[tuple[str, str]]) -> None:
        """Draw the state under the name, for a narrow sheet."""
        name = paint.fitted_name(self.sheet.name, box.width(), BODY + 1)
        paint.draw_text(painter, QRectF(box.x(), px(3), box.width(), px(19)), name, ink, BODY + 1, True)
        line = QRectF(box.x(), px(22), self.width() - box.x() - px(6), px(13))
        for place, (text, colour) in enumerate(lines):
            width = paint.text_width(text, SMALL - 1, True)
            if not place or width <= line.width():
                paint.draw_text(painter, line, text, colour, SMALL - 1, True)
            line.setLeft(line.left() + width + px(8))


class SheetDock(Dock):
    def __init__(self, host: PlayHost, sheet: Sheet) -> None:
        super().__init__(host, f"sheet {sheet.id}")
        self.title = _Title(sheet)
        self.title.menu.clicked.connect(lambda: self._show_menu(self.title.menu.geometry().bottomLeft()))
        self.body = SheetBody(host, sheet)
        self.setTitleBarWidget(self.title)
        area = scrolling(self.body)
        area.setMinimumSize(60, 20)
        self.setWidget(area)
        self._describe(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet != self.title.sheet:
            self.title.sheet = sheet
            self.body.show_sheet(sheet)
            self._describe(sheet)
            self.update()

    def show_portrait(self, portrait: Picture | None) -> None:
        if portrait is not self.title.portrait:
            self.title.portrait = portrait
            self.title.update()

    def show_profile(self, name: str, profile: tuple[tuple[str, str], ...]) -> None:
        lines = [name, *(f"{label}: {text[:400]}" for label, text in profile if text)]
        self.title.setToolTip(tooltip("\n".join(lines)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu(event.pos())

    def _describe(self, sheet: Sheet) -> None:
        self.edge = sheet.alert or ("faint" if sheet.part else "")
        self.setWindowTitle(title_text(sheet.name))
        self.title.menu.setAccessibleName(f"More for {sheet.name}")

    def _take(self, option: Option[Campaign]) -> None:
        if option.then:
            self.host.ask(option.then())
        elif option.move:
            self.host.live.play(option.move)

    def _show_menu(self, at: QPoint) -> None:
        menu = popup_menu(self)
        floats = (
            "Dock this sheet" if self.isFloating() else "Float this sheet",
            partial(self.setFloating, not self.isFloating()),
        )
        host, who = self.host, self.title.sheet.id
        opens = (host.character_action(), partial(host.open_character, who))
        options = host.live.views.sheet_options(host.campaign, who)
        for text, run in (
            opens,
            *((option.label, partial(self._take, option)) for option in options),
            floats,
        ):
            menu.addAction(menu_text(text)).triggered.connect(lambda _=False, run=run: run())
        menu.popup(self.mapToGlobal(at))
