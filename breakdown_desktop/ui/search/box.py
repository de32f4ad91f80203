"""One box that finds commands, characters, guides, journal entries and reference text."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)
from shiboken6 import isValid

from ...campaign.public import public_view
from ...reference.library import Library
from ...rules import words
from ...table import Update
from ...views.hit import Hit
from ...views.search import Search, Searchable, excerpt, matching, searchable
from ...views.stage.state import FromSeat
from ..shell.host import Host
from ..shell.prepared_scenes import FRAME, framings
from ..widgets import paint
from ..widgets.basics import column, label, named
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.keys import native_keys
from ..widgets.theme import BODY, SMALL, colours, px

_STEPS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1, Qt.Key.Key_PageDown: 8, Qt.Key.Key_PageUp: -8}
_FIRST = ("Play", "Pages", "Players", "Prep", "Edit", "View")
"""The headings whose commands come first, after the step's own actions."""


class SearchBox(QWidget):
    """Floats over the window without blocking it, and goes when the keyboard leaves it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._search = Search()
        self._campaign = host.campaign
        self._commands: Searchable = ()
        self._runs: dict[str, Callable[[], object]] = {}
        self._before: QWidget | None = None
        self.hits: list[Hit] = []
        terms = host.campaign.game.terms
        self.field = without_mentions(
            LineEdit("Search", f"Commands, {terms.characters}, {terms.guide}, journal and rules")
        )
        self.field.textChanged.connect(self._find)
        self.field.returnPressed.connect(self._go)
        self.field.escaped.connect(self.dismiss)
        self.list = named(QListWidget(), "Results")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_HitPainter(self))
        self.list.itemClicked.connect(self._go)
        self._foot = label(role="small")
        self.setLayout(column(self.field, self.list, self._foot, gap=6, margin=10))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.field)
        # Otherwise each key would repaint the table behind.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._warming: Iterator[None] = iter(())
        self._early_query: str | None = ""
        """What the box opened with, or None while it opens. It finds only commands until all is indexed."""
        self._idle = QTimer(self)
        self._idle.timeout.connect(self._warm)
        self.field.installEventFilter(self)
        host.modes.hiding_changed.connect(self.dismiss)
        host.modes.paused_changed.connect(self.dismiss)
        host.live.changed.connect(self._follow)
        self.hide()

    def open(self, query: str | None = None) -> None:
        """Open on a query, or else on the last search."""
        host, first = self._host, not self._commands
        self._early_query = None
        if not self.isVisible():
            self._before = QApplication.focusWidget()
        self._campaign = public_view(host.campaign) if host.modes.hiding else host.campaign
        self._list_commands()
        self._warming = self._search.warm(self._campaign)
        self._idle.start()
        width, height = min(px(680), host.widget.width() - 24), min(px(520), host.widget.height() - 60)
        self.setGeometry((host.widget.width() - width) // 2, 40, width, height)
        self.show()
        if query is not None:
            self.field.setText(query)
        else:
            # The last search comes back, and typing replaces it.
            self.field.selectAll()
        self._early_query = self.field.text() if query or first else ""
        self._find()
        self.raise_()
        self.field.setFocus()

    def dismiss(self) -> None:
        if self.isVisible():
            if self.field.hasFocus() and self._before and isValid(self._before):
                self._before.setFocus()
            self.hide()
        self._idle.stop()

    def _follow(self, update: Update) -> None:
        if not isinstance(update.source, FromSeat):
            self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and QApplication.focusWidget() not in (None, self.field):
            self.hide()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            place = self.list.currentRow() + _STEPS[Qt.Key(event.key())]
            self.list.setCurrentRow(max(0, min(place, len(self.hits) - 1)))
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep every key from the stage behind."""
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.draw_box(painter, QRectF(self.rect()), px(6), colours().panel, colours().faint, 1.5)

    def _list_commands(self) -> None:
        host, steps = self._host, self._host.step_actions()
        actions = [
            *((text, native_keys(key) or "This step", run) for text, key, run in steps),
            *((FRAME + name, "Prepared", run) for name, run in framings(host)),
        ]
        self._runs = {f"action/{place}": run for place, (_, _, run) in enumerate(actions)}
        hits = [
            Hit("command", text, where=where, key=key)
            for key, (text, where, _) in zip(self._runs, actions, strict=True)
        ]
        listed = {"search", "actions", *(text for text, _, _ in steps)}
        commands = [c for c in host.commands if c.available and not listed & {c.id, c.title}]
        commands.sort(key=lambda c: _FIRST.index(c.menu) if c.menu in _FIRST else len(_FIRST))
        hits += (Hit("command", c.title, where=native_keys(c.keys) or c.menu, key=c.id) for c in commands)
        self._commands = searchable(hits)

    def _find(self) -> None:
        if self._early_query is None:
            return
        query, host = self.field.text(), self._host
        own = () if host.modes.hiding else Library(host.preferences, self._campaign.game.kind).own()
        # First, since Qt measures the old rows once more as it drops them.
        self.list.clear()
        found = () if query == self._early_query else self._search.find(self._campaign, own, query)
        self.hits = [*matching(query, self._commands), *found]
        self.list.addItems([words.shortened(f"{hit.title[:200]}, {hit.where}", 200) for hit in self.hits])
        self.list.setCurrentRow(0)
        keys = "↑ ↓ to choose, Enter to go, Esc to close"
        self._foot.setText(keys if self.hits else "Nothing holds all of those words.")

    def _warm(self) -> None:
        if next(self._warming, True) is None:
            return
        self._idle.stop()
        query, self._early_query = self._early_query, ""
        if query and query == self.field.text():
            chosen = self.list.currentRow()
            self._find()
            self.list.setCurrentRow(max(0, chosen))

    def _go(self) -> None:
        if not self.hits:
            return
        hit = self.hits[self.list.currentRow()]
        self.dismiss()
        self.field.draft.discard()
        if hit.place == "command" and hit.key in self._runs:
            self._runs[hit.key]()
        else:
            self._host.go_to(self._campaign, hit)


class _HitPainter(QStyledItemDelegate):
    def __init__(self, box: SearchBox) -> None:
        super().__init__(box)
        self._box = box

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, px(48 if self._box.hits[index.row()].text else 31))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, hit, box, query = (
            colours(),
            self._box.hits[index.row()],
            QRectF(option.rect),
            self._box.field.text(),
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            paint.draw_box(painter, box, px(6), c.hover, c.muted)
        line = QRectF(box.x() + px(10), box.y() + px(4), box.width() - px(20), px(23))
        paint.draw_text(painter, line, hit.where, c.muted, SMALL, align=paint.RIGHT)
        title = line.adjusted(0, 0, -paint.text_width(hit.where, SMALL) - px(12), 0)
        paint.draw_text(painter, title, excerpt(hit.title, query), c.text, BODY)
        paint.draw_text(painter, line.translated(0, px(19)), excerpt(hit.text, query), c.muted, SMALL)
        painter.restore()
