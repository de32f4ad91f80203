"""Players make their characters from their phones while the facilitator goes through set-up."""

import pytest
from PySide6.QtCore import QPoint

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.json_file import read_bytes
from breakdown_desktop.ui.setup.portrait_badge import PortraitBadge
from tests import photos
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, SAMPLES, begin_setup, click, go_to_step, phones_of, turn_on, until


def write(phone, field, text, was=""):
    return phone.send("write", field=field, text=text, was=was).text


@pytest.fixture
def setup(app):
    return begin_setup(app, BREAKDOWN)


@pytest.fixture
def ana(app, setup):
    return Client(turn_on(app)).sit(name="Ana")


def test_nothing_is_made_until_the_phone_is_admitted(app, setup):
    Client(turn_on(app)).ask_for(name="Ana")
    assert app.window.banner.notices["phones_request"].endswith("asks to play somebody new, Ana.")
    assert not setup.grid.has_words
    app.press("F10")
    assert setup.grid.columns[0].profile["name"] == "Ana"


@pytest.mark.parametrize("game", SAMPLES)
def test_what_players_write_is_in_the_file_before_the_laptop_reaches_that_step(app, game):
    setup = begin_setup(app, game)
    ana = Client(turn_on(app)).sit(name="Ana")
    field = setup.grid.fields[0][0]
    assert write(ana, field, "Too much") == ""
    until(lambda: b"Too much" in read_bytes(setup.path))
    app.press("Ctrl+Enter")
    assert [member.profile[0][1] for member in read_campaign(setup.path).game.cast()] == ["Too much"]


def test_a_seat_outlasts_a_restart_and_the_resuming_of_set_up(app, setup, ana):
    write(ana, "drive", "To be missed")
    app.launch(setup.path)
    app.press("Ctrl+Shift+I")
    assert "To be missed" in ana.get().text
    click(app, app.window.banner, "Resume set-up")
    resumed = app.window.page
    assert write(ana, "drive", "To be found", was="To be missed") == ""
    go_to_step(app, resumed, "First notes")
    app.press("Ctrl+Enter")
    assert [(pro.name, pro.drive) for pro in app.game.pros] == [("Ana", "To be found")]
    assert phones_of(app).server.link == ana.link.geturl()


def test_players_never_write_over_the_facilitators_typing(app, setup):
    go_to_step(app, setup, "Pros")
    field = app.focus
    ben = Client(turn_on(app)).sit(name="Ben")
    app.write("An")
    write(ben, "drive", "Home")
    app.write("a")
    assert app.focus is field
    assert [column.profile["name"] for column in setup.grid.columns[:2]] == ["Ana", "Ben"]
    app.click(setup.grid.columns[1].texts["caring"].viewport())
    app.write("His dog")
    assert write(ben, "caring", "His cat").startswith("This was changed on the laptop")
    assert setup.grid.columns[1].profile["caring"] == "His dog"


def test_the_facilitator_arrives_in_an_empty_column(app, setup, ana):
    go_to_step(app, setup, "Pros")
    app.write("Ben")
    assert [column.profile["name"] for column in setup.grid.columns[:2]] == ["Ana", "Ben"]


def test_a_name_that_the_rules_refuse_leaves_the_old_one(app, setup, ana):
    Client(phones_of(app)).sit(name="Ben")
    go_to_step(app, setup, "Openings")
    for name, reason in (
        (" ", "A name cannot be blank"),
        ("ben", "Two Pros"),
        ("Darkness", "Darkness is the"),
    ):
        assert write(ana, "name", name, was="Ana").startswith(reason)
    assert write(ana, "choice-0", "Envy", was="Compassion") == "That is not one of the choices."
    assert setup.grid.columns[0].profile["name"] == "Ana"


def test_a_latecomer_joins_the_exchange_and_a_ninth_is_refused(app, setup, ana):
    go_to_step(app, setup, "Openings")
    for name in "BCDEFGH":
        Client(phones_of(app)).sit(name=name)
    ninth = Client(phones_of(app))
    assert "Make a new" not in ninth.get().text
    assert ninth.send("join", name="I").status == 409
    app.press("Ctrl+Enter Ctrl+Enter")
    assert (len(app.game.pros), sum(token.origin != token.holder for token in app.game.openings)) == (8, 8)


def test_a_topic_and_a_pause_work_during_set_up(app, setup, ana):
    app.write("Hospi")
    assert "Hospi" not in ana.get().text
    assert ana.send("topic", topic="Spiders").status == 204
    app.write("tals")
    go_to_step(app, setup, "First notes")
    assert ana.send("topic", topic="Needles").status == 204
    assert ana.send("pause").status == 204
    assert (setup.next.isEnabled(), 'data-mode="paused"' in ana.get().text) == (False, True)
    click(app, app.window.banner, "Carry on")
    app.press("Ctrl+Enter")
    assert app.campaign.no_go == ("Hospitals", "Needles", "Spiders")


def test_the_first_notes_stay_private(app, setup, ana):
    go_to_step(app, setup, "First notes")
    app.write("HUSH")
    write(ana, "drive", "To be missed")
    until(lambda: b"HUSH" in read_bytes(setup.path))
    for path in ("", "story", "rules", "recap/1"):
        ana.get(path)
    ana.first_event()
    assert (b"HUSH" in ana.received, b"To be missed" in ana.received) == (False, True)


def test_the_laptop_marks_a_phones_column_and_shows_its_portrait(app, setup, ana):
    go_to_step(app, setup, "Pros")
    assert [column.phone.isVisible() for column in setup.grid.columns] == [True, False, False, False]
    assert ana.request("POST", "portrait", photos.saved(photos.grainy(2))).status == 204
    column = setup.grid.columns[0]
    assert until(lambda: column.badge.picture) is setup.grid.portraits[column.id]
    go_to_step(app, setup, "Openings")
    assert setup.page.form.findChildren(PortraitBadge)[-1].picture is column.badge.picture
    ana.phones.room.unseat(column.id)
    assert column.phone.isHidden()


@pytest.mark.parametrize(("game", "step"), [(BREAKDOWN, "Pros"), (SAMPLES[1], "Characters")])
def test_a_phones_request_covers_no_field(app, game, step):
    setup = begin_setup(app, game)
    go_to_step(app, setup, step)
    Client(turn_on(app)).ask_for(name="Ana")
    app.settle()
    banner = app.window.banner
    top = setup.grid.columns[-1].name.mapTo(app.window, QPoint()).y()
    assert banner.isVisible()
    assert banner.mapTo(app.window, banner.rect().bottomLeft()).y() < top
