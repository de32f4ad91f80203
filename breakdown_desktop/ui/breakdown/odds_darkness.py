"""How many dice for Darkness? Trying a number, in the wizard or Prep, changes nothing in the campaign."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QCheckBox, QComboBox

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.breakdown import approaches
from ...rules.breakdown.conflict import Approach
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.odds import Lineup, Outlook, Win
from ...rules.breakdown.pros import DARKNESS
from ...rules.dice import MAX_DICE
from ...rules.moves import Decision
from ...rules.words import percent
from ...views.breakdown.odds import describe_risk, describe_tones, win_span
from ...views.pieces import Mark
from ..shell.game_parts import AsideWidget, DiceChart
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import ElidedLabel, column, label, named, row
from ..widgets.theme import SMALL, character_colour, colours, px

_MIN_BARS = 12
_NARROWEST = 29
_HOPELESS = 0.05
_MOVES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -99, Qt.Key.Key_End: 99}
_ROW = 17
USUAL_DICE = 4
"""Only where trying starts: our figure, not the book's."""


class Bars(paint.Painted):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.wins: Mapping[int, Win] = {}
        self.dice: int | None = None
        self._colour = 0
        self._sure: dict[int, float] = {}
        """Near enough to draw, and far quicker than fractions."""
        self.setAccessibleName("Chance to win at each number of Darkness dice")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_wins(self, wins: Mapping[int, Win], colour: int) -> None:
        self.wins, self._colour = wins, colour
        self._sure = {dice: win.sure.numerator / win.sure.denominator for dice, win in wins.items()}
        self._describe()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._describe()
        super().focusInEvent(event)

    def _describe(self) -> None:
        """Word the chances only while the keyboard is here, as thirty of them would slow every Conflict."""
        lines = (
            f"{words.dice(dice)}: {win_span(win)}." for dice, win in self.wins.items() if self.hasFocus()
        )
        self.setAccessibleDescription(words.sentences(*lines))

    def mark(self, dice: int | None) -> None:
        self.dice = dice
        self.update()

    def column(self, dice: int, shown: range | None = None) -> QRectF:
        shown = shown or self._shown()
        width = self.width() / len(shown)
        return QRectF((dice - shown.start) * width, 0, width, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(180), px(62))

    def sizeHint(self) -> QSize:
        return QSize(px(480), px(110))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for dice in self._shown() if self.wins else ():
            if self.column(dice).contains(event.position()):
                self._pick(dice)
                break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (by := _MOVES.get(Qt.Key(event.key()))) and self.wins:
            wanted = min(self.wins) if self.dice is None else self.dice + by
            self._pick(max(min(self.wins), min(max(self.wins), wanted)))
        else:
            event.ignore()

    def draw(self, painter: QPainter) -> None:
        if not self.wins:
            return
        c, line = colours(), px(17)
        if self.hasFocus() and self.dice is None:
            paint.draw_box(painter, QRectF(self.rect()), px(5), edge=c.accent)
        floor, room = self.height() - line - 1, self.height() - 2 * line - 2
        painter.setPen(QPen(QColor(c.line), 1))
        painter.drawLine(QPointF(0, floor), QPointF(self.width(), floor))
        shown = self._shown()
        for dice in shown:
            box, win, marked = self.column(dice, shown), self.wins[dice], dice == self.dice
            if marked:
                paint.draw_box(painter, box, px(5), c.raised, c.accent if self.hasFocus() else c.faint)
            fill, inset = character_colour(self._colour), box.width() * 0.2
            sure, most = room * self._sure[dice], room * (self._sure[dice] + float(win.picked))
            bar = QRectF(box.x() + inset, floor - most, box.width() - 2 * inset, most)
            if win.picked:
                paint.draw_box(painter, bar, px(2), edge=fill)
            painter.fillRect(bar.adjusted(0, most - sure, 0, 0).toRect(), QColor(fill))
            above = QRectF(box.x() - px(6), bar.top() - line, box.width() + px(12), line)
            ink = c.text if marked else c.muted
            paint.draw_text(painter, above, percent(win.sure), ink, SMALL - 1, marked, paint.CENTRE)
            below = QRectF(box.x(), floor, box.width(), line)
            paint.draw_text(painter, below, str(dice), c.accent, SMALL, True, paint.CENTRE)

    def _shown(self) -> range:
        """Return the bars that fit, around the marked one or else around even odds."""
        first, last = min(self.wins), max(self.wins)
        hopeless = next((dice for dice, sure in self._sure.items() if sure < _HOPELESS), last)
        last = min(last, max(hopeless, _MIN_BARS, self.dice or 0))
        fitting = max(4, self.width() // px(_NARROWEST))
        even = next((dice for dice, sure in self._sure.items() if sure < 0.5), first)
        start = max(first, min(even - fitting // 2, last - fitting + 1))
        if self.dice is not None and self.dice in self.wins:
            start = min(self.dice, max(start, self.dice - fitting + 1))
        return range(start, min(last + 1, start + fitting))

    def _pick(self, dice: int) -> None:
        self.mark(dice)
        self.picked.emit(dice)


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
            for band, chance in enumerate((*(alone.get(tone) for tone in tones), outlook.tone_tied), start=1):
                text = words.percent(chance) if chance else "–"
                paint.draw_text(
                    painter, cell.translated(0, band * height), text, c.text, SMALL, align=paint.CENTRE
                )

    def _tones(self) -> list[str]:
        rolled = {chance.tone for outlook in self.outlooks.values() for chance in outlook.tones}
        return [tone for tone in self._marks if tone in rolled]


def chooser(name: str) -> QComboBox:
    """Make a drop-down that leaves the keyboard with the wizard when it is clicked."""
    box = named(QComboBox(), name)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMinimumWidth(1)
    return box


def offer(box: QComboBox, choices: Mapping[str, str]) -> None:
    """Keep what was chosen if it is still on offer. With one choice there is nothing to show."""
    if [(box.itemData(i), box.itemText(i)) for i in range(box.count())] != list(choices.items()):
        chosen = box.currentData()
        box.clear()
        for key, text in choices.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
    box.setHidden(len(choices) < 2)


class ConflictChart(AsideWidget):
    """For the Conflict as it stands, with its Helpers, its rivals and any Seize."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.heading = ElidedLabel("", "caption")
        self.pro = chooser("Whose chance to show")
        self.bars, self.tones = Bars(), ToneTable()
        self.outlook = ElidedLabel("", "small")
        self.pro.activated.connect(self._count)
        self.bars.picked.connect(self._count)
        layout = column(row(self.heading, None, self.pro), self.bars, self.tones, self.outlook, gap=2)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_decision(self, decision: Decision[Campaign]) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        conflict = game.conflict_at()
        offer(self.pro, {pro: game.name(pro) for pro in conflict.pros})
        suggested = decision.preselected.number if decision.preselected else None
        self.bars.mark(USUAL_DICE if suggested is None else suggested)
        self._count()

    def _count(self) -> None:
        game, pro = self._host.campaign.game_as(BreakdownGame), self.pro.currentData()
        lineup = Lineup.of(game, USUAL_DICE)
        counts = range(1 if approaches.why_darkness_is_needed(game) else 0, MAX_DICE + 1)
        wins = lineup.wins_against(pro, counts)
        self.bars.show_wins(wins, game.pro(pro).colour)
        self.bars.setHidden(bool(lineup.seizer))
        self.tones.setVisible(bool(lineup.seizer))
        if lineup.seizer:
            marks = {
                pool: self._host.live.views.mark(self._host.campaign, pool) for pool in game.pool_names()
            }
            self.tones.show_outlooks(
                {n: replace(lineup, darkness=n).outlook(pro) for n in counts[:10]}, marks
            )
            self.heading.show_text(
                f"{words.isolated(game.name(lineup.seizer))} Seized. The Tone’s odds, by Darkness’s dice"
            )
        else:
            hollow = ". Hollow: a tie for the table to settle" if any(w.picked for w in wins.values()) else ""
            self.heading.show_text(
                f"{words.isolated(game.name(pro))}’s chance to win, by Darkness’s dice{hollow}"
            )
        dice = self.bars.dice if self.bars.dice in counts else None
        self.outlook.setHidden(dice is None)
        if dice is not None:
            outlook = replace(lineup, darkness=dice).outlook(pro)
            self.outlook.show_text(
                words.sentences(f"At {dice}:", describe_risk(outlook), describe_tones(outlook))
            )


class PrepChart(DiceChart):
    """For any one Pro and Emotion, with the Pools as they are now."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._counted: object = None
        self.pro = chooser("Whose chance to show")
        self.emotion = chooser("The Emotion that they use")
        self.initiative = named(QCheckBox("Initiates"), "The Pro initiates")
        self.initiative.setChecked(True)
        self.heading = label("", "small", wrap=True)
        self.bars = Bars()
        self.bars.picked.connect(self.chosen)
        for changed in (self.pro.activated, self.emotion.activated, self.initiative.toggled):
            changed.connect(self.refresh)
        layout = column(
            row(self.pro, self.emotion, self.initiative, None, gap=6), self.heading, self.bars, gap=4
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def set_dice(self, dice: int | None) -> None:
        self.bars.mark(dice)

    def refresh(self) -> None:
        game = self._host.campaign.game_as(BreakdownGame)
        pros = {pro.id: pro for pro in game.in_play if not pro.broken}
        offer(self.pro, {pro: game.name(pro) for pro in pros})
        pro = pros.get(self.pro.currentData())
        offer(
            self.emotion,
            {
                pool.emotion: f"{words.isolated(pool.emotion)} {pool.dice}"
                for pool in (pro.pools if pro else ())
            },
        )
        self.initiative.setHidden(pro is None)
        self.bars.setHidden(pro is None)
        counted = (game, pro, self.emotion.currentData(), self.initiative.isChecked())
        if pro is None:
            self.heading.setText("With a Pro who can Compete, this shows their chance against Darkness.")
        elif counted != self._counted:
            self._counted = counted
            approach = Approach(pro=pro.id, emotion=self.emotion.currentData())
            lineup = Lineup(
                game, (approach,), USUAL_DICE, pro.id if self.initiative.isChecked() else DARKNESS
            )
            self.bars.show_wins(lineup.wins_against(pro.id, range(1, MAX_DICE + 1)), pro.colour)
            self.heading.setText(
                f"{words.isolated(game.name(pro.id))}’s chance to win alone, by Darkness’s dice"
            )
