import pytest

from breakdown_desktop.rules.dryh import coins, consequences, corrections, declaring, rolling
from breakdown_desktop.rules.dryh.reading import read
from breakdown_desktop.rules.figures import Change
from breakdown_desktop.rules.model import Refused
from tests.rules.dryh.playing import Play
from tests.rules.faces import enter_faces


def test_an_ordinary_roll_takes_five_keys_and_its_dice():
    play = Play().press("C12↵").dice("126 45").press("↵")
    assert (play.step, play.game.conflicts) == (None, 1)
    assert [entry.kind for entry in play.entries()] == ["scene", "conflict", "result"]


def test_the_journal_tells_the_whole_roll():
    play = Play().press("C").move(declaring.set_stakes, "The last train")
    play.move(declaring.set_opposition, "The Usher").press("12EM1AKH2↵")
    play.dice("124 5 6 144")
    play.move(enter_faces, "Pain", [1, 2], "app").move(consequences.narrate, "She runs.").press("↵")
    _, conflict, result = play.entries()
    assert (play.lines()[1].headline, conflict.opposition) == ("Ada faces 2 Pain", "The Usher")
    assert play.lines()[1].detail == (
        "Ada raises Exhaustion, takes 1 Madness die, makes a major use of the Exhaustion talent, "
        "uses the Madness talent and has help from Ben."
    )
    assert conflict.changes == (Change(who="ada", of="Exhaustion", before=0, after=1),)
    assert play.lines()[2].headline == "Ada succeeds, and Exhaustion dominates"
    assert play.lines()[2].small_print == (
        "The effort adds 1 Exhaustion. 4 hits (1 from the talent and 1 from help) against Pain’s 2. "
        "Exhaustion shows the highest die, a 6. Ada’s Exhaustion 1 → 2."
    )
    assert (result.who, result.success, conflict.stakes) == (("ada", "ben"), True, "The last train")
    assert result.changes == (Change(who="ada", of="Exhaustion", before=1, after=2),)
    assert play.lines()[2].dice == (
        "Discipline: 1 2 4; Madness: 5; Exhaustion: 6; Pain: 1 2 (rolled by the app); Ben, helping: 1 4 4"
    )
    assert result.narration == "She runs."


@pytest.mark.parametrize(
    ("edition", "dice", "why"),
    [
        ("summary", "126 1566", "Discipline and Pain each show a 6, and Discipline wins that tie."),
        ("rulebook", "126 1566", "Pain and Discipline both show a 6, then Pain’s 6 beats a 2."),
        ("rulebook", "456 1456", "Pain and Discipline both show 6 5 4, then Discipline runs out of dice."),
    ],
)
def test_dominance_gives_its_reason(edition, dice, why):
    assert read(Play(edition).press("C14↵").dice(dice).game).dominant_why == why


def test_the_dice_typed_are_undone_as_one():
    play = Play().press("C12↵").dice("126 45")
    play.table.undo()
    assert play.step == "roll"
    assert not any(roll.begun for roll in rolling.rolls(play.game))


def test_coins_change_the_result_live_and_new_hope_is_spent_at_once():
    play = Play(despair=1).press("C13↵").dice("146 125")
    assert play.decision.question == "Ada fails, and Discipline dominates."
    assert play.press("D-D").decision.question == "Ada fails, and Pain dominates."
    assert "Then Ada succeeds, and Pain dominates." in play.decision.options[-1].effect
    play.press("H↵")
    assert (play.game.despair, play.game.hope) == (0, 0)
    assert "Despair bought this" in play.lines("result")[0].detail


def test_pain_that_would_have_dominated_anyway_still_pays():
    play = Play(despair=1).press("C12↵").dice("124 56").press("DP↵")
    assert (play.game.despair, play.game.hope) == (1, 1)


def test_despair_cannot_touch_a_pool_that_was_not_rolled():
    with pytest.raises(Refused, match="No Madness was rolled"):
        Play(despair=1).press("C12↵").dice("124 56").move(coins.add_six, "Madness")


def test_the_summary_edition_is_read_from_hits_and_asks_for_the_die_under_a_six():
    play = Play("summary", despair=1).press("C13↵")
    discipline, pain = rolling.rolls(play.game)
    play.move(rolling.set_roll, discipline.with_hits(1, 6)).move(rolling.set_roll, pain.with_hits(1, 5))
    assert play.decision.question == "Ada succeeds, and Discipline dominates."
    with pytest.raises(Refused, match="4, 5 or 6"):
        play.move(coins.remove_six, "Discipline", 2)
    assert play.press("D-D4").decision.question == "Ada succeeds, and Pain dominates."


def test_the_rulebook_edition_needs_faces_from_all_but_helpers():
    play = Play().press("C13H2↵")
    own, helper, _ = rolling.slots(play.game)
    with pytest.raises(Refused, match="every face of Ada’s Discipline"):
        play.move(rolling.set_roll, own.roll.with_hits(1, 6))
    play.move(rolling.set_roll, helper.roll.with_hits(2, 6)).dice("444 115")
    assert read(play.game).success


def test_several_characters_are_read_against_one_pain_roll_in_turn():
    play = Play(despair=1).press("C1O22↵E↵").dice("126 115 4 14")
    play.press("DP")
    assert play.decision.question == "Ada succeeds, and Pain dominates."
    play.press("↵")
    assert read(play.game).pools["Pain"].dice == (6, 4, 1)
    assert play.decision.question == "Ben succeeds, and Pain dominates."
    play.press("↵")
    assert [line.headline for line in play.lines("conflict")] == ["Ada and Ben face 2 Pain"]
    assert [roll.pool for entry in play.entries("result") for roll in entry.rolls].count("Pain") == 1
    assert (play.game.conflicts, play.game.character("ben").exhaustion) == (1, 1)


