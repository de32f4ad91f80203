"""Framing a Scene: where, who and why."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.people import people_moves
from ...campaign.story import sessions
from ...rules.moves import Result
from ...table import new_id
from ...views.stage.prompt import ButtonSpec
from ..shell.card_fields import PeopleLine
from ..shell.live import LiveTable
from ..widgets.basics import clear, column, label, menu_text, named, row
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import ENTER, LineEdit
from ..widgets.name_boxes import arrange_names


class SceneForm(QWidget):
    def __init__(self, live: LiveTable, done: Callable[[], object]) -> None:
        super().__init__()
        self._live, self._done = live, done
        self._again = False
        self.who: dict[str, QCheckBox] = {}
        self._heading = label(role="heading")
        self.where = LineEdit("Where", "Where it takes place. Type @ for a place", keeps_enter=False)
        self.where.mentions.expects = "place"
        self.people = PeopleLine(keeps_enter=False)
        self.why = LineEdit("Why", "Why it is happening", keeps_enter=False)
        self._who_grid = QGridLayout()
        self._who_grid.setHorizontalSpacing(10)
        form = QFormLayout()
        form.setSpacing(12)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(label("Where", "muted"), self.where)
        form.addRow(label("Who", "muted"), self._who_grid)
        form.addRow(label("Why", "muted"), self.why)
        form.addRow(label("With", "muted"), self.people)
        hint = label("The players see all of it, and all of it is optional.", "small", wrap=True)
        frame_it = KeyButton(clicked=self._frame)
        frame_it.show_spec(ButtonSpec("Frame it", preselected=True))
        buttons = row(frame_it, KeyButton("Cancel", "Esc", done), None)
        self.setLayout(column(self._heading, form, hint, buttons, None, gap=12))

    def begin(self, again: bool) -> None:
        """Fill in the form. It keeps any words from a time that it was interrupted."""
        campaign = self._live.campaign
        scene, word = campaign.session.scene if again else None, campaign.game.terms.scene
        set_scope(self, "rewording" if scene else "framing")
        self.where.show_text(scene.where if scene else "")
        self.why.show_text(scene.why if scene else "")
        self.people.show_people(campaign, scene.people if scene else ())
        self._again = scene is not None
        number = len(campaign.session.scenes) + (not self._again)
        self._heading.setText(f"{'Reword' if self._again else 'Frame'} {word} {number}")
        clear(self._who_grid)
        self.who = {}
        for member in campaign.game.cast():
            if member.present:
                box = self.who[member.id] = named(
                    QCheckBox(menu_text(member.short)), f"{member.short} is in it"
                )
                box.setChecked(bool(scene and member.id in scene.who))
        arrange_names(self._who_grid, self.who.values())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._frame()
        elif event.key() == Qt.Key.Key_Escape:
            self._done()
        else:
            super().keyPressEvent(event)

    def _frame(self) -> None:
        if self._live.play(self._move):
            for field in (self.where, self.why, self.people):
                field.draft.discard()
            self._done()

    def _move(self, campaign: Campaign) -> Result[Campaign]:
        who = [member for member, box in self.who.items() if box.isChecked()]
        campaign, people = people_moves.gather(campaign, self.people.text(), new_id)
        move = sessions.reframe_scene if self._again else sessions.frame_scene
        return move(campaign, self.where.text(), who, self.why.text(), people=people)
