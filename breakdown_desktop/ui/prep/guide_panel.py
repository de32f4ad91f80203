"""Tonight, beside the table: the rest of the guide as a page to read, which is edited on request."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ...campaign.prep import guide_moves
from ...campaign.prep.next_session import prepare_next
from ...rules import words
from ...views.stage.prompt import ButtonSpec
from ..shell.host import Host
from ..shell.live_view import LiveView
from ..widgets.basics import ElidedLabel, button, column, fixed_size, frame, row
from ..widgets.buttons import QuietButton
from ..widgets.theme import look, px
from .parts import Choices, Rows, menu_button
from .reading_page import ReadingPage

if TYPE_CHECKING:
    from .guide_editor import GuideEditor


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
