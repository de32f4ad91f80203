"""Tonight, beside the table: the rest of the guide as a page to read, which is edited on request."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from ...campaign.model.prep import SectionKind
from ...campaign.prep import guide_moves
from ...campaign.prep.guide_moves import prepare_next
from ...rules import words
from ...rules.moves import bind
from ...views.guide_page import GuideItem, GuideSection, guide_page
from ...views.markdown import to_html
from ...views.stage.prompt import ButtonSpec
from ..shell.host import Host
from ..shell.live import LiveView
from ..shell.prepared_scenes import frame_prepared
from ..widgets.basics import ElidedLabel, button, column, fixed_size, frame, row
from ..widgets.buttons import QuietButton
from ..widgets.keys import key_name
from ..widgets.theme import SMALL, character_colour, colours, look, px
from .parts import Choices, Rows, menu_button

Edit = Callable[[str, str], None]
"""Takes the id of a section, and of one of its items or ""."""
if TYPE_CHECKING:
    from .guide_editor import GuideEditor


class ReadingPage(QTextBrowser):
    """One document. Each section and item has an anchor, named by its place in `_parts`."""

    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__()
        self._host, self._edit = host, edit
        self.shown: list[GuideSection] = []
        self._parts: list[tuple[GuideSection, GuideItem | None]] = []
        self._session = 0
        self._drawn: object = None
        self.setAccessibleName("Tonight")
        self.setProperty("role", "bare")
        self.setOpenLinks(False)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        # A click leaves the keyboard on the stage.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.anchorClicked.connect(self._follow_link)

    def show_guide(self, session: int) -> None:
        campaign, self._session = self._host.campaign, session
        self.shown = guide_page(campaign, guide_moves.guide_for(campaign, session))
        # With no Scene under way, the stage has the buttons for them.
        may_frame = campaign.in_free_play and campaign.session.scene is not None
        drawn = self.shown, may_frame, look.name, look.scale
        if drawn == self._drawn:
            return
        self._drawn = drawn
        self._parts = [(section, item) for section in self.shown for item in (None, *section.items)]
        html = "".join(
            _item(place, section.kind, item, may_frame) if item else _heading(place, section)
            for place, (section, item) in enumerate(self._parts)
        )
        bar, policy = self.verticalScrollBar(), Qt.ScrollBarPolicy
        scrolled = bar.value()
        # The page is empty for a moment, and would be laid out twice if the bar went with it.
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if bar.maximum() else policy.ScrollBarAsNeeded
        )
        self.document().setDocumentMargin(px(9))
        self.document().setIndentWidth(px(16))
        self.setHtml(
            html or _tinted("Nothing more is prepared for tonight. Click Edit to add to it.", colours().muted)
        )
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded)
        bar.setValue(scrolled)

    def reveal(self, section_id: str) -> None:
        self.scrollToAnchor(str([section.id for section, _ in self._parts].index(section_id)))

    def part_at(self, at: QPoint) -> tuple[str, str]:
        """Return the ids of the section and the item at a point of the viewport."""
        position = self.cursorForPosition(at).position()
        place = max((place for start, place in self._anchors() if start <= position), default=0)
        if not self._parts:
            return "", ""
        section, item = self._parts[place]
        return section.id, item.id if item else ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.anchorAt(event.position().toPoint()):
            self._edit(*self.part_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the keys that scroll or follow a link, and leave the rest to the table."""
        if key_name(event) in ("Enter", "Up", "Down") or not (key_name(event) or event.text()):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _anchors(self) -> Iterator[tuple[int, int]]:
        block = self.document().begin()
        while block.isValid():
            for run in block.textFormats():
                for name in run.format.anchorNames():
                    yield block.position() + run.start, int(name)
            block = block.next()

    def _follow_link(self, link: QUrl) -> None:
        section, item = self._parts[int(link.path())]
        assert item
        if section.kind == "scenes":
            frame_prepared(self._host, self._session, item.id)
        else:
            self._host.live.play(bind(guide_moves.close_thread, self._session, item.id, not item.done))


def _heading(place: int, section: GuideSection) -> str:
    title = _tinted(section.title.upper(), colours().muted, f"font-size: {px(11)}px; font-weight: 600")
    return _line(f'<a name="{place}">{title}</a>', 18 if place else 0) + _prose(section.text)


