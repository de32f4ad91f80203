"""The facilitator's own ratings and opposition, which are kept across campaigns."""

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.dice import MAX_DICE
from ..rules.guide_moves import guide_in_use
from ..rules.model import require
from ..rules.setting import Opposition
from ..storage.preferences import Preferences
from .opposition import every_entry


class Library:
    """Each game has its own, since their dice do not mean the same."""

    def __init__(self, preferences: Preferences, kind: str) -> None:
        self._preferences = preferences
        self.kind = kind

    @staticmethod
    def key(name: str) -> str:
        """What tells one of the facilitator's own from the others, and from the index's ids."""
        return f"own/{words.folded(name.strip())}"

    def rating(self, entry_id: str) -> int | None:
        dice = self._preferences.get(self._rating_key(entry_id), int, 0)
        return dice if 1 <= dice <= MAX_DICE else None

    def rate(self, entry_id: str, dice: int | None) -> None:
        require(dice is None or 1 <= dice <= MAX_DICE, f"A rating is 1 to {MAX_DICE} dice.")
        self._preferences.set(self._rating_key(entry_id), dice)

    def own(self) -> tuple[Opposition, ...]:
        nothing: tuple[Opposition, ...] = ()
        return self._preferences.get(self._own_key, tuple[Opposition, ...], nothing)

    def keep(self, opposition: Opposition) -> None:
        """Takes the place of any by the same name."""
        name = opposition.name.strip()
        require(name, "Give it a name first.")
        kept = (*self._own_without(name), opposition.replace(name=name))
        self._preferences.set(self._own_key, sorted(kept, key=lambda one: words.folded(one.name)))

    def forget(self, name: str) -> None:
        self._preferences.set(self._own_key, self._own_without(name))

    @property
    def _own_key(self) -> str:
        return f"opposition/{self.kind}"

    def _rating_key(self, entry_id: str) -> str:
        return f"rating/{self.kind}/{entry_id}"

    def _own_without(self, name: str) -> list[Opposition]:
        return [one for one in self.own() if self.key(one.name) != self.key(name)]


def suggestions(campaign: Campaign, library: Library) -> tuple[Opposition, ...]:
    """All the opposition to offer: the guide's, the setting's, one's own, the index's."""
    guide = guide_in_use(campaign)
    rated = (
        Opposition(name=entry.full_name, dice=dice, notes=entry.described)
        for entry in every_entry(library.kind)
        if (dice := library.rating(entry.id))
    )
    found: dict[str, Opposition] = {}
    for one in (*(guide.opposition if guide else ()), *campaign.setting.opposition, *library.own(), *rated):
        name = words.folded(one.name.strip())
        nearer = found.get(name)
        # The first by a name wins, but an unrated one gives way to a rating that was entered elsewhere.
        unsettled = nearer is None or (nearer.dice is None and one.dice is not None)
        if name and unsettled:
            found[name] = one
    return tuple(found.values())
