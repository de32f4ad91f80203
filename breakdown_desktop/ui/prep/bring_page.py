"""Shows what notes from elsewhere will become, lets that be changed, and brings them in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QProgressBar, QTextEdit, QWidget

from ...campaign.prep.bring_in import bring_in, first_arrival, what_arrived
from ...campaign.prep.notes import Note, Part, plan, whole
from ...documents.pictures import portraits
from ...rules import words
from ...rules.model import Refused
from ...rules.moves import bind
from ...storage.errors import StorageError
from ...storage.notes_files import MAX_NOTE_MB, MAX_NOTES, NOTE_SUFFIXES, clean_text, read_notes
from ...views.notes_preview import Previewer
from ..shell.file_dialogs import documents_folder
from ..shell.host import Host
from ..widgets.basics import ElidedLabel, Pair, button, column, frame, label, menu_text, named, row
from ..widgets.fields import ENTER
from ..widgets.markdown_source import MarkdownStyle, pasted_markdown
from ..widgets.text_area import TextArea
from .parts import Choices, menu_button
from .scroll_page import LazyRows, ScrollPage

_FILTER = f"Notes ({' '.join(f'*{suffix}' for suffix in NOTE_SUFFIXES)});;All files (*)"
_HOW = (
    "Paste or drop your notes, or choose .md, .txt or .docx files, or a folder such as an Obsidian vault. "
    f"A text file can hold {MAX_NOTE_MB} MB, and a folder {MAX_NOTES:,} notes."
)


class _PastedNotes(TextArea):
    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(pasted_markdown(source) or source.text())


class BringPage(QWidget):
    closed = Signal(str)
    """Carries the id of the first section that the notes added to, if any."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.session = 1
        self.previewer = Previewer(host.campaign, self.session)
        self._notes: list[Note] = []
        self._parts: list[Part] = []
        self._skipped: list[str] = []

        self._source_name = ElidedLabel(role="caption")
        self._pasted = _PastedNotes("Notes to bring in", "Paste your notes here")
        self._pasted.mentions.offered = False
        self._pasted.edited.connect(self._take_pasted)
        self._file = named(QTextEdit(readOnly=True), "The note as it was written")
        self._file.setAcceptDrops(False)
        for field in (self._pasted, self._file):
            field.setProperty("role", "bare")
            MarkdownStyle(field)
        files, folder = (
            button("Choose files…", self._choose_files),
            button("Choose a folder…", self._choose_folder),
        )
        left = column(self._source_name, self._pasted, self._file, row(files, folder, None), margin=18)

        self._about, self._problem = label(role="muted", wrap=True), label(role="error", wrap=True)
        self._left_out = label(role="small", wrap=True)
        self._rows: LazyRows[int, _PartRow, Part] = LazyRows(
            lambda place: _PartRow(self, place), _PartRow.show_part, height=58
        )
        self._list = ScrollPage(column(self._rows, self._left_out, None))
        self._progress = named(QProgressBar(), "Reading")
        self._progress.hide()
        self._as_text = button("Keep it all as one section", self._keep_whole)
        self._bring = button("Bring them in", self._bring_in, "primary")
        foot = Pair(
            row(self._as_text, None),
            row(None, button("Cancel", partial(self.closed.emit, "")), self._bring),
            480,
        )
        title = label("Bring these notes in", "title")
        right = column(title, self._about, self._problem, self._list, self._progress, foot, margin=18)
        right.setStretch(3, 1)
        panels = row(frame("panel", left), frame("panel", right), gap=6)
        for place in range(2):
            panels.setStretch(place, 1)
        self.setLayout(panels)

    def begin(self, session: int, paths: Sequence[Path] = (), pasted: QMimeData | None = None) -> None:
        """Start from some files, from the clipboard, or else from what was pasted last time."""
        self.session, self.previewer = session, Previewer(self._host.campaign, session)
        if pasted:
            self._pasted.selectAll()
            self._pasted.insertFromMimeData(pasted)
        if paths:
            self._read(paths)
        else:
            self._take_pasted()
            (self._bring if pasted else self._pasted).setFocus()

    def show_source(self, note: Note) -> None:
        if self._pasted.isHidden():
            self._source_name.show_text("/".join((*note.folders, note.name)).upper())
            self._file.setPlainText(note.text)

    def change(self, place: int, parts: list[Part]) -> None:
        self._show([*self._parts[:place], *parts, *self._parts[place + 1 :]])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit("")
        elif event.key() in ENTER:
            self._bring.click()
        else:
            event.ignore()

    def _choose_files(self) -> None:
        if chosen := QFileDialog.getOpenFileNames(self, "Choose notes", str(documents_folder()), _FILTER)[0]:
            self._read([Path(name) for name in chosen])

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(
            self, "Choose a folder of notes", str(documents_folder())
        ):
            self._read([Path(chosen)])

    def _take_pasted(self) -> None:
        text = clean_text(self._pasted.shown())
        fits = len(text.encode()) <= MAX_NOTE_MB * 2**20
        self._take([Note("Notes", text)] if text.strip() and fits else [], [], from_files=False)
        self._say_problem("" if fits else f"That is over the limit of {MAX_NOTE_MB} MB. Paste less.")

    def _read(self, paths: Sequence[Path]) -> None:
        try:
            notes, skipped = read_notes(paths, self._show_progress)
        except StorageError as error:
            self._take([], [], from_files=False)
            self._say_problem(str(error))
        else:
            self._take(notes, skipped, from_files=bool(notes))
            self._say_problem("" if notes else "There are no notes there to bring in.")
            self._bring.setFocus()
        self._progress.hide()

    def _take(self, notes: list[Note], skipped: list[str], from_files: bool) -> None:
        self._notes, self._skipped = notes, skipped
        self._pasted.setVisible(not from_files)
        self._file.setVisible(from_files)
        self._source_name.show_text("YOUR NOTES")
        for note in notes[:1]:
            self.show_source(note)
        self._as_text.setText("Keep each as one section" if notes[1:] else "Keep it all as one section")
        self._show(plan(notes))

    def _show(self, parts: list[Part]) -> None:
        self._parts = parts
        self._rows.show_items(dict(enumerate(parts[:MAX_NOTES])))
        where = f"in the {self._host.campaign.game.terms.guide} for session {self.session}"
        private = f"Everything arrives private, {where}. One Undo takes it all back."
        skipped = f" {words.count(len(self._skipped), 'file')} will be skipped: see the end of the list."
        self._about.setText(private + skipped * bool(self._skipped) if parts else _HOW)
        self._left_out.setText("\n".join(f"Skipped {line}" for line in self._skipped))
        self._bring.setEnabled(bool(parts))
        self._as_text.setVisible(bool(parts))

    def _keep_whole(self) -> None:
        self._show([whole(note) for note in self._notes])

    def _say_problem(self, problem: str) -> None:
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))

    def _show_progress(self, done: int, total: int) -> None:
        self._progress.setMaximum(total)
        self._progress.setValue(done)
        self._progress.setVisible(total > 1)
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _bring_in(self) -> None:
        host, before = self._host, self._host.campaign
        pictures, unread = portraits(before, self._parts, self._show_progress)
        self._progress.hide()
        try:
            host.live.table.apply(bind(bring_in, self.session, self._parts, pictures))
        except Refused as refusal:
            self._say_problem(str(refusal))
            return
        if self._file.isHidden():
            self._pasted.draft.discard()
        host.say(what_arrived(before, host.campaign, self.session))
        if unread:
            self._take([], unread, from_files=False)
            self._say_problem("The notes are in, but these pictures are not.")
        else:
            self.closed.emit(first_arrival(before, host.campaign, self.session))


class _PartRow(QFrame):
    def __init__(self, page: BringPage, place: int) -> None:
        super().__init__()
        self._page, self._place = page, place
        self.setProperty("role", "card")
        self._title, self._detail = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self._becomes = menu_button("", "", self._choices, quiet=False)
        line = row(column(self._title, self._detail, gap=2), column(self._becomes, None), margin=10)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_part(self, part: Part) -> None:
        self._part, preview = part, self._page.previewer.preview(part)
        self._title.setText(preview.title)
        self._detail.setText(preview.detail)
        named(self._becomes, f"What {preview.title} becomes").setText(menu_text(f"{preview.becomes} ▾"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._page.show_source(self._part.note)

    def _choices(self) -> Choices:
        self._page.show_source(self._part.note)
        for text, parts in self._page.previewer.choices(self._part):
            yield text, partial(self._page.change, self._place, parts)
