"""The guide for this game session, beside the table."""

from functools import partial

from ...rules import guide_moves, words
from ...rules.next_session import prepare_next
from ..shell.live_view import LiveView
from ..shell.prepared_scenes import framings
from ..widgets.basics import ElidedLabel, button, column, fixed_size, frame, row
from .guide_editor import GuideEditor
from .host import PrepHost
from .parts import Choices, Rows, menu_button


class GuidePanel(LiveView):
    def __init__(self, host: PrepHost) -> None:
        super().__init__(host.live)
        self._host = host
        scene = host.campaign.game.terms.scene
        self._editors: Rows[int, GuideEditor] = Rows(lambda session: GuideEditor(host, session, False))
        self._heading = ElidedLabel(role="caption")
        self._next = fixed_size(button("Prepare this session", lambda: host.live.play(prepare_next), "quiet"))
        self._frame = menu_button("Frame ▾", f"Frame a prepared {scene}", partial(framings, host))
        jump = menu_button("Go to ▾", "Go to a section", self._sections)
        self.setFocusProxy(jump)
        head = row(self._heading, None, self._next, self._frame, jump, gap=0)
        head.setContentsMargins(10, 2, 4, 2)
        self.setLayout(column(head, frame("rule"), self._editors, gap=0))

    @property
    def editor(self) -> GuideEditor:
        return next(iter(self._editors.widgets.values()))

    def refresh(self) -> None:
        campaign = self._host.campaign
        session = guide_moves.guide_to_show(campaign)
        self._heading.show_text(f"Session {session}")
        self._next.setVisible(
            0 < max((g.session for g in campaign.guides), default=0) < campaign.session.number
        )
        self._frame.setVisible(bool(framings(self._host)))
        self._editors.arrange([session])[0].refresh()

    def _sections(self) -> Choices:
        for section in guide_moves.guide_for(self._host.campaign, self.editor.context.session).sections:
            yield words.shortened(section.title, 50) or "Untitled", partial(self.editor.reveal, section.id)
