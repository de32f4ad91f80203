"""What each player is told of their own story, and the words that they add to it."""

import random
import re
import secrets

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import joining, sessions, writing
from breakdown_desktop.rules.breakdown import between, corrections, going_back, roster
from breakdown_desktop.rules.figures import diff
from breakdown_desktop.rules.mentions import mentioned
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table, now
from breakdown_desktop.views.journal.moments import moments
from breakdown_desktop.views.recap import as_text, recap
from breakdown_desktop.views.seats.table_seats import TableSeats
from tests.guides import seated
from tests.rules.test_taking_back import again, first, raise_compassion, take_back
from tests.rules.test_taking_back import table as new_table
from tests.views.stage import SAMPLES
from tests.views.test_seat_questions import at_the_result, correct
from tests.views.test_seats import Players


def told(players, who):
    fresh = players.seats.view(who).news.fresh
    return " ".join(" ".join((news.headline, *news.own, news.detail)) for news in fresh)


def field(players, who, label):
    return next(field for field in players.seats.words(who) if field.label.startswith(label))


def tell(players, who, label, text):
    own = field(players, who, label)
    return players.seats.write(who, own.id, text, own.text)


def latest(players, kind):
    return [entry for entry in players.laptop.campaign.session.entries if entry.kind == kind][-1]


def test_everybody_hears_of_a_seize_until_the_question_after_its_conflict():
    players = at_the_result("6", 1)
    assert "Seized" not in told(players, "theo")
    players.tap("mara", "Seize Narration", "Theo’s Opening", "Darkness")
    for who in ("theo", "joss"):
        assert "Mara Seized Narration Gave Theo’s Opening to Darkness. Theo is compromised." in told(
            players, who
        )
    assert "You have parted with Theo’s Opening." in told(players, "mara")
    assert "Seized" in told(players.finish(), "theo")
    players.laptop.choose("conflict")
    assert told(players, "theo") == ""
    assert "Mara Seized Narration" in [news.headline for news in players.seats.view("theo").news.earlier]


def test_undoing_a_take_back_says_that_the_conflict_stands():
    players = at_the_result("6", 1)
    players.laptop.choose("option/accept")
    table = players.laptop.table
    while players.game.conflict:
        players.laptop.press("Enter")
    start = next(entry for entry in table.campaign.session.entries if entry.kind == "conflict")
    table.apply(bind(take_back, start.id))
    assert "was taken back" in told(players, "mara")
    table.undo()
    assert told(players, "mara").startswith("Undone on the laptop: that Conflict stands")
    assert told(players, "mara").count("Fury 1 → 2") == 1


def test_a_die_gained_is_told_with_its_reason_while_somebody_is_on_edge_and_so_is_its_undoing():
    players = at_the_result("6", 1)
    correct(players, corrections.set_dice, "imani", "Focus", 6)
    players.laptop.choose("option/accept")
    assert players.game.conflict
    assert "Mara’s Fury 1 → 2. You used Fury, which set the Tone, so that Pool gains a die." in told(
        players, "mara"
    )
    players.laptop.table.undo()
    assert told(players, "mara").startswith("Taken back on the laptop: Darkness beat Mara")
    assert ("Fury 2 → 1" in told(players, "mara"), "gains" in told(players, "mara")) == (True, False)
    players.laptop.table.redo()
    assert "Taken back" not in told(players, "mara")
    players.laptop.choose("option/check", "option/waive")
    assert "The table waived Imani’s Snap" in told(players, "imani")


def test_a_private_moment_gives_only_its_figures():
    players = at_the_result("6", 1).finish()
    players.laptop.table.apply(bind(writing.set_private, latest(players, "conflict").id, True))
    assert "Off the record Mara’s Fury 1 → 2." in told(players, "mara")
    assert "beat" not in repr(players.seats.view("mara"))


