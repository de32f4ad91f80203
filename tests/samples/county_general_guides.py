"""What Darkness adds to each Story Guide of the Breakdown sample, after carrying over the last."""

from dataclasses import dataclass

from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene, SceneRating, Thread
from breakdown_desktop.rules.mentions import mention

MARA, THEO, IMANI, JOSS = EVERYONE = ("mara", "theo", "imani", "joss")
SECRET = "The chief of staff altered the chart."
CALLED = {
    words: mention(who, words)
    for who, words in (("harrow", "the chief of staff"), ("voss", "the woman from Northgate"))
}
"""What the table calls those whom it faces."""


@dataclass(frozen=True)
class Plan:
    sections: dict[str, str]
    hooks: dict[str, str]
    scenes: tuple[PreparedScene, ...]
    opposition: tuple[Opposition, ...]
    threads: tuple[Thread, ...]
    spent: tuple[int, ...] = ()
    """The places of the last guide's opposition that is done with, highest first."""


def scene(name, where, who, why, stakes, **private):
    return PreparedScene(id=name, where=where, who=who, why=why, stakes=stakes, **private)


def foe(name, dice, notes):
    return Opposition(name=name, dice=dice, notes=notes)


FIRST = Plan(
    sections={
        "situation": "County General is the last public hospital for sixty miles, and Northgate Health has "
        "offered to buy it. The board wants one quiet winter. Tonight a late bus leaves the river road.",
        "input": "They want nights, gallows humour and a building that is falling apart. Nobody wants a "
        "villain who enjoys it. Imani’s player asks that Zuri be disappointed but never in danger.",
        "starters": "Open on the red telephone. Ask each player what their Pro was about to do instead.",
        "opposition": "These ratings are this table’s own, not the book’s.",
    },
    hooks={
        MARA: "Dispatch offers to divert half the casualties to St. Brendan’s, fifty minutes away.",
        THEO: "He is three nurses short, and Bea Santos is on her second shift running.",
        IMANI: "She swore that she would be home to make breakfast.",
        JOSS: "Their first night as the senior doctor in recovery.",
    },
    scenes=(
        scene(
            "bay", "the ambulance bay", EVERYONE, "A bus has gone off the river road.", "Who is sent away?"
        ),
        scene(
            "theatre",
            "theatre 2",
            (IMANI, JOSS),
            "The driver was brought in last, and is the worst.",
            "He lives, or they use blood that others need.",
        ),
        scene(
            "dawn",
            "recovery, at dawn",
            (JOSS, MARA),
            "An alarm goes off beside the one bed that nobody was worried about.",
            "His life. If he lives, he cannot speak.",
        ),
        scene(
            "ward",
            "ward 6, after lights out",
            (MARA,),
            "A stranger with a tablet is counting the beds.",
            "Whether Emeka is moved two hundred miles.",
        ),
    ),
    opposition=(
        foe("Eleven casualties and six beds", 4, "Add a die for each hour that passes."),
        foe("A torn liver", 5, "Walter Pruitt, 58. He keeps asking about his passengers."),
        foe("Ms. Voss", 4, "Carol, to anybody who asks."),
    ),
    threads=(
        Thread(id="overnight", text="Does everyone from the bus see the morning?"),
        Thread(id="sale", text="What does Northgate want with a hospital that loses money?"),
    ),
)

SECOND = Plan(
    sections={
        "situation": "Walter Pruitt died of a blood thinner that no surgeon would have given him. "
        "Northgate’s lawyers are asking about it. The hospital needs it to have been one tired nurse.",
        "input": "More of Theo and Joss together. Mara’s player wants to meet Emeka at last.",
        "starters": "A card from Mrs. Pruitt is pinned up in the staff room. It thanks Joss by name.",
    },
    hooks={
        MARA: "Emeka has a new label on his wheelchair, with a barcode.",
        THEO: "Bea hung the bag. She says that a doctor told her to, and cannot say which.",
        IMANI: "Her perfect operation is now a death in her figures. Zuri’s recital is at seven.",
        JOSS: "They saw the bag, and every day of silence makes it harder to say so.",
    },
    scenes=(
        scene(
            "review",
            "the mortality review",
            (THEO, IMANI),
            "Dr. Harrow is in the chair, and Bea has been asked to wait outside.",
            "Bea’s job.",
        ),
        scene(
            "records",
            "medical records, in the basement",
            (IMANI, JOSS),
            "Imani does not believe the chart.",
            "They find the pharmacy’s log, or are seen looking.",
        ),
        scene(
            "renner",
            "Abel Renner’s greenhouse",
            (JOSS, MARA),
            "Renner was on call that night, and has been off sick ever since.",
            "Whether he tells what he overheard.",
        ),
    ),
    spent=(1, 0),
    opposition=(foe("Dr. Harrow", 5, ""),),
    threads=(
        Thread(id="bag", text="Will Joss tell anyone about the bag?"),
        Thread(id="order", text="Who gave the order?"),
    ),
)

