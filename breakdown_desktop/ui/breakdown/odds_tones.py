"""The chance of each Tone at each number of Darkness dice, for a Conflict that a Seize has already won."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ...rules import words
from ...rules.breakdown.forecast import Outlook
from ...views.breakdown.odds import describe_tones
from ...views.marks import Mark
from ..widgets import paint
from ..widgets.theme import SMALL, colours, px

_ROW = 17


class ToneTable(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self.outlooks: Mapping[int, Outlook] = {}
        self._marks: Mapping[str, Mark] = {}
        self.setAccessibleName("Chance of each Tone at each number of Darkness dice")

    def show_outlooks(self, outlooks: Mapping[int, Outlook], marks: Mapping[str, Mark]) -> None:
        self.outlooks, self._marks = outlooks, marks
        lines = (f"{words.dice(dice)}: {describe_tones(outlook)}" for dice, outlook in outlooks.items())
        self.setAccessibleDescription(words.sentences(*lines))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(180), px(_ROW) * (len(self._tones()) + 2))

    def draw(self, painter: QPainter) -> None:
        c, tones, lead = colours(), self._tones(), px(104)
        height = min(px(26), self.height() / (len(tones) + 2))
        for place, tone in enumerate((*tones, ""), start=1):
            name = QRectF(px(17), place * height, lead - px(19), height)
            paint.draw_text(painter, name, tone or "Tied", c.text if tone else c.muted, SMALL, bool(tone))
            if tone:
                paint.draw_mark(painter, paint.square(0, name.center().y(), px(11)), self._marks[tone])
        shown = list(self.outlooks.items())[: max(1, (self.width() - lead) // px(40))]
        width = (self.width() - lead) / len(shown)
        for place, (dice, outlook) in enumerate(shown):
            cell = QRectF(lead + place * width, 0, width, height)
            paint.draw_text(painter, cell, str(dice), c.accent, SMALL, True, paint.CENTRE)
            alone = {chance.tone: chance.alone for chance in outlook.tones}
            for row, chance in enumerate((*(alone.get(tone) for tone in tones), outlook.tone_tied), start=1):
                text = words.percent(chance) if chance else "–"
                paint.draw_text(
                    painter, cell.translated(0, row * height), text, c.text, SMALL, align=paint.CENTRE
                )

    def _tones(self) -> list[str]:
        rolled = {chance.tone for outlook in self.outlooks.values() for chance in outlook.tones}
        return [tone for tone in self._marks if tone in rolled]
