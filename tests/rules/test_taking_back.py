"""Taking an old conflict back, and entering it again."""

import lzma
import random

import pytest

from breakdown_desktop.campaign.history import stress
from breakdown_desktop.campaign.history.putting_right import take_back
from breakdown_desktop.campaign.history.rehearsal import rehearsal
from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.documents import prose
from breakdown_desktop.documents.markdown import export_markdown
from breakdown_desktop.rules.breakdown import (
    adjustments,
    aftermath,
    approaches,
    house_changes,
    relief,
    seizing,
)
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.dryh import recovery
from breakdown_desktop.rules.dryh.corrections import correct
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.table import Table
from breakdown_desktop.views.games import views_for
from breakdown_desktop.views.journal.hooks import hook_suggestions
from breakdown_desktop.views.journal.moments import moments
from breakdown_desktop.views.recap import as_text, recap
from breakdown_desktop.views.taking_back import preview
from tests.formats.refresh import FOLDER
from tests.rules.breakdown.positions import EVENING, Play, table
from tests.rules.dryh import playing
from tests.rules.faces import enter_faces
from tests.rules.putting_right import standing


def ended(play):
    """Finish the Conflict, and play every Snap."""
    play(adjustments.accept)(aftermath.check)
    while play.game.conflict:
        play(aftermath.snap, aftermath.at_risk(play.game)[0].id)
    return play


def raise_compassion(play, stakes=""):
    """Ana loses in her own Tone."""
    play.duel("Ana", "Compassion", [6] * play.dice("Ana")["Compassion"], [1])(approaches.set_stakes, stakes)
    return ended(play(aftermath.narrate, stakes and f"About {stakes}."))


def first(play):
    return standing(play.campaign)[0].id


def again(play, entry_id, faces, darkness):
    scratch = Play(rehearsal(play.campaign, entry_id, EVENING))
    return ended(scratch(enter_faces, "Ana", faces)(enter_faces, DARKNESS, darkness)).campaign


def restarted(play):
    return Play(Campaign.model_validate_json(play.campaign.model_dump_json()), lambda: EVENING)


def sizes(campaign, number):
    return next(
        person.figures for person in recap(public_view(campaign), number).standing if person.who == "Ana"
    )


def test_a_conflict_of_a_closed_session_is_taken_back_as_one_step_after_a_restart():
    play = restarted(raise_compassion(raise_compassion(table(), "the key").close().open(), "the door"))
    before = play.campaign
    assert preview(before, first(play)) == (
        ("Ana’s Compassion 6 → 5.",),
        ("1 later Conflict used the old figures, and is not rolled again.", "Ana’s later Snap will stand."),
    )
    play.apply(bind(take_back, first(play)))
    assert play.dice("Ana")["Compassion"] == 5
    assert [entry.struck for entry in play.campaign.past[0].of_conflict(1)] == [True, True]
    assert play.last_line.headline == "The 1st Conflict of session 1 was taken back"
    assert not play.can_undo_conflict
    play.undo()
    assert play.campaign == before


def test_what_is_struck_leaves_the_recap_the_tallies_the_marks_and_the_hooks():
    play = raise_compassion(table().set("Ana", Compassion=5), "the key").close()

    def traces():
        campaign = play.campaign
        return (
            "key" in as_text(recap(public_view(campaign), 1)),
            "Snap" in as_text(recap(public_view(campaign), 1)),
            bool(stress.spotlight(campaign).conflicts),
            bool(stress.spotlight(campaign).scenes),
            bool(stress.story(campaign).lanes[0].marks),
            any("key" in hook.text for hook in hook_suggestions(campaign, 2)),
            any("Snap" in hook.text for hook in hook_suggestions(campaign, 2)),
        )

    assert all(traces())
    play.apply(bind(take_back, first(play)))
    assert not any(traces())
    assert "Compassion 6" in sizes(play.campaign, 1)