def test_each_side_of_a_duel_is_told_its_own_result():
    players = Players(SAMPLES[1])
    players.laptop.choose("conflict", "option/osei", "option/duel", "option/wren")
    players.tap("osei", "On to Wren").tap("wren", "Roll")
    for who, face in (("osei", "1"), ("wren", "5")):
        while dice := players.question(who).dice:
            players.roll(who, face * dice.number)
    players.finish()
    assert ("Wren loses to Osei" in told(players, "wren"), "Osei beats Wren" in told(players, "osei")) == (
        True,
        True,
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sample", SAMPLES)
def test_no_change_to_a_sheet_goes_untold(sample, seed, monkeypatch):
    """The laptop plays, goes back and undoes at random."""
    chance = random.Random(seed)
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    players, checked = Players(sample), 0
    laptop = players.laptop
    for _ in range(150):
        before, decision = players.game.figures(), laptop.controller.view.decision
        if chance.random() < 0.15 and players.game.conflict:
            laptop.table.undo() if chance.random() < 0.5 else laptop.choose("back")
        elif not players.game.conflict:
            laptop.choose("conflict")
        else:
            options = [option for option in decision.options if (option.number or 0) < 5]
            laptop.choose(f"option/{chance.choice(options).id}" if options else "rest")
        names, changes = laptop.campaign.entry_names(), diff(before, players.game.figures())
        for token in players.seats.characters():
            news = told(players, token.id)
            for change in changes:
                if change.who == token.id and change.figure not in ("holder", "reason"):
                    said = f"{names.figure(change.key)} \\d+ → {change.after or 0}"
                    assert re.search(said, news) or names.change(change) in news
                    checked += 1
    assert checked > 3


def test_words_are_carried_over_when_a_conflict_is_entered_again():
    play = raise_compassion(new_table(), "the key")
    [result] = [entry for entry in play.campaign.session.entries if entry.kind == "result"]
    play.apply(bind(writing.say, result.id, "Ana", "narration", "I hand it over"))
    play.apply(bind(take_back, first(play), again(play, first(play), [1, 1, 1, 1], [6])))
    assert as_text(recap(public_view(play.campaign), 1)).count("I hand it over") == 1


def test_a_player_is_told_what_the_laptop_does_to_their_answers():
    def overruled():
        return players.question("mara").overruled

    players = Players()
    players.laptop.choose("conflict")
    players.tap("mara", "I initiate", "Fury")
    assert overruled() == ""
    players.laptop.table.undo()
    assert overruled() == "Your answer was taken back: Competing with Fury."
    players.laptop.choose("option/Focus")
    assert overruled() == "The laptop answered for you: Competing with Focus."
    players.tap("mara", "Change your Approach")
    assert overruled() == ""
    correct(players, going_back.abandon)
    assert overruled() == "That Conflict was abandoned on the laptop."


def test_a_player_is_told_that_the_laptop_made_their_change_between_sessions():
    players = Players(open_session=False)
    players.tap("theo", "Time passes")
    step = between.time_passes(players.game).options_for("theo")[0]
    while step.then:
        step = step.then().options[0]
    players.laptop.table.apply(in_game(step.move))
    assert players.question("theo").overruled == "The laptop answered for you: your change between sessions."
    assert "Time passed for Theo Theo’s" in told(players, "theo")


def test_a_players_words_stand_beside_the_facilitators_and_reach_the_recap():
    players = at_the_result("3", 6).finish()
    table, result = players.laptop.table, latest(players, "result")
    assert [(own.label, own.due) for own in players.seats.words("mara")] == [
        ("Tell what happened", True),
        ("What is at stake for you?", False),
    ]
    assert players.seats.words("theo") == ()
    tell(players, "mara", "What is at stake", "Her good name")
    tell(players, "mara", "Tell what", "I shout him down")
    moment = moments(table.campaign, table.campaign.session)[-1]
    assert (moment.wordless, [(said.label, said.text) for said in moment.said]) == (
        False,
        [("Mara’s player", "Her good name"), ("Mara’s player", "I shout him down")],
    )
    table.apply(bind(writing.write, result.id, "narration", "He leaves"))
    table.apply(bind(writing.write, result.id, moment.said[1].field, "I talk him down"))
    with pytest.raises(Refused, match="changed on the laptop"):
        players.seats.write("mara", field(players, "mara", "Tell what").id, "I roar", "I shout him down")
    with pytest.raises(Refused, match="no longer a place"):
        players.seats.write("theo", field(players, "mara", "Tell what").id, "I won", "")
    table.apply(bind(sessions.close_session, table.clock()))
    tell(players, "mara", "What is at stake", "Her licence")
    text = as_text(recap(players.seats.public, len(table.campaign.past)))
    assert all(words in text for words in ("He leaves", "Mara’s player", "I talk him down", "Her licence"))

    table.apply(bind(writing.set_private, result.id, True))
    assert "talk him" not in repr(players.seats.public)


def test_a_players_stakes_stand_in_the_laptops_empty_field():
    players = at_the_result("3", 6)
    tell(players, "mara", "What is at stake", "Her good name")
    stakes = next(field for field in players.laptop.prompt.fields if field.id == "stakes")
    assert (stakes.text, stakes.hint) == ("", "Mara: Her good name")


def test_words_outlast_going_back_but_not_an_abandoned_conflict():
    players = at_the_result("3", 6)
    correct(players, corrections.set_dice, "imani", "Focus", 6)
    players.laptop.choose("option/accept")
    while players.game.conflict.step == "adjust":
        players.laptop.choose(f"option/{players.laptop.controller.view.decision.options[0].id}")
    own = field(players, "mara", "Tell what")
    tell(players, "mara", "Tell what", "I shout him down")
    correct(players, going_back.back)
    assert "shout" not in repr(players.seats.public)
    while players.game.conflict.step != "narrate":
        players.laptop.choose(f"option/{players.laptop.controller.view.decision.options[0].id}")
    assert field(players, "mara", "Tell what")[:3] == (own.id, own.label, "I shout him down")
    correct(players, going_back.abandon)
    assert "shout" not in repr(players.laptop.campaign.session)


def test_a_reason_is_the_players_and_follows_the_opening_then_or_later():
    def reasons():
        return [token.reason for token in players.game.openings if token.holder == "theo"]

    players = Players().tap("imani", "Relief", "Focus", "Give Joss’s Opening")
    players.seats.answer(
        "imani", players.question("imani").id, players.choices("imani")["Theo"].id, (), "I wept"
    )
    relief = latest(players, "relief")
    assert (relief.narration, relief.said_by("imani", "reason"), "I wept" in reasons()) == (
        "",
        "I wept",
        True,
    )
    tell(players, "imani", "Why did", "I broke down")
    assert ("I wept" in reasons(), "I broke down" in reasons()) == (False, True)
    players.laptop.table.apply(bind(writing.set_private, relief.id, True))
    assert "broke down" not in repr(players.seats.public)


def test_a_name_after_an_at_sign_is_linked_only_if_the_players_know_it():
    players = at_the_result("3", 6).finish()
    table = players.laptop.table
    people = (Person(id="bea", name="Bea", met=True), Person(id="spy", name="Aksel"))
    table.load(table.campaign.replace(people=people))
    assert tell(players, "mara", "Tell what", "@Bea and @theo, not @Aksel") == "Bea and theo, not @Aksel"
    tell(players, "mara", "Tell what", "Just Bea")
    assert mentioned(latest(players, "result").said_by("mara", "narration")) == ["bea"]


def test_a_retired_pros_player_writes_their_leaving_and_their_epilogue_but_no_profile():
    players = Players()
    correct(players, roster.retire, "mara")
    tell(players, "mara", "Tell what", "I hand in my badge")
    tell(players, "mara", "Epilogue", "She keeps bees")
    assert (latest(players, "retire").said[0].text, players.game.pro("mara").epilogue) == (
        "I hand in my badge",
        "She keeps bees",
    )
    with pytest.raises(Refused):
        players.seats.write("mara", "drive", "Rest", players.game.pro("mara").drive)


def test_a_correction_gives_its_figures_once():
    players = Players()
    told(players, "mara")
    correct(players, corrections.set_dice, "mara", "Fury", 3)
    assert told(players, "mara").strip() == "Corrected Mara’s Fury Mara’s Fury 1 → 3."


def test_set_up_is_not_news_when_the_first_session_opens():
    table = Table(seated())
    table.apply(bind(joining.add_character, "new", "Ines"))
    table.apply(bind(sessions.open_session, now()))
    news = TableSeats(table, lambda move: False).view("new").news
    assert (news.fresh, news.earlier[0].headline) == ((), "Ines joined the campaign")


def test_what_the_laptop_did_is_said_until_the_next_question():
    players = Players()
    players.laptop.choose("conflict")
    players.tap("mara", "I initiate")
    players.laptop.choose("option/Focus")
    assert players.question("mara").overruled == "The laptop answered for you: Competing with Focus."
    players.tap("theo", "Compete")
    players.laptop.choose("option/3")
    assert (players.question("mara").text[:4], players.question("mara").overruled) == ("Roll", "")
    assert players.question("theo").too_late
    players.laptop.choose("abandon", "conflict")
    assert (players.question("theo").text, players.question("theo").too_late) == ("Who initiates?", "")


def test_undo_takes_back_the_facilitators_move_and_leaves_the_words_that_came_after_it():
    players = at_the_result("3", 6).finish()
    table = players.laptop.table
    table.apply(bind(sessions.add_note, "A slip"))
    tell(players, "mara", "Tell what", "I shout him down")
    table.undo()
    assert "A slip" not in repr(table.campaign.session)
    assert latest(players, "result").said_by("mara", "narration") == "I shout him down"
    tell(players, "mara", "Tell what", "I talk him down")
    table.redo()
    assert "A slip" in repr(table.campaign.session)
    assert latest(players, "result").said_by("mara", "narration") == "I talk him down"


def test_words_go_and_return_with_their_moment_and_the_facilitators_edit_of_them_is_undone():
    players = at_the_result("3", 6).finish()
    table, result = players.laptop.table, latest(players, "result")
    tell(players, "mara", "Tell what", "I shout him down")
    table.apply(bind(writing.write, result.id, "narration/mara", "I roar"))
    table.undo()
    whole, steps = table.campaign, 0
    assert whole.entry(result.id).said_by("mara", "narration") == "I shout him down"
    while table.undo():
        steps += 1
    assert "I shout him down" not in repr(table.campaign)
    for _ in range(steps):
        table.redo()
    assert table.campaign == whole


def test_an_epilogue_and_a_reason_outlast_undoing_a_whole_conflict():
    players = Players().tap("imani", "Relief", "Focus", "Give Joss’s Opening", "Theo")
    table = players.laptop.table
    players.laptop.choose("conflict")
    tell(players, "imani", "Why did", "I wept")
    players.seats.write("joss", "epilogue", "He keeps bees", "")
    table.undo_conflict()
    assert (players.game.conflict, players.game.pro("joss").epilogue) == (None, "He keeps bees")
    assert "I wept" in [token.reason for token in players.game.openings]
    assert "I wept" in [change.after for change in latest(players, "relief").changes]
