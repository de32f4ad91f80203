import pytest
from PySide6.QtWidgets import QLabel

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Tie
from breakdown_desktop.campaign.people.pro_cards import character_notes, write_profile
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.people.page import PeoplePage
from breakdown_desktop.ui.people.ties import TieRow
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from breakdown_desktop.views.map.plan import map_plan
from tests.documents.pdfs import printed, text_of
from tests.formats.refresh import FOLDER
from tests.ui.people.cast import BEA, HARROW, last_note, peopled, read
from tests.ui.prep.preparer import sample


def page(user):
    return user.window.findChild(PeoplePage)


def open_card(user, name):
    user.press("Ctrl+Shift+P")
    user.write(f"{name}\n")
    return page(user).card.body


def test_a_card_is_made_and_filled_in_from_the_keyboard(user):
    open_card(user.start(peopled()), "Zuri")
    user.write("Aged nine")
    user.press("Tab Space Tab Tab")
    user.write("Knows @Be\n")
    zuri = user.campaign.people[-1]
    assert (zuri.name, zuri.line, zuri.met, zuri.notes) == ("Zuri", "Aged nine", True, f"Knows {BEA}")


def test_a_refused_name_leaves_the_old_one(user):
    card = open_card(user.start(peopled()), "Bea")
    card.name.setFocus()
    user.press("Ctrl+A")
    user.write("ward 6\n")
    assert (user.campaign.person("p-bea").name, user.toast[:23]) == ("Bea", "There is already a card")


def test_a_card_lists_where_they_appear_newest_first_and_leads_there(user):
    user.start(peopled()).press("Ctrl+Shift+N")
    user.write("ward 6")
    user.fill("With", "be\nKit\n")
    scene = user.campaign.session.scene
    assert scene.place == "p-ward"
    assert [user.campaign.person(who).name for who in scene.people] == ["Bea", "Kit"]
    user.press("Ctrl+J")
    user.write("@Bea drops a torch\n")
    hits = open_card(user, "Bea").appearances.hits
    assert [hit.title for hit in hits] == ["Bea drops a torch", "Scene 1: ward 6"]
    user.use("Bea drops a torch")
    assert user.shell.at_table


def test_a_tie_is_added_made_private_and_marked_as_a_caring(user):
    open_card(user.start(peopled()), "Bea")
    user.use("Add a tie")
    user.write("an\n")
    user.write("trained her")
    user.choose("More for the tie with Ana", 0, "Make private")
    user.choose("More for the tie with Ana", 0, "Mark as Ana’s Caring")
    (tie,) = user.campaign.ties
    assert (tie.source, tie.target, tie.words) == ("Ana", "p-bea", "trained her")
    assert (tie.private, tie.caring) == (True, True)


def test_a_tie_shows_which_way_it_reads_and_can_be_turned_round(user):
    def way():
        return user.window.findChild(TieRow).findChild(QLabel).text()

    tie = Tie(id="t", source="p-harrow", target="p-bea", words="hunts")
    open_card(user.start(peopled().replace(ties=(tie,))), "Bea")
    assert way() == "from"
    user.choose("More for the tie with Dr. Harrow", 0, "Turn it round")
    assert way() == "to"
    assert map_plan(user.campaign).in_words("p-bea") == "Bea\nBea → Dr. Harrow: hunts"


def test_merging_and_removing_keep_what_referred_to_them(user):
    user.start(peopled()).press("Ctrl+J")
    user.write("@Bea lies\n")
    open_card(user, "Bea")
    user.use("Merge…")
    user.write("harr\n")
    assert (last_note(user), page(user).chosen) == (f"{BEA} lies", "p-bea")
    assert "Altered the chart." in user.campaign.person("p-bea").notes
    user.use("Remove")
    user.press("Esc")
    assert [person.name for person in user.campaign.people] == ["Ward 6"]
    assert user.journal[-1].startswith("Bea lies")


@pytest.mark.parametrize(
    ("game", "steps"),
    [("the-breaking-point", "Enter Space 1 1 3 2"), ("dont-rest-your-head", "Enter Space 1 3 Enter 2")],
)
def test_a_name_adds_somebody_in_the_middle_of_a_roll(user, game, steps):
    user.start(sample(game)).press(steps)
    before = user.game, user.question
    user.search("add a person")
    user.write("Kit Yao\n")
    assert (user.campaign.people[-1].name, user.campaign.people[-1].met) == ("Kit Yao", True)
    assert (user.game, user.question, user.focus) == (*before, user.stage)


def test_a_person_is_offered_as_opposition_with_their_rating(user):
    user.start(peopled()).press("Space 1 1")
    user.enter_field("opposition")
    user.write("harr")
    user.press("Down Enter")
    assert user.game.conflict.opposition == HARROW
    user.press("Enter")
    assert user.game.conflict.darkness_dice == 6


