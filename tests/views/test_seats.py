"""What each seat is asked and may answer, with no server and no window."""

import random

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.story.reasons import write_reason
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.dryh.corrections import correct_coins
from breakdown_desktop.rules.mentions import mention, mentioned
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import FACILITATOR, TABLE, bind
from breakdown_desktop.views.journal.wording import wording_of
from breakdown_desktop.views.seats.table_seats import TableSeats
from tests.rules.dryh.playing import Play
from tests.views.stage import SAMPLES, Screen


class Players:
    """The sample's table, with a seat for each character beside the facilitator's stage."""

    def __init__(self, sample=SAMPLES[0], open_session=True):
        self.laptop = Screen(sample)
        self.writing = False
        self.seats = TableSeats(self.laptop.table, lambda move: self.writing)
        if open_session:
            self.laptop.choose("open_session")

    @property
    def game(self):
        return self.laptop.campaign.game

    def question(self, who):
        return self.seats.view(who).question

    def choices(self, who):
        question = self.question(who)
        offered = (*question.cards, *question.numerals, *question.actions)
        return {choice.spec.label: choice for choice in offered if not choice.closed}

    def tap(self, who, *labels):
        for label in labels:
            self.seats.answer(who, self.question(who).id, self.choices(who)[label].id, (), "")
        return self

    def finish(self):
        """Let the laptop take the usual answer until the conflict is over."""
        while self.game.conflict:
            view = self.laptop.controller.view
            usual = view.decision.preselected or next(iter(view.decision.options), None)
            self.laptop.choose(f"option/{usual.id}" if usual else "rest")
        return self

    def roll(self, who, faces):
        self.seats.answer(who, self.question(who).id, "faces", [int(face) for face in faces], "")
        return self


@pytest.fixture
def players():
    """A Conflict that Mara has initiated from her seat."""
    players = Players()
    players.laptop.choose("conflict")
    return players.tap("mara", "I initiate")


@pytest.fixture
def rolling(players):
    players.tap("theo", "Compete", "Fury").tap("imani", "Compete", "Focus").tap("mara", "Compassion")
    players.laptop.choose("option/1")
    return players


def test_others_join_while_the_initiator_is_still_choosing(players):
    players.tap("theo", "Help Mara").tap("imani", "Compete", "Fury")
    assert players.question("theo").text == "How does Theo Help Mara?"
    players.tap("theo", "Back").tap("mara", "Focus").tap("theo", "Help Mara", "Fury")
    approaches = [(a.pro, a.emotion, a.helps) for a in players.game.conflict.approaches]
    assert approaches == [("imani", "Fury", None), ("mara", "Focus", None), ("theo", "Fury", "mara")]


def test_each_approach_says_what_it_would_do(players):
    effects = {label: choice.spec.effect for label, choice in players.choices("mara").items()}
    assert effects["Compassion"] == "Overwhelming. Rolls 5 dice. Its Tone would put you on edge."
    assert effects["Fury"] == "Vulnerable. Rolls 1 die."


def test_dice_and_adjustments_come_in_any_order(rolling):
    rolling.roll("imani", "444445").roll("mara", "11126").roll("theo", "44444")
    rolling.laptop.choose("number/1", "option/accept")
    assert rolling.laptop.controller.view.decision.id == "adjust/theo"
    rolling.tap("imani", "Lower Focus").tap("theo", "Raise Compassion")
    assert rolling.game.pro("imani").pool("Focus").dice == 5
    assert rolling.game.pro("theo").pool("Compassion").dice == 3


def test_the_journal_says_who_entered_a_roll(rolling):
    rolling.roll("imani", "444445").roll("mara", "11126")
    rolling.seats.answer("theo", rolling.question("theo").id, "app", (), "")
    rolling.laptop.choose("number/1")
    campaign = rolling.finish().laptop.campaign
    [result] = [entry for entry in campaign.session.entries if entry.kind == "result"]
    theo, imani, _, darkness = wording_of(campaign).line(result).dice.split("; ")
    assert theo.endswith("(rolled by the app for Theo’s player)")
    assert (imani, darkness) == ("Imani: 4 4 4 4 4 5 (entered by Imani’s player)", "Darkness: 1")


def test_another_players_answer_leaves_a_question_good(rolling):
    asked = rolling.question("mara").id
    rolling.roll("theo", "12345")
    rolling.seats.answer("mara", asked, "app", (), "")
    assert [roll.source for roll in rolling.game.conflict.rolls if roll.complete] == ["table", "app"]


def test_the_first_answer_wins_and_a_repeated_one_changes_nothing(players):
    asked, fury = players.question("mara").id, players.choices("mara")["Fury"].id
    players.seats.answer("mara", asked, fury, (), "")
    before = players.laptop.campaign
    with pytest.raises(Refused, match="already been answered"):
        players.seats.answer("mara", asked, fury, (), "")
    assert players.laptop.campaign is before
    players.laptop.table.undo()
    with pytest.raises(Refused, match="already been answered"):
        players.seats.answer("mara", asked, fury, (), "")
    asked = players.question("mara").id
    players.laptop.choose("option/Focus")
    with pytest.raises(Refused, match="already been answered"):
        players.seats.answer("mara", asked, fury, (), "")
    assert players.game.conflict.approach("mara").emotion == "Focus"


