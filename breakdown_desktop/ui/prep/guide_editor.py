"""One guide, section by section. The Prep view and the side panel both show it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...rules import guide_moves
from ...rules.story_guide import NOTES, Section, SectionKind, StoryGuide
from ...table import new_id
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit
from ..widgets.basics import column, row
from ..widgets.drafts import set_scope
from ..widgets.fields import unlinked
from .context import GuideContext
from .hooks import HookList
from .host import PrepHost
from .opposition import OppositionList, OppositionMoves
from .parts import AsLastTime, Choices, Rows, ScrollPage, menu_button, more_button
from .scenes import SceneList
from .threads import ThreadList

_PROMPTS = {
    "situation": "What is going on, and who wants what?",
    "input": "What have the players asked for?",
    "starters": "How might the session open?",
    NOTES: "What should you remember next time?",
}


class GuideEditor(ScrollPage):
    def __init__(self, host: PrepHost, session: int, roomy: bool) -> None:
        self.context = GuideContext(host, session, roomy)
        self.sections: Rows[tuple[str, SectionKind], SectionView] = Rows(
            lambda key: SectionView(self.context, *key, self._remove), gap=16 if roomy else 10
        )
        self._add = menu_button("+ Add a section", "Add a section", self._additions)
        super().__init__(column(self.sections, self._add, None, margin=18 if roomy else 10))
        set_scope(self, f"guide/{session}")

    def refresh(self) -> None:
        self.context.catch_up()
        guide = guide_moves.guide_for(self.context.live.campaign, self.context.session)
        views = self.sections.arrange([(section.id, section.kind) for section in guide.sections])
        for view, section in zip(views, guide.sections, strict=True):
            view.show_section(section, guide)

    def reveal(self, section_id: str, item: int | None = None) -> None:
        """Scroll to a section, or to one of the things that it lists."""
        for (key, _), view in self.sections.widgets.items():
            if key == section_id:
                listed = list(view.listing.rows.widgets.values()) if view.listing else []
                self.scroll_to(listed[item] if item is not None and item < len(listed) else view)

    def _additions(self) -> Choices:
        yield "A section of your own", partial(self._begin, Section(id=new_id(), title=""))
        for section in guide_moves.missing_sections(self.context.live.campaign, self.context.session):
            yield section.title, partial(self._begin, section)

    def _begin(self, section: Section) -> None:
        if self.context.play(guide_moves.add_section, section):
            self.sections.widgets[section.id, section.kind].title.setFocus()

    def _remove(self, section_id: str) -> None:
        self._add.setFocus()
        self.context.play(guide_moves.remove_section, section_id)


class _GuideOpposition(OppositionList):
    def __init__(self, context: GuideContext) -> None:
        moves = OppositionMoves(
            partial(context.move, guide_moves.add_opposition),
            partial(context.move, guide_moves.write_opposition),
            partial(context.move, guide_moves.remove_opposition),
        )
        super().__init__(context.host, moves, charted=context.roomy)

    def show_guide(self, guide: StoryGuide) -> None:
        self.show_list(guide.opposition)


_Listing = HookList | SceneList | _GuideOpposition | ThreadList
_LISTINGS: dict[SectionKind, Callable[[GuideContext], _Listing]] = {
    "hooks": HookList,
    "scenes": SceneList,
    "opposition": _GuideOpposition,
    "threads": ThreadList,
}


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
        self.listing = _LISTINGS[kind](context) if kind in _LISTINGS else None
        unlinked(self.title)
        self.text = BoundTextEdit(
            context.live,
            partial(context.move, guide_moves.write_section, section_id),
            "Text",
            _PROMPTS.get(section_id, ""),
            lines=1 if self.listing else 3 if context.roomy else 2,
        )
        self._more = more_button("More for this section", self._choices)
        self._carried = AsLastTime()
        layout = column(row(self.title, self._carried, self._more, gap=4), self.text, gap=4)
        self.setLayout(layout)
        if self.listing:
            layout.addWidget(self.listing)
            self.text.hide()

    def show_section(self, section: Section, guide: StoryGuide) -> None:
        self.title.show_stored(section.title)
        self.text.show_stored(section.text)
        self.text.setAccessibleName(section.title.strip() or "Untitled section")
        last = self._context.last_guide.section(section.id)
        self._carried.compare(section.text, last.text if last else "")
        if section.text:
            self.text.show()
        if self.listing:
            self.listing.show_guide(guide)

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
