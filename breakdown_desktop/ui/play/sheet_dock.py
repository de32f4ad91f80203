"""One character's docked sheet."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolButton

from ...campaign.model.campaign import Campaign
from ...campaign.model.pictures import Picture
from ...documents.pictures import draw_cropped
from ...rules import words
from ...rules.moves import Option
from ...views.pieces import Sheet
from ..shell.host import Host
from ..widgets import paint, sheet_art
from ..widgets.basics import (
    LayoutBarrier,
    column,
    label,
    menu_text,
    popup_menu,
    scrolling,
    title_text,
    tooltip,
)
from ..widgets.explaining import explain
from ..widgets.theme import BODY, LARGE, SMALL, character_colour, colours, metrics, px
from .docks import Dock
from .sheet_body import SheetBody

_TITLE_HEIGHT, _LEAST_TITLE_HEIGHT = 44, 17
_LEAST_NOTES = 60
"""Less room than this under the tracks is not worth scrolling in."""


class _Title(paint.Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.portrait: Picture | None = None
        self.wanted_height = px(_TITLE_HEIGHT)
        self.menu = QToolButton(self)
        self.menu.setText("⋯")
        self.menu.setProperty("role", "quiet")
        self.menu.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.menu.setProperty("tight", True)
        explain(self, lambda at: f"{self.sheet.status} {self.sheet.part}" * (at.x() > self.width() / 2))

    def sizeHint(self) -> QSize:
        return QSize(px(150), self.wanted_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.wanted_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menu.setGeometry(paint.square(self.width() - px(28), self._line().center().y(), px(22)).toRect())

    def draw(self, painter: QPainter) -> None:
        c, sheet, box = colours(), self.sheet, self._line()
        size = LARGE if box.height() >= px(24) else BODY
        if self.portrait:
            side = min(px(34), box.height() - px(2))
            draw_cropped(painter, paint.square(box.x(), box.center().y(), side), self.portrait, side / 2)
            box.setLeft(box.x() + side + px(8))
        status = f"{'▲ ' if sheet.alert else ''}{sheet.status}"
        lines = [(status, getattr(c, sheet.alert or "muted"))] if sheet.status else []
        lines += [(sheet.part, c.muted)] if sheet.part else []
        lines = lines[: max(1, int(box.height() // px(16)))]
        # A state may take room from a long name. Their part in the conflict is on the stage too.
        least = (
            min(paint.text_width(sheet.name, size, True), px(56))
            if sheet.status
            else paint.text_width(sheet.name, size, True)
        )
        wanted = max((paint.text_width(text, SMALL - 1) for text, _ in lines), default=0)
        taken = min(wanted, box.width() - least - px(6))
        if taken < wanted and not sheet.status:
            lines, taken = [], 0
        name = paint.fitted_name(sheet.name, box.width() - taken - px(4), size)
        ink = c.muted if sheet.away else character_colour(sheet.colour)
        paint.draw_text(painter, box.adjusted(0, 0, -taken, 0), name, ink, size, True)
        top = box.center().y() - px(7) * len(lines)
        for place, (text, colour) in enumerate(lines):
            line = QRectF(box.right() - taken, top + place * px(14), taken, px(14))
            paint.draw_text(painter, line, text, colour, SMALL - 1, align=paint.RIGHT)

    def _line(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(12), self.height() // 7, -px(31), 0)


class SheetDock(Dock):
    def __init__(self, host: Host, sheet: Sheet) -> None:
        super().__init__(host, f"sheet {sheet.id}")
        self.title = _Title(sheet)
        self.title.menu.clicked.connect(lambda: self._show_menu(self.title.menu.geometry().bottomLeft()))
        self.body = SheetBody(host, sheet)
        self.setTitleBarWidget(self.title)
        self.notes = label(role="small", wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._under = scrolling(self.notes)
        inside = LayoutBarrier()
        self._column = column(self.body, self._under, gap=0)
        inside.hold(self._column)
        inside.setMinimumSize(60, 16)
        self.setWidget(inside)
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

    def suit_height(self, height: int) -> None:
        """Size the title for a dock of this height, leaving each track a row if that can be done."""
        spare = height - px(sheet_art.DENSE_ROW * self.body.rows + 4)
        wanted = min(px(_TITLE_HEIGHT), max(min(spare, height // 3), min(px(26), height * 2 // 5)))
        self.title.wanted_height = max(px(_LEAST_TITLE_HEIGHT), wanted)
        self.title.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        spare = self.height() - self.title.wanted_height - self.body.sizeHint().height()
        shown = bool(self.notes.text()) and spare >= px(_LEAST_NOTES)
        self._under.setVisible(shown)
        self._column.setContentsMargins(0, 0, px(2) * shown, px(8) * shown)
        line = metrics(SMALL).lineSpacing()
        self._under.setFixedHeight(max(0, spare - px(8)) // line * line)
        self.notes.setContentsMargins(px(12), 0, px(6), 0)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu(event.pos())

    def _describe(self, sheet: Sheet) -> None:
        self.edge = sheet.alert
        self.notes.setText("\n".join(f"{name}: {words.isolated(text)}" for name, text in sheet.notes))
        self._fit_notes()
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
