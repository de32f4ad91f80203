"""The facilitator's own ratings and opposition, which are kept across campaigns."""

from dataclasses import dataclass

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.dice import MOST_DICE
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

    def rating(self, entry_id: str) -> int | None:
        dice = self._preferences.get(self._rating_key(entry_id), int, 0)
        return dice if 1 <= dice <= MOST_DICE else None

    def rate(self, entry_id: str, dice: int | None) -> None:
        require(dice is None or 1 <= dice <= MOST_DICE, f"A rating is 1 to {MOST_DICE} dice.")
        self._preferences.set(self._rating_key(entry_id), dice)

    def own(self) -> tuple[Opposition, ...]:
        nothing: tuple[Opposition, ...] = ()
        return self._preferences.get(self._own_key, tuple[Opposition, ...], nothing)

    def keep(self, opposition: Opposition) -> None:
        """Takes the place of any by the same name."""
        name = opposition.name.strip()
        require(name, "Give it a name first.")
        kept = (*self._own_without(name), opposition.but(name=name))
        self._preferences.set(self._own_key, sorted(kept, key=lambda one: words.folded(one.name)))

    def forget(self, name: str) -> None:
        self._preferences.set(self._own_key, self._own_without(name))

    @property
    def _own_key(self) -> str:
        return f"opposition/{self.kind}"

    def _rating_key(self, entry_id: str) -> str:
        return f"rating/{self.kind}/{entry_id}"

    def _own_without(self, name: str) -> list[Opposition]:
        return [one for one in self.own() if words.folded(one.name) != words.folded(name)]


@dataclass(frozen=True)
class Suggestion:
    name: str
    dice: int | None
    source: str
    """Where it was written, in words."""
    notes: str = ""


def suggestions(campaign: Campaign, library: Library, typed: str = "") -> tuple[Suggestion, ...]:
    """Opposition whose name holds every word typed. Of two by one name, the nearer to this session wins."""
    guide = guide_in_use(campaign)
    rated = tuple(
        Opposition(name=entry.full_name, dice=dice, notes=entry.described)
        for entry in every_entry(library.kind)
        if (dice := library.rating(entry.id))
    )
    sources = (
        (campaign.game.terms.guide, guide.opposition if guide else ()),
        ("Setting", campaign.setting.opposition),
        ("Your own", library.own()),
        ("Index", rated),
    )
    wanted = words.folded(typed).split()
    found: dict[str, Suggestion] = {}
    for source, listed in sources:
        for one in listed:
            name = words.folded(one.name.strip())
            nearer = found.get(name)
            # An unrated name in the guide still takes a rating that was entered elsewhere.
            unsettled = nearer is None or (nearer.dice is None and one.dice is not None)
            if name and unsettled and all(word in name for word in wanted):
                found[name] = Suggestion(one.name.strip(), one.dice, source, one.notes)
    return tuple(found.values())