def test_the_wizard_passes_a_forced_response_but_stops_before_a_snap():
    play = Play("summary", checked_fight=2).press("C12M1↵").dice("123 6 45")
    accept = play.decision.preselected
    assert accept.effect == "Ada checks off a Flight and runs in blind panic. Ada then snaps."
    assert accept.warning
    play.press("↵")
    assert (play.decision.question, play.ada.discipline) == ("Ada snaps.", 3)
    play.press("↵")
    assert (play.ada.discipline, play.ada.permanent_madness, play.ada.responses_left) == (2, 1, 3)


@pytest.mark.parametrize(("edition", "cost", "discipline"), [("summary", "L", 3), ("rulebook", "F", 2)])
def test_clearing_a_response_averts_a_snap_only_in_the_summary(edition, cost, discipline):
    play = Play(edition, checked_fight=2, checked_flight=edition == "rulebook").press("C12↵").dice("456 11")
    play.press(f"↵{cost}F")
    if play.step:
        play.press("↵")
    assert play.ada.discipline == discipline


def test_a_character_can_snap_and_crash_at_once_and_end_a_nightmare():
    play = Play("summary", discipline=1, permanent_madness=2, exhaustion=6, checked_fight=2)
    play.press("C11E↵").dice("1 66 1111111 4").press("↵")
    assert play.decision.question == "Ada becomes a Nightmare and crashes."
    play.press("↵")
    assert [line.headline for line in play.lines("snap", "crash")] == [
        "Ada snapped and became a Nightmare",
        "Ada crashed",
    ]
    assert (play.game.seat("ada"), play.game.seat("ben")) == ("", "2")
    with pytest.raises(Refused, match="Ada is a Nightmare"):
        play.press("C").move(declaring.choose, "ada")


def test_taking_back_what_a_talent_needs_drops_the_talent():
    attempt = Play().press("C12EAM1KEM0").game.conflict.attempt
    assert (attempt.talent, attempt.madness_talent) == (None, False)


def test_one_who_is_recovering_rolls_one_discipline_and_no_talent():
    play = Play(recovering=True).press("C12E")
    with pytest.raises(Refused, match="no talents until recovered"):
        play.move(declaring.use_talent, "minor")
    assert [roll.count for roll in rolling.rolls(play.press("↵").game)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("keys", "move", "reason"),
    [
        ("C1", (declaring.set_pain, 31), "1 to 30 Pain"),
        ("C1", (declaring.set_pain, 0), "1 to 30 Pain"),
        ("C12", (declaring.set_madness, -1), "0 to 6"),
        ("C12", (declaring.use_talent, "minor"), "at least 1 Exhaustion"),
        ("C12", (declaring.use_madness_talent, True), "temporary Madness die"),
        ("C12", (declaring.add_helper, "ada"), "already in"),
        ("C12", (declaring.begin,), "already under way"),
        ("C12↵", (enter_faces, "Pain", [1]), "2 dice, not 1"),
        ("C12↵", (enter_faces, "Pain", [1, 7]), "cannot show 7"),
        ("C12↵", (enter_faces, "ada/Madness", [1]), "Nobody rolls"),
        ("C12↵", (consequences.accept,), "not been entered"),
    ],
)
def test_refusals_name_their_cause(keys, move, reason):
    play = Play().press(keys)
    with pytest.raises(Refused, match=reason):
        play.move(*move)


@pytest.mark.parametrize(
    ("dice", "choice"),
    [("126 1 45", "fight"), ("123 6 45", None), ("123 6 45", "exhaustion"), ("123 1 46", "fight")],
)
def test_dominance_takes_only_the_choices_that_the_rules_offer(dice, choice):
    play = Play().press("C12M1↵").dice(dice).move(consequences.accept)
    with pytest.raises(Refused, match="not a choice"):
        play.move(consequences.settle_dominance, choice)


def test_a_correction_before_the_dice_are_read_resizes_only_its_own_pool():
    play = Play(exhaustion=1).press("C12↵").dice("126 5").move(corrections.correct, "ada", exhaustion=2)
    assert [(roll.count, roll.faces) for roll in rolling.rolls(play.game)] == [
        (3, (1, 2, 6)),
        (2, ()),
        (2, ()),
    ]


def test_one_corrected_to_sleep_leaves_a_conflict_not_yet_rolled():
    assert Play().press("C12").move(corrections.correct, "ada", asleep=True).step == "who"


def test_every_choice_warns_of_a_crash_that_is_certain():
    play = Play(exhaustion=6).press("C12EM1↵").dice("444 6 4444444 11")
    assert play.decision.preselected.effect.endswith("Either way, Ada then crashes.")
    options = play.press("↵").decision.options
    assert [(offer.warning, offer.effect.endswith("Ada then crashes.")) for offer in options] == [
        (True, True)
    ] * 4


def test_a_crash_that_discipline_could_avert_is_not_promised():
    play = Play(exhaustion=6).press("C12E↵").dice("644 4444444 11").press("↵")
    assert [offer.label for offer in play.decision.options if offer.warning] == ["Add 1 Exhaustion"]


def test_a_failure_tells_of_the_despair_that_no_choice_can_stop():
    assert "gains a Despair coin" in Play().press("C12↵").dice("444 16").decision.preselected.effect


def test_pain_pays_despair_for_each_character_that_it_dominates():
    play = Play().press("C1O21↵↵").dice("111 111 6").press("↵↵")
    assert (play.step, play.game.despair) == (None, 2)


def test_becoming_a_nightmare_is_the_headline():
    play = Play(discipline=1, checked_fight=2, checked_flight=1).press("C11M1↵").dice("1 6 4").press("↵")
    assert play.decision.question == "Ada becomes a Nightmare."
