"""Making Pros: the shared grid, with an Emotion for each role at the foot of every column."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...rules.breakdown import roster
from ...rules.breakdown.house import MAX_POOL, HouseRules
from ...rules.breakdown.pros import MAX_PROS, PROFILE_FIELDS, Pro
from ...rules.model import Refused
from ..setup.cast_grid import CastGrid
from ..widgets.basics import container, row
from ..widgets.fields import number, options


class Roles:
    def __init__(self, house: HouseRules, who: str) -> None:
        self.order = house.emotions
        self.emotions, self.dice = [], []
        self.rows: list[tuple[str, QWidget]] = []
        for place, role in enumerate(house.roles):
            title = f"Pool {place + 1}" if house.no_maximums else role.name
            emotion = options(f"{who}: {title}", house.emotions)
            emotion.setCurrentIndex(place)
            emotion.activated.connect(partial(self._assign, place))
            self.emotions.append(emotion)
            if house.free_split:
                self.dice.append(number(f"{who}: {title} dice", 1, MAX_POOL, role.dice))
                both = row(emotion, self.dice[-1], gap=4)
                both.setStretch(0, 1)
                self.rows.append((title, container(both)))
            else:
                self.rows.append((f"{title} ({role.dice})", emotion))

    def _assign(self, place: int, _: int) -> None:
        self.order = roster.assigned(self.order, place, self.emotions[place].currentText())
        for box, emotion in zip(self.emotions, self.order, strict=True):
            box.setCurrentText(emotion)


class ProGrid(CastGrid[Roles]):
    def __init__(self, house: HouseRules, count: int = 4, most: int = MAX_PROS) -> None:
        fields = [(field, field.capitalize()) for field in PROFILE_FIELDS]
        super().__init__("Pro", fields, partial(Roles, house), count, most)
        self._house = house

    def follow_house(self, house: HouseRules) -> None:
        shape = ("emotions", "roles", "free_split", "no_maximums")
        if any(getattr(house, rule) != getattr(self._house, rule) for rule in shape):
            self.renew_extras(partial(Roles, house))
        self._house = house

    def pros(self) -> list[Pro]:
        made = []
        for column in self.filled():
            roles, profile = column.extras, column.profile
            try:
                pools = roster.starting_pools(self._house, roles.order, [box.value() for box in roles.dice])
            except Refused as refusal:
                raise Refused(f"{profile['name']}: {refusal}") from refusal
            made.append(Pro.model_validate({"id": column.id, "pools": pools, **profile}))
        return made
