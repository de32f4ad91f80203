"""Where somebody appears, newest first. Each line leads there."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...rules.moves import Move
from ...views.appearances import appearances
from ...views.hit import Hit
from ...views.stage.prompt import ButtonSpec
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import button, clear, column, fixed_size, label, named, row, tooltip
from ..widgets.buttons import QuietButton
from ..widgets.theme import SMALL, colours, px

_AT_FIRST, _MORE = 6, 30


class Appearances(QWidget):
    def __init__(self, host: Host, who: str) -> None:
        super().__init__()
        self._host, self._who = host, who
        self._limit = _AT_FIRST
        self.hits: list[Hit] = []
        self._links: list[Move[Campaign] | None] = []
        self._lines = column(gap=0)
        self._nowhere = label("Nowhere yet. Write their name in any text.", "small", wrap=True)
        self._more = fixed_size(button("Show earlier", self._show_more, "quiet"))
        self.setLayout(column(label("APPEARS IN", "caption"), self._lines, self._nowhere, self._more, gap=4))

    def refresh(self) -> None:
        found = list(islice(appearances(self._host.campaign, self._who), self._limit + 1))
        hits, links = [hit for hit, _ in found[: self._limit]], [link for _, link in found[: self._limit]]
        if hits != self.hits or list(map(bool, links)) != list(map(bool, self._links)):
            clear(self._lines)
            for place, hit in enumerate(hits):
                line = _Appearance(clicked=partial(self._go, hit))
                line.show_spec(ButtonSpec(hit.title, effect=hit.where))
                line.setToolTip(tooltip(hit.title))
                line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                both = row(line, gap=0)
                if links[place]:
                    offer = fixed_size(button("Link", partial(self._link, place), "quiet"))
                    both.addWidget(named(offer, f"Link the name in: {hit.title}"))
                self._lines.addLayout(both)
        self.hits, self._links = hits, links
        self._nowhere.setVisible(not found)
        self._more.setVisible(len(found) > self._limit)

    def _link(self, place: int) -> None:
        if link := self._links[place]:
            self._host.live.play(link)

    def _show_more(self) -> None:
        self._limit += _MORE
        self.refresh()

    def _go(self, hit: Hit) -> None:
        self._host.go_to(self._host.campaign, hit)


class _Appearance(QuietButton):
    def sizeHint(self) -> QSize:
        return QSize(px(120), px(24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        box, indent = QRectF(self.rect()).adjusted(px(3), 0, -px(3), 0), px(74)
        where = QRectF(box.x(), box.y(), indent - px(4), box.height())
        paint.draw_text(painter, where, self.spec.effect, colours().muted, SMALL)
        paint.draw_text(painter, box.adjusted(indent, 0, 0, 0), self.spec.label, colours().text)
