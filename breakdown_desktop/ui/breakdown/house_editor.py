"""The house rules, each with what it does in view."""

from typing import get_args

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QRadioButton, QWidget

from ...campaign.story import joining
from ...rules import words
from ...rules.breakdown import house as rules
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import HouseRules, Role
from ...rules.breakdown.house_changes import losses, set_house
from ...rules.breakdown.house_wording import SWITCHES, TIES, is_on, roles_effect
from ...rules.breakdown.odds import ties_effect
from ...rules.model import require
from ...rules.moves import bind
from ...storage.preferences import Preferences
from ..setup.steps import explained
from ..shell.dialog import SideDialog
from ..shell.host import Host
from ..widgets.basics import Item, button, column, container, label, named, row
from ..widgets.fields import LineEdit, number, options, without_mentions

_ROLES = "starting dice"
_OURS = (
    "The book gives each Pro 7 dice, but our part of it gives neither their split nor the Maximums. "
    "These defaults are ours: check them against your book. What you enter is kept for later campaigns."
)
_EFFECT = (
    "A changed Maximum reaches every Pro, and takes off any dice above it. Starting dice reach only new Pros."
)


def remembered_house(preferences: Preferences) -> HouseRules:
    roles = preferences.get(_ROLES, tuple[Role, Role, Role], None)
    return HouseRules(roles=roles) if roles else HouseRules()


def remember_roles(preferences: Preferences, house: HouseRules) -> None:
    if len(house.roles) == len(rules.EMOTION_SETS[0]):
        preferences.set(_ROLES, house.roles)


class _RoleRow:
    def __init__(self, place: int) -> None:
        self.name = options(f"Role {place}", get_args(rules.RoleName))
        self.name.setMinimumContentsLength(11)
        self.dice = number(f"Role {place}: starting dice", 0, rules.MAX_POOL, 1)
        self.maximum = number(f"Role {place}: Maximum", 1, rules.MAX_POOL, 5)
        self.widgets = (self.name, self.dice, self.maximum)

    def show_role(self, role: Role) -> None:
        self.name.setCurrentText(role.name)
        self.dice.setValue(role.dice)
        self.maximum.setValue(role.maximum)

    @property
    def typed(self) -> Role:
        """Return the role as it stands, which need not be valid yet."""
        return Role.model_construct(
            name=self.name.currentText(), dice=self.dice.value(), maximum=self.maximum.value()
        )


