"""Plays the Breakdown sample through real moves. `python -m tests.samples.the_breaking_point` rewrites it."""

from datetime import UTC, datetime, timedelta

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.prep.guide_moves import prepare_next
from breakdown_desktop.campaign.prep.opposition import add_cards
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.campaign.story.reasons import with_reason
from breakdown_desktop.reference.texts import book_settings
from breakdown_desktop.rules.breakdown import (
    adjustments,
    aftermath,
    approaches,
    between,
    relief,
    rolling,
    roster,
    seizing,
)
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Pro
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.files import write_campaign
from tests.rules.breakdown.positions import seat_pros
from tests.rules.faces import enter_faces
from tests.samples.county_general_guides import CALLED, GUIDES, IMANI, JOSS, MARA, THEO
from tests.samples.people import COUNTY_GENERAL, COUNTY_GENERAL_TIES, linked, staged
from tests.samples.pictures import with_pictures

PATH = resource("samples", "the-breaking-point.breakdown")
FIRST_EVENING = datetime(2026, 3, 5, 19, 0, tzinfo=UTC)
TITLES = ("The bus", "One tired nurse", "The ice storm")
PREVIOUSLY = (
    "A bus went off the river road, and County General kept all eleven casualties. The driver died at dawn.",
    "The review blamed Bea. Imani found a second order in the pharmacy’s log, and Joss locked the log away.",
    "The power failed, and all five patients lived. Theo put a chair through the trophy case, and came back. "
    "Renner will speak to the board, on a promise that Mara cannot keep.",
)
COMPASSION, FURY, FOCUS = HouseRules().emotions

PROS = (
    Pro(
        id=MARA,
        name="Mara Okafor",
        problem="She cannot say no, and the whole emergency department knows it.",
        drive="Nobody gets turned away from County General on her watch.",
        caring=linked("her brother Emeka, in ward 6", COUNTY_GENERAL),
        success="The emergency physician whom other doctors ask for when it is their own child.",
        pools=roster.starting_pools(HouseRules(), (COMPASSION, FOCUS, FURY)),
    ),
    Pro(
        id=THEO,
        name="Theo Lindqvist",
        problem="Two written warnings, both for being right too loudly.",
        drive="To see that the blame stops rolling downhill.",
        caring="the night-shift crew",
        success="Nineteen years as night charge nurse, and he has never lost a nurse to another ward.",
        pools=roster.starting_pools(HouseRules(), (FURY, COMPASSION, FOCUS)),
    ),
    Pro(
        id=IMANI,
        name="Imani Castellanos",
        problem="She is only ever at peace with her hands inside somebody.",
        drive="To know exactly why each patient lived or died.",
        caring=linked("her daughter Zuri, aged eleven", COUNTY_GENERAL),
        success="The best trauma figures in the state, on the smallest budget.",
        pools=roster.starting_pools(HouseRules(), (FOCUS, FURY, COMPASSION)),
    ),
    Pro(
        id=JOSS,
        name="Joss Whitaker",
        problem="They take every patient home in their head, and have stopped sleeping.",
        drive="To deserve the chance that Dr. Renner took on them.",
        caring=linked("Abel Renner, an old mentor", COUNTY_GENERAL),
        success="A second-year resident who catches what the consultants miss.",
        pools=roster.starting_pools(HouseRules(), (COMPASSION, FURY, FOCUS)),
    ),
)
SETTING = book_settings()[1].replace(
    pressure="A public hospital with too few beds, and a buyer who wants fewer.",
    focus="We never look up a dose. The medicine is as hard as the Scene needs it to be.",
    bond="They are the night shift. There is nobody else to call.",
)
STANDING = (
    Opposition(name="A full waiting room", dice=3, notes="Our own rating, like all of these."),
    Opposition(name="The records system", dice=4, notes="It remembers who asked."),
    Opposition(name="The hospital board", dice=6, notes="Seven people who have never seen it at night."),
)


