"""The opposition that is offered in play."""

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import Opposition
from ..campaign.prep.guide_moves import guide_in_use, prepared_under_way
from ..campaign.prep.opposition import card_for
from ..rules.dice import MAX_DICE
from ..rules.mentions import mention
from ..storage.preferences import Preferences
from .opposition import every_entry


class Library:
    """Reads the ratings and opposition that earlier versions kept in this computer's preferences."""

    def __init__(self, preferences: Preferences, kind: str) -> None:
        self._preferences = preferences
        self._kind = kind

    def own(self) -> tuple[Opposition, ...]:
        default: tuple[Opposition, ...] = ()
        return self._preferences.get(f"opposition/{self._kind}", tuple[Opposition, ...], default)

    def entries(self) -> dict[str, Opposition]:
        """Map the names of the facilitator's own, and the ids of the index, to what a card would hold."""
        found = {entry.name: entry for entry in self.own()}
        for entry in every_entry(self._kind):
            dice = self._preferences.get(f"rating/{self._kind}/{entry.id}", int, 0)
            rated = dice if 1 <= dice <= MAX_DICE else None
            found[entry.id] = Opposition(name=entry.full_name, dice=rated, notes=entry.described)
        return found


def suggestions(campaign: Campaign, library: Library) -> tuple[Opposition, ...]:
    """List the Scene's people with that Scene's dice, fallen characters, the guide's cards, and the rest."""
    guide, scene, prepared = guide_in_use(campaign), campaign.session.scene, prepared_under_way(campaign)
    cards = {card.id: card for card in campaign.people}
    dice = {who: prepared.dice_of(card) if prepared else card.dice for who, card in cards.items()}
    there = (*((*scene.people, scene.place) if scene else ()), *(prepared.cards if prepared else ()))
    order = (
        *(who for who in there if dice.get(who)),
        *(who for who in there if who in cards and cards[who].kind == "person"),
        *campaign.game.fallen,
        *(guide.opposition if guide else ()),
        *(who for who in cards if dice[who]),
        *(who for who, card in cards.items() if card.kind in ("person", "opposition")),
    )
    names = campaign.names() | {who: card.name for who, card in cards.items()}
    offered = [
        Opposition(name=mention(who, names[who]), dice=dice.get(who))
        for who in dict.fromkeys(order)
        if who in names
    ]
    rated = (entry for entry in library.entries().values() if entry.dice)
    kept = (entry for entry in dict.fromkeys((*library.own(), *rated)) if not card_for(campaign, entry.name))
    return (*offered, *kept)
