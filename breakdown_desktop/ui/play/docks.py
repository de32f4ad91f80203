"""The table's docks: what they share, and the side panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QSizePolicy, QStackedWidget, QTabBar, QToolButton, QWidget

from ..shell.commands import Command
from ..shell.host import Host
from ..shell.lazy import LazyPanel
from ..widgets.basics import column, container, frame, menu_text, named, row, scrolling
from ..widgets.keys import KeyFilter
from ..widgets.paint import draw_box
from ..widgets.theme import colours, px

_KEYS = {"journal": "F5", "guide": "F6", "stress": "F7", "reference": "F8"}


class _SystemMove(QObject):
    """Has Wayland move a floating dock by its title. Qt's own drag moves it only on the newest desktops."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        self._dock = dock
        self._pressed = False
        """False during the drag that floats the dock, which stays Qt's."""

    def switch(self, on: bool) -> None:
        title, self._pressed = self._dock.titleBarWidget(), False
        if on and QGuiApplication.platformName().startswith("wayland"):
            title.installEventFilter(self)
        else:
            title.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.buttons() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseMove and self._pressed:
            self._pressed = False
            return self._dock.windowHandle().startSystemMove()
        # Keep the press from starting Qt's drag. A double click still docks it.
        self._pressed = event.type() == QEvent.Type.MouseButtonPress
        return self._pressed


class Dock(QDockWidget):
    def __init__(self, host: Host, name: str) -> None:
        super().__init__()
        self.host = host
        self.edge = ""
        """Which of the theme's colours outlines it, if any."""
        self.setObjectName(name)
        self.setFeatures(
            self.DockWidgetFeature.DockWidgetMovable | self.DockWidgetFeature.DockWidgetFloatable
        )
        # Keys do not travel out of a floating dock by themselves.
        self.topLevelChanged.connect(KeyFilter(self, host.offer_key).switch)
        self.topLevelChanged.connect(_SystemMove(self).switch)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.edge or ("line" if self.isFloating() else "")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            radius = 0 if self.isFloating() else px(8)
            draw_box(
                painter, QRectF(self.rect()), radius, colours().panel, edge and getattr(colours(), edge), 1.2
            )


class SideDock(Dock):
    called_out = Signal()
    """It has come out from being folded away."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "side")
        self.setWindowTitle("Side panel")
        self.setFeatures(self.features() | self.DockWidgetFeature.DockWidgetClosable)
        self._builders: dict[str, tuple[Callable[[], QWidget], bool]] = {}
        self._panels: dict[str, tuple[LazyPanel, QWidget]] = {}
        """Those that have been shown, each with the area that it scrolls in."""
        self.tabs = named(QTabBar(), "Side panel")
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.setUsesScrollButtons(True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rail = named(QTabBar(shape=QTabBar.Shape.RoundedEast, expanding=False), "Folded side panel")
        self.rail.setProperty("role", "rail")
        self.rail.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rail.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.rail.tabBarClicked.connect(self._unfold)
        self.rail.hide()
        self.fold = named(QToolButton(), "Fold the side panel away")
        self.fold.setText("›")
        self.fold.setToolTip(self.fold.accessibleName())
        self.fold.setProperty("role", "quiet")
        self.fold.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fold.clicked.connect(self.toggle)
        self._stack = QStackedWidget()
        self._shown = 0
        self._return: tuple[int, bool] | None = None
        """The tab to return to, and whether the dock was hidden. Choosing another tab ends it."""
        self.folding = False
        """The table is too narrow for both this and the stage."""
        self._visiting = False
        """It is folded away as a rule, and shows only for the moment."""
        self.tabs.currentChanged.connect(self._turn_to)
        # The space after the tabs is the handle for dragging.
        self.setTitleBarWidget(
            container(column(row(8, self.tabs, None, self.fold, 4, gap=0), frame("rule"), gap=0))
        )
        self._stack.setMinimumSize(180, 80)
        self.setWidget(self._stack)

    def add(self, key: str, title: str, build: Callable[[], QWidget], private: bool) -> None:
        self._builders[key] = build, private
        for bar in (self.tabs, self.rail):
            bar.addTab(menu_text(title))
        show = partial(self._go_to, key)
        self.host.add_command(Command(f"panel_{key}", title, show, "Side panel", _KEYS.get(key, "")))

    def show_panel(self, key: str) -> QWidget:
        if self.folding and self.isHidden() and not self.isFloating():
            self._visiting = True
            self.called_out.emit()
        self.show()
        self.tabs.setCurrentIndex(list(self._builders).index(key))
        return self._panels[key][0].content

    def set_folding(self, folding: bool) -> None:
        """Fold away as the table becomes too narrow for both this and the stage, and return afterwards."""
        if folding != self.folding and not self.isFloating():
            self.setHidden(folding)
            self._visiting = False
        self.folding = folding

    def toggle(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.host.show_table()
        self._visiting = False
        self.setVisible(self.isHidden())
        self.called_out.emit()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self.rail.setVisible(not visible)

    def end_visit(self) -> None:
        if self._visiting:
            self._visiting = False
            self.hide()

    def mark_return(self) -> None:
        """Remember how the dock stands, so that Esc can return to it from the tab that is shown next."""
        self._return = self._return or (self.tabs.currentIndex(), self.isHidden())

    @property
    def can_return(self) -> bool:
        return self._return is not None or self._visiting

    def go_back(self) -> None:
        if self._return:
            (place, hidden), self._return = self._return, None
            self.tabs.setCurrentIndex(place)
            self.setHidden(hidden)
        self.end_visit()
        self.host.show_table()

    def _turn_to(self, place: int) -> None:
        if self._return and self._shown != self._return[0]:
            self._return = None
        self._shown = place
        key = list(self._builders)[place]
        if key not in self._panels:
            build, private = self._builders[key]
            panel = LazyPanel(build, self.host.modes, private)
            self._panels[key] = panel, scrolling(panel)
            self._stack.addWidget(self._panels[key][1])
        self._stack.setCurrentWidget(self._panels[key][1])

    def _unfold(self, place: int) -> None:
        if place >= 0:
            self.tabs.setCurrentIndex(place)
            self.toggle()

    def _go_to(self, key: str) -> None:
        panel = self.host.show_panel(key)
        if self.isFloating():
            self.activateWindow()
        panel.setFocus()