class Evenings:
    """A table whose clock moves on a minute or two with each move."""

    def __init__(self):
        self.time = FIRST_EVENING
        campaign = Campaign(
            id="county-general",
            title="County General",
            setting=SETTING,
            game=BreakdownGame(),
            people=COUNTY_GENERAL,
            ties=COUNTY_GENERAL_TIES,
        )
        self.table = Table(campaign, lambda: self.time)
        self.table.apply(bind(add_cards, STANDING))

    def do(self, move, *args, **kwargs):
        self.time += timedelta(seconds=100)
        self.table.apply(bind(move, *args, **kwargs))

    def play(self, move, *args):
        self.do(in_game(bind(move, *args)))

    def give(self, reason, move, *args):
        """Make a move that gives an Opening away."""
        self.do(with_reason(in_game(bind(move, *args)), reason))

    def note(self, text, private=True):
        self.do(sessions.add_note, linked(text, COUNTY_GENERAL), private)

    def tell(self, narration):
        """Say what happened in the latest relief."""
        relieved = [entry for entry in self.table.campaign.session.entries if entry.kind == "relief"][-1]
        self.do(writing.write, relieved.id, "narration", linked(narration, COUNTY_GENERAL))

    @property
    def number(self):
        return self.table.campaign.session.number

    def prepare(self):
        self.do(prepare_next)
        plan = GUIDES[self.number]
        for section, text in plan.sections.items():
            self.do(guide_moves.write_section, self.number, section, text)
        for who, text in plan.hooks.items():
            self.do(guide_moves.write_hook, self.number, who, linked(text, COUNTY_GENERAL))
        for place in plan.spent:
            self.do(
                guide_moves.remove_opposition,
                self.number,
                self.table.campaign.guide(self.number).opposition[place],
            )
        for add, items in (
            (guide_moves.add_scene, [staged(scene, COUNTY_GENERAL) for scene in plan.scenes]),
            (guide_moves.add_opposition, plan.opposition),
            (guide_moves.add_thread, plan.threads),
        ):
            for item in items:
                self.do(add, self.number, item)

    def open(self):
        self.time = FIRST_EVENING + timedelta(weeks=self.number - 1, minutes=15)
        self.do(sessions.open_session, self.time)
        self.do(writing.set_title, self.number, TITLES[self.number - 1])
        self.do(writing.set_previously, self.number, PREVIOUSLY[self.number - 1])

    def close(self, notes, *settled):
        self.do(guide_moves.write_section, self.number, "notes", notes)
        for thread in settled:
            self.do(guide_moves.close_thread, self.number, thread, True)
        self.do(sessions.close_session, self.time + timedelta(minutes=5))

    def frame(self, scene):
        self.do(guide_moves.frame_prepared, self.number, scene)

    def roll(self, initiator, stakes, opposition, *rolls, seize=()):
        """Each roll is a party, an Emotion (none for Darkness), the faces, and perhaps whom they Help."""
        self.play(approaches.begin)
        self.play(approaches.set_stakes, stakes)
        self.play(approaches.initiate, initiator)
        for party, emotion, _, *helps in rolls:
            if emotion:
                self.play(approaches.join, party, emotion, *helps)
        if seize:
            self.give(seize[0], seizing.seize, *seize[1:])
        self.play(approaches.set_opposition, CALLED.get(opposition, opposition))
        self.play(approaches.fix, sum(len(roll[2]) for roll in rolls if roll[0] == DARKNESS))
        for party, _, faces, *_ in rolls:
            self.play(enter_faces, party, [int(face) for face in faces])

    def resolve(self, narration, **choices):
        """A Pro's choice is to raise or lower, or else the Emotion to which Darkness adds a die."""
        self.play(adjustments.accept)
        for pro, choice in choices.items():
            chosen = choice in ("raise", "lower")
            self.play(adjustments.choose if chosen else adjustments.darkness_adds, pro, choice)
        self.play(aftermath.narrate, linked(narration, COUNTY_GENERAL))

    def check(self, scene="", *outcome):
        self.play(aftermath.check)
        if outcome:
            self.play(aftermath.describe_scene, linked(scene, COUNTY_GENERAL))
            self.play(*outcome)


