"""A place to drop, paste or choose the picture of a character or a card."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton

from ...campaign.model.people import Picture
from ...campaign.people.people_moves import move_crop, remove_picture, set_picture
from ...documents import pictures
from ...rules.model import Refused, require
from ...rules.moves import bind
from ..widgets import paint
from ..widgets.basics import popup_menu
from ..widgets.keys import KeyFilter, take_key
from ..widgets.theme import SMALL, Scaled, colours, font, px
from . import file_dialogs
from .live import LiveTable

_HINT = "Drop or paste a picture, or press Enter for one. Drag it, or press the arrows, to move the crop."
_ARROWS = {Qt.Key.Key_Up: -100, Qt.Key.Key_Left: -100, Qt.Key.Key_Down: 100, Qt.Key.Key_Right: 100}


class PictureWell(QAbstractButton):
    """Call `show_for` to say whose picture this is. The well follows the campaign and makes its own moves."""

    refused = Signal(str)
    """Why a picture was not taken. The window shows it too."""

    def __init__(self, live: LiveTable, side: int = 96) -> None:
        super().__init__()
        self._live = live
        self._who = ""
        self._longest_side = pictures.PORTRAIT_SIDE
        self.picture: Picture | None = None
        self._grabbed, self._grabbed_crop = QPointF(), 0
        Scaled(self, self.setFixedSize, side, side)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)
        self.setAccessibleName("Picture")
        self.setAccessibleDescription(_HINT)
        self.setToolTip(_HINT)
        KeyFilter(self, lambda event: take_key(event, self._action_for(event))).switch(True)
        self.clicked.connect(self._show_menu)
        self.refused.connect(live.refused)
        live.changed.connect(self._follow)

    def show_for(self, who: str, large: bool = False) -> None:
        """Show the picture of `who`. A `large` one, of a place or a handout, is kept with more detail."""
        self._who = who
        self._longest_side = pictures.LARGE_SIDE if large else pictures.PORTRAIT_SIDE
        self._follow()

    def choose(self) -> None:
        if path := file_dialogs.ask_which_picture(self):
            self._store(lambda: pictures.picture_from_file(path, self._longest_side))

    def paste(self) -> None:
        self._store(lambda: self._read(QGuiApplication.clipboard().mimeData()))

    def remove(self) -> None:
        self._live.play(bind(remove_picture, self._who))

    def turn(self, degrees: int) -> None:
        if picture := self.picture:
            self._store(lambda: pictures.turned(picture, degrees))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed, self._grabbed_crop = event.position(), self._crop
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Slide the picture under its frame. A drag is no click, so it opens no menu."""
        moved = event.position() - self._grabbed
        if self.picture and (not self.isDown() or moved.manhattanLength() > 3):
            self.setDown(False)
            size = pictures.size_of(self.picture)
            short, long = sorted((size.width(), size.height()))
            along = moved.x() if size.width() > size.height() else moved.y()
            hidden = max(1, self.width() * (long / short - 1))
            self._move_crop(self._grabbed_crop - round(1000 * along / hidden))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            # Taking the proposed action could let a file manager move the file away.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._store(lambda: self._read(event.mimeData()))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box, radius = colours(), QRectF(self.rect()), px(8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture:
                pictures.draw_cropped(painter, box, self.picture, radius)
            else:
                paint.draw_box(painter, box, radius, c.raised, c.line)
                painter.setFont(font(SMALL))
                painter.setPen(c.muted)
                flags = int(paint.CENTRE) | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(box.adjusted(4, 4, -4, -4), flags, "Drop or paste a picture")
            if self.hasFocus():
                paint.draw_box(painter, box, radius, edge=c.accent, width=2)

    def _action_for(self, event: QKeyEvent) -> Callable[[], None] | None:
        if event.matches(QKeySequence.StandardKey.Paste):
            return self.paste
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return None
        if self.picture and (step := _ARROWS.get(Qt.Key(event.key()))):
            return lambda: self._move_crop(self._crop + step)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return self.choose
        return self.remove if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) else None

    @property
    def _crop(self) -> int:
        return pictures.crop_of(self.picture, pictures.size_of(self.picture)) if self.picture else 0

    def _move_crop(self, crop: int) -> None:
        self._live.play(bind(move_crop, self._who, crop))

    def _follow(self) -> None:
        picture = self._live.campaign.picture_of(self._who)
        if picture is not self.picture:
            self.picture = picture
            self.update()

    def _show_menu(self) -> None:
        menu = popup_menu(self)
        menu.addAction("Choose a picture…", self.choose)
        menu.addAction("Paste a picture", self.paste)
        if self.picture:
            menu.addAction("Turn it left", lambda: self.turn(-90))
            menu.addAction("Turn it right", lambda: self.turn(90))
            menu.addAction("Drag the picture to move its crop").setEnabled(False)
            menu.addAction("Remove the picture", self.remove)
        menu.popup(self.mapToGlobal(self.rect().center()))

    def _read(self, offered: QMimeData | None) -> Picture:
        urls = offered.urls() if offered else []
        # A file comes first: with a copied file, macOS also offers its icon as an image.
        if files := [url.toLocalFile() for url in urls if url.isLocalFile()]:
            return pictures.picture_from_file(Path(files[0]), self._longest_side)
        if offered and offered.hasImage():
            return pictures.picture_from_image(QImage(offered.imageData()), self._longest_side)
        require(not urls, "That is a link, and the app fetches nothing. Copy the picture itself, or save it.")
        raise Refused("There is no picture to paste. Copy one first.")

    def _store(self, read: Callable[[], Picture]) -> None:
        try:
            self._live.table.apply(bind(set_picture, self._who, read()))
        except Refused as refusal:
            self.refused.emit(str(refusal))
