"""Prepared Scenes: where, who, why and the likely Stakes."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import PreparedScene, StoryGuide
from ...campaign.people import people_moves
from ...campaign.prep import guide_moves
from ...campaign.prep.guide_moves import SceneField
from ...rules.cast import Member
from ...rules.moves import Result
from ...table import new_id
from ..shell.bound_fields import BoundLineEdit, BoundTextEdit, Write
from ..shell.people_line import PeopleLine
from ..shell.prepared_scenes import frame_prepared
from ..widgets.basics import button, column, fixed_size, label, row
from ..widgets.drafts import set_scope
from .badges import BadgeSwitch, badge_key
from .context import GuideContext
from .parts import Choices, Rows, more_button
from .scroll_page import LazyRows


class SceneList(QWidget):
    def __init__(self, context: GuideContext) -> None:
        super().__init__()
        self._context = context
        self.rows: LazyRows[str, SceneCard, PreparedScene] = LazyRows(
            lambda scene_id: SceneCard(context, scene_id, self._remove), SceneCard.show_scene, height=190
        )
        self._add = fixed_size(button(f"+ Prepare a {context.terms.scene}", self._prepare, "quiet"))
        self.setLayout(column(self.rows, self._add, gap=4))

    def show_guide(self, guide: StoryGuide) -> None:
        self.rows.show_items({scene.id: scene for scene in guide.scenes})

    def _prepare(self) -> None:
        scene = PreparedScene(id=new_id())
        if self._context.play(guide_moves.add_scene, scene):
            self.rows.row(scene.id).where.setFocus()

    def row_for(self, item_id: str) -> QWidget | None:
        return self.rows.row(item_id) if item_id in self.rows.widgets else None

    def _remove(self, scene_id: str) -> None:
        # Away from any text field, Ctrl+Z brings it back.
        self._add.setFocus()
        self._context.play(guide_moves.remove_scene, scene_id)


class SceneCard(QFrame):
    def __init__(self, context: GuideContext, scene_id: str, remove: Callable[[str], None]) -> None:
        super().__init__()
        self._context, self._remove = context, remove
        set_scope(self, scene_id)
        self._scene = PreparedScene(id=scene_id)
        self.setProperty("role", "card")
        self.where = BoundLineEdit(context.live, self._writes("where"), "Where", "Where does it happen?")
        self._why = BoundTextEdit(context.live, self._writes("why"), "Why", "Why does it happen?")
        self._stakes = BoundTextEdit(
            context.live, self._writes("stakes"), "Likely stakes", "What may be won or lost?"
        )
        self.where.mentions.expects = "place"
        self._people = PeopleLine()
        self._people.returnPressed.connect(self._set_people)
        self._people.left.connect(self._set_people)
        self._frame = fixed_size(button("Frame", self._frame_it, "primary"))
        self._played = label("✓ Played", "small")
        self._members: dict[object, Member] = {}
        self._switches = Rows(self._switch_for, gap=1, across=True)
        more = more_button(f"More for this {context.terms.scene}", self._choices)
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 8, 8, 8)
        grid.setSpacing(5)
        grid.setColumnStretch(1, 1)
        grid.addLayout(row(self.where, self._played, self._frame, more, gap=4), 0, 1)
        grid.addLayout(row(self._switches, self._people), 1, 1)
        grid.addWidget(self._why, 2, 1)
        public = "Players will see where, who and why once it is framed, but no people they have yet to meet."
        grid.addWidget(label(public, "small", True), 3, 1)
        grid.addWidget(self._stakes, 4, 1)
        for place, caption in ((0, "Where"), (1, "Who"), (2, "Why"), (4, "Stakes")):
            grid.addWidget(label(caption, "caption"), place, 0)

    def show_scene(self, scene: PreparedScene) -> None:
        self._scene = scene
        self.where.show_stored(scene.where)
        self._people.show_people(self._context.live.campaign, scene.people)
        self._why.show_stored(scene.why)
        self._stakes.show_stored(scene.stakes)
        self._played.setVisible(scene.played)
        self._frame.setVisible(self._context.live.campaign.in_free_play and not scene.played)
        self._frame.setAccessibleName(f"Frame {self.where.shown()}")
        self._members = {badge_key(member): member for member in self._context.cast if member.in_play}
        switches = self._switches.arrange(list(self._members))
        for switch, member in zip(switches, self._members.values(), strict=True):
            switch.setChecked(member.id in scene.who)

    def _switch_for(self, key: object) -> BadgeSwitch:
        member = self._members[key]
        switch = BadgeSwitch(member, f"{member.short} is in it")
        switch.clicked.connect(lambda: self._switch(member.id))
        return switch

    def _switch(self, who: str) -> None:
        chosen = [
            member.id for member in self._context.cast if (member.id in self._scene.who) != (member.id == who)
        ]
        if not self._context.play(guide_moves.cast_scene, self._scene.id, chosen):
            self.show_scene(self._scene)

    def _set_people(self) -> None:
        def move(campaign: Campaign) -> Result[Campaign]:
            campaign, people = people_moves.gather(campaign, self._people.text(), new_id)
            return self._context.move(guide_moves.set_scene_people, scene.id, scene.place, people)(campaign)

        scene = self._scene
        if self._people.draft.pending and self._context.live.play(move):
            self._people.draft.discard()

    def _writes(self, field: SceneField) -> Write:
        return lambda text: self._context.move(guide_moves.write_scene, self._scene.id, field, text)

    def _frame_it(self) -> None:
        self._set_people()
        frame_prepared(self._context.host, self._context.session, self._scene.id)

    def _choices(self) -> Choices:
        play, scene = self._context.play, self._scene
        mark = "Mark as not played" if scene.played else "Mark as played"
        yield mark, lambda: play(guide_moves.mark_played, scene.id, not scene.played)
        yield "Move up", lambda: play(guide_moves.move_scene, scene.id, -1)
        yield "Move down", lambda: play(guide_moves.move_scene, scene.id, 1)
        yield "Remove", lambda: self._remove(scene.id)