def the_bus(t):
    t.frame("bay")
    t.roll(
        MARA,
        "Keep all eleven casualties at County General",
        "eleven casualties and six beds",
        (MARA, COMPASSION, "1246"),
        (THEO, FURY, "35", MARA),
        (DARKNESS, None, "2345"),
    )
    t.resolve(
        "Mara learns every name on the way in from the bay. Theo turns the chapel into a ward.", theo="raise"
    )
    t.check()
    t.frame("theatre")
    t.roll(
        IMANI,
        "Stop the driver’s bleeding before the blood runs out",
        "a torn liver",
        (IMANI, FOCUS, "1136"),
        (JOSS, COMPASSION, "24", IMANI),
        (DARKNESS, None, "13455"),
    )
    t.resolve("Four hours without a word. Walter Pruitt will live, and Joss tells his wife so.", joss="raise")
    t.check()
    t.do(sessions.frame_scene, "the pharmacy hatch", [THEO], "Theo’s nurses are giving drugs from memory.")
    t.roll(
        THEO,
        "Get a pharmacist called in to check tonight’s orders",
        "the overtime freeze",
        (THEO, FURY, "2456"),
        (DARKNESS, None, "125"),
    )
    t.resolve("Nobody is coming. The shutter keeps the shape of Theo’s hand.")
    t.check()
    t.give("Let Joss tape his hand", relief.relieve, THEO, FURY, THEO, JOSS)
    t.note("Theo let Joss tape up his hand, and told them about the two warnings.", False)
    t.frame("dawn")
    t.roll(
        DARKNESS,
        "Bring Walter Pruitt back",
        "a bleed that should not be happening",
        (JOSS, COMPASSION, "1345"),
        (MARA, FOCUS, "4", JOSS),
        (DARKNESS, None, "122456"),
    )
    t.resolve(
        "Mara calls it at 6:12. His wife is in the corridor with his slippers in a bag.",
        joss=COMPASSION,
        mara=FURY,
    )
    t.check()
    t.note("Joss saw an empty heparin bag on the stand, and has told nobody.")
    t.close("Joss promised Mrs. Pruitt that he would live. Use that.\nWe never got to ward 6.", "overnight")


def the_review(t):
    t.play(between.change, JOSS, "dice", COMPASSION, -1)
    t.do(sessions.add_no_go, "Needles, described closely")
    t.open()
    t.frame("review")
    t.roll(
        THEO,
        "Keep Bea Santos from being suspended",
        "the chief of staff",
        (THEO, FURY, "2446"),
        (DARKNESS, None, "12355"),
    )
    t.give("Named her at the review", seizing.seize, THEO, IMANI, DARKNESS)
    t.resolve(
        "Theo asks the room where the surgeon was at five that morning. Bea stays. Imani had gone home."
    )
    t.check()
    t.frame("records")
    t.roll(
        IMANI,
        "Find out who ordered the heparin",
        "the records system",
        (IMANI, FOCUS, "12356"),
        (JOSS, FURY, "5", IMANI),
        (DARKNESS, None, "1446"),
    )
    t.play(rolling.yield_tone, True)
    t.resolve("The chart shows no order. The pharmacy’s log shows one, taken by telephone.", joss="lower")
    t.check("She reads logs until midnight, straight through Zuri’s recital.", aftermath.snap, IMANI)
    t.do(sessions.frame_scene, "Imani’s kitchen", [IMANI], "Zuri is still up, and still in the dress.")
    t.play(relief.relieve, IMANI, FOCUS)
    t.tell("Zuri plays the whole piece again, in the kitchen. Imani leaves her pager in the hall.")
    t.frame("ward")
    t.roll(
        MARA,
        "Get Emeka off the transfer list",
        "the woman from Northgate",
        (MARA, COMPASSION, "12356"),
        (DARKNESS, None, "1445"),
        seize=("Signed it unread", DARKNESS, IMANI, MARA),
    )
    t.resolve("Ms. Voss is sorry, but a surgeon has passed him fit to travel. Imani signed it unread.")
    t.give("Told him about the transfer", relief.relieve, MARA, COMPASSION, THEO, THEO)
    t.check()
    t.do(sessions.frame_scene, "the staff car park", [THEO, JOSS], "Theo has a reporter’s number.")
    t.roll(
        THEO,
        "Decide whether the pharmacy log goes to the press",
        "",
        (THEO, FURY, "24556"),
        (JOSS, COMPASSION, "1234"),
    )
    t.resolve(
        "Joss will not have Mrs. Pruitt read it in a newspaper. The log stays in the locker.", joss="raise"
    )
    t.check("He calls Joss a coward, in front of the whole day shift coming in.", aftermath.snap, THEO)
    t.note("Mara has not yet told Imani whose signature it was.")
    t.close(
        "They have the log, and no name.\nThe car park was the players’ idea, and the best of the night.",
        "bag",
    )


