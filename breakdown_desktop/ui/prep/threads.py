"""Questions that the story has not answered yet."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from ...campaign.model.prep import StoryGuide, Thread
from ...campaign.prep import guide_moves
from ...table import new_id
from ..shell.bound_fields import BoundTextEdit
from ..widgets.basics import button, column, fixed_size, named, row, tooltip
from ..widgets.drafts import set_scope
from .context import GuideContext
from .scroll_page import LazyRows


class ThreadList(QWidget):
    def __init__(self, context: GuideContext) -> None:
        super().__init__()
        self._context = context
        self.rows: LazyRows[str, _ThreadRow, Thread] = LazyRows(
            lambda key: _ThreadRow(context, key, self._remove), _ThreadRow.show_thread, height=32, gap=5
        )
        self._add = fixed_size(button("+ Add a thread", self._begin, "quiet"))
        self.setLayout(column(self.rows, self._add, gap=4))

    def show_guide(self, guide: StoryGuide) -> None:
        self.rows.show_items({thread.id: thread for thread in guide.threads})

    def _begin(self) -> None:
        thread = Thread(id=new_id())
        if self._context.play(guide_moves.add_thread, thread):
            self.rows.row(thread.id).text.setFocus()

    def row_for(self, item_id: str) -> QWidget | None:
        return self.rows.row(item_id) if item_id in self.rows.widgets else None

    def _remove(self, thread_id: str) -> None:
        self._add.setFocus()
        self._context.play(guide_moves.remove_thread, thread_id)


class _ThreadRow(QWidget):
    def __init__(self, context: GuideContext, thread_id: str, remove: Callable[[str], None]) -> None:
        super().__init__()
        self._context, self._id = context, thread_id
        set_scope(self, thread_id)
        self.closed = named(QCheckBox(), "Thread is closed")
        self.closed.setToolTip(tooltip("Tick it once it is settled, and it is not carried over."))
        self.closed.clicked.connect(self._close)
        self.text = BoundTextEdit(
            context.live,
            lambda text: context.move(guide_moves.write_thread, thread_id, text),
            "Thread",
            "What is still unanswered?",
        )
        self.text.setProperty("role", "private")
        cross = named(fixed_size(button("×", lambda: remove(thread_id), "quiet")), "Remove this thread")
        self.setLayout(row(self.closed, self.text, cross, gap=2))

    def show_thread(self, thread: Thread) -> None:
        self.text.show_stored(thread.text)
        self.closed.setChecked(thread.closed)

    def _close(self, closed: bool) -> None:
        if not self._context.play(guide_moves.close_thread, self._id, closed):
            self.closed.setChecked(not closed)
