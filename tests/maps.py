"""Makes campaigns with people, ties and Openings, for the map."""

import random

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Opening, Pro
from breakdown_desktop.rules.breakdown.roster import starting_pools

PROS = ("Mara", "Theo", "Imani", "Joss", "Wilhelmina", "Ren")
_PEOPLE = [
    "Bea",
    "Emeka",
    "Dr. Harrow",
    "Abel Renner",
    "Zuri",
    "Father Okonkwo-Baptiste",
    "Lou",
    "Sgt. Wojciechowski",
    "Nana",
    "Priya",
    "Old Tom",
    "The night porter",
    "Cass",
    "Dmitri",
    "Mrs. Adeyemi",
    "Finn",
    "Yusuf Demir",
    "Hollis",
    "Greta",
    "Oona",
]
_TIES = ("her brother", "trained her", "has a hold on", "old mentor", "owes him money", "ex-wife", "rivals")
_REASONS = (
    "wept in her car",
    "covered a shift",
    "asked for help",
    "lied to the board",
    "",
    "saw him shaking",
)


def crowd(pros=6, people=20, seed=1):
    """Each Pro has given one Opening away, and some both. Most people have a tie, and some have two."""
    chance, house = random.Random(seed), HouseRules()
    ids = [name.lower() for name in PROS[:pros]]
    pools = starting_pools(house, ("Fury", "Focus", "Compassion"))
    openings = [
        Opening(origin=who, holder=holder, reason=chance.choice(_REASONS) if holder != who else "")
        for who in ids
        for holder in (
            chance.choice([o for o in (*ids, DARKNESS) if o != who]),
            chance.choice([who, who, *ids]),
        )
    ]
    cards, ties = [], []
    for number in range(people):
        name = _PEOPLE[number % 20] + (f" {number // 20 + 1}" if number >= 20 else "")
        ends = [chance.choice(ids)] * (chance.random() < 0.9)
        ends += [chance.choice([*ids, *(card.id for card in cards)])] * (chance.random() < 0.25)
        cards.append(Person(id=f"p{number}", name=name, line="Works nights.", met=number % 7 != 2))
        for end in ends:
            kind = {"private": chance.random() < 0.15, "caring": end in ids and chance.random() < 0.2}
            ties.append(
                Tie(id=f"t{len(ties)}", source=end, target=f"p{number}", words=chance.choice(_TIES), **kind)
            )
    seated = [Pro(id=who, name=PROS[n], colour=n, pools=pools) for n, who in enumerate(ids)]
    game = BreakdownGame(house=house, pros=tuple(seated), openings=tuple(openings))
    return Campaign(id="map", title="Night Shift", game=game, people=tuple(cards), ties=tuple(ties))