def the_storm(t):
    t.play(between.change, MARA, "dice", FURY, -1)
    t.open()
    t.frame("blackout")
    t.roll(
        THEO,
        "Keep five ventilated patients breathing until the power is back",
        "the ice storm",
        (THEO, FURY, "122356"),
        (MARA, FOCUS, "3", THEO),
        (DARKNESS, None, "12445"),
    )
    t.resolve("Fifty minutes by hand, with Theo roaring the count. All five live.", mara="raise")
    t.check("Bea drops a torch, and he tells her that maybe the review had a point.", aftermath.snap, THEO)
    t.frame("office")
    t.roll(
        DARKNESS,
        "Leave the room without signing the statement against Bea",
        "the chief of staff",
        (THEO, FURY, "2344555"),
        (DARKNESS, None, "112346"),
    )
    t.resolve("Dr. Harrow does not need a signature. Six people heard what Theo said to her.", theo=FURY)
    t.check(
        "He puts a chair through the trophy case, and leaves his badge in the glass.",
        aftermath.break_down,
        THEO,
        COMPASSION,
    )
    t.do(sessions.end_scene)
    t.note("Three days pass. Nobody sits in Theo’s chair.", False)
    t.do(
        sessions.frame_scene,
        "Bea’s front step",
        [THEO, MARA],
        "Mara drove. Theo has an apology to make.",
        "",
        "",
        ["bea"],
    )
    t.play(relief.relieve, THEO, FURY)
    t.tell("Bea hears him out through the screen door. Then she puts the kettle on.")
    t.give("Wept in her car", relief.relieve, THEO, FURY, THEO, MARA)
    t.frame("renner")
    t.roll(
        JOSS,
        "Get Renner to say what he heard on the telephone",
        "Abel Renner’s pension",
        (JOSS, COMPASSION, "1445"),
        (MARA, COMPASSION, "245", JOSS),
        (DARKNESS, None, "12346"),
    )
    t.give("Swore what she cannot keep", seizing.seize, JOSS, MARA, DARKNESS)
    t.resolve("He will speak to the board, once Mara swears that it cannot cost him. She has no such power.")
    t.play(relief.relieve, THEO, FURY)
    t.tell("Theo sweeps up the glass himself, before the day shift arrives.")
    t.give("Said whose signature it was", relief.relieve, MARA, FURY, IMANI, THEO)
    t.check()
    t.note("Theo went to the first of the sessions that he must attend to come back.", False)
    t.do(sessions.frame_scene, "outside the boardroom", [IMANI], "Imani wants her signature back.")
    t.roll(
        IMANI,
        "Withdraw the form that passes Emeka fit to travel",
        "the woman from Northgate",
        (IMANI, FOCUS, "24456"),
        (DARKNESS, None, "12345"),
    )
    t.resolve("She may withdraw it, by stating that she signs things unread. The ambulance is booked.")
    t.check(
        "She rereads a year of her own notes, and lets Zuri’s call ring out. Again.", aftermath.snap, IMANI
    )
    t.close(
        "Theo is back on probation, without a badge.\nMara made a promise that she cannot keep.", "generator"
    )


def played():
    t = Evenings()
    t.do(sessions.set_no_go, ["Harm to children", "Suicide"])
    reasons = {
        MARA: "Fell asleep on their shoulder",
        JOSS: "Asked her for help",
        IMANI: "He covered her shift",
        THEO: "She read his warnings",
    }
    t.play(seat_pros, PROS, {MARA: JOSS, JOSS: IMANI, IMANI: THEO, THEO: MARA}, reasons)
    t.prepare()
    t.open()
    for evening in (the_bus, the_review, the_storm):
        evening(t)
        t.prepare()
    return t.table.campaign


if __name__ == "__main__":
    write_campaign(PATH, with_pictures(played()))
