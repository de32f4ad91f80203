"""The Prep view: the guides and the setting, room to write, and the characters beside it."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QListWidget, QSizePolicy, QTabWidget, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import SectionKind
from ...campaign.prep import guide_moves
from ...campaign.prep.guide_moves import next_to_play, next_to_prepare, prepare_next, prepare_session
from ...campaign.prep.leads import guide_to_come
from ...reference.texts import help_for
from ...rules.moves import bind
from ..shell.host import Host
from ..shell.lazy import LazyPanel
from ..shell.live import LiveView
from ..widgets.basics import ElidedLabel, button, column, container, frame, label, named, row
from ..widgets.theme import px
from .columns import JournalColumn
from .guide_editor import GuideEditor
from .offered_notes import LeadTaker, OfferedNotes
from .parts import Choices, Rows, more_button
from .scroll_page import ScrollPage

if TYPE_CHECKING:
    from .bring_page import BringPage

_ADVICE = "first_session"
SETTING = 0
"""Stands in the list of guides where a game session's number would."""


class PrepView(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self.setObjectName("prep")
        terms = host.campaign.game.terms
        self.chosen = guide_moves.guide_to_show(host.campaign)
        self._session = host.campaign.session.number
        self._titles: dict[int, str] = {}
        self._list = named(QListWidget(), f"{terms.guide} for each session, and the setting")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setSpacing(1)
        self._list.currentRowChanged.connect(self._row_chosen)
        self._next = button("Prepare the next session", self.prepare, "primary")
        self._ahead = button("Prepare ahead", self._prepare_another, "quiet")
        self._taker = LeadTaker(host, lambda: self.chosen, self._show_taken)
        self._heading = ElidedLabel(role="strong")
        self._more = more_button(f"More for this session’s {terms.guide}", self._choices)
        steady = self._more.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self._more.setSizePolicy(steady)
        self._privacy = label("Private", "small")
        self._editors: Rows[int, ScrollPage] = Rows(self._editor)
        self._beside = beside = QTabWidget()
        named(beside.tabBar(), "Beside the writing")
        for title, build in (
            ("Journal", partial(JournalColumn, host, self._taker)),
            (terms.characters.capitalize(), self._cast_column),
            ("People", host.people_panel),
        ):
            beside.addTab(LazyPanel(build, host.modes), title)
        # Until something has been played, the characters are all that there is to write from.
        beside.setCurrentIndex(0 if host.campaign.past or host.campaign.playing else 1)
        self._reference = LazyPanel(host.reference_panel, host.modes)
        beside.addTab(self._reference, "Rules")
        self._first_time = button("First time?", lambda: host.show_help(_ADVICE), "quiet")
        bring = button("Bring notes in…", self.bring_notes)
        head = row(self._heading, None, self._first_time, self._privacy, self._more)
        head.setContentsMargins(18, 4, 12, 4)
        self._sides = _Side(190, self._next, self._list, self._ahead, bring, margin=10), _Side(370, beside)
        layout = row(
            self._sides[0],
            frame("panel", column(head, frame("rule"), self._editors, gap=0)),
            self._sides[1],
            gap=6,
        )
        layout.setStretch(1, 1)
        self._writing = container(layout)
        self._pages = column(self._writing)
        self.setLayout(self._pages)
        self.setFocusProxy(self._list)

    @property
    def editor(self) -> ScrollPage:
        return self._editors.widgets[self.chosen]

    def choose(self, session: int) -> None:
        if self._writing.isHidden():
            self._bringing.hide()
            self._writing.show()
            self.setFocusProxy(self._list)
        self.chosen = session
        self.refresh_if_shown()

    def bring_notes(self, paths: Sequence[Path] = (), pasted: QMimeData | None = None) -> None:
        self._writing.hide()
        self._bringing.show()
        self.setFocusProxy(self._bringing)
        self._bringing.begin(guide_to_come(self._host.campaign, self.chosen), paths, pasted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What is pasted outside any field is notes to bring in."""
        if event.matches(QKeySequence.StandardKey.Paste) and (pasted := QApplication.clipboard().mimeData()):
            files = [Path(url.toLocalFile()) for url in pasted.urls() if url.isLocalFile()]
            self.bring_notes(files, None if files else pasted)
        else:
            event.ignore()

    def reveal(self, session: int, section_id: str, item: int | None) -> None:
        self.choose(session)
        if self.isVisible() and isinstance(editor := self.editor, GuideEditor):
            editor.reveal(section_id, item)

    def show_reference(self) -> QWidget:
        self._beside.setCurrentWidget(self._reference)
        return self._reference.content

    def turn_to_next(self) -> None:
        """Between game sessions, go to the coming one's guide, so nobody writes in the last by mistake."""
        campaign = self._host.campaign
        if campaign.past and not campaign.playing and self.isVisible() and not self._host.live.table.locked:
            self.prepare()

    def prepare(self) -> None:
        """Begin the guide of the next game session to be played, or go on writing it."""
        # Chosen first, so that the guide in view is not redrawn only to be replaced.
        self.chosen = number = next_to_play(self._host.campaign)
        if self._host.campaign.guide(number) or not self._host.live.play(bind(prepare_session, number)):
            self.refresh_if_shown()
        if self.isVisible() and self.chosen == number and isinstance(editor := self.editor, GuideEditor):
            editor.go_on_writing()

    def refresh(self) -> None:
        campaign = self._host.campaign
        titles = _titles(campaign)
        if self.chosen not in titles or self._session != campaign.session.number:
            self.chosen, self._session = guide_moves.guide_to_show(campaign), campaign.session.number
        with QSignalBlocker(self._list):
            if titles != self._titles:
                self._titles = titles
                self._list.clear()
                self._list.addItems(list(titles.values()))
            self._list.setCurrentRow(list(titles).index(self.chosen))
        guide = f"{campaign.game.terms.guide} for session {self.chosen}"
        self._heading.show_text(guide if self.chosen else "Setting")
        self._privacy.setVisible(self.chosen != SETTING)
        self._first_time.setVisible(
            self.chosen == 1 and not campaign.past and bool(help_for(campaign.game.kind, _ADVICE))
        )
        self._more.setVisible(campaign.guide(self.chosen) is not None)
        self._next.setText(f"Prepare session {next_to_play(campaign)}")
        self._next.setAccessibleName(self._next.text())
        self._next.setVisible(campaign.guide(next_to_play(campaign)) is None)
        self._ahead.setText(f"+ Session {next_to_prepare(campaign)}")
        self._ahead.setAccessibleName(f"Prepare session {next_to_prepare(campaign)} ahead")
        self._ahead.setVisible(next_to_prepare(campaign) > next_to_play(campaign))
        self._editors.arrange([self.chosen])[0].refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep about half of the room for the writing, even with large text on a small screen."""
        sessions, beside = self._sides
        sessions.setMaximumWidth(max(round(self.width() * 0.18), px(190)))
        beside.setMaximumWidth(round(self.width() * 0.35))

    @cached_property
    def _bringing(self) -> "BringPage":
        from .bring_page import BringPage

        page = BringPage(self._host)
        page.closed.connect(self._stop_bringing)
        self._pages.addWidget(page)
        return page

    def _stop_bringing(self, section_id: str) -> None:
        self.reveal(self._bringing.session, section_id, None)
        self._list.setFocus()

    def _editor(self, session: int) -> ScrollPage:
        if session == SETTING:
            from .setting_editor import SettingEditor

            return SettingEditor(self._host)
        return GuideEditor(self._host, session, True, OfferedNotes(self._taker, session))

    def _cast_column(self) -> QWidget:
        from .columns import CastColumn

        return CastColumn(self._host)

    def _prepare_another(self) -> None:
        number = next_to_prepare(self._host.campaign)
        if self._host.live.play(prepare_next):
            self.choose(number)

    def _show_taken(self, session: int, kind: SectionKind, item_id: str) -> None:
        self.choose(session)
        if isinstance(editor := self.editor, GuideEditor):
            editor.show_item(next(s.id for s in editor.context.guide.sections if s.kind == kind), item_id)

    def _row_chosen(self, place: int) -> None:
        if place >= 0:
            self.choose(list(self._titles)[place])

    def _choices(self) -> Choices:
        yield "Delete", lambda: self._host.live.play(bind(guide_moves.delete_guide, self.chosen))


class _Side(QFrame):
    """A panel that keeps its width while there is room, and follows the text size."""

    def __init__(self, width: int, *widgets: QWidget, margin: int = 0) -> None:
        super().__init__()
        self._width = width
        self.setProperty("role", "panel")
        self.setLayout(column(*widgets, margin=margin))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(px(self._width), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width * 2 // 3, 0)


def _titles(campaign: Campaign) -> dict[int, str]:
    numbers = {guide.session for guide in campaign.guides} | {guide_moves.guide_to_show(campaign)}
    now = {campaign.session.number: " · in play" if campaign.playing else " · next"}
    return {SETTING: "Setting"} | {n: f"Session {n}{now.get(n, '')}" for n in sorted(numbers, reverse=True)}
