"""The people, places and ties of both samples. All of them are our own fiction."""

import re

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.rules.mentions import mention


def person(who, name, line, notes="", dice=None, met=True, kind="person"):
    return Person(id=who, name=name, line=line, notes=notes, dice=dice, met=met, kind=kind)


def place(who, name, line, notes="", met=True):
    return person(who, name, line, notes, met=met, kind="place")


def tie(source, target, words, **marks):
    return Tie(id=f"{source}-{target}", source=source, target=target, words=words, **marks)


def linked(text, people):
    """Turn each person's name into a mention, as typing "@" before it would."""
    ids = {card.name: card.id for card in people if card.kind == "person"}
    return re.sub(
        rf"\b({'|'.join(map(re.escape, ids))})\b", lambda name: mention(ids[name[0]], name[0]), text
    )


def staged(scene, people):
    """Put a prepared Scene at the place, and with the people, that its words name."""
    there = (card.id for card in people if card.kind == "place" and card.name.lower() in scene.where.lower())
    named = (
        card.id for card in people if card.kind == "person" and card.name in f"{scene.where} {scene.why}"
    )
    return scene.replace(
        place=next(there, ""),
        people=tuple(named),
        why=linked(scene.why, people),
        notes=linked(scene.notes, people),
    )


COUNTY_GENERAL = (
    person("bea", "Bea", "A night nurse, under review", "She would know the voice if she heard it again."),
    person("emeka", "Emeka", "A long-stay patient who runs the ward’s crossword", "He half wants to go."),
    person("zuri", "Zuri", "Eleven, and plays the cello", "Disappointed, but never in danger."),
    person("harrow", "Dr. Harrow", "The chief of staff", "He has saved this hospital twice, and says so.", 5),
    person(
        "renner", "Abel Renner", "A consultant, off sick since the bus", "Eight months to his pension.", 5
    ),
    person("voss", "Ms. Voss", "The woman from Northgate", "Kind, tired, and never the one who decided.", 4),
    person("pruitt", "Mrs. Pruitt", "The bus driver’s widow", "She has kept the slippers in their bag."),
    person("okoro", "Dale Okoro", "A reporter on the county paper", "He has half the story.", 3, met=False),
    place("ward-6", "Ward 6", "Twenty long-stay beds, and one good window"),
    place("boardroom", "The boardroom", "The only carpet in the building", "The speakerphone is never off."),
    place("roof", "The roof", "Where the staff go to not be found", met=False),
)
COUNTY_GENERAL_TIES = (
    tie("mara", "emeka", "her brother", caring=True),
    tie("imani", "zuri", "her daughter", caring=True),
    tie("joss", "renner", "old mentor", caring=True),
    tie("theo", "bea", "trained her"),
    tie("joss", "pruitt", "promised her"),
    tie("voss", "emeka", "wants his bed"),
    tie("harrow", "mara", "has a hold on her", private=True),
    tie("okoro", "theo", "gave him a number"),
)

LOST_PROPERTY = (
    person("dani", "Dani", "Lot 61, and home again", "He has read the label. He has not said so."),
    person("inspector", "The Inspector", "A wet greatcoat with a ticket punch", "He has Dani’s voice.", 6),
    person("umbrage", "Mrs Umbrage", "Knows every shelf", "She takes offence as payment.", 5),
    person("registrar", "The Registrar", "Never lies and never hurries", "It wants its receipt.", 9),
    person(
        "tenant", "The Tenant", "Only ever on the other side of a door", "It laid the table.", 8, met=False
    ),
    place("stacks", "The umbrella stacks", "Nine miles of shelf, all dripping"),
    place("saleroom", "The saleroom", "The bidding is in years"),
    place(
        "number-212", "Number 212", "The last door that Osei opened", "The table is still laid.", met=False
    ),
)
LOST_PROPERTY_TIES = (
    tie("nell", "dani", "brought him up"),
    tie("inspector", "nell", "took a memory"),
    tie("osei", "umbrage", "evicted her"),
    tie("wren", "inspector", "fooled him once"),
    tie("wren", "osei", "held the door"),
    tie("registrar", "nell", "has her signature", private=True),
    tie("tenant", "osei", "tries his door"),
)
