"""Plays the Lost Property sample by real moves. `python -m tests.samples.dont_rest_your_head` saves it."""

from datetime import UTC, datetime, timedelta

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.dryh import coins, consequences, declaring, recovery, rolling, roster
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.files import write_campaign
from tests.rules.faces import enter_faces
from tests.samples.lost_property_notes import CHARACTERS, GUIDES, NELL, OSEI, SETTING, WREN
from tests.samples.people import LOST_PROPERTY, LOST_PROPERTY_TIES, linked, staged
from tests.samples.pictures import with_pictures

PATH = resource("samples", "dont-rest-your-head.breakdown")
FIRST_EVENING = datetime(2026, 2, 6, 19, 30, tzinfo=UTC)
TITLES = ("The way down", "The claim", "The auction")
PREVIOUSLY = (
    "Three cards led down the depot stairs. The Inspector would not say where Dani is kept.",
    "Mrs Umbrage gave up a shelf number. Wren had the claim stamped, and snapped. The form was lost.",
    "Nell had Dani by the sleeve when she fell asleep. Osei held the last tram, and left two fingers behind.",
)


def with_people(guide):
    return guide.replace(
        hooks=tuple(hook.replace(text=linked(hook.text, LOST_PROPERTY)) for hook in guide.hooks),
        scenes=tuple(staged(scene, LOST_PROPERTY) for scene in guide.scenes),
    )


class Nights:
    def __init__(self):
        self.now = FIRST_EVENING
        game = DryhGame(edition="rulebook")
        campaign = Campaign(
            id="lost-property",
            title="Lost Property",
            setting=SETTING,
            game=game,
            guides=tuple(with_people(guide) for guide, _ in GUIDES),
            people=LOST_PROPERTY,
            ties=LOST_PROPERTY_TIES,
        )
        self.table = Table(campaign, lambda: self.now)
        for guide, nightmares in GUIDES:
            for nightmare in nightmares:
                self.do(guide_moves.add_opposition, guide.session, nightmare)

    def do(self, move, *args):
        self.table.apply(bind(move, *args))

    def play(self, move, *args, **kwargs):
        self.now += timedelta(minutes=2)
        self.table.apply(in_game(bind(move, *args, **kwargs)))

    def scene(self, place):
        self.now += timedelta(minutes=20)
        number = self.table.campaign.session.number
        self.do(guide_moves.frame_prepared, number, f"scene-{number}-{place}")

    def face(self, who, pain, opposition, stakes):
        self.play(declaring.begin)
        self.play(declaring.set_stakes, linked(stakes, LOST_PROPERTY))
        self.play(declaring.set_opposition, linked(opposition, LOST_PROPERTY))
        self.play(declaring.choose, who)
        self.play(declaring.set_pain, pain)

    def put_in(self, exhaustion=False, madness=0, talent=None, helper=None):
        self.play(declaring.raise_exhaustion, exhaustion)
        self.play(declaring.set_madness, madness)
        if talent == "madness":
            self.play(declaring.use_madness_talent, True)
        else:
            self.play(declaring.use_talent, talent)
        if helper:
            self.play(declaring.add_helper, helper)
        self.play(declaring.confirm_dice)

    def roll(self, faces):
        """The pools in the dice pad's order. The app rolls the GM's."""
        for slot, pool in zip(rolling.slots(self.table.campaign.game), faces.split(), strict=True):
            self.play(
                enter_faces, slot.roll.roller, list(map(int, pool)), "app" if slot.name == "Pain" else "table"
            )

    def tell(self, narration, cost=None, choice=None):
        self.play(consequences.narrate, linked(narration, LOST_PROPERTY))
        self.play(consequences.accept)
        if cost:
            self.play(consequences.pay_failure, cost)
        self.play(consequences.settle_dominance, choice)
        self.play(consequences.snap_or_crash)


def the_way_down(t):
    t.scene(0)
    t.face(NELL, 3, "The Left Gloves", "Get down the stairs without being held")
    t.put_in(exhaustion=True)
    t.roll("136 2 245")
    t.tell("Nell puts her hands in her pockets and walks through them as she would through a football crowd.")
    t.face(OSEI, 4, "The turnstile", "Open a lock that he does not remember making")
    t.put_in(exhaustion=True, talent="major")
    t.roll("245 6 1345")
    t.tell("It takes a minute by the clock. When he stands up he needs a shave.")
    t.scene(1)
    t.face(WREN, 6, "The Inspector", "Pass off a library card as three returns")
    t.put_in(madness=3, talent="madness")
    t.roll("145 236 123445")
    t.tell(
        "He says “invalid”. Wren renders it as “enjoy your journey”, sees it take, and bolts.",
        choice="flight",
    )
    t.face(NELL, 6, "The Inspector", "Make him say where Dani is kept")
    t.put_in(exhaustion=True, helper=OSEI)
    t.roll("455 34 256 112366")
    t.tell(
        "The punch clicks beside her ear. Enquiries cost extra, he says, in Dani’s voice.", cost="exhaustion"
    )
    t.play(roster.edit_profile, NELL, scars="Cannot remember her brother’s voice.")
    t.do(sessions.add_note, "The Inspector has Dani’s voice now. Use it sparingly.")


