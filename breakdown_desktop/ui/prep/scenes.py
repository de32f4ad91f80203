"""Prepared Scenes: where, who and why, which framing shows, and the private rest."""

from collections.abc import Callable
from functools import partial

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
from ..shell.card_fields import PeopleLine, players_see
from ..shell.markdown_field import MarkdownField
from ..shell.prepared_scenes import frame_prepared
from ..widgets.basics import ElidedLabel, button, column, fixed_size, label, row
from ..widgets.drafts import set_scope
from ..widgets.rating import Rating
from .context import GuideContext
from .parts import BadgeSwitch, Choices, Rows, badge_key, more_button
from .scroll_page import LazyRows


class SceneList(QWidget):
    def __init__(self, context: GuideContext) -> None:
        super().__init__()
        self._context = context
        self.rows: LazyRows[str, SceneCard, PreparedScene] = LazyRows(
            lambda scene_id: SceneCard(context, scene_id, self._remove), SceneCard.show_scene, height=230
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
        self._notes = MarkdownField(
            context.live, self._writes("notes"), "Private notes", "The twist, the clues: only you see these"
        )
        self._dice: Rows[tuple[str, str], _SceneDice] = Rows(
            lambda key: _SceneDice(context, scene_id, *key), gap=2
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
        framed = "once it is framed"
        lines = {
            "Where": row(self.where, players_see(framed)),
            "Who": row(self._switches, self._people, players_see(f"{framed}, but nobody who is still unmet")),
            "Why": row(self._why, players_see(framed)),
            "Stakes": row(self._stakes, fixed_size(label("○ Yours to share", "small"))),
            "Notes": row(self._notes),
        }
        for place, (caption, line) in enumerate(lines.items()):
            grid.addWidget(label(caption, "caption"), place, 0)
            grid.addLayout(line, place, 1, 1, 1 if place == 0 else 2)
        grid.addWidget(self._dice, len(lines), 1, 1, 2)
        # Added last, so that Tab goes from field to field.
        grid.addLayout(row(self._played, self._frame, more, gap=4), 0, 2)

    def show_scene(self, scene: PreparedScene) -> None:
        self._scene = scene
        self.where.show_stored(scene.where)
        self._people.show_people(self._context.live.campaign, scene.people)
        self._why.show_stored(scene.why)
        self._stakes.show_stored(scene.stakes)
        self._notes.show_stored(scene.notes)
        named = filter(None, map(self._context.live.campaign.person, scene.cards))
        cards = [card for card in named if card.kind in ("person", "opposition") or card.dice]
        for line, card in zip(self._dice.arrange([(c.id, c.name) for c in cards]), cards, strict=True):
            line.show_dice(scene.dice_of(card), card.dice)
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


class _SceneDice(QWidget):
    """The dice of somebody in a Scene, which are their card's unless they are changed here."""

    def __init__(self, context: GuideContext, scene_id: str, who: str, name: str) -> None:
        super().__init__()
        terms = context.terms
        rate = partial(context.play, guide_moves.rate_for_scene, scene_id, who)
        self._rating = Rating(f"{terms.opposition_dice} of {name} in this {terms.scene}", terms, rate)
        self._differs = ElidedLabel(role="small")
        self.setLayout(row(self._rating, ElidedLabel(name), self._differs, None))

    def show_dice(self, dice: int | None, own: int | None) -> None:
        self._rating.show_dice(dice)
        self._differs.show_text("" if dice == own else f"only here; the card has {own or 'none'}")
