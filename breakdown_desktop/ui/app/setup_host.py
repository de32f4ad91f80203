"""Gives the phones a host during set-up, when there is no open campaign to be one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from ...storage.preferences import Preferences
from ..phones.feature import PhonesSwitch
from ..setup.setup import Setup
from ..shell.commands import Command, Commands
from ..shell.modes import Modes
from ..widgets.banner import Banner
from ..widgets.toast import Toast

if TYPE_CHECKING:
    from ..phones.phones import Phones


class SetupHost(QObject):
    """Provides `WindowHost`."""

    def __init__(self, setup: Setup, commands: Commands, preferences: Preferences, banner: Banner) -> None:
        super().__init__(setup)
        self.commands, self.preferences, self.banner = commands, preferences, banner
        self.widget, self.modes, self._toast = setup, Modes(self), Toast(setup)
        self._own_commands: list[str] = []
        self._had_keyboard: QWidget | None = None
        self.phones = PhonesSwitch(self, setup.campaign.id, self._build)
        commands.build_menus()
        setup.offer_phones(f"Players’ phones ({commands['phones'].keys})", self.phones.open)
        setup.closing.connect(self._close)
        self.modes.paused_changed.connect(self._follow_pause)

    def add_command(self, command: Command) -> None:
        self.commands.add(command)
        self._own_commands.append(command.id)

    def say(self, text: str) -> None:
        self._toast.say(text)

    def _build(self) -> "Phones":
        from ..phones.phones import Phones
        from ..setup.seats import SetupSeats

        phones = Phones(self, SetupSeats(self.widget))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # What the facilitator types reaches the phones when they move on from it.
        for changed in (app.focusChanged, self.widget.turned):
            changed.connect(phones.publish_soon)
        for changed in (phones.changed, phones.published):
            changed.connect(self._mark_phones)
        return phones

    def _mark_phones(self) -> None:
        phones = self.phones.phones
        seated = phones.room.seating.seated if phones and phones.on else set()
        characters = phones.room.seats.characters() if phones else ()
        self.widget.grid.mark_phones([token for token in characters if token.id in seated])
        self.widget.show_portraits()

    def _follow_pause(self, paused: bool) -> None:
        if paused:
            self._had_keyboard = self.widget.focusWidget()
            resume = ("Carry on", lambda: self.modes.set_paused(False))
            self.banner.show_notice("pause", "Paused. No reason is needed, or recorded.", [resume])
        else:
            self.banner.drop("pause")
        self.widget.panel.setEnabled(not paused)
        if not paused and self._had_keyboard:
            self._had_keyboard.setFocus()

    def _close(self) -> None:
        self.phones.close()
        while self._own_commands:
            self.commands.remove(self._own_commands.pop())