def _thread(place: int, item: GuideItem) -> str:
    c = colours()
    box = _tinted("☑" if item.done else "☐", c.muted)
    link = f'<a name="{place}" href="{place}" style="text-decoration: none">{box}</a>'
    cells = f'<td width="{px(20)}">{link}</td><td>{_prose(item.text, c.muted if item.done else c.text)}</td>'
    return f'<table style="margin-top: {px(5)}px"><tr>{cells}</tr></table>'


def _item(place: int, kind: SectionKind, item: GuideItem, may_frame: bool) -> str:
    if kind == "threads":
        return _thread(place, item)
    c, small = colours(), f"font-size: {px(SMALL)}px"
    ink = c.muted if item.done else c.text if item.colour is None else character_colour(item.colour)
    title = _tinted(f"✓ {item.title} · played" if item.done else item.title, ink, "font-weight: 600")
    who, aside = (text and _tinted(text, c.muted, small) for text in (item.who, item.aside))
    if kind != "scenes":
        beside, who = who, ""
    else:
        beside = f'<a href="{place}" style="color: {c.text}; {small}">Play</a>' * (
            may_frame and not item.done
        )
    head = _line(f'<a name="{place}">{title}</a> &nbsp;{beside}', 10)
    return head + _line(who) + _prose(item.text) + _prose(item.notes, c.accent) + _line(aside)


def _line(html: str, above: int = 0) -> str:
    return html and f'<p style="margin: {px(above)}px 0 0">{html}</p>'


def _prose(markdown: str, ink: str = "") -> str:
    return (
        f'<div style="color: {ink or colours().text}">{to_html(markdown)}</div>' if markdown.strip() else ""
    )


def _tinted(text: str, ink: str, style: str = "") -> str:
    return f'<span style="color: {ink}; {style}">{escape(text)}</span>'


class GuidePanel(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._editing = False
        self._session = guide_moves.guide_to_show(host.campaign)
        self.page = ReadingPage(host, self._edit)
        self._editors: Rows[int, GuideEditor] = Rows(self._editor)
        self._heading = ElidedLabel(role="private_caption")
        self._next = fixed_size(button("Prepare this session", lambda: host.live.play(prepare_next), "quiet"))
        self._jump = menu_button("Go to ▾", "Go to a section", self._sections)
        self._jump.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._jump.setMinimumWidth(1)
        self._switch = QuietButton(clicked=self.switch)
        foot = row(self._heading, None, self._jump, self._switch, gap=0)
        foot.setContentsMargins(12, 2, 6, 2)
        self.setLayout(column(self._next, self.page, self._editors, frame("rule"), foot, gap=0))
        look.changed.connect(self.refresh_if_shown)

    def switch(self) -> None:
        """Go from reading to editing, or back."""
        self._read() if self._editing else self._edit("", "")

    def refresh(self) -> None:
        campaign = self._host.campaign
        self._session = session = guide_moves.guide_to_show(campaign)
        self._heading.show_text(f"PRIVATE · SESSION {session}")
        self._next.setVisible(
            0 < max((g.session for g in campaign.guides), default=0) < campaign.session.number
        )
        self._switch.show_spec(ButtonSpec("Done" if self._editing else "Edit"))
        self.page.setVisible(not self._editing)
        editors = self._editors.arrange([session] if self._editing else [])
        editors[0].refresh() if editors else self.page.show_guide(session)
        self.setFocusProxy(self._switch if editors else self.page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._jump.setVisible(self.width() >= px(230))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._editing and event.key() == Qt.Key.Key_Escape:
            self._read()
        else:
            event.ignore()

    def _editor(self, session: int) -> "GuideEditor":
        from .guide_editor import GuideEditor

        return GuideEditor(self._host, session, False)

    def _edit(self, section_id: str, item_id: str) -> None:
        """Write in this part of the guide, or else in the section at the top of the page."""
        section_id = section_id or self.page.part_at(QPoint())[0]
        self._editing = True
        self.refresh()
        self._editors.widgets[self._session].write_in(section_id, item_id)

    def _read(self) -> None:
        self._host.show_table()
        self._editing = False
        self.refresh()

    def _sections(self) -> Choices:
        page, editor = self.page, self._editors.widgets.get(self._session)
        for section in editor.context.guide.sections if editor else page.shown:
            yield (
                words.shortened(section.title, 50) or "Untitled",
                partial((editor or page).reveal, section.id),
            )