def the_claim(t):
    t.scene(0)
    t.face(OSEI, 5, "Mrs Umbrage", "Free her jammed catch in return for a shelf number")
    t.put_in(talent="minor")
    t.roll("456 45 13455")
    t.play(coins.remove_six, "Discipline")
    t.tell(
        "She opens with a sigh and gives him the number. Then she asks if he remembers number 212. He does."
    )
    t.face(WREN, 7, "The Left Gloves", "Cross the stacks when the whole drawer turns out")
    t.play(declaring.join, NELL)
    t.put_in(madness=4)
    t.put_in(exhaustion=True)
    t.roll("244 1366 155 2236 1223456")
    t.tell("Wren goes under, comes up biting, and runs the wrong way.", cost="fight", choice="flight")
    t.tell("Nell gets across. One small red mitten will not let go, and she knows whose it was.")
    t.scene(1)
    t.face(WREN, 6, "Counter nine", "Have the claim accepted, mistakes and all")
    t.put_in(madness=5, talent="madness")
    t.roll("125 13466 123356")
    t.tell("Wren retranslates the form, the clerk and the queue. It is stamped. They cannot stop.")
    t.face(NELL, 5, "The closing shutters", "Get Wren out before the office shuts on them")
    t.put_in(exhaustion=True, talent="major")
    t.roll("344 14555 22366")
    t.tell("Left, left, through Spectacles, down the parcel chute. The stamped form stays in the shutter.")
    t.play(roster.edit_profile, WREN, scars="Has lost their first language, and dreams in subtitles.")
    t.do(sessions.add_note, "With no form, they will have to bid for Dani like anyone else.", False)


def the_auction(t):
    t.scene(0)
    t.face(OSEI, 6, "The saleroom door", "Get in before lot 61")
    t.put_in(exhaustion=True, madness=2)
    t.roll("146 25 344 112345")
    t.play(coins.add_one)
    t.tell("None of his picks fits. For the first time in his working life, he knocks.")
    t.face(NELL, 9, "The Registrar", "Reach Dani before the hammer falls")
    t.put_in(exhaustion=True, talent="major")
    t.roll("245 134556 112233456")
    t.tell(
        "There is a way across the room that takes no time at all. She has him by the sleeve when she drops."
    )
    t.scene(1)
    t.face(OSEI, 7, "The Inspector", "Keep him off the tram while Nell sleeps")
    t.put_in(exhaustion=True, madness=2, talent="madness", helper=WREN)
    t.roll("235 16 1445 34 1223455")
    t.play(coins.add_six, "Pain")
    t.tell("Osei locks the distance between them. It holds, with two of his fingers on the other side.")
    t.face(WREN, 4, "Lot 62", "Keep the stolen birdcage quiet as far as the surface")
    t.put_in(madness=1)
    t.roll("15 24 1466")
    t.tell("Wren hushes it in five languages. At the top it whispers itself, and it is “almost”.")
    t.play(roster.edit_profile, OSEI, scars="Two fingers are still underground. He can feel what they touch.")
    t.play(recovery.wake, NELL)
    t.do(sessions.add_note, "Nell slept for nineteen stops. Everything downstairs has her address.")


def played():
    t = Nights()
    t.do(sessions.set_no_go, ["Harm to animals", "Self-harm"])
    for who, sheet in CHARACTERS.items():
        t.play(roster.add_character, who, **sheet)
    for week, night in enumerate((the_way_down, the_claim, the_auction)):
        t.now = FIRST_EVENING + timedelta(weeks=week, minutes=10)
        t.do(sessions.open_session, t.now)
        t.do(writing.set_title, week + 1, TITLES[week])
        t.do(writing.set_previously, week + 1, PREVIOUSLY[week])
        night(t)
        t.do(sessions.close_session, t.now)
    return t.table.campaign


if __name__ == "__main__":
    write_campaign(PATH, with_pictures(played()))
