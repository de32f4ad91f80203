"""The setting, characters and GM's notes of the Don't Rest Your Head sample. All of it is our own fiction."""

from breakdown_desktop.campaign.model.prep import (
    Hook,
    Opposition,
    PreparedScene,
    Setting,
    Thread,
    blank_guide,
)

NELL, OSEI, WREN = "nell", "osei", "wren"
SECRET = "Nell signed the deposit slip herself."

CHARACTERS = {
    NELL: {
        "name": "Nell Varga",
        "fight": 1,
        "past": "Eleven years a night dispatcher for the trams. She brought up her brother Dani alone.",
        "awake": "Dani boarded the last number 14 and it came in empty. Each time she nods off she forgets a "
        "little more of his face.",
        "goal": "Bring Dani home while she can still pick him out of a crowd.",
        "exhaustion_talent": "Knowing the quickest way from anywhere to anywhere.",
        "madness_talent": "Whatever she announces over a loudspeaker arrives.",
    },
    OSEI: {
        "name": "Osei Brandt",
        "fight": 2,
        "past": "A locksmith who has opened four hundred doors for the bailiffs.",
        "awake": "Behind the last door was a table laid for him. Now someone tries his own "
        "whenever he lies down.",
        "goal": "Give back every key.",
        "exhaustion_talent": "Locks, latches and anything else that was meant to stay shut.",
        "madness_talent": "He can lock things that have no door: a mouth, a wound, a Tuesday.",
    },
    WREN: {
        "name": "Wren Talbot",
        "fight": 1,
        "past": "A court interpreter with six languages and nobody to ring in any of them.",
        "awake": "They mistranslated one word and a man got nine years. They are rereading the transcript.",
        "goal": "Find the word that they dropped, and put it back.",
        "exhaustion_talent": "Hearing what somebody is taking care not to say.",
        "madness_talent": "What they mistranslate on purpose becomes what was said.",
    },
}

GLOVES = Opposition(
    name="The Left Gloves",
    dice=3,
    notes="They run on their fingertips and want a hand to hold. Pain 7 when the whole drawer turns out.",
)
INSPECTOR = Opposition(
    name="The Inspector",
    dice=6,
    notes="A wet greatcoat with a ticket punch. What he punches, you lose: a name, a Sunday, a rib.",
)
UMBRAGE = Opposition(
    name="Mrs Umbrage",
    dice=5,
    notes="Nine thousand umbrellas in the shape of an aunt. Knows every shelf, and takes offence as payment.",
)
REGISTRAR = Opposition(
    name="The Registrar",
    dice=9,
    notes="Never lies and never hurries. Has no face of its own, and wears the longest unclaimed.",
)

SETTING = Setting(
    name="Lost Property",
    about="Under the tram depot is the office where everything that the city loses is handed in: gloves, "
    "tempers, afternoons, people. Only those who have stopped sleeping can find the stairs. Whatever is not "
    "claimed in ninety nights goes to auction.",
)

_WHO_HANDED_IN = Thread(id="deposit", text="Who handed Dani in?")
_THE_WORD = Thread(id="word", text="Wren’s lost word is on a shelf somewhere, and has been growing.")
_THE_KEYS = Thread(id="keys", text="Osei’s four hundred keys each still open a home.")


def _notes(session, situation, asked, starters, hooks, scenes, opposition, threads):
    guide = blank_guide(session, "Nightmares")
    texts = {"situation": situation, "input": asked, "starters": starters}
    return guide.replace(
        sections=tuple(section.replace(text=texts.get(section.id, "")) for section in guide.sections),
        hooks=tuple(Hook(who=who, text=text) for who, text in zip(CHARACTERS, hooks, strict=True)),
        scenes=tuple(
            PreparedScene(id=f"scene-{session}-{place}", where=where, who=who, why=why, stakes=stakes)
            for place, (where, who, why, stakes) in enumerate(scenes)
        ),
        threads=threads,
    ), opposition


GUIDES = (
    _notes(
        1,
        "Dani has been gone for eighty-six nights. Three strangers get the same card: an item is being held.",
        "Quiet dread before monsters. The three should need each other before they like each other.",
        "The depot clock shows a time between 3:59 and 4:00.",
        (
            "Her card is in Dani’s handwriting.",
            "The turnstile is his own work, and he has never seen it before.",
            "The signs are in a seventh language, and they can read it.",
        ),
        (
            ("The depot stairs", (NELL, OSEI, WREN), "Three cards, one way down.", "Do they get in?"),
            ("The ticket hall", (NELL, OSEI, WREN), "Nobody has a ticket.", "What does the fare cost?"),
        ),
        (GLOVES, INSPECTOR),
        (_WHO_HANDED_IN, _THE_WORD),
    ),
    _notes(
        2,
        "Three nights to the auction. They need a shelf number, and a claim form to go with it.",
        "Wren’s player wants to find out what too much Madness feels like.",
        "It is raining indoors, but only on Osei.",
        (
            "The Inspector has her memory of Dani’s voice, and uses it.",
            "Mrs Umbrage was once a tenant at number 212.",
            "The form must be filled in without a single mistake.",
        ),
        (
            ("The umbrella stacks", (OSEI, NELL, WREN), "Mrs Umbrage knows every shelf.", "Will she tell?"),
            ("Counter nine", (WREN, NELL), "The only counter that is open.", "Is the claim accepted?"),
        ),
        (UMBRAGE, GLOVES),
        (_WHO_HANDED_IN, _THE_WORD, _THE_KEYS),
    ),
    _notes(
        3,
        "The night of the auction. Dani is lot 61, and the bidding is in years.",
        "Let Nell spend everything. If she crashes, the others want to carry her out.",
        "Every seat in the saleroom is reserved in the name of someone that they have let down.",
        (
            "She can win the lot, but not stay awake afterwards.",
            "The saleroom has one door, and it has never been opened from outside.",
            "Lot 62 is a single word in a birdcage.",
        ),
        (
            ("The saleroom", (NELL, OSEI, WREN), "Lot 61 is coming up.", "Who leaves with Dani?"),
            ("The last number 14", (OSEI, WREN), "One tram goes up before dawn.", "Does everybody get home?"),
        ),
        (REGISTRAR, INSPECTOR),
        (_WHO_HANDED_IN, _THE_WORD, _THE_KEYS),
    ),
    _notes(
        4,
        f"Dani is home and will not take off his label. The Registrar wants its receipt. {SECRET} She was "
        "twenty-six and worn out, and she only wished it once.",
        "A night above ground. Osei’s player would like to return the first key.",
        "Things start turning up in Nell’s flat: gloves first.",
        (
            "She slept, so they know where she lives.",
            "The family from number 212 is on a shelf, filed under his name.",
            "The word has started to talk. It says that it was not dropped, but thrown.",
        ),
        (
            (
                "Nell’s kitchen",
                (NELL, WREN),
                "The Registrar calls, with the slip.",
                "Does Dani get to read it?",
            ),
            ("Number 212", (OSEI, WREN), "The table is still laid.", "Can a door be unopened?"),
            (
                "The depot roof",
                (NELL, OSEI, WREN),
                "The office is moving upstairs.",
                "Is the street handed in?",
            ),
        ),
        (
            REGISTRAR,
            UMBRAGE,
            Opposition(name="The Tenant", dice=8, notes="Only ever on the other side of a door."),
        ),
        (_WHO_HANDED_IN, _THE_WORD.replace(closed=True), _THE_KEYS),
    ),
)