THIRD = Plan(
    sections={
        "situation": "Harrow knows that somebody has been in the pharmacy’s log. He needs a senior nurse "
        "to put a name to Bea’s mistake before the board meets. An ice storm is due on Thursday.",
        "input": "Theo’s player wants to see how far he can fall, and asks us not to go easy.",
        "starters": "The lights dip twice during handover. Ask who has noticed, and who pretends not to.",
    },
    hooks={
        MARA: "She knows whose name is on Emeka’s form, and has to work beside her all night.",
        THEO: "On edge. Give him something worth shouting at, then someone who is not.",
        IMANI: "Let her find her own signature.",
        JOSS: "Renner has stopped returning their calls.",
    },
    scenes=(
        scene(
            "blackout",
            "intensive care, in the dark",
            (THEO, MARA),
            "The power is out, and the generator has not started.",
            "Five patients on ventilators.",
        ),
        scene(
            "office",
            "the chief of staff’s office",
            (THEO,),
            "Dr. Harrow would like to thank Theo in person.",
            "He signs, or gets his third warning.",
        ),
        scene(
            "widow",
            "the hospital chapel",
            (JOSS,),
            "Mrs. Pruitt has come for her husband’s things, and has a question.",
            "Whether Joss lies to her.",
        ),
    ),
    opposition=(
        foe("The ice storm", 5, "No relief shift can get in."),
        foe("Abel Renner’s pension", 5, "Eight months to go, and a wife in care."),
    ),
    threads=(Thread(id="generator", text="The generator’s service was put off to flatter the accounts."),),
)

FOURTH = Plan(
    sections={
        "situation": f"{SECRET} He gave the order himself, by telephone and half asleep, for the "
        "patient in the next bed. He believes that if it comes out the sale will fail and County General "
        "will close.\nHe may be right. The board meets on Friday at nine; Emeka’s ambulance comes at ten.",
        "input": "They want Mara and Imani to have it out. Everyone would like one thing to go well.",
        "starters": "Theo has to sign in as a visitor. Ask who is on the desk, and what they say to him.",
    },
    hooks={
        MARA: "Harrow can keep Emeka in ward 6 with one signature. All he asks is that Renner stay at home.",
        THEO: "The night crew will walk out if he says the word. Bea begs him not to.",
        IMANI: "Zuri turns up in the waiting room with a packed bag, and takes a number.",
        JOSS: "Renner has written it all down, and asks Joss to read it out for him.",
    },
    scenes=(
        scene(
            "scrub",
            "the scrub room",
            (MARA, IMANI),
            "They have four minutes at the same sink.",
            "Whether they go into Friday on the same side.",
        ),
        scene(
            "offer",
            "the roof, by the helipad",
            (MARA,),
            "Dr. Harrow has brought two coffees.",
            "Get the order that keeps Emeka here signed, without paying for it.",
            notes="The order is in his pocket, already signed. It is dated last week.",
        ),
        scene(
            "board",
            "the boardroom",
            EVERYONE,
            "Item 7 is the death of Walter Pruitt. Item 8 is the sale.",
            "Whose name goes in the minutes.",
            notes="Cornered, Dr. Harrow stops pleading for himself and pleads for the hospital.\n"
            "If the log is read out, Ms. Voss asks for a copy. If it is not, they minute Bea.",
            ratings=(SceneRating(who="harrow", dice=7),),
        ),
    ),
    spent=(2,),
    opposition=(),
    threads=(
        Thread(id="promise", text="Mara swore that speaking up would cost Renner nothing."),
        Thread(id="log", text="The only copy of the log is in Joss’s locker."),
    ),
)

GUIDES = dict(enumerate((FIRST, SECOND, THIRD, FOURTH), start=1))