class HouseEditor(QWidget):
    def __init__(self, house: HouseRules) -> None:
        super().__init__()
        self._start = house
        self._typed: dict[int, tuple[Role, ...]] = {}
        """The roles as they were left, for each number of Emotions."""
        self._counted = len(house.emotions)
        self.sets = options("Ready sets of Emotions", [*map(", ".join, rules.EMOTION_SETS), "Our own"])
        self.sets.setMinimumContentsLength(18)
        self.count = number("Number of Emotions", rules.MIN_EMOTIONS, rules.MAX_EMOTIONS, len(house.emotions))
        places = range(1, rules.MAX_EMOTIONS + 1)
        self.emotions = [
            without_mentions(LineEdit(f"Emotion {place}", f"Emotion {place}")) for place in places
        ]
        self.roles = [_RoleRow(place) for place in places]
        self.effect = label(role="small", wrap=True)
        self.ties = {rule: named(QRadioButton(tie.label), tie.label) for rule, tie in TIES.items()}
        group = QButtonGroup(self)
        for choice in self.ties.values():
            group.addButton(choice)
        self.switches = {
            rule: named(QCheckBox(switch.label), switch.label) for rule, switch in SWITCHES.items()
        }
        self._arrange()
        self.show_house(house)
        self.sets.activated.connect(self._take_set)
        self.count.valueChanged.connect(self._recount)
        self.switches["no_maximums"].toggled.connect(self._show_effects)
        for line, role in zip(self.emotions, self.roles, strict=True):
            for changed in (line.textEdited, role.dice.valueChanged, role.maximum.valueChanged):
                changed.connect(self._show_effects)
        self.setFocusProxy(self.sets)

    def show_house(self, house: HouseRules) -> None:
        self._start = house
        self.count.setValue(len(house.emotions))
        self._typed.clear()
        self.ties[house.ties].setChecked(True)
        for rule, box in self.switches.items():
            box.setChecked(is_on(house, rule))
        self._show_pools(house.emotions, house.roles)

    def house(self) -> HouseRules:
        """Return the rules as entered, or raise a `ValidationError` that says what is wrong."""
        switched = {
            rule: switch.on if self.switches[rule].isChecked() else switch.off
            for rule, switch in SWITCHES.items()
        }
        roles = [dict(role.typed) for role in self.roles[: self.count.value()]]
        return self._start.replace(
            emotions=self._names(),
            roles=roles,
            ties=next(rule for rule, choice in self.ties.items() if choice.isChecked()),
            **switched,
        )

    def _arrange(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(5)
        for place, title in enumerate(("Role", "Starting dice", "Maximum")):
            grid.addWidget(label(title, "small"), 0, place)
            grid.setColumnStretch(place, 2 if place else 3)
        for line, role in enumerate(self.roles, start=1):
            for place, widget in enumerate(role.widgets):
                grid.addWidget(widget, line, place)
        emotions: tuple[Item, ...] = (
            label("EMOTIONS", "caption"),
            self.sets,
            row(label("How many", "muted"), self.count, None),
        )
        note = label("The first set is the book’s; its designer suggests the others.", "small", wrap=True)
        ties = (explained(choice, ties_effect(rule)) for rule, choice in self.ties.items())
        switches = (explained(box, SWITCHES[rule].effect) for rule, box in self.switches.items())
        columns: tuple[tuple[Item, ...], ...] = (
            (*emotions, *self.emotions, note),
            (
                label("STARTING DICE AND MAXIMUMS", "caption"),
                grid,
                self.effect,
                label(_OURS, "small", wrap=True),
            ),
            (label("TIES", "caption"), *ties, 8, label("VARIANTS", "caption"), *switches),
        )
        layout = row(gap=28)
        for parts, share in zip(columns, (3, 4, 5), strict=True):
            layout.addWidget(container(column(*parts, None, gap=6)), share)
        self.setLayout(layout)

    def _names(self) -> tuple[str, ...]:
        return tuple(line.text().strip() for line in self.emotions[: self.count.value()])

    def _show_pools(self, emotions: tuple[str, ...], roles: tuple[Role, ...]) -> None:
        for line, emotion in zip(self.emotions, emotions, strict=False):
            line.show_text(emotion)
        for shown, role in zip(self.roles, roles, strict=False):
            shown.show_role(role)
        for place, (line, shown) in enumerate(zip(self.emotions, self.roles, strict=True)):
            for widget in (line, *shown.widgets):
                widget.setVisible(place < self.count.value())
        self._show_effects()

    def _take_set(self, place: int) -> None:
        if place < len(rules.EMOTION_SETS):
            self.count.setValue(len(rules.EMOTION_SETS[place]))
            for line, emotion in zip(self.emotions, rules.EMOTION_SETS[place], strict=False):
                line.setText(emotion)
            self._show_effects()

    def _recount(self, count: int) -> None:
        self._typed[self._counted] = tuple(role.typed for role in self.roles[: self._counted])
        self._counted = count
        self._show_pools((), self._typed.get(count) or rules.default_roles(count))

    def _show_effects(self) -> None:
        names, capped = self._names(), not self.switches["no_maximums"].isChecked()
        self.sets.setCurrentIndex((*rules.EMOTION_SETS, names).index(names))
        shown = self.roles[: self.count.value()]
        for role in shown:
            role.name.setEnabled(capped)
            role.maximum.setEnabled(capped)
        maximums = [role.maximum.value() for role in shown] if capped else None
        self.effect.setText(words.sentences(*roles_effect([role.dice.value() for role in shown], maximums)))


class HouseDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "House rules")
        self._before = host.campaign.game_as(BreakdownGame).house
        self._warned: list[str] = []
        self.editor = HouseEditor(self._before)
        self.apply = button("Apply", lambda: self.attempt(self._apply), "primary")
        self.apply.setDefault(True)
        effect = "" if host.campaign.before_play else _EFFECT
        body = column(self.editor, label(effect, "muted", wrap=True))
        self.arrange(body, (button("Cancel", self.close), self.apply), 1180, 540)

    def _apply(self) -> None:
        house = self.editor.house()
        game = self.host.campaign.game_as(BreakdownGame)
        lost = [] if self.host.campaign.before_play else losses(game, set_house(game, house).state)
        warned, self._warned = self._warned, lost
        require(not lost or lost == warned, words.sentences(*lost, "Choose Apply again to go ahead."))
        self.host.live.table.apply(bind(joining.set_house, house))
        if house.roles != self._before.roles:
            remember_roles(self.host.preferences, house)
        self.finish()
