"""The main window: the welcome page, the form for a new campaign, or one that is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from ... import APP_NAME
from ...rules import words
from ...storage.campaign_file import SUFFIX
from ...storage.errors import named
from ...storage.preferences import Preferences
from ...table import Update
from ..phones.feature import PhonesSwitch
from ..prep.feature import bring_notes
from ..shell.commands import Command, Commands
from ..shell.file_dialogs import file_name
from ..widgets import theme
from ..widgets.banner import Banner
from ..widgets.basics import column, container, fit, gather_windows, keep_on_screen, title_text
from ..widgets.keyboard_layouts import LayoutTranslator
from ..widgets.tab_order import step_focus
from .campaign_view import CampaignView
from .campaigns import Campaigns
from .games import GAMES


class Window(QMainWindow):
    faulted = Signal(str)
    """A fault of the app's own, to be told from any thread."""

    def __init__(self, preferences: Preferences) -> None:
        light = preferences.get("theme", str, "dark") == "light"
        theme.choose("light" if light else "dark", _chosen_scale(preferences) or 100)
        # Only now, or the window would hand the system's font down to its widgets.
        super().__init__()
        self.preferences = preferences
        self.banner = Banner()
        LayoutTranslator(self)
        self.commands = Commands(self, self.menuBar())
        self.campaigns = Campaigns(self, self)
        self.page: QWidget | None = None
        self.start_phones: Callable[[PhonesSwitch], object] | None = None
        """Called once, for the next campaign that opens."""
        self._layout = column(self.banner, gap=0)
        self.setCentralWidget(container(self._layout))
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 440)
        self._declare_commands()
        self._place()
        filling = self.isMaximized() or self.isFullScreen()
        self._usual_scale = theme.usual_scale(self.screen().availableSize() if filling else self.size())
        theme.choose(theme.look.name, _chosen_scale(preferences) or self._usual_scale)
        self.faulted.connect(self._tell_fault, Qt.ConnectionType.QueuedConnection)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._gather_soon)

    @property
    def view(self) -> CampaignView | None:
        return self.campaigns.view

    def start(self, file: Path | None = None, demo: bool = False) -> None:
        """Open that campaign, or else the last one, or else the welcome page."""
        if demo:
            self.campaigns.open_sample()
        elif path := file or next(iter(self.preferences.recent()), None):
            self.campaigns.open(path)
        if self.page is None:
            self._show_welcome()
        theme.style_window(self)

    def leave(self) -> bool:
        """Put away whatever is open, unless that would lose changes that the user wants."""
        if not self.campaigns.close():
            return False
        self.banner.drop_all()
        return True

    def go_home(self) -> bool:
        left = self.leave()
        if left:
            self._show_welcome()
        return left

    def new_campaign(self, kind: str = "") -> None:
        from ..setup.new_campaign import NewCampaign

        if self.leave():
            form = NewCampaign(self.preferences, GAMES, self.campaigns.create, self.go_home)
            form.games[kind or form.kind].setChecked(True)
            self._show(form)

    def show_campaign(self, view: CampaignView) -> None:
        view.start()
        self._show(view)
        view.live.changed.connect(self._follow)
        view.show_table()
        if start := self.start_phones:
            self.start_phones = None
            start(view.phones)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._suit_size)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.leave():
            event.ignore()
            return
        self.preferences.set("window", self.saveGeometry().toBase64().toStdString())
        self._show(QWidget())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            # Taking the proposed action could let a file manager move the file away.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """Open a campaign. Anything else is notes to bring in."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) == 1 and paths[0].suffix.lower() in (SUFFIX, ".json"):
            self.campaigns.open(paths[0])
        elif self.view:
            bring_notes(self.view, paths)
        else:
            self.banner.show_notice("notes", "Open a campaign before you drop notes.")

    def _show_welcome(self) -> None:
        from .welcome import Welcome

        self._show(Welcome(self.commands, self.preferences.recent(), self.campaigns))

    def _show(self, page: QWidget) -> None:
        if self.page is not None:
            self.page.hide()
            self.page.deleteLater()
        self.page = page
        self._layout.insertWidget(0, page, 1)
        page.show()
        page.setFocus()
        self.commands.build_menus()
        self.show_title()

    def show_title(self) -> None:
        title = ""
        if self.view and (saving := self.campaigns.saving):
            name = self.view.campaign.title
            usual = saving.in_sample or saving.autosaver.path.name == file_name(name, SUFFIX)
            title = f"{words.shortened(name, 80)}{'' if usual else f', in {named(saving.autosaver.path)}'} – "
        self.setWindowTitle(title_text(title) + APP_NAME)

    def _follow(self, update: Update) -> None:
        if update.old.title != update.new.title:
            self.show_title()

    def _place(self) -> None:
        saved = self.preferences.get("window", str, "")
        if self.restoreGeometry(QByteArray.fromBase64(saved.encode("ascii", "ignore"))):
            keep_on_screen(self)
            return
        fit(self, 1440, 900)
        if self.screen().availableGeometry().width() <= 1440:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _gather_soon(self) -> None:
        QTimer.singleShot(0, self, gather_windows)

    def _tell_fault(self, text: str) -> None:
        self.banner.show_notice("fault", text, closable=True)

    def _switch_theme(self) -> None:
        self._restyle("dark" if theme.look.name == "light" else "light", theme.look.scale)
        self.preferences.set("theme", theme.look.name)

    def _step_scale(self, step: int) -> None:
        place = theme.SCALES.index(theme.look.scale) + step
        self._choose_scale(theme.SCALES[max(0, min(len(theme.SCALES) - 1, place))])

    def _choose_scale(self, scale: int | None) -> None:
        """Fix the text size, or with None let it follow the window's size."""
        self.preferences.set("text_scale", scale)
        self._restyle(theme.look.name, scale or self._usual_scale)

    def _suit_size(self) -> None:
        earlier, self._usual_scale = self._usual_scale, theme.usual_scale(self.size())
        if earlier != self._usual_scale and not _chosen_scale(self.preferences):
            self._restyle(theme.look.name, self._usual_scale)

    def _restyle(self, name: theme.ThemeName, scale: int) -> None:
        theme.apply(name, scale)
        if self.page is not None and self.page.objectName() == "welcome":
            self._show_welcome()

    def _declare_commands(self) -> None:
        key, role, campaigns = QKeySequence.StandardKey, QAction.MenuRole, self.campaigns

        def about() -> None:
            from .about import show_about

            show_about(self)

        def keys() -> None:
            from .about import show_keys

            show_keys(self, self.commands, self.view.live.views.ACTIONS if self.view else ())

        def how_to_play() -> None:
            from ..reference.how_to_play import HowToPlay

            usual = [game.new_game(self.preferences) for game in GAMES.values()]
            games = [self.view.campaign.game] if self.view else usual
            HowToPlay(self, games, None if campaigns.saving else campaigns.practise).show()

        def light() -> bool:
            return theme.look.name == "light"

        for command in (
            Command("new", "New campaign…", self.new_campaign, "Campaign", key.New, group=10),
            Command("open", "Open…", campaigns.choose, "Campaign", key.Open, group=10),
            Command("sample", "Open the sample", campaigns.open_sample, "Campaign", group=10),
            Command(
                "sample_dryh",
                "Open the Don’t Rest Your Head sample",
                partial(campaigns.open_sample, "dryh"),
                enabled=lambda: not self.view,
            ),
            Command(
                "quit",
                "Quit",
                self.close,
                "Campaign",
                "Ctrl+Q",
                group=90,
                while_paused=True,
                role=role.QuitRole,
            ),
            Command(
                "theme",
                "Light theme",
                self._switch_theme,
                "View",
                "Ctrl+T",
                group=70,
                checked=light,
            ),
            Command("larger", "Larger text", partial(self._step_scale, 1), "View", "Ctrl++", "Ctrl+=", 70),
            Command("smaller", "Smaller text", partial(self._step_scale, -1), "View", "Ctrl+-", group=70),
            Command(
                "usual",
                lambda: f"Text size to suit the window (now {theme.look.scale}%)",
                partial(self._choose_scale, None),
                "View",
                "Ctrl+0",
                group=70,
            ),
            Command("how_to_play", "How to play", how_to_play, "Help", group=5),
            Command("keys", "Keys", keys, "Help", "F1", group=10),
            Command("about", "About", about, "Help", group=90, role=role.AboutRole),
        ):
            self.commands.add(command)


def _chosen_scale(preferences: Preferences) -> int | None:
    scale = preferences.get("text_scale", int, None)
    return scale if scale in theme.SCALES else None
