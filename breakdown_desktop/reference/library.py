"""The facilitator's own ratings and opposition, which are kept across campaigns."""

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import Opposition
from ..campaign.prep.guide_moves import guide_in_use
from ..rules import words
from ..rules.dice import MAX_DICE
from ..rules.mentions import mention, plain
from ..rules.model import require
from ..storage.preferences import Preferences
from .opposition import every_entry


class Library:
    """Each game has its own library, because the two games rate opposition differently."""

    def __init__(self, preferences: Preferences, kind: str) -> None:
        self._preferences = preferences
        self.kind = kind

    @staticmethod
    def key(name: str) -> str:
        """Return an id for the facilitator's own opposition, which cannot clash with an id in the index."""
        return f"own/{words.folded(name.strip())}"

    def rating(self, entry_id: str) -> int | None:
        dice = self._preferences.get(self._rating_key(entry_id), int, 0)
        return dice if 1 <= dice <= MAX_DICE else None

    def rate(self, entry_id: str, dice: int | None) -> None:
        require(dice is None or 1 <= dice <= MAX_DICE, f"A rating is 1 to {MAX_DICE} dice.")
        self._preferences.set(self._rating_key(entry_id), dice)

    def own(self) -> tuple[Opposition, ...]:
        default: tuple[Opposition, ...] = ()
        return self._preferences.get(self._own_key, tuple[Opposition, ...], default)

    def keep(self, opposition: Opposition) -> None:
        """Save `opposition`, replacing any that has the same name."""
        name = opposition.name.strip()
        require(name, "Give it a name first.")
        kept = (*self._own_without(name), opposition.replace(name=name))
        self._preferences.set(self._own_key, sorted(kept, key=lambda entry: words.folded(entry.name)))

    def forget(self, name: str) -> None:
        self._preferences.set(self._own_key, self._own_without(name))

    @property
    def _own_key(self) -> str:
        return f"opposition/{self.kind}"

    def _rating_key(self, entry_id: str) -> str:
        return f"rating/{self.kind}/{entry_id}"

    def _own_without(self, name: str) -> list[Opposition]:
        return [entry for entry in self.own() if self.key(entry.name) != self.key(name)]


def suggestions(campaign: Campaign, library: Library) -> tuple[Opposition, ...]:
    """List opposition from fallen characters, the guide, the setting, the library, the index and cards."""
    guide = guide_in_use(campaign)
    rated = (
        Opposition(name=entry.full_name, dice=dice, notes=entry.described)
        for entry in every_entry(library.kind)
        if (dice := library.rating(entry.id))
    )
    found: dict[str, Opposition] = {}
    people = (
        Opposition(name=mention(person.id, person.name), dice=person.dice)
        for person in sorted(campaign.people, key=lambda person: person.dice is None)
        if person.dice or person.kind == "person"
    )
    names = campaign.all_names()
    fallen = (Opposition(name=mention(who, names[who])) for who in campaign.game.fallen)
    prepared = (*(guide.opposition if guide else ()), *campaign.setting.opposition)
    for entry in (*fallen, *prepared, *library.own(), *rated, *people):
        name = words.folded(plain(entry.name).strip())
        earlier = found.get(name)
        # The first entry with a name wins, unless it has no rating and a later entry has.
        replaces = earlier is None or (earlier.dice is None and entry.dice is not None)
        if name and replaces:
            found[name] = entry
    return tuple(found.values())