def test_a_conflict_entered_again_has_its_old_dice_counts_words_and_place():
    play = raise_compassion(table(), "the key")
    raise_compassion(play, "the door").close().open()
    ended(play.duel("Ana", "Compassion", [6] * 6, [1]))
    rehearsed = again(play, first(play), [1, 1, 1, 1], [6])
    play.apply(bind(take_back, first(play), rehearsed))
    told = recap(public_view(play.campaign), 1).moments
    results = [(m.stakes, m.words, m.told.split(".")[0], m.figures) for m in told if m.kind == "result"]
    assert results == [
        ("the key", "About the key.", "Ana won against Darkness", ""),
        ("the door", "About the door.", "Ana lost to Darkness", "Ana’s Compassion 5 → 6."),
    ]
    assert [entry.kind for entry in play.campaign.session.entries].count("snap") == 1
    assert play.dice("Ana")["Compassion"] == 6
    assert ("Compassion 6" in sizes(play.campaign, 1), "Compassion 6" in sizes(play.campaign, 2)) == (
        True,
        True,
    )


def test_entering_it_again_alike_changes_no_sheet_and_snaps_once_with_the_same_words():
    play = raise_compassion(table().set("Ana", Compassion=5))
    play.apply(bind(writing.write, play.campaign.session.entries[-1].id, "narration", "She shouts."))
    play.apply(bind(writing.write, play.campaign.session.scene.id, "where", "The roof"))
    pros = play.game.pros
    for _ in range(2):
        play.apply(bind(take_back, first(play), again(play, first(play), [6, 6, 6, 6, 5], [2])))
    assert play.game.pros == pros
    snaps = [
        (s.heading, m.words)
        for s in recap(public_view(play.campaign), 1).scenes
        for m in s.moments
        if m.kind == "snap"
    ]
    assert snaps == [("The roof", "She shouts.")]
    play.apply(bind(take_back, first(play)))
    assert play.dice("Ana")["Compassion"] == 5


def snapped_with_words():
    play = raise_compassion(table().set("Ana", Compassion=5), "the secret")
    play.apply(bind(writing.write, play.campaign.session.entries[-1].id, "narration", "A secret shout."))
    return play


def players_journal(play):
    public = public_view(play.campaign)
    return str(list(prose.journal(public, public.session, players=True)))


def test_players_get_nothing_of_a_struck_conflict():
    play = snapped_with_words()
    play.apply(bind(take_back, first(play), again(play, first(play), [6, 6, 6, 6, 5], [2])))
    told = players_journal(play)
    assert (told.count("A secret shout."), told.count("Ana’s Compassion 5 → 6.")) == (1, 1)
    assert "Struck" not in told
    play.apply(bind(writing.set_private, first(play), True))
    assert "secret" not in public_view(play.campaign).model_dump_json()
    assert "Compassion 6" in sizes(play.campaign, 1)


def test_sharing_a_conflict_keeps_back_a_snap_that_was_made_private_alone():
    play = snapped_with_words()
    play.apply(bind(writing.set_private, play.campaign.session.entries[-1].id, True))
    play.apply(bind(take_back, first(play), again(play, first(play), [6, 6, 6, 6, 5], [2])))
    for private in (True, False):
        play.apply(bind(writing.set_private, first(play), private))
    assert "About the secret." in players_journal(play)
    assert "shout" not in public_view(play.campaign).model_dump_json()


def test_the_journal_says_which_conflict_was_entered_again():
    play = raise_compassion(raise_compassion(table().set("Ana", Compassion=2)))
    second = standing(play.campaign)[1].id
    play.apply(bind(take_back, second, again(play, second, [1, 1, 1], [6])))
    assert play.last_line.headline == "The 2nd Conflict of session 1 was entered again"
    told = ["entered again" in export_markdown(play.campaign, players) for players in (False, True)]
    assert told == [True, False]


