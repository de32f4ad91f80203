"""Players make their characters from their phones while the facilitator goes through set-up."""

import pytest

from breakdown_desktop.campaign.story import joining
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.safety.overlay import Topics
from tests import photos
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, SAMPLES, begin_setup, phones_of, press, turn_on, until


def write(phone, field, text, was=""):
    return phone.send("write", field=field, text=text, was=was).text


def saved(app):
    app.window.campaigns.flush()
    return read_campaign(app.window.preferences.recent()[0])


@pytest.fixture
def setup(app):
    return begin_setup(app, BREAKDOWN)


@pytest.fixture
def ana(app, setup):
    return Client(turn_on(app)).sit(name="Ana")


def test_nothing_is_made_until_the_phone_is_admitted(app, setup):
    Client(turn_on(app)).ask_for(name="Ana")
    assert app.window.banner.notices["phones_request"].endswith("asks to play somebody new, Ana.")
    assert app.game.cast() == ()
    app.press("F10")
    assert [pro.name for pro in app.game.pros] == ["Ana"]


@pytest.mark.parametrize(("game", "field"), list(zip(SAMPLES, ("problem", "past"), strict=True)))
def test_what_a_phone_is_told_is_saved_is_in_the_file_as_typed_and_its_seat_outlasts_a_restart(
    app, game, field
):
    begin_setup(app, game)
    ana, text = Client(turn_on(app)).sit(name="Ana"), "Be <a better> nurse"
    assert write(ana, field, text) == text
    assert [member.profile[0][1] for member in saved(app).game.cast()] == [text]
    app.launch(app.window.preferences.recent()[0])
    app.press("Ctrl+Shift+I")
    assert write(ana, field, "Be kind", was=text) == "Be kind"


def test_players_never_disturb_the_facilitators_typing(app, setup):
    setup.turn_to("Pros")
    field = app.focus
    app.write("An")
    write(Client(turn_on(app)).sit(name="Ben"), "drive", "Home")
    app.write("a")
    assert (app.focus is field, field.text()) == (True, "Ana")


def test_a_name_or_a_choice_that_the_rules_refuse_leaves_the_old_one(app, ana):
    Client(phones_of(app)).sit(name="Ben")
    before = app.campaign
    for name, reason in ((" ", "blank"), ("ben", "Two Pros"), ("Darkness", "Darkness is the")):
        assert reason in write(ana, "name", name, was="Ana")
    assert write(ana, "role-0", "Envy", was="Compassion") == "That is not one of the choices."
    assert app.campaign is before


def test_a_player_whose_new_name_is_refused_is_told_why(app, setup):
    assert "Darkness is the facilitator" in Client(turn_on(app)).sit(name="Darkness").get().text


def test_roles_swap_and_a_free_split_is_sent_whole_until_play_begins(app, setup, ana):
    app.shell.live.play(bind(joining.set_house, app.game.house.replace(free_split=True)))
    assert write(ana, "role-0", "Focus", was="Compassion") == "Focus"
    assert write(ana, "split", "4 3 1", was="4 2 1") == "A Pro starts with 7 dice, not 8."
    assert write(ana, "split", "2 3 2", was="4 2 1") == "2 3 2"
    assert saved(app).game.cast()[0].pools == (("Focus", 2), ("Fury", 3), ("Compassion", 2))
    setup.turn_to("Ready")
    press(app, "Ctrl+Enter")
    assert write(ana, "drive", "Typed as set-up ended") == "Typed as set-up ended"
    assert ana.send("write", field="split", text="5 1 1", was="2 3 2").status == 409
    assert Client(ana.phones).get().text.count("Make a new") == 0


def test_a_latecomer_joins_the_exchange_and_a_ninth_is_refused(app, setup, ana):
    setup.turn_to("Openings")
    for name in "BCDEFGH":
        Client(phones_of(app)).sit(name=name)
    ninth = Client(phones_of(app))
    assert "Make a new" not in ninth.get().text
    assert ninth.send("join", name="I").status == 409
    assert (len(app.game.pros), sum(token.origin != token.holder for token in app.game.openings)) == (8, 8)


def test_a_pause_and_a_topic_on_the_pros_step_show_on_the_laptop_and_last(app, setup, ana):
    setup.turn_to("Pros")
    assert (ana.send("pause").status, ana.send("topic", topic="Needles").status) == (204, 204)
    [shown] = [topics.list for topics in app.window.findChildren(Topics) if topics.isVisible()]
    until(shown.count)
    assert (shown.item(0).text(), 'data-mode="paused"' in ana.get().text) == ("Needles", True)
    press(app, "F2")
    setup.turn_to("Ready")
    app.press("Ctrl+Enter")
    assert (app.campaign.playing, saved(app).no_go) == (True, ("Needles",))


def test_two_players_may_send_the_same_portrait_and_each_may_crop_and_turn_it(app, ana):
    ben, photo = Client(ana.phones).sit(name="Ben"), photos.saved(photos.grainy(2))
    assert [phone.request("POST", "portrait", photo).status for phone in (ana, ben)] == [204, 204]
    assert ["Change the portrait" in phone.get().text for phone in (ana, ben)] == [True, True]
    assert (ben.send("turn-portrait").status, ben.send("crop-portrait", crop=400).status) == (204, 204)
    assert ['class="crop-40"' in phone.get().text for phone in (ana, ben)] == [False, True]
    assert len(app.campaign.pictures) == 2
