"""The recap as the players will read it, on a sheet of paper."""

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from ...views.recap import Recap
from ...views.recap.parts import STANDING_HEADING
from ..widgets.theme import BODY, SMALL, THEMES, look, px

_INKS = THEMES["light"]


def _style(
    size: int = BODY + 1, bold: bool = False, italic: bool = False, muted: bool = False
) -> QTextCharFormat:
    face = QFont(["Palatino", "P052", "Georgia", "serif"])
    face.setStyleHint(QFont.StyleHint.Serif)
    face.setPixelSize(px(size))
    face.setBold(bold)
    face.setItalic(italic)
    style = QTextCharFormat()
    style.setFont(face)
    style.setForeground(QColor(_INKS.muted if muted else _INKS.text))
    return style


class RecapPreview(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self._recap: Recap | None = None
        self._places: dict[str, int] = {}
        self.setAccessibleName("Recap")
        self.setProperty("role", "paper")
        self.setPlaceholderText("The recap begins when the session opens.")
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(px(22))
        look.changed.connect(self._typeset)

    def show_recap(self, recap: Recap | None) -> None:
        if recap != self._recap:
            same_session = self._recap and recap and self._recap.number == recap.number
            self._recap, scrolled = recap, self.verticalScrollBar().value()
            self._typeset()
            self.verticalScrollBar().setValue(scrolled if same_session else 0)

    def follow(self, entry_ids: tuple[str, ...]) -> None:
        """Scroll to where the recap tells these entries, unless that is in view."""
        place = next((self._places[entry] for entry in entry_ids if entry in self._places), None)
        if place is not None:
            block = self.document().findBlock(place)
            box, bar = self.document().documentLayout().blockBoundingRect(block), self.verticalScrollBar()
            if box.top() < bar.value() or box.bottom() + px(40) > bar.value() + self.viewport().height():
                bar.setValue(round(box.top()) - self.viewport().height() // 3)

    def _typeset(self) -> None:
        if (recap := self._recap) is None:
            self.clear()
            return
        plain, small, heading = _style(), _style(SMALL, muted=True), _style(BODY + 2, bold=True)
        turn = _style()
        turn.setFontCapitalization(QFont.Capitalization.SmallCaps)
        styles = {"stakes": _style(italic=True), "turn": turn, "words": plain, "told": plain}
        cursor = QTextCursor(self.document())
        self._places = {}

        def paragraph(above: int, *runs: tuple[str, QTextCharFormat], entry: str = "") -> None:
            if any(text for text, _ in runs):
                block = QTextBlockFormat()
                block.setTopMargin(px(above))
                cursor.insertBlock(block)
                self._places[entry] = cursor.position()
                for text, style in runs:
                    cursor.insertText(text.replace("\n", "\u2028") + " ", style)

        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(recap.title, _style(26))
        paragraph(2, (" · ".join(filter(None, (recap.dateline, recap.with_whom))), small))
        paragraph(12, (recap.previously, styles["stakes"]))
        for scene in recap.scenes:
            paragraph(16, (scene.heading, heading), entry=scene.entry)
            paragraph(3, (scene.why, plain))
            for moment in scene.moments:
                paragraph(7, *((run.text, styles[run.style]) for run in moment.runs), entry=moment.entry)
                paragraph(1, (moment.aside, small))
        if recap.closing:
            paragraph(16, (STANDING_HEADING, heading))
            paragraph(3, (recap.closing, plain))
        cursor.endEditBlock()
