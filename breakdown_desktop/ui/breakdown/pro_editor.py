"""A Pro's Profile and roles, with every number and state open to correction."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...campaign.model.campaign import Campaign, in_game
from ...campaign.story import joining
from ...rules import words
from ...rules.breakdown import corrections, roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import MAX_EMOTIONS, MAX_POOL
from ...rules.breakdown.pros import PROFILE_FIELDS, Pro
from ...rules.moves import Move, bind
from ..shell.character_editor import CharacterEditor
from ..shell.host import Host
from ..widgets.basics import button, column, container, label, named, row
from ..widgets.explaining import ExplainedLabel
from ..widgets.fields import number, options
from .exchange_form import Gift

_CHOOSING = "Give each role an Emotion. Choosing one swaps it with another."
_SPLITTING = "Spread the dice as you like: the other Pools make up the total."
_CORRECTING = "A change here is a correction: it skips the rules, and the journal notes it."


class _PoolRow:
    def __init__(self) -> None:
        self.role = ExplainedLabel(role="muted")
        self.emotion = options("Emotion")
        self.dice = number("Dice", 0, MAX_POOL, 0)
        self.maximum = number("Maximum", 1, MAX_POOL, 1)
        self.fixed = label(role="muted")
        self.widgets = (self.role, self.emotion, self.dice, self.maximum, self.fixed)
        # Otherwise typing 10 would pass through a Maximum of 1, and take the dice down with it.
        self.dice.setKeyboardTracking(False)
        self.maximum.setKeyboardTracking(False)


class ProEditor(CharacterEditor):
    DRAFTS = "ProDialog"

    def __init__(self, host: Host, correcting: bool) -> None:
        super().__init__(host, correcting)
        self.pools = [_PoolRow() for _ in range(MAX_EMOTIONS)]
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setColumnStretch(1, 1)
        titles = ("Role", "Emotion", "Dice", "Maximum", "")
        self._titles = [ExplainedLabel(title, "small") for title in titles]
        for line, widgets in enumerate((self._titles, *(pool.widgets for pool in self.pools))):
            for place, widget in enumerate(widgets):
                grid.addWidget(widget, line, place)
        for line, pool in enumerate(self.pools):
            pool.emotion.activated.connect(partial(self._assign, line))
            pool.dice.valueChanged.connect(partial(self._set_dice, line))
            pool.maximum.valueChanged.connect(partial(self._set_maximum, line))
        self._effect = label(role="small", wrap=True)
        self.gift = Gift(host, self.send)
        self._giving = container(
            column(8, ExplainedLabel("GIVES AN OPENING TO", "caption"), self.gift.taker, self.gift.reason)
        )
        self.absent, self.broken = named(QCheckBox("Absent"), "Absent"), named(QCheckBox("Broken"), "Broken")
        self.absent.clicked.connect(lambda on: self.send(in_game(bind(roster.set_absent, self.who, on))))
        self.broken.clicked.connect(lambda on: self.send(in_game(bind(corrections.set_broken, self.who, on))))
        self._held = label(role="muted", wrap=True)
        self.retire = button("Retire", self._retire)
        states = row(self.absent, self.broken, None, self.retire)
        state = container(column(8, label("STATE", "caption"), states, self._held, gap=6))
        details = column(ExplainedLabel("POOLS", "caption"), grid, self._effect, self._giving, state, gap=6)
        self.build({field: field.capitalize() for field in PROFILE_FIELDS}, details)
        state.setVisible(correcting)

    @property
    def _game(self) -> BreakdownGame:
        return self.host.campaign.game_as(BreakdownGame)

    @property
    def _pro(self) -> Pro:
        return self._game.pro(self.who)

    @property
    def _splitting(self) -> bool:
        return self._game.house.free_split and joining.is_new(self.host.campaign, self.who)

    def write(self, field: str, text: str) -> Move[Campaign]:
        return in_game(bind(roster.edit_profile, self.who, **{field: text}))

    def show_details(self) -> None:
        game, pro, new = self._game, self._pro, joining.is_new(self.host.campaign, self.who)
        for shown, pool in zip(self.pools, pro.pools, strict=False):
            shown.role.setText(pool.role or "")
            if [shown.emotion.itemText(i) for i in range(shown.emotion.count())] != list(game.house.emotions):
                shown.emotion.clear()
                shown.emotion.addItems(game.house.emotions)
            shown.emotion.setCurrentText(pool.emotion)
            shown.emotion.setAccessibleName(f"{pool.role or 'Pool’s'} Emotion")
            shown.fixed.setText(words.dice(pool.dice))
            for box, value, name in (
                (shown.dice, pool.dice, "dice"),
                (shown.maximum, pool.maximum, "Maximum"),
            ):
                with QSignalBlocker(box):
                    box.setValue(value)
                box.setAccessibleName(f"{pool.emotion} {name}")
        capped, counted = not game.house.no_maximums, self.correcting or self._splitting
        wanted = (capped, True, counted, capped and self.correcting, not counted)
        for line, widgets in enumerate((self._titles, *(pool.widgets for pool in self.pools))):
            for widget, visible in zip(widgets, wanted, strict=True):
                widget.setVisible(visible and line <= len(pro.pools))
        self._effect.setText(words.sentences(_CHOOSING, _SPLITTING * self._splitting) if new else _CORRECTING)
        giving = new and self.correcting and len(game.in_play) > 1
        self._giving.setVisible(giving)
        if giving:
            self.gift.show_for(self.who)
        self.absent.setChecked(pro.standing == "absent")
        self.broken.setChecked(pro.broken)
        for state in (self.absent, self.broken):
            state.setEnabled(not pro.retired)
        self._held.setText("Retired." if pro.retired else f"Openings held: {game.held_in_words(pro.id)}.")
        self.retire.setText("Bring back" if pro.retired else "Retire")
        self.retire.setAccessibleName(self.retire.text())

    def _assign(self, line: int, _: int) -> None:
        order = [pool.emotion for pool in self._pro.pools]
        chosen = roster.assigned(order, line, self.pools[line].emotion.currentText())
        self.send(bind(joining.set_roles, self.who, chosen))

    def _set_dice(self, line: int, dice: int) -> None:
        pools = self._pro.pools
        if self._splitting:
            split = roster.respread(self._game.house, [pool.dice for pool in pools], line, dice)
            self.send(bind(joining.set_split, self.who, split))
            self.show_details()
        else:
            self.send(in_game(bind(corrections.set_dice, self.who, pools[line].emotion, dice)))

    def _set_maximum(self, line: int, maximum: int) -> None:
        self.send(in_game(bind(corrections.set_maximum, self.who, self._pro.pools[line].emotion, maximum)))

    def _retire(self) -> None:
        self.send(in_game(bind(roster.bring_back if self._pro.retired else roster.retire, self.who)))
