"""One guide, section by section. The Prep view and the side panel both show it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QGridLayout, QWidget

from ...campaign.model.prep import NOTES, Section, SectionKind
from ...campaign.prep import guide_moves
from ...table import new_id
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit
from ..shell.host import Host
from ..shell.markdown_field import MarkdownField
from ..widgets.basics import column, row
from ..widgets.drafts import set_scope
from ..widgets.fields import without_mentions
from ..widgets.tab_order import tab_stops
from .context import GuideContext
from .offered_notes import OfferedNotes
from .parts import AsLastTime, Choices, menu_button, more_button
from .scroll_page import LazyRows, ScrollPage

if TYPE_CHECKING:
    from .lists import HookList, ThreadList
    from .opposition import OppositionList
    from .scenes import SceneList

_PROMPTS = {
    "situation": "What is going on, and who wants what?",
    "input": "What have the players asked for?",
    "starters": "How might the session open?",
    NOTES: "What should you remember next time?",
}


class GuideEditor(ScrollPage):
    def __init__(self, host: Host, session: int, roomy: bool, notes: OfferedNotes | None = None) -> None:
        self.context = GuideContext(host, session, roomy)
        self._notes = notes
        self.sections: LazyRows[tuple[str, SectionKind], SectionView, Section] = LazyRows(
            lambda key: SectionView(self.context, *key, self._remove),
            SectionView.show_section,
            height=160,
            gap=16 if roomy else 10,
        )
        self._add = menu_button("+ Add a section", "Add a section", self._additions)
        layout = column(self.sections, self._add, None, margin=18 if roomy else 10)
        if notes:
            layout.insertWidget(0, notes)
        super().__init__(layout)
        set_scope(self, f"guide/{session}")

    def refresh(self) -> None:
        self.context.catch_up()
        if self._notes:
            self._notes.show_campaign(self.context.live.campaign)
        self.sections.show_items({(s.id, s.kind): s for s in self.context.guide.sections})

    def reveal(self, section_id: str, item: int | None = None) -> None:
        """Scroll to a section, or to one of the things that it lists."""
        if view := self._section(section_id):
            self.scroll_to((view.listing and view.listing.rows.row_at(item)) or view)

    def show_item(self, section_id: str, item_id: str) -> QWidget | None:
        """Scroll to the thing in a section that has this id, or else to the section, and return it."""
        if not (view := self._section(section_id)):
            return None
        found = (view.listing and item_id and view.listing.row_for(item_id)) or view
        self.scroll_to(found)
        return found

    def write_in(self, section_id: str = "", item_id: str = "") -> None:
        """Put the keyboard at the end of an item's or a section's text. The first section is the default."""
        first = next((section.id for section in self.context.guide.sections), "")
        found = self.show_item(section_id, item_id) if section_id else self._section(first)
        if isinstance(found, SectionView) and found.listing and found.text.isHidden():
            found = found.listing.rows.row_at(0) or found
        stops = tab_stops(found) if found else []
        fields = (
            s
            for s in stops
            if isinstance(s, BoundTextEdit | BoundLineEdit) and s.property("role") != "heading"
        )
        field = next(fields, stops[-1] if stops else self._add)
        field.setFocus()
        if isinstance(field, BoundTextEdit):
            field.moveCursor(QTextCursor.MoveOperation.End)

    def go_on_writing(self) -> None:
        """Give the keyboard back to the control that last had it, or else start at the top."""
        last = self.focusWidget()
        if last and last.isVisible():
            last.setFocus()
        else:
            self.write_in()
            if self._notes and self._notes.isVisible():
                self.scroll_to(self._notes)

    def _section(self, section_id: str) -> "SectionView | None":
        section = self.context.guide.section(section_id)
        return self.sections.row((section.id, section.kind)) if section else None

    def _additions(self) -> Choices:
        yield "A section of your own", partial(self._begin, Section(id=new_id(), title=""))
        for section in guide_moves.missing_sections(self.context.live.campaign, self.context.session):
            yield section.title, partial(self._begin, section)

    def _begin(self, section: Section) -> None:
        if self.context.play(guide_moves.add_section, section):
            self.sections.row((section.id, section.kind)).title.setFocus()

    def _remove(self, section_id: str) -> None:
        self._add.setFocus()
        self.context.play(guide_moves.remove_section, section_id)


def _listing(
    context: GuideContext, kind: SectionKind
) -> "HookList | SceneList | OppositionList | ThreadList":
    """Build a section's list. Most are out of view at first, so each is imported when it is needed."""
    if kind == "hooks":
        from .lists import HookList

        return HookList(context)
    if kind == "scenes":
        from .scenes import SceneList

        return SceneList(context)
    if kind == "opposition":
        from .opposition import OppositionList

        return OppositionList(context.host, context.session, charted=context.roomy)
    from .lists import ThreadList

    return ThreadList(context)


class SectionView(QWidget):
    def __init__(
        self, context: GuideContext, section_id: str, kind: SectionKind, remove: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._context, self._id, self._remove = context, section_id, remove
        set_scope(self, section_id)
        self.title = BoundLineEdit(
            context.live,
            partial(context.move, guide_moves.rename_section, section_id),
            "Section title",
            "Untitled",
        )
        self.title.setProperty("role", "heading")
        self.listing = None if kind == "text" else _listing(context, kind)
        without_mentions(self.title)
        self.text = MarkdownField(
            context.live,
            partial(context.move, guide_moves.write_section, section_id),
            "Text",
            _PROMPTS.get(section_id, ""),
            lines=1 if self.listing else 3 if context.roomy else 2,
        )
        self._more = more_button("More for this section", self._choices)
        self._carried = AsLastTime()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.addLayout(row(self.title, self._carried, gap=4), 0, 0)
        grid.addWidget(self.text, 1, 0, 1, 2)
        # Added after the text, so that Tab goes from field to field.
        grid.addWidget(self._more, 0, 1)
        if self.listing:
            grid.addWidget(self.listing, 2, 0, 1, 2)
            self.text.hide()

    def show_section(self, section: Section) -> None:
        self.title.show_stored(section.title)
        self.text.show_stored(section.text)
        self.text.setAccessibleName(section.title.strip() or "Untitled section")
        last = self._context.last_guide.section(section.id)
        self._carried.compare(section.text, last.text if last else "")
        if section.text:
            self.text.show()
        if self.listing:
            self.listing.show_guide(self._context.guide)

    def _choices(self) -> Choices:
        yield "Rename", self._rename
        if self.text.isHidden():
            yield "Add a note", self._add_note
        yield "Move up", lambda: self._context.play(guide_moves.move_section, self._id, -1)
        yield "Move down", lambda: self._context.play(guide_moves.move_section, self._id, 1)
        yield "Remove", lambda: self._remove(self._id)

    def _rename(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def _add_note(self) -> None:
        self.text.show()
        self.text.setFocus()
