"""A hook for each character, with what the journal offers for it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from ...campaign.model.prep import StoryGuide
from ...campaign.prep import guide_moves
from ...rules.cast import Member
from ..shell.markdown_field import MarkdownField
from ..widgets.basics import ElidedLabel, button, column, container, fixed_size, label, named, row
from ..widgets.drafts import set_scope
from .badges import badge, badge_key
from .context import GuideContext
from .parts import ABOUT, AsLastTime, Rows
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
