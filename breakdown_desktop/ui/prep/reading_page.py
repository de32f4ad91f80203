"""A guide as a page to read in play. Its Scenes can be framed, and its threads ticked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from ...campaign.model.prep import SectionKind
from ...campaign.prep import guide_moves
from ...rules import words
from ...rules.moves import bind
from ...views.guide_page import GuideItem, GuideSection, guide_page
from ..shell.prepared_scenes import frame_prepared
from ..widgets.basics import column, label, named, row, set_role
from ..widgets.buttons import Badge, KeyButton
from .host import PrepHost
from .scroll_page import LazyRows, ScrollPage

Edit = Callable[[str, str], None]
"""Takes the id of a section, and of one of its items or ""."""
_TOP = Qt.AlignmentFlag.AlignTop


class ReadingPage(ScrollPage):
    def __init__(self, host: PrepHost, session: int, edit: Edit) -> None:
        self.host, self.session, self.edit = host, session, edit
        self._sections: LazyRows[tuple[str, SectionKind], _Section, GuideSection] = LazyRows(
            lambda key: _Section(self, *key), _Section.show_section, height=120, gap=14
        )
        self._nothing = label("Nothing is written for this session yet. Edit starts it.", "muted", wrap=True)
        super().__init__(column(self._sections, self._nothing, None, margin=12))
        self.shown: list[GuideSection] = []
        self.area.setAccessibleName(host.campaign.game.terms.guide)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.area)

    def refresh(self) -> None:
        campaign = self.host.campaign
        self.shown = guide_page(campaign, guide_moves.guide_for(campaign, self.session))
        self._sections.show_items({(section.id, section.kind): section for section in self.shown})
        self._nothing.setVisible(not self.shown)

    def reveal(self, section_id: str) -> None:
        for key in self._sections.widgets:
            if key[0] == section_id:
                self.scroll_to(self._sections.row(key))

    def section_in_view(self) -> str:
        """Return the id of the first section that can be seen, or ""."""
        slots = self._sections.widgets.items()
        return next((key[0] for key, slot in slots if not slot.visibleRegion().isEmpty()), "")


class _Section(QWidget):
    def __init__(self, page: ReadingPage, section_id: str, kind: SectionKind) -> None:
        super().__init__()
        self._page, self._id, self._kind = page, section_id, kind
        self._title, self._text = label(role="caption", wrap=True), label(wrap=True)
        self._items: LazyRows[str, _Item, GuideItem] = LazyRows(
            lambda item_id: _Item(page, section_id, kind, item_id), _Item.show_item, height=56
        )
        self.setLayout(column(self._title, self._text, self._items, gap=4))

    def show_section(self, section: GuideSection) -> None:
        self._title.setText(section.title.upper())
        _show_text(self._text, section.text)
        framing = self._kind == "scenes" and self._page.host.campaign.in_free_play
        self._items.show_items(
            {item.id: item for item in section.items},
            lambda item: self._kind == "threads" or (framing and not item.done),
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._page.edit(self._id, "")


class _Item(QWidget):
    def __init__(self, page: ReadingPage, section_id: str, kind: SectionKind, item_id: str) -> None:
        super().__init__()
        self._page, self._section, self._id = page, section_id, item_id
        self._title, self._text = label(role="strong", wrap=True), label(wrap=True)
        self._who, self._aside = label(role="small", wrap=True), label(role="muted", wrap=True)
        self._line = row()
        head = row()
        head.addLayout(column(self._title, self._who, gap=1), 1)
        self._line.addLayout(column(head, self._text, self._aside, gap=1), 1)
        self.setLayout(self._line)
        self._badge: Badge | None = None
        self._closed = QCheckBox() if kind == "threads" else None
        self._frame = KeyButton("Frame") if kind == "scenes" else None
        if self._closed:
            # A click leaves the keyboard on the stage.
            self._closed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._closed.clicked.connect(self._close)
            self._line.insertWidget(0, self._closed, 0, _TOP)
        if self._frame:
            self._frame.action = partial(frame_prepared, page.host, page.session, item_id)
            head.addWidget(self._frame, 0, _TOP)

    def show_item(self, item: GuideItem) -> None:
        _show_text(self._title, f"✓ {item.title} · played" if self._frame and item.done else item.title)
        for shown, text in ((self._who, item.who), (self._text, item.text), (self._aside, item.aside)):
            _show_text(shown, text)
        if item.token and not self._badge:
            self._badge = Badge(item.token, 22)
            self._line.insertWidget(0, self._badge, 0, _TOP)
        if self._closed:
            named(self._closed, f"Closed: {words.shortened(item.text, 80)}").setChecked(item.done)
            set_role(self._text, "muted" if item.done else "")
        if self._frame:
            named(self._frame, f"Frame {words.shortened(item.title, 80)}")
            self._frame.setVisible(self._page.host.campaign.in_free_play and not item.done)
            set_role(self._title, "muted" if item.done else "strong")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._page.edit(self._section, self._id)

    def _close(self, closed: bool) -> None:
        if not self._page.host.live.play(
            bind(guide_moves.close_thread, self._page.session, self._id, closed)
        ):
            self._page.refresh()


def _show_text(shown: QLabel, text: str) -> None:
    shown.setText(text)
    shown.setVisible(bool(text))