def test_a_card_is_used_as_opposition_now_or_else_in_the_guide(user):
    open_card(user.start(peopled()), "Harrow")
    user.use("Use as opposition")
    assert user.campaign.guides[0].opposition == ("p-harrow",)
    user.press("Esc Space 1 1")
    open_card(user, "Harrow")
    user.use("Use as opposition")
    assert (user.game.conflict.opposition, user.shell.at_table) == (HARROW, True)


def test_a_prepared_scene_takes_a_place_and_people(user):
    user.start(peopled()).press("Ctrl+G")
    user.use("+ Prepare a Scene")
    user.write("Outside @war\n")
    user.fill("With", "Kit, be\n\n")
    (scene,) = user.campaign.guides[0].scenes
    assert (scene.place, {user.campaign.person(who).name for who in scene.people}) == (
        "p-ward",
        {"Bea", "Kit"},
    )


def test_search_finds_a_card_by_its_notes(user):
    user.start(peopled()).search("altered chart")
    assert page(user).chosen == "p-harrow"


def test_an_opening_remembers_why_it_was_given_and_says_so_when_it_seizes(user):
    user.start(peopled()).press("Ctrl+Down 1 Enter 1")
    user.enter_field("words")
    user.write("wept with @Be\n\n")
    user.press("2")
    assert read(user, user.game.token("Ana", "Bo").reason) == "wept with Bea"
    assert "Ana’s Opening, held by Bo: “wept with Bea”" in [t.accessibleName() for t in user.view.tray.tokens]
    user.press("Ctrl+Up 2")
    assert "“wept with Bea”" in user.stage.answers[0].spec.effect + user.stage.answers[1].spec.effect
    before = user.game.openings
    user.press("1 9")
    assert user.game.token("Ana", DARKNESS).reason == ""
    assert any("“wept with Bea”" in line for line in user.journal if "Seized" in line)
    user.press("Ctrl+Shift+Backspace")
    assert user.game.openings == before


def test_prep_shows_a_removed_pros_hook_under_their_name(user):
    campaign = read_campaign(FOLDER.parent / "faults" / "removed-pro.breakdown")
    (former,) = campaign.game.removed
    hook = campaign.guides[-1].hook(former.id)
    user.start(campaign).press("Ctrl+G")
    assert hook
    assert user.find(f"Hook for {former.short} (removed)").text() == hook


def test_a_removed_pros_hook_has_their_name_on_paper(qapp, tmp_path):
    campaign = read_campaign(FOLDER.parent / "faults" / "removed-pro.breakdown")
    (former,) = campaign.game.removed
    hook = campaign.guides[-1].hook(former.id)
    before, found, _ = text_of(printed(campaign, tmp_path, "guide")).partition(hook)
    assert found
    assert former.short.casefold() in before[-40:].casefold()


def test_a_card_is_added_by_mouse_before_anything_is_typed(user):
    user.start(peopled()).press("Ctrl+Shift+P")
    user.use("+ Place")
    user.write("The roof\n")
    assert (user.campaign.people[-1].name, user.campaign.people[-1].kind) == ("The roof", "place")


@pytest.mark.parametrize(
    ("game", "who"), [("the-breaking-point", "okoro"), ("dont-rest-your-head", "tenant")]
)
def test_a_card_becomes_a_character_with_its_notes_mentions_and_ties(user, game, who):
    before = sample(game)
    card = before.person(who)
    open_card(user.start(before), card.name)
    user.use(f"Make them a {before.game.terms.character}…")
    assert user.dialog(CharacterDialog).editor.who == who
    user.press("Ctrl+Enter")
    user.activate(user.window)
    assert (user.campaign.person(who), user.campaign.member(who).name) == (None, card.name)
    assert user.campaign.live_ties() == before.live_ties()
    assert card.notes in user.find("Private notes").text()
    user.fill("Private notes", "Zebra ")
    assert "Zebra" in character_notes(user.campaign, who)
    assert "Zebra" not in repr(public_view(user.campaign))


def test_a_retired_pro_is_marked_and_has_no_colour(user):
    user.start(peopled()).shell.live.play(in_game(bind(roster.retire, "Ana")))
    user.press("Ctrl+Shift+P")
    [row] = [row for row in page(user).list.rows if row.id == "Ana"]
    assert (row.note, row.token.hue) == ("Retired", "grey")


def test_a_name_in_plain_text_is_found_and_linked_on_request(user):
    campaign = write_profile(peopled(), "Ana", "Caring", "Bea, and the beach").state
    user.start(campaign).note("Beatrice told Bea about Harrow")
    card = open_card(user, "Bea")
    titles = ["Beatrice told Bea about Harrow", "Caring: Bea, and the beach"]
    assert [hit.title for hit in card.appearances.hits] == titles
    for title in titles:
        user.use(f"Link the name in: {title}")
    assert last_note(user) == f"Beatrice told {BEA} about Harrow"
    assert user.game.pro("Ana").caring == f"{BEA}, and the beach"
    assert not user.named(f"Link the name in: {titles[0]}")
