"""What stands beside the stress chart: who holds which tokens, and who has had the spotlight."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ...campaign.history.stress import Spotlight
from ...rules import words
from ...rules.cast import Member, Terms
from ...views.pieces import Well
from ..widgets import paint
from ..widgets.basics import tooltip
from ..widgets.theme import SMALL, character_colour, colours, px

_ROW = 26
_NAME = 13


class _Rows(paint.Painted):
    """A caption, then a named row for each party."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = 0

    def minimumSizeHint(self) -> QSize:
        return QSize(px(180), px(_ROW) * (self._rows + 1))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _tell(self, name: str, lines: Sequence[str]) -> None:
        self._rows = len(lines)
        self.setHidden(not lines)
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self.updateGeometry()
        self.update()

    def _row(self, painter: QPainter, place: int, name: str, caption: bool = False) -> QRectF:
        """Draw the name, and return the room that is left."""
        lead, c = min(px(96), self.width() * 0.3), colours()
        box = QRectF(0, place * px(_ROW), self.width() if caption else lead - px(6), px(_ROW))
        paint.draw_text(painter, box, name, c.muted if caption else c.text, SMALL if caption else _NAME, True)
        return QRectF(lead, box.y(), self.width() - lead, box.height())


class Holdings(_Rows):
    def __init__(self) -> None:
        super().__init__()
        self.wells: Sequence[Well] = ()
        self._names: Mapping[str, str] = {}

    def show_wells(self, title: str, wells: Sequence[Well], cast: Sequence[Member]) -> None:
        self.wells, self._names = wells, {member.id: member.short for member in cast}
        self._tell(title, [f"{well.name}: {_held(well, self._names)}" for well in wells])

    def draw(self, painter: QPainter) -> None:
        self._row(painter, 0, self.accessibleName(), caption=True)
        side = px(20)
        for place, well in enumerate(self.wells, start=1):
            box = self._row(painter, place, well.name)
            pitch = min(side + px(3), box.width() * 0.5 / max(1, len(well.tokens)))
            for index, token in enumerate(well.tokens):
                paint.draw_token(
                    painter, paint.square(box.x() + index * pitch, box.center().y(), side), token
                )
            used = pitch * (len(well.tokens) - 1) + side + px(8) if well.tokens else 0
            paint.draw_text(
                painter, box.adjusted(used, 0, 0, 0), _held(well, self._names), colours().muted, SMALL
            )


def _held(well: Well, names: Mapping[str, str]) -> str:
    """Say whose the tokens are, or how many there are if they are nobody's."""
    owners = Counter(names[token.id] for token in well.tokens if token.id in names)
    if not owners:
        return str(well.total or "none")
    return "from " + words.listed(
        name if held == 1 else f"{name} (× {held})" for name, held in owners.items()
    )


class Shares(_Rows):
    spotlight = Spotlight(0, 0, ())
    _headings = ("", "")

    def show_spotlight(self, spotlight: Spotlight, terms: Terms) -> None:
        self.spotlight = spotlight
        scenes = words.count(spotlight.scenes, terms.scene)
        conflicts = words.count(spotlight.conflicts, terms.conflict)
        self._headings = scenes, conflicts
        lines = [
            f"{s.member.short}: {s.scenes} of {scenes}, {s.conflicts} of {conflicts}"
            for s in spotlight.shares
        ]
        self._tell("Spotlight", lines)

    def draw(self, painter: QPainter) -> None:
        c, spotlight = colours(), self.spotlight
        halves = _halves(self._row(painter, 0, self.accessibleName(), caption=True))
        for box, heading in zip(halves, self._headings, strict=True):
            paint.draw_text(painter, box, heading, c.muted, SMALL)
        for place, share in enumerate(spotlight.shares, start=1):
            counts = (share.scenes, spotlight.scenes), (share.conflicts, spotlight.conflicts)
            halves = _halves(self._row(painter, place, share.member.short))
            for box, (count, total) in zip(halves, counts, strict=True):
                room = box.width() - paint.text_width(str(total), SMALL) - px(8)
                bar = QRectF(box.x(), box.center().y() - px(4), room, px(8))
                paint.draw_box(painter, bar, px(4), c.hover)
                bar.setWidth(room * count / max(1, total))
                paint.draw_box(painter, bar, px(4), character_colour(share.member.colour))
                paint.draw_text(painter, box, str(count), c.text, SMALL, align=paint.RIGHT)


def _halves(box: QRectF) -> tuple[QRectF, QRectF]:
    inset = box.width() / 2 + px(8)
    return box.adjusted(0, 0, -inset, 0), box.adjusted(inset, 0, 0, 0)
