"""A guide's hooks and its open threads."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QWidget

from ...campaign.model.prep import StoryGuide, Thread
from ...campaign.prep import guide_moves
from ...rules.cast import Member
from ...table import new_id
from ..shell.bound_fields import BoundTextEdit
from ..shell.markdown_field import MarkdownField
from ..widgets.basics import ElidedLabel, button, column, container, fixed_size, label, named, row, tooltip
from ..widgets.drafts import set_scope
from .context import GuideContext
from .parts import ABOUT, AsLastTime, Rows, badge, badge_key
from .scroll_page import LazyRows


class HookList(QWidget):
    def __init__(self, context: GuideContext) -> None:
        super().__init__()
        self._context = context
        self._members: dict[object, Member] = {}
        self.rows: LazyRows[object, _HookRow, StoryGuide] = LazyRows(
            lambda key: _HookRow(context, self._members[key]), _HookRow.show_guide, height=90, gap=10
        )
        self._nobody = label(f"Each {context.terms.character} will have a hook here.", "muted", wrap=True)
        self.setLayout(column(self.rows, self._nobody))

    def show_guide(self, guide: StoryGuide) -> None:
        removed = (
            Member(
                former.id, former.name, f"{former.short} (removed)", former.short[:1], 0, False, False, (), ()
            )
            for former in self._context.live.campaign.game.removed
        )
        self._members = {
            badge_key(member): member
            for member in (*self._context.cast, *removed)
            if member.in_play or guide.hook(member.id)
        }
        self.rows.show_items(dict.fromkeys(self._members, guide))
        self._nobody.setVisible(not self._members)

    def row_for(self, who: str) -> QWidget | None:
        return next((self.rows.row(key) for key, member in self._members.items() if member.id == who), None)


class _HookRow(QWidget):
    def __init__(self, context: GuideContext, member: Member) -> None:
        super().__init__()
        self._context, self._who = context, member.id
        set_scope(self, member.id)
        self.text = MarkdownField(
            context.live,
            lambda text: context.move(guide_moves.write_hook, member.id, text),
            f"Hook for {member.short}",
            "What will get under their skin?",
        )
        self.text.setProperty(ABOUT, member.id)
        self._suggestions: Rows[str, QWidget] = Rows(self._suggestion, gap=0)
        self._carried = AsLastTime()
        heading = row(badge(member), ElidedLabel(member.short, "strong"), None, self._carried)
        self.setLayout(column(heading, self.text, self._suggestions, gap=4))

    def show_guide(self, guide: StoryGuide) -> None:
        written = guide.hook(self._who)
        self.text.show_stored(written)
        self._carried.compare(written, self._context.last_guide.hook(self._who))
        offered = (suggestion.text for suggestion in self._context.suggestions if suggestion.who == self._who)
        self._suggestions.arrange([text for text in offered if text not in self.text.shown()])

    def _suggestion(self, text: str) -> QWidget:
        def take() -> None:
            self.text.setFocus()
            self._context.play(guide_moves.add_to_hook, self._who, text)
            self.text.moveCursor(QTextCursor.MoveOperation.End)

        add = named(fixed_size(button("+ Use", take, "quiet")), f"Add to the hook: {text}")
        line = row(add, label(text, "small", wrap=True), gap=2)
        line.setStretch(1, 1)
        line.setAlignment(add, Qt.AlignmentFlag.AlignVCenter)
        return container(line)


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