def test_a_phone_never_replaces_a_face_that_the_laptop_has_entered(rolling):
    asked = rolling.question("theo").id
    rolling.laptop.choose("number/6")
    with pytest.raises(Refused, match="already been answered"):
        rolling.seats.answer("theo", asked, "app", (), "")
    assert (rolling.question("theo").dice, rolling.game.conflict.rolls[0].faces) == (None, (6,))


def test_undo_takes_back_one_players_dice_at_a_time(rolling):
    rolling.roll("mara", "11111").roll("theo", "22222").laptop.table.undo()
    assert [roll.faces for roll in rolling.game.conflict.rolls if roll.begun] == [(1,) * 5]
    assert rolling.question("theo").dice.number == 5


def test_a_seat_has_only_its_own_choices(players):
    with pytest.raises(Refused, match="already been answered"):
        players.seats.answer("theo", players.question("mara").id, "option/Fury", (), "")
    for choice in ("option/Fury", "abandon", "back", "app", "option/record-result"):
        with pytest.raises(Refused, match="not one of your choices"):
            players.seats.answer("theo", players.question("theo").id, choice, (), "")


def test_the_wrong_number_of_faces_is_refused(rolling):
    for faces in ("", "1234", "123456"):
        with pytest.raises(Refused, match="This roll has 5 dice"):
            rolling.roll("mara", faces)


def test_seizing_relief_and_the_change_between_sessions():
    players = Players(open_session=False)
    players.tap("theo", "Time passes", "Fury", "One die fewer")
    assert players.game.pro("theo").pool("Fury").dice == 4
    assert players.choices("theo") == {}
    players.laptop.choose("open_session")
    players.tap("imani", "Relief", "Focus", "Give Joss’s Opening", "Theo")
    assert (players.game.pro("imani").on_edge, players.game.held("theo")) == (False, ("imani", "joss"))
    players.tap("mara", "Seize Narration", "Theo’s Opening", "Joss")
    assert [(s.by, s.origin, s.to) for s in players.game.conflict.seizes] == [("mara", "theo", "joss")]
    players.tap("mara", "I initiate")
    assert players.question("joss").text == "How does Joss Compete?"
    assert "Take back the Seize" not in players.choices("joss")
    players.tap("mara", "Take back the Seize")
    assert players.game.held("mara") == ("mara", "theo")


def test_an_answer_waits_while_the_facilitator_writes_and_is_dropped_if_overtaken(players):
    players.writing = True
    players.tap("mara", "Fury").tap("theo", "Compete", "Fury")
    players.seats.release()
    assert (players.game.conflict.approaches, players.seats.waiting) == ((), ("mara", "theo"))
    assert players.question("mara").text == "Your answer is in"
    players.writing = False
    players.laptop.choose("option/Focus")
    players.seats.release()
    assert [(a.pro, a.emotion) for a in players.game.conflict.approaches] == [
        ("mara", "Focus"),
        ("theo", "Fury"),
    ]
    assert players.seats.waiting == ()


def test_a_profile_is_never_written_over_unseen(players):
    was = players.game.pro("mara").drive
    players.seats.write("mara", "drive", "First", was)
    players.seats.write("mara", "drive", "First", was)
    for field, text, reason in (
        ("drive", "Second", "changed on the laptop"),
        ("pools", "", "no longer a place"),
        ("colour", "3", "no longer a place"),
    ):
        with pytest.raises(Refused, match=reason):
            players.seats.write("mara", field, text, was)
    with pytest.raises(Refused, match="Two Pros are named"):
        players.seats.write("mara", "name", "Theo Lindqvist", "Mara Okafor")
    assert (players.game.pro("mara").name, players.game.pro("mara").drive) == ("Mara Okafor", "First")


def test_a_mention_in_a_profile_outlasts_the_players_edit_and_none_can_be_forged(players):
    bea, table = Person(id="bea", name="Bea", met=True), players.laptop.table
    table.load(table.campaign.replace(people=(bea, Person(id="spy", name="Unmet Aksel"))))
    table.apply(in_game(bind(roster.edit_profile, "mara", caring=f"her sister {mention('bea', 'Bea')}")))
    players.seats.write("mara", "caring", f"Bea, not Beatrix or {mention('spy', 'x')}", "her sister Bea")
    assert mentioned(players.game.pro("mara").caring) == ["bea"]
    assert "Aksel" not in repr(players.seats.view("mara"))


