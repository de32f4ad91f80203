"""Making Pros: the shared grid, with an Emotion for each role at the foot of every column."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ...rules.breakdown import roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import MAX_POOL, HouseRules
from ...rules.breakdown.house_changes import carried_order
from ...rules.breakdown.pros import MAX_PROS, PROFILE_FIELDS, Pool, Pro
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
        self._show_order(roster.assigned(self.order, place, self.emotions[place].currentText()))

    def show_pools(self, pools: Sequence[Pool]) -> None:
        self._show_order(tuple(pool.emotion for pool in pools))
        for box, pool in zip(self.dice, pools, strict=False):
            box.setValue(pool.dice)

    def carry_over(self, earlier: "Roles", old: HouseRules, new: HouseRules) -> None:
        """Keep what was chosen under other house rules."""
        if earlier.order != old.emotions:
            self._show_order(carried_order(earlier.order, old, new))
        if [role.dice for role in old.roles] == [role.dice for role in new.roles]:
            for box, was in zip(self.dice, earlier.dice, strict=False):
                box.setValue(was.value())

    def _show_order(self, order: tuple[str, ...]) -> None:
        self.order = order
        for box, emotion in zip(self.emotions, self.order, strict=True):
            box.setCurrentText(emotion)


class ProGrid(CastGrid[Roles]):
    def __init__(self, house: HouseRules, count: int = 4, most: int = MAX_PROS) -> None:
        fields = [(field, field.capitalize()) for field in PROFILE_FIELDS]
        super().__init__("Pro", fields, partial(Roles, house), count, most)
        self._house = house

    def show_pros(self, game: BreakdownGame) -> None:
        self.follow_house(game.house)
        self.show_cast(game.cast())
        self.show_pools(game)

    def show_pools(self, game: BreakdownGame) -> None:
        for column, pro in zip(self.columns, game.pros, strict=False):
            column.extras.show_pools(pro.pools)

    def follow_house(self, house: HouseRules) -> bool:
        """Suit the roles to the house rules, and return whether they had to be built again."""
        shape = ("emotions", "roles", "free_split", "no_maximums")
        if changed := any(getattr(house, rule) != getattr(self._house, rule) for rule in shape):
            earlier = [column.extras for column in self.columns]
            self.renew_extras(partial(Roles, house))
            for column, roles in zip(self.columns, earlier, strict=True):
                column.extras.carry_over(roles, self._house, house)
        self._house = house
        return changed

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
