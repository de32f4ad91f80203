"""What a step of set-up is, the frame round it, and where an unfinished set-up stopped."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from ...campaign.model.campaign import Campaign, Game
from ...rules import words
from ...rules.cast import Terms
from ...storage.preferences import Preferences
from ..shell.host import Host
from ..widgets import paint
from ..widgets.basics import Item, announce, button, column, container, frame, label, row
from ..widgets.explaining import ExplainedLabel
from ..widgets.fields import ENTER
from ..widgets.keys import native_keys, on_ctrl_enter
from ..widgets.theme import BODY, Scaled, colours, px

_TICK = 15
if TYPE_CHECKING:
    from ..shell.character_editor import CharacterEditor


class Step(NamedTuple):
    name: str
    heading: str
    about: str
    build: Callable[[Host], QWidget]


class GameSetup(Protocol):
    NAME: str
    ABOUT: str
    WHO: str
    """Heads the step at which the characters are made."""
    ROLE: str
    """Tells the facilitator who they are."""
    MATERIALS: str
    RULES_COMMAND: str
    """The command that changes what `rules_line` says."""
    OWN_STEPS: tuple[Step, ...]
    """These follow the characters."""

    def new_game(self, preferences: Preferences) -> Game:
        """Return the game with no characters yet."""

    def rules_line(self, campaign: Campaign) -> str: ...


def step_names(game: GameSetup, terms: Terms) -> tuple[str, ...]:
    own = (step.name for step in game.OWN_STEPS)
    return ("Game and setting", "No-go topics", terms.characters.capitalize(), *own, "Ready")


def explained(control: QWidget, about: str | QWidget) -> QVBoxLayout:
    """Put a line of explanation under a check box or radio button."""
    note = label(about, "small", wrap=True) if isinstance(about, str) else about
    note.setContentsMargins(px(27), 0, 0, 0)
    return column(control, note, gap=0)


class Stepper(paint.Painted):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.steps: tuple[str, ...] = ()
        self.step = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_step(self, steps: tuple[str, ...], step: int) -> None:
        if (steps, step) != (self.steps, self.step):
            self.steps, self.step = steps, step
            self.setAccessibleName(f"Step {step + 1} of {len(steps)}: {steps[step]}")
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, box in self.places().items():
            if box.adjusted(-px(_TICK), 0, px(4), 0).contains(event.position()):
                self.picked.emit(place)
                return

    def sizeHint(self) -> QSize:
        return QSize(0, px(36))

    def draw(self, painter: QPainter) -> None:
        paint.draw_cached(painter, self.rect(), (self.steps, self.step), self._draw)

    def places(self) -> dict[int, QRectF]:
        """Return the box of each step that fits. The earliest give way to the present one and the next."""
        widths, tick = [paint.text_width(step, BODY, True) for step in self.steps], px(_TICK)
        room = self.width()
        gap = max(px(8), min(px(26), (room - 32 - sum(widths) - tick * self.step) / max(1, len(widths) - 1)))
        first = 0
        while (
            first < self.step
            and 24 + sum(widths[first : self.step + 2]) + (tick + gap) * (self.step - first) > room
        ):
            first += 1
        left, boxes = 16.0, {}
        for place in range(first, len(widths)):
            if place > self.step and left + widths[place] > room - 8:
                break
            boxes[place] = QRectF(left + tick * (place < self.step), 0, widths[place], self.height())
            left = boxes[place].right() + gap
        return boxes

    def _draw(self, painter: QPainter) -> None:
        c, height = colours(), self.height()
        painter.fillRect(0, height - 1, self.width(), 1, QColor(c.line))
        painter.setClipRect(0, 0, self.width() - 8, height)
        for place, box in self.places().items():
            here = place == self.step
            if place < self.step:
                painter.setPen(QPen(QColor(c.muted), px(1.4)))
                corners = ((0, 0), (3.5, 3.5), (10, -4))
                painter.drawPolyline(
                    [QPointF(box.x() - px(_TICK - x), height / 2 + px(y)) for x, y in corners]
                )
            paint.draw_text(painter, box, self.steps[place], c.text if here else c.muted, BODY, here)
            if here:
                painter.fillRect(QRectF(box.x(), height - 3, box.width(), 2), QColor(c.text))


class StepFrame(QWidget):
    def __init__(
        self, leave: QPushButton, go_on: Callable[[], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__()
        self.stepper, self.stack = Stepper(), QStackedWidget()
        self.heading, self.about = label(role="title", wrap=True), ExplainedLabel(role="muted", wrap=True)
        self.problem = label(role="error", wrap=True)
        self.leave, self.back, self.next = leave, button("Back", go_back), button("Next", go_on, "primary")
        self.next.setToolTip(native_keys("Ctrl+Enter"))
        on_ctrl_enter(self, go_on)
        foot = row(self.leave, 12, self.problem, self.back, self.next)
        foot.setStretchFactor(self.problem, 1)
        body = column(self.heading, self.about, 10, self.stack, frame("rule"), 2, foot, gap=6)
        body.setContentsMargins(20, 10, 20, 12)
        body.setStretchFactor(self.stack, 1)
        self.setLayout(column(frame("panel", column(self.stepper, body, gap=0))))

    def complain(self, text: str) -> None:
        if text:
            announce(self, text, urgent=True)
        self.problem.setText(words.isolated_runs(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.next).click()
        else:
            event.ignore()


def narrow(*items: Item) -> QHBoxLayout:
    """Make a column no wider than is easy to read."""
    content = container(column(*items, gap=6))
    Scaled(content, content.setMaximumWidth, 820)
    layout = row(content, None)
    layout.setStretch(0, 100)
    return layout


class SetupHost(Host, Protocol):
    def character_editor(self, correcting: bool) -> "CharacterEditor": ...

    def no_go_list(self) -> QWidget: ...

    def print_pack(self) -> None: ...


def stopped_at(host: Host) -> str:
    """Return the step at which set-up stopped, or "" if it was finished."""
    return host.preferences.get(_key(host), str, "") if host.campaign.before_play else ""


def remember_step(host: Host, step: str) -> None:
    host.preferences.set(_key(host), step)


def _key(host: Host) -> str:
    return f"set-up of {host.campaign.id}"
