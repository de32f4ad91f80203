"""The table: a column of sheets, the stage and the side panel, with the tray below."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from ...campaign.model.campaign import plain_game
from ...table import Update
from ..shell.host import Host
from ..widgets.basics import container, row
from ..widgets.keys import key_name, take_key, typed_text
from ..widgets.theme import look
from .arrangement import Arrangement
from .sheet_dock import SheetDock
from .stage import Stage


class TableView(Arrangement):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.stage = Stage(host)
        self.setCentralWidget(container(row(self.stage, self.side.rail, gap=2)))
        host.live.changed.connect(self._follow)
        host.modes.hiding_changed.connect(self._show_wells)
        look.changed.connect(self._rescale)

    def start(self) -> None:
        """Draw the table, once the commands that it shows have been added."""
        self._show_game(profiles=True)
        self.stage.redraw()

    def offer_key(self, event: QKeyEvent) -> bool:
        """Give a key to the stage, unless it is an Esc that has something on top of the stage to close."""
        focused = QApplication.focusWidget()
        if key_name(event) == "Esc" and self.side.can_return:
            return take_key(event, self.side.go_back)
        if (
            key_name(event) == "Esc"
            and focused
            and any(dock.isAncestorOf(focused) for dock in (self.side, self.tray))
        ):
            return take_key(event, self.stage.take_keyboard)
        if QApplication.activeWindow() is self.window():
            return self.stage.offer_key(event)
        return self._offer_from_afar(event)

    def _offer_from_afar(self, event: QKeyEvent) -> bool:
        """Keep a note whole that is typed at a floating dock or the players' screen."""
        line = self.stage.line
        if line.writing and (typed_text(event) or key_name(event) in ("Enter", "Backspace")):
            event.accept()
            line.type(event)
            return True
        taken = self.stage.offer_key(event)
        if line.writing:
            # The desktop hands the keyboard over in its own time, and until then a button would take Space.
            if focused := QApplication.focusWidget():
                focused.clearFocus()
            self.stage.take_keyboard()
        return taken

    def correct(self, seat: str) -> None:
        """Put the keyboard on the sheet with this number."""
        for dock in self.sheets.values():
            if dock.body.sheet.seat == seat:
                self._host.show_table()
                if dock.isFloating():
                    dock.activateWindow()
                dock.body.setFocus()

    def _follow(self, update: Update) -> None:
        self._saved = None
        from_stage = self.stage.controller.made(update)
        if from_stage and not update.typing:
            self.side.end_visit()
        # A state on a sheet may last only as long as the scene.
        changed = (
            update.old.game is not update.new.game or update.old.session.scene != update.new.session.scene
        )
        if (changed or update.old.pictures != update.new.pictures) and not (update.typing and from_stage):
            self._show_game(profiles=not from_stage)
        elif self._host.modes.hiding:
            # Making a moment private hides the reason that it gave to a token.
            self._show_wells()

    def _show_game(self, profiles: bool) -> None:
        campaign, game = self._host.campaign, self._host.live.views
        scene = None if campaign.game.conflict else campaign.session.scene
        in_scene = f"In this {campaign.game.terms.scene}"
        sheets = [
            sheet._replace(part=in_scene) if scene and sheet.id in scene.who else sheet
            for sheet in game.sheets(campaign)
        ]
        shape = [(sheet.id, len(sheet.tracks)) for sheet in sheets]
        reshaped = shape != [(who, len(dock.body.sheet.tracks)) for who, dock in self.sheets.items()]
        old, self.sheets = self.sheets, {}
        for sheet in sheets:
            kept = old.pop(sheet.id, None)
            self.sheets[sheet.id] = kept or SheetDock(self._host, sheet, self.float_sheet)
            self.sheets[sheet.id].show_sheet(sheet)
            self.sheets[sheet.id].show_portrait(campaign.picture_of(sheet.id))
        for dock in old.values():
            self.removeDockWidget(dock)
            dock.deleteLater()
        if reshaped:
            self._line_up()
        for member in plain_game(campaign).game.cast() if profiles else ():
            if member.id in self.sheets:
                self.sheets[member.id].show_profile(member.name, member.profile)
        self._show_wells()

    def _show_wells(self) -> None:
        self.tray.show_wells(self._host.live.views.wells(self._host.screened))

    def _rescale(self) -> None:
        self._saved = None
        self._show_game(profiles=False)
        self._share_out()
