"""What each Emotion would bring the Pro who is choosing an Approach."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from ...campaign.model.campaign import Campaign
from ...documents.marks import mark_path
from ...rules import words
from ...rules.breakdown import approaches
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.odds import Lineup, Outlook
from ...rules.breakdown.pros import DARKNESS
from ...rules.dice import MAX_DICE
from ...rules.moves import Decision
from ...rules.words import percent
from ...views.breakdown.odds import describe_outlook, risk_span, win_span
from ...views.pieces import Mark
from ..shell.game_parts import AsideWidget
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import ElidedLabel, button, column, label, row, tooltip
from ..widgets.theme import BODY, SMALL, colours, px
from .odds_darkness import USUAL_DICE, chooser, offer

_HEAD, _ROW, _TIGHT_ROW = 17, 30, 17
_RISKS = "Risks run from the kindest choices after the roll to the harshest, before any relief."


class EmotionOdds(AsideWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._pro = ""
        self._heading = ElidedLabel("", "caption")
        self.helped = chooser("The Pro helped, for the odds")
        self.darkness = USUAL_DICE
        self._against = label("", "small")
        self.fewer, self.more = (self._stepper(*step) for step in (("−", "fewer", -1), ("+", "more", 1)))
        self.rows = OddsRows()
        self.helped.activated.connect(self._count)
        top = row(self._heading, self.helped, None, self._against, self.fewer, self.more, gap=6)
        layout = column(top, self.rows, gap=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_decision(self, decision: Decision[Campaign]) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        conflict, self._pro = game.conflict_at(), decision.about
        helpable = approaches.helpable(game, self._pro) if decision.topic == "help" else ()
        helped = [pro for pro in helpable if pro in conflict.pros] or helpable
        offer(self.helped, {pro: f"Helping {game.name(pro)}" for pro in helped})
        self._heading.show_text(f"Odds for {game.name(self._pro)}")
        self._count()

    def _stepper(self, sign: str, word: str, by: int) -> QWidget:
        """Make a plus or minus button. A spin box would take the digits that answer the wizard."""

        def step() -> None:
            self.darkness += by
            self._count()

        made = button(sign, step)
        made.setAccessibleName(f"Try {word} Darkness dice")
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.setStyleSheet("padding: 1px 9px")
        return made

    def _count(self) -> None:
        campaign = self._host.campaign
        game, helps = campaign.game_as(BreakdownGame), self.helped.currentData()
        if not game.conflict:
            return
        # Darkness can stay out only where the Pros have somebody else to roll against.
        rivals = [a for a in game.conflict.approaches if not a.helps and a.pro != helps]
        fewest = 0 if any(game.pro(a.pro).pool(a.emotion).dice for a in rivals) else 1
        needed = DARKNESS in game.conflict.involved
        self.darkness = max(fewest, int(needed), min(MAX_DICE, self.darkness))
        against = f"rolls {words.dice(self.darkness)}" if self.darkness else "stays out"
        self._against.setText(f"if Darkness {against}")
        marks = {pool: self._host.live.views.mark(campaign, pool) for pool in game.pool_names()}
        self.rows.show_outlooks(Lineup.of(game, self.darkness).outlooks(self._pro, helps), marks)


class OddsRows(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self.outlooks: Sequence[Outlook] = ()
        self._marks: Mapping[str, Mark] = {}
        self.setAccessibleName("Odds for each Emotion")

    def show_outlooks(self, outlooks: Sequence[Outlook], marks: Mapping[str, Mark]) -> None:
        self.outlooks, self._marks = outlooks, marks
        self.setAccessibleDescription(words.sentences(*map(describe_outlook, outlooks), _RISKS))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(390), px(_HEAD + _TIGHT_ROW * len(self.outlooks)))

    def sizeHint(self) -> QSize:
        return QSize(px(560), px(_HEAD + _ROW * min(4, len(self.outlooks))))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            under = (
                outlook
                for place, outlook in enumerate(self.outlooks)
                if self._row(place).contains(event.pos())
            )
            QToolTip.showText(
                event.globalPos(), tooltip(words.sentences(*map(describe_outlook, under), _RISKS)), self
            )
            return True
        return super().event(event)

    def draw(self, painter: QPainter) -> None:
        c = colours()
        _, *heads = self._cells(QRectF(0, 0, self.width(), px(_HEAD)))
        for box, head in zip(heads, ("Win", "Tone", "Snap or Break", "Break"), strict=True):
            paint.draw_text(painter, box, head, c.muted, SMALL)
        foot = QRectF(0, self._row(len(self.outlooks)).top() + px(2), self.width(), px(_HEAD))
        if foot.bottom() <= self.height():
            paint.draw_text(painter, foot, _RISKS, c.muted, SMALL)
        for place, outlook in enumerate(self.outlooks):
            name, win, tones, snaps, breaks = self._cells(self._row(place))
            emotion = outlook.approach.emotion
            paint.draw_mark(painter, paint.square(0, name.center().y(), px(11)), self._marks[emotion])
            paint.draw_text(painter, name.adjusted(px(17), 0, -px(16), 0), emotion, c.text, BODY - 1, True)
            paint.draw_text(painter, name, str(outlook.dice), c.muted, SMALL, align=paint.RIGHT)
            paint.draw_text(painter, win, win_span(outlook.win), c.text, BODY, True)
            self._draw_tones(painter, tones, outlook)
            for box, risk, ink in (
                (snaps, outlook.snap_or_break, c.warning),
                (breaks, outlook.breaks, c.danger),
            ):
                text = risk_span(risk) if risk.harshest else "none"
                paint.draw_text(
                    painter, box, text, ink if risk.harshest else c.muted, BODY - 1, bool(risk.harshest)
                )

    def _row(self, place: int) -> QRectF:
        height = min(px(_ROW), (self.height() - px(_HEAD)) / max(1, len(self.outlooks)))
        return QRectF(0, px(_HEAD) + place * height, self.width(), height)

    def _cells(self, line: QRectF) -> list[QRectF]:
        def widest(texts: Sequence[str], size: int, bold: bool = True) -> int:
            return max((paint.text_width(text, size, bold) for text in texts), default=0)

        name = min(widest([outlook.approach.emotion for outlook in self.outlooks], BODY - 1), px(90)) + px(35)
        win = widest([win_span(outlook.win) for outlook in self.outlooks] + ["Win"], BODY)
        snaps = widest(["Snap or Break"], SMALL, False)
        breaks = widest([risk_span(outlook.breaks) for outlook in self.outlooks] + ["Break"], BODY - 1)
        gap, left, cells = px(10), 0.0, []
        for width in (name, win, max(0, line.width() - name - win - snaps - breaks - 4 * gap), snaps, breaks):
            cells.append(QRectF(left, line.y(), width, line.height()))
            left += width + gap
        return cells

    def _draw_tones(self, painter: QPainter, box: QRectF, outlook: Outlook) -> None:
        """Draw each Tone's share of the rolls, and then the ties, hatched."""
        c, height = colours(), min(px(20), box.height() - 2)
        part = QRectF(box.x(), box.center().y() - height / 2, 0, height)

        def advance(chance: Fraction) -> QRectF:
            part.setRect(part.right(), part.y(), box.width() * float(chance), height)
            return part.adjusted(0, 0, -min(2, part.width() / 2), 0)

        for chance in outlook.tones:
            mark, text, share = self._marks[chance.tone], percent(chance.alone), advance(chance.alone)
            paint.draw_box(painter, share, px(3), paint.hue(mark))
            width = px(12) + paint.text_width(text, SMALL - 1, True)
            worded = share.width() >= width + px(2)
            left = share.center().x() - (width if worded else px(9)) / 2
            if share.width() >= px(10):
                painter.fillPath(
                    mark_path(mark.shape, paint.square(left, share.center().y(), px(9))), QColor(c.ink)
                )
            if worded:
                paint.draw_text(
                    painter, QRectF(left + px(12), share.y(), width, height), text, c.ink, SMALL - 1, True
                )
        tied, amount = advance(outlook.tone_tied), percent(outlook.tone_tied)
        fitting = (
            t for t in (f"tied {amount}", "tied") if paint.text_width(t, SMALL - 1) + px(2) <= tied.width()
        )
        painter.fillRect(tied, QBrush(QColor(c.line), Qt.BrushStyle.BDiagPattern))
        if outlook.tone_tied:
            paint.draw_box(painter, tied, px(3), edge=c.faint)
        paint.draw_text(painter, tied, next(fitting, ""), c.text, SMALL - 1, align=paint.CENTRE)