def test_a_new_snap_does_not_take_the_rest_of_the_scene_with_it():
    play = table().set("Ana", Compassion=5)
    play.apply(bind(sessions.frame_scene, "The ward", [], ""))
    ended(ended(play.duel("Ana", "Compassion", [1] * 5, [6])).duel("Bo", "Fury", [1] * 4, [6]))
    play.apply(bind(take_back, first(play), again(play, first(play), [6] * 5, [1])))
    ward = recap(public_view(play.campaign), 1).scenes[-1]
    assert (ward.heading, [moment.kind for moment in ward.moments]) == (
        "The ward",
        ["result", "snap", "result", "correction"],
    )


def test_a_token_goes_back_unless_it_has_moved_on():
    play = table()(seizing.seize, "Ana", "Cy", DARKNESS)(approaches.initiate, "Ana")
    play(approaches.join, "Ana", "Focus")(approaches.fix, 1)
    ended(play(enter_faces, "Ana", [1])(enter_faces, DARKNESS, [6]))
    assert preview(play.campaign, first(play)) == (("Cy’s Opening: Darkness → Ana.",), ())
    assert preview(play.campaign, first(play), again(play, first(play), [2], [6])) == ((), ())
    play(seizing.seize, DARKNESS, "Cy", "Bo")(approaches.initiate, "Bo")(approaches.join, "Bo", "Fury")
    ended(play(approaches.fix, 1)(enter_faces, "Bo", [6] * 4)(enter_faces, DARKNESS, [4]))
    assert (
        "Darkness no longer holds Cy’s Opening, so it cannot go to Ana."
        in preview(play.campaign, first(play)).limits
    )


@pytest.mark.parametrize(
    ("ending", "effect"),
    [
        (bind(aftermath.break_down, "Ana", "Fury"), "Ana is no longer Broken."),
        (bind(aftermath.retire_instead, "Ana"), "Ana is no longer Retired."),
    ],
)
def test_a_break_and_a_retirement_are_reversed(ending, effect):
    play = table().set("Ana", Compassion=7)
    before = play.game
    play.duel("Ana", "Compassion", [6] * 7, [1])(adjustments.accept)(aftermath.check)(ending)
    assert effect in preview(play.campaign, first(play)).effects
    play.apply(bind(take_back, first(play)))
    assert (play.game.pros, set(play.game.openings)) == (before.pros, set(before.openings))


def test_a_pool_that_was_corrected_or_emptied_since_stays_and_the_recaps_still_add_up():
    play = raise_compassion(table()).set("Ana", Compassion=4)
    assert preview(play.campaign, first(play)) == (
        (),
        ("Ana’s Compassion has been corrected by hand since, so it stays at 4.",),
    )
    play = raise_compassion(table()).close().open()
    for _ in range(5):
        play(relief.relieve, "Ana", "Compassion")
    assert preview(play.campaign, first(play)).limits == ("Ana’s Compassion cannot go below 0.",)
    play.apply(bind(take_back, first(play)))
    ended(play.close().open().duel("Ana", "Fury", [6, 6], [1]).set("Bo", Fury=1))
    assert "Compassion 5" in sizes(play.campaign, 1)
    assert "Compassion 0" in sizes(play.campaign, 3)


def test_a_correction_before_the_roll_counts_towards_the_dice_and_blocks_nothing():
    play = table()(approaches.begin)(approaches.initiate, "Ana").set("Ana", Compassion=2)
    play(approaches.join, "Ana", "Compassion")(approaches.fix, 1)
    ended(play(enter_faces, "Ana", [6, 6])(enter_faces, DARKNESS, [1]))
    rehearsed = again(play, first(play), [1, 1], [6])
    assert preview(play.campaign, first(play), rehearsed) == (("Ana’s Compassion 3 → 2.",), ())


def test_an_emotion_is_followed_through_a_rename():
    play = raise_compassion(table()).close()
    play(house_changes.set_house, play.game.house.replace(emotions=("Pity", "Fury", "Focus")))
    play(house_changes.set_house, play.game.house.replace(emotions=("Pity", "Compassion", "Focus")))
    play.apply(bind(take_back, first(play), again(play, first(play), [6, 1, 1, 1], [1])))
    assert "Pity set the Tone" in as_text(recap(public_view(play.campaign), 1))
    play.apply(bind(take_back, first(play)))
    assert play.dice("Ana") == {"Pity": 4, "Compassion": 2, "Focus": 1}