def test_a_read_only_campaign_refuses_without_naming_its_file(players):
    players.laptop.table.locked = "/home/ana/ward.breakdown is open elsewhere."
    with pytest.raises(Refused, match=r"^The campaign is read-only on the laptop\.$"):
        players.tap("mara", "Fury")


def test_in_the_other_game_a_later_character_chooses_dice_at_the_same_time():
    players = Players(SAMPLES[1])
    players.laptop.choose("conflict")
    players.tap("osei", "I face it").tap("wren", "Face it too").laptop.choose("option/3")
    players.tap("wren", "Add Madness", "2", "Raise Exhaustion").tap("nell", "Help Osei")
    osei, wren = players.game.conflict.attempts
    assert (osei.madness, osei.raised, osei.helpers) == (0, False, ("nell",))
    assert (wren.madness, wren.raised, players.game.conflict.turn) == (2, True, 0)
    assert "Roll" not in players.choices("wren")
    players.tap("osei", "On to Wren").tap("wren", "Roll").roll("wren", "12")
    assert players.question("wren").text == "Roll 3 dice for Madness"
    assert players.question("nell").text == "Roll 1 die for Discipline"


def test_in_a_duel_others_can_only_help_and_each_side_spends_hope_on_its_own_dice():
    players = Players(SAMPLES[1])
    players.laptop.table.apply(in_game(bind(correct_coins, hope=1)))
    players.laptop.choose("conflict")
    players.tap("osei", "I face it")
    for choice in ("option/duel", "option/wren"):
        players.laptop.choose(choice)
    assert list(players.choices("nell")) == ["Help Osei", "Help Wren"]
    assert "Step out" not in players.choices("wren")
    players.tap("osei", "On to Wren").tap("wren", "Roll").laptop.choose("rest")
    assert "Spend Hope" in players.choices("osei")
    players.tap("wren", "Spend Hope")
    assert [len(attempt.coins) for attempt in players.game.conflict.attempts] == [0, 1]


def whose_turn(view):
    """Return whom the stage is asking, and the owners of any choices that are somebody else's."""
    if view.decision is None:
        return FACILITATOR, {}
    if view.cursor:
        return next(h.whose for h in view.board.hands if h.roll and h.roll.roller == view.cursor.roller), {}
    owned = (option for option in view.decision.options if option.whose is not None)
    return view.decision.whose, {f"option/{option.id}": option.whose for option in owned}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_laptop_never_has_to_answer_for_a_player(sample, seed):
    """Seats tap anything that they are offered, in any order, and the rules refuse none of it."""
    players, chance = Players(sample), random.Random(seed)
    laptop, first = players.laptop, players.game.conflicts
    for _ in range(400):
        who = chance.choice(players.seats.characters()).id
        question, prompt = players.question(who), laptop.prompt
        asked, owners = whose_turn(laptop.controller.view)
        if asked not in (FACILITATOR, TABLE):
            assert players.question(asked).text
        if chance.random() < 0.5 and (
            question.dice or question.cards or question.numerals or question.actions
        ):
            if question.dice:
                players.roll(who, chance.choices("123456", k=question.dice.number))
            elif question.text or chance.random() < 0.1:
                players.tap(
                    who, chance.choice([label for label in players.choices(who) if "Retire" not in label])
                )
        elif not players.game.conflict:
            laptop.choose("conflict")
        else:
            view = laptop.controller.view
            options = (option for option in view.decision.options if (option.number or 0) < 4)
            offered = [n.id for n in prompt.numerals] if view.cursor else [f"option/{o.id}" for o in options]
            if own := [choice for choice in offered if owners.get(choice, asked) in (FACILITATOR, TABLE)]:
                laptop.choose(chance.choice(own))
    assert players.game.conflicts > first


def test_a_seize_from_a_phone_recalls_the_openings_reason_and_takes_a_new_one(players):
    place = next(
        n for n, token in enumerate(players.game.openings) if (token.origin, token.holder) == ("theo", "mara")
    )
    players.laptop.table.apply(bind(write_reason, place, "He drove her home"))
    players.tap("mara", "Seize Narration", "Theo’s Opening")
    question = players.question("mara")
    assert "He drove her home" in question.why
    assert question.remark
    players.seats.answer("mara", question.id, players.choices("mara")["Joss"].id, (), "She used his secret")
    assert players.game.conflict.seizes[0].earlier_reason == "He drove her home"
    assert players.game.openings[place].reason == "She used his secret"


def test_the_journal_names_a_player_once_for_all_their_pools():
    play = Play(exhaustion=1).press("C11↵").dice("124 2 4").press("↵")
    (result,) = play.entries("result")
    *own, pain = result.rolls
    rolls = (*(rolled.replace(roll=rolled.roll.replace(seat="ada")) for rolled in own), pain)
    dice = wording_of(play.table.campaign).line(result.replace(rolls=rolls)).dice
    assert dice == "Discipline: 1 2 4, Exhaustion: 2 (entered by Ada’s player); Pain: 4"
