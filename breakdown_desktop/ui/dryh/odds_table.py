"""The choice that the game is about, in numbers: one more Madness die, or one more Exhaustion?"""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.dryh.characters import POOLS
from ...rules.dryh.game import DryhGame
from ...rules.dryh.odds import Odds, RollPlan, odds, roll_plans
from ...rules.moves import Decision
from ...views.dryh.pieces import mark
from ..shell.game_parts import AsideWidget
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import tooltip
from ..widgets.theme import BODY, SMALL, colours, px

_HEADER, _LEAST_ROW, _ROOMY_ROW = 20, 22, 46


class OddsTable(paint.Painted, AsideWidget):
    """A large roll takes some milliseconds to count, so one row is counted after each repaint."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._plans: dict[str, RollPlan] = {}
        self._counted: dict[RollPlan, Odds] = {}
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(self._count_one)
        self.setAccessibleName("Odds")
        self.setToolTip(
            tooltip("Exact, with talents and helpers, if no coin is spent and nobody else adds dice.")
        )

    def show_decision(self, decision: Decision[Campaign]) -> None:
        self._plans = roll_plans(self._host.campaign.game_as(DryhGame))
        self._counted = {plan: found for plan, found in self._counted.items() if plan in self._plans.values()}
        self._describe()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(2 * _HEADER + 3 * _LEAST_ROW))

    def draw(self, painter: QPainter) -> None:
        c, box = colours(), QRectF(self.rect()).adjusted(0, 0, -px(8), -px(2))
        paint.draw_box(painter, box, px(7), c.window)
        box.adjust(px(12), px(2), -px(6), -px(2))
        lead = min(max((paint.text_width(name, SMALL) for name in self._plans), default=0), box.width() * 0.3)
        first = QRectF(box.x() + lead + px(12), box.y(), (box.width() - lead - px(12)) / 5, px(_HEADER))
        cells = [first.translated(place * first.width(), 0) for place in range(5)]
        duel = any(plan.rival for plan in self._plans.values())
        outcomes, pools = (("Win", "Tie"), POOLS[:-1]) if duel else (("Success",), POOLS)
        _draw_span(
            painter, cells[len(outcomes)].united(cells[4]).adjusted(0, 0, -px(12), 0), "What dominates"
        )
        inks = [c.text] * len(outcomes) + [paint.hue(mark(self._host.campaign, pool)) for pool in pools]
        for cell, title, ink in zip(cells, (*outcomes, *pools), inks, strict=True):
            paint.draw_text(painter, cell.translated(0, px(_HEADER)), title, ink, SMALL - 1, True)
        top = box.y() + px(2 * _HEADER)
        height = min(px(_ROOMY_ROW), (box.bottom() - top) / 3)
        for line, (name, plan) in enumerate(self._plans.items()):
            row = QRectF(box.x(), top + line * height, lead, height)
            paint.draw_text(painter, row.adjusted(0, 0, 0, -px(4)), name, c.text, SMALL)
            if (found := self._counted.get(plan)) is None:
                self._soon.start()
                continue
            tie = () if found.tie is None else (found.tie,)
            chances = (found.success, *tie, *(found.dominance[pool] for pool in pools))
            for cell, chance, ink in zip(cells, chances, inks, strict=True):
                _draw_chance(painter, QRectF(cell.x(), row.y(), cell.width() - px(12), height), chance, ink)

    def _count_one(self) -> None:
        if plan := next((plan for plan in self._plans.values() if plan not in self._counted), None):
            self._counted[plan] = odds(plan)
            self._describe()

    def _describe(self) -> None:
        lines = (
            _describe_odds(name, found)
            for name, plan in self._plans.items()
            if (found := self._counted.get(plan))
        )
        self.setAccessibleDescription(words.sentences(*lines))
        self.update()


def _draw_span(painter: QPainter, box: QRectF, title: str) -> None:
    """Draw a heading over several columns, with a line out to each side."""
    c, gap = colours(), px(8)
    arm = max(0.0, (box.width() - paint.text_width(title, SMALL - 1)) / 2 - gap)
    paint.draw_text(painter, box.adjusted(arm + gap, 0, 0, 0), title, c.muted, SMALL - 1)
    for left in (box.left(), box.right() - arm):
        paint.draw_box(painter, QRectF(left, box.center().y(), arm, 1), 0, c.faint)


def _draw_chance(painter: QPainter, box: QRectF, chance: Fraction, ink: str) -> None:
    c = colours()
    bar = QRectF(box.x(), box.center().y() + px(7), box.width(), px(3))
    text = box.adjusted(0, 0, px(10), -px(5))
    paint.draw_text(
        painter, text, words.percent(chance), c.text if chance else c.muted, BODY - 1, bool(chance)
    )
    paint.draw_box(painter, bar, 1, c.line)
    bar.setWidth(bar.width() * float(chance))
    paint.draw_box(painter, bar, 1, ink)


def _describe_odds(name: str, found: Odds) -> str:
    dominance = ", ".join(f"{pool} {words.percent(chance)}" for pool, chance in found.dominance.items())
    success = words.percent(found.success)
    outcome = f"success {success}" if found.tie is None else f"win {success}, tie {words.percent(found.tie)}"
    return f"{name}: {outcome}; dominance {dominance}."