def test_refusals_say_why():
    play = raise_compassion(table())
    start, rehearsed = first(play), again(play, first(play), [1] * 4, [6])
    with pytest.raises(Refused, match="not part of a Conflict"):
        take_back(play.campaign, play.campaign.session.entries[0].id)
    with pytest.raises(Refused, match="under way first"):
        take_back(play.duel("Bo", "Fury", [1] * 4, [6]).campaign, start)
    with pytest.raises(Refused, match="has moved on"):
        take_back(ended(play).campaign, start, rehearsed)
    with pytest.raises(Refused, match="already been taken back"):
        take_back(take_back(play.campaign, start).state, start)


def test_a_snap_a_crash_and_the_coins_are_reversed_until_the_sleeper_wakes():
    play = playing.Play("summary", despair=1, exhaustion=6, checked_fight=2)
    before = play.game
    play.press("C11E↵").dice("111 1111111 4").press("DP↵↵")
    start = standing(play.table.campaign)[0].id
    assert {"Ada is no longer asleep.", "Hope 1 → 0."} <= set(preview(play.table.campaign, start).effects)
    assert take_back(play.table.campaign, start).state.game == before.replace(conflicts=1)
    play.move(recovery.wake, "ada")
    assert (
        "Ada’s Exhaustion has been cleared by waking since, so it stays at 0."
        in preview(play.table.campaign, start).limits
    )


def test_a_character_corrected_into_a_nightmare_during_a_conflict_is_in_it_when_it_is_entered_again():
    play = playing.Play("summary").press("C11E↵").dice("111 1 4").move(correct, "ada", discipline=0)
    campaign = finish(play.table.campaign, random.Random(1))
    start = standing(campaign)[0].id
    scratch = rehearsal(campaign, start, EVENING)
    assert (scratch.game.conflict.step, scratch.game.character("ada").discipline) == ("roll", 3)
    after = take_back(campaign, start, finish(scratch, random.Random(2))).state
    assert after.game.character("ada").nightmare


def finish(campaign, chance):
    """Play the conflict under way to its end, in either game."""
    played = Table(campaign)
    while wizard := views_for(campaign).wizard(played.campaign):
        if waiting := [roll for roll in (wizard.dice.rolls if wizard.dice else ()) if not roll.complete]:
            played.apply(
                wizard.dice.give(waiting[0].with_faces(chance.choices(range(1, 7), k=waiting[0].count)))
            )
            continue
        decision = wizard.decision
        while (option := decision.preselected or (*decision.options, *decision.extras)[0]).then:
            decision = option.then()
        played.apply(option.move)
    return played.campaign


def test_conflicts_that_the_first_release_recorded_can_be_put_right(tmp_path):
    path, chance, limits = tmp_path / "old.breakdown", random.Random(1), set()
    with lzma.open(FOLDER / "format-1-corpus.jsonl.xz") as lines:
        for data in lines:
            path.write_bytes(data)
            old = read_campaign(path)
            old = finish(old, chance)
            for start in [start for start in standing(old) if old.game.ids >= set(start.who)][:4:3]:
                limits.update(preview(old, start.id).limits)
                played = Table(old)
                played.apply(bind(take_back, start.id, finish(rehearsal(old, start.id, EVENING), chance)))
                assert played.campaign.entry(start.id).struck
                assert len(standing(played.campaign)) == len(standing(old))
    assert any(limit.startswith("The old journal does not say") for limit in limits)


def test_putting_an_earlier_sessions_conflict_right_can_be_left_out_of_the_recap():
    play = raise_compassion(table())
    old = first(play)
    play.close().open().apply(bind(take_back, old))
    [moment] = [one for one in moments(play.campaign, play.campaign.session) if one.kind == "correction"]
    assert "was taken back" in as_text(recap(public_view(play.campaign), 2))
    play.apply(bind(writing.set_left_out, moment.id, True))
    assert "was taken back" not in as_text(recap(public_view(play.campaign), 2))
