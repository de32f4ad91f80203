import pytest

from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene, Section, Thread
from breakdown_desktop.campaign.prep import guide_moves as guides
from breakdown_desktop.campaign.prep.guide_moves import prepare_next
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.guides import empty, seated

ROOF = PreparedScene(id="roof", where="The roof", who=("Mara", "gone"), why="Air", stakes="A secret")


def play(table, move, *args, **kwargs):
    table.apply(bind(move, *args, **kwargs))
    return table.campaign.guide(1)


def test_a_guide_can_be_written_before_any_pro_exists_and_typing_undoes_as_one():
    table = Table(empty())
    for text in ("F", "Fo", "Fog"):
        play(table, guides.write_section, 1, "situation", text)
    play(table, guides.write_section, 1, "starters", "A call")
    table.undo()
    assert [section.text for section in table.campaign.guide(1).sections if section.text] == ["Fog"]
    table.undo()
    assert table.campaign.guides == ()


def test_a_new_guide_takes_its_games_words():
    assert guides.guide_for(empty("dryh"), 1).section("opposition").title == "Nightmares"


def test_sections_are_added_renamed_and_reordered():
    table = Table(empty())
    play(table, guides.add_section, 1, Section(id="music", title=""))
    play(table, guides.rename_section, 1, "music", "Music")
    assert play(table, guides.move_section, 1, "music", -1).sections[-2].title == "Music"
    assert play(table, guides.move_section, 1, "situation", -1).sections[0].id == "situation"
    assert play(table, guides.move_section, 1, "situation", 1).sections[1].id == "situation"


def test_a_removed_section_takes_its_list_and_can_be_put_back_once():
    table = Table(empty())
    play(table, guides.add_scene, 1, ROOF)
    assert play(table, guides.remove_section, 1, "scenes").scenes == ()
    (missing,) = guides.missing_sections(table.campaign, 1)
    assert play(table, guides.add_section, 1, missing).sections[-1].kind == "scenes"
    with pytest.raises(Refused, match="two sections"):
        play(table, guides.add_section, 1, missing.replace(id="other"))


def test_hooks_grow_by_the_line_and_an_emptied_one_is_dropped():
    table = Table(seated())
    play(table, guides.add_to_hook, 1, "Mara", "One")
    assert play(table, guides.add_to_hook, 1, "Mara", "Two").hook("Mara") == "One\nTwo"
    assert play(table, guides.write_hook, 1, "Mara", "").hooks == ()


def test_framing_a_prepared_scene_is_one_step_that_keeps_its_stakes_private():
    table = Table(seated())
    play(table, guides.add_scene, 1, ROOF)
    play(table, prepare_next)
    with pytest.raises(Refused, match="Open the game session"):
        play(table, guides.frame_prepared, 1, "roof")
    play(table, sessions.open_session, table.clock())
    before = table.campaign
    play(table, guides.frame_prepared, 1, "roof")
    scene = table.campaign.session.scene
    assert (scene.where, scene.who, scene.why) == ("The roof", ("Mara",), "Air")
    assert [guide.scenes[0].played for guide in table.campaign.guides] == [True, True]
    assert "A secret" not in public_view(table.campaign).model_dump_json()
    table.undo()
    assert table.campaign == before


def test_closing_a_thread_leaves_earlier_guides_as_they_were():
    table = Table(empty())
    play(table, guides.add_thread, 1, Thread(id="t", text="Who?"))
    play(table, prepare_next)
    play(table, prepare_next)
    play(table, guides.close_thread, 2, "t", True)
    assert [guide.threads[0].closed for guide in table.campaign.guides] == [False, True, True]


def test_a_guide_lists_cards_of_opposition_which_outlast_the_list():
    table = Table(empty())
    for entry in (Opposition(name="Fog"), Opposition(name="Fire", dice=5), Opposition(name="FOG", dice=2)):
        play(table, guides.add_opposition, 1, entry)
    fog, fire = table.campaign.people
    play(table, guides.remove_opposition, 1, fog.id)
    assert (fog.dice, table.campaign.guide(1).opposition, table.campaign.people) == (
        2,
        (fire.id,),
        (fog, fire),
    )
    with pytest.raises(Refused, match="name"):
        play(table, guides.add_opposition, 1, Opposition(name=" "))


def test_writing_to_what_has_been_removed_is_refused():
    with pytest.raises(Refused, match="no longer"):
        guides.write_scene(empty(), 1, "roof", "why", "Air")
