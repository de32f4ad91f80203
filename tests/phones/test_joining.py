"""Turning phones on, the panel, seats and networks, in the real window."""

import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
import segno
from PySide6.QtWidgets import QLabel, QPushButton

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.phones import key_guard
from breakdown_desktop.ui.phones import panel as panel_module
from breakdown_desktop.ui.phones import phones as phones_module
from breakdown_desktop.ui.phones.panel import PhonesPanel
from breakdown_desktop.ui.phones.phones import CABLE, VIRTUAL, WIFI, Network, ranked, successor
from breakdown_desktop.ui.players.feature import PlayersScreen
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, LOOPBACK, PATIENCE, beside, click, press, sample, turn_on, until

# Linux and Windows answer on all of 127.0.0.0/8, which gives these tests several networks that go nowhere.
several_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="needs a second loopback address")
HOME, CAFE = Network("127.0.0.1", "wlan0", WIFI), Network("127.0.0.2", "wlan0", WIFI)

_IMPORTS = """
import json, sys
from PySide6.QtWidgets import QApplication
from breakdown_desktop.cli import main

def report(app):
    app.processEvents()
    print(json.dumps(list(sys.modules)))
    app.closeAllWindows()
    return 0

QApplication.exec = lambda *_: report(QApplication.instance())
sys.exit(main(["--demo"]))
"""


@pytest.fixture
def wifi(app, only_loopback, monkeypatch):
    """The sample is open on a laptop whose Wi-Fi address is the loopback's."""
    monkeypatch.setattr(phones_module, "USUAL_PORT", 0)
    monkeypatch.setattr(phones_module, "NETWORK_CHECK_MS", 5)
    only_loopback[:] = [HOME]
    app.path = app.open(sample(BREAKDOWN))
    return only_loopback


def words_of(panel):
    return " ".join(label.text() for label in panel.findChildren(QLabel) if label.isVisible())


def test_with_phones_off_nothing_of_theirs_is_imported():
    modules = json.loads(subprocess.check_output([sys.executable, "-c", _IMPORTS]))
    theirs = [
        name for name in modules if re.search("tornado|segno|asyncio|QtNetwork|phones|seats|seat_", name)
    ]
    assert sorted(theirs) == [f"breakdown_desktop.ui.phones{part}" for part in ("", ".feature")]


def test_the_command_prints_one_line_with_a_link_that_works():
    command = [sys.executable, "-m", "breakdown_desktop", "--demo", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            link = app.stdout.readline()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/\n", link)
            with build_opener(ProxyHandler({})).open(link.strip(), timeout=PATIENCE) as page:
                assert "Mara Okafor" in page.read().decode()
        finally:
            app.terminate()
        assert app.stdout.read() == ""


def test_one_key_shows_the_code_and_one_admits(app, wifi):
    app.press("Ctrl+Shift+I")
    panel, phones = app.dialog(PhonesPanel), app.shell.phones.phones
    assert panel.link.text() == phones.server.link
    rows, picture = list(segno.make_qr(phones.server.link).matrix_iter()), panel.code.grab().toImage()
    module = picture.width() // len(rows)
    margin = (picture.width() - module * len(rows)) // 2 + module // 2
    places = [margin + place * module for place in range(len(rows))]
    assert [tuple(int(picture.pixelColor(x, y).black() > 128) for x in places) for y in places] == rows
    mara = Client(phones).ask_for("mara")
    [number] = re.findall(r'class="number">(\d+)<', mara.get().text)
    assert app.window.banner.notices == {"phones_request": f"Phone {number} asks to play Mara Okafor."}
    app.press("F10")
    assert "Compassion" in mara.get().text
    assert "Mara Okafor Asleep or away Theo Lindqvist No phone" in words_of(panel)
    connection = mara.connect()
    with beside(mara.start, connection, "GET", "events"):
        until(lambda: "Mara Okafor Connected" in words_of(panel))
        connection.close()
    until(lambda: "Connected" not in words_of(panel))
    click(app, panel, "Unseat Mara Okafor")
    assert "Who do you play?" in mara.get().text
    click(app, panel, "Turn phones off")
    assert (panel.isVisible(), phones.server) == (False, None)


def test_the_players_screen_offers_the_code_before_play_and_while_the_panel_is_open(app, wifi):
    app.press("F9")
    screen = app.shell.findChild(PlayersScreen).window
    without = screen.grab().toImage()
    phones = turn_on(app)
    assert (screen.code, screen.grab().toImage() != without) == (phones.code, True)
    app.activate(app.window)
    app.press("Enter")
    assert screen.code == ()
    app.press("Ctrl+Shift+I")
    assert screen.code == phones.code != ()


def test_a_new_phone_takes_the_place_of_the_old_and_one_can_be_turned_away(app, wifi):
    phones = turn_on(app)
    old, new = Client(phones).sit("mara"), Client(phones).ask_for("mara")
    assert app.window.banner.notices["phones_request"].endswith("Mara Okafor, who already has a phone.")
    click(app, app.window.banner, "Turn away")
    assert ["Compassion" in phone.get().text for phone in (old, new)] == [True, False]
    assert "turned your request away" in new.get().text
    new.sit("mara")
    assert ["Compassion" in phone.get().text for phone in (old, new)] == [False, True]


@pytest.mark.parametrize("in_the_panel", [True, False])
def test_a_double_click_on_turn_away_touches_nobody_else(app, wifi, monkeypatch, in_the_panel):
    phones = turn_on(app)
    Client(phones).sit("mara")
    for who in ("theo", "joss"):
        Client(phones).ask_for(who)
    app.press("Ctrl+Shift+I")
    within = app.dialog(PhonesPanel) if in_the_panel else app.window.banner
    monkeypatch.setattr(key_guard, "GUARD_MS", 10**7)
    click(app, within, "Turn away")
    app.settle()
    for button in within.findChildren(QPushButton):
        if button.isVisible() and button.text().startswith(("Turn away", "Admit", "Unseat")):
            app.click(button)
    assert ([asked.who for asked in phones.room.requests.values()], phones.room.seating.seated) == (
        ["joss"],
        {"mara"},
    )


@several_addresses
def test_a_seat_used_from_a_new_address_must_be_admitted_again(app, wifi):
    mara = Client(turn_on(app)).sit("mara")
    moved = Client(mara.phones)
    moved.cookie, moved.host = mara.cookie, "127.0.0.3"
    assert (moved.get("story").status, moved.send("pause").status, mara.get("story").status) == (
        403,
        409,
        200,
    )
    assert "must admit it again" in moved.first_event()["lobby"]
    assert "Mara Okafor, from a new address" in app.window.banner.notices["phones_request"]
    app.press("F10")
    assert (moved.get("story").status, mara.get("story").status) == (200, 403)


def test_a_pause_outlasts_the_app_and_a_resumed_one_does_not(app, wifi):
    Client(turn_on(app)).sit("mara").send("pause")
    app.launch(app.path)
    until(lambda: app.shell.modes.paused)
    app.press("F2")
    app.launch(app.path)
    app.settle()
    assert not app.shell.modes.paused


def test_a_changed_code_shuts_the_old_link_and_keeps_the_seats(app, wifi):
    phones = turn_on(app)
    mara = Client(phones).sit("mara")
    app.press("Ctrl+Shift+I")
    click(app, app.dialog(PhonesPanel), "Change the code")
    assert mara.get().status == 404
    scanned = Client(phones)
    scanned.cookie = mara.cookie
    assert "Compassion" in scanned.get().text


@pytest.mark.parametrize(
    ("leave", "why"),
    [(roster.retire, "Mara has Retired."), (roster.remove_pro, "Mara is no longer in the campaign.")],
)
def test_a_character_who_leaves_takes_the_seat_along_and_undo_brings_it_back(app, wifi, leave, why):
    mara = Client(turn_on(app)).sit("mara")
    app.shell.live.play(in_game(bind(leave, "mara")))
    assert "Who do you play?" in mara.get().text
    assert why in mara.get().text
    assert mara.send("write", field="drive", text="x", was="").status == 409
    app.press("Ctrl+Z")
    assert "Compassion" in mara.get().text


def test_a_phone_whose_character_has_left_can_pause_and_read_until_it_is_unseated(app, wifi):
    mara = Client(turn_on(app)).sit("mara")
    app.shell.live.play(in_game(bind(roster.retire, "mara")))
    assert (mara.get("story").status, mara.send("topic", topic="Spiders").status) == (200, 204)
    assert (mara.send("pause").status, app.shell.modes.paused) == (204, True)
    app.shell.modes.set_paused(False)
    press(app, "Ctrl+Shift+I")
    click(app, app.dialog(PhonesPanel), "Unseat")
    assert "The facilitator has unseated this phone." in mara.get().text
    assert "Spiders" not in mara.get().text
    assert (mara.get("story").status, mara.send("pause").status) == (403, 409)


def test_a_phone_is_told_that_another_has_its_seat(app, wifi):
    old = Client(turn_on(app)).sit("mara")
    Client(old.phones).sit("mara")
    assert "Another phone has taken your seat." in old.get().text


@pytest.mark.parametrize("found", [[], [LOOPBACK]])
def test_with_no_network_the_panel_offers_no_link_and_no_blank_list(app, wifi, only_loopback, found):
    only_loopback[:] = found
    app.press("Ctrl+Shift+I")
    panel = app.dialog(PhonesPanel)
    buttons = [button.text() for button in panel.findChildren(QPushButton) if button.isVisible()]
    assert sorted(buttons) == ["Cannot connect?", "Close", "Turn phones off"]
    assert (panel.addresses.isVisible(), panel.addresses.placeholderText()) == (
        bool(found),
        "Choose an address",
    )


def test_after_a_restart_nothing_listens_until_one_key(app, wifi):
    mara = Client(turn_on(app)).sit("mara")
    app.launch(app.path)
    assert app.window.banner.notices == {"phones": "The players’ phones were on last time."}
    with pytest.raises(ConnectionRefusedError):
        mara.get()
    app.press("Ctrl+Shift+I")
    assert "Compassion" in mara.get().text
    assert (app.window.findChild(PhonesPanel), app.window.banner.notices) == (None, {})
    app.shell.phones.phones.turn_off()
    app.launch(app.path)
    assert app.window.banner.notices == {}


def test_a_damaged_list_of_seats_only_means_a_new_code(app, wifi, own_folders):
    link = turn_on(app).server.link
    app.launch(app.path)
    [stored] = (own_folders / "data" / "phones").iterdir()
    stored.write_text('{"code": ""}')
    assert turn_on(app).server.link[-23:] != link[-23:]
    assert len(app.shell.phones.phones.room.seating.code) == 22


def test_if_nobody_connects_it_explains_why(app, wifi, monkeypatch):
    monkeypatch.setattr(panel_module, "PATIENCE_MS", 1)
    app.press("Ctrl+Shift+I")
    panel = app.dialog(PhonesPanel)
    until(panel.advice.isVisible)
    assert all(word in words_of(panel) for word in ("firewall", "Guest Wi-Fi", "hotspot", "Public", "Camera"))


@several_addresses
def test_it_waits_for_a_network_rides_out_a_drop_and_follows_a_change(app, wifi):
    notices = app.window.banner.notices
    wifi[:] = [Network("127.0.0.9", "tun0", VIRTUAL)]
    app.press("Ctrl+Shift+I")
    panel, phones = app.dialog(PhonesPanel), app.shell.phones.phones
    assert (phones.server, "not on a Wi-Fi or cable network" in words_of(panel)) == (None, True)
    wifi.insert(0, HOME)
    server = until(lambda: phones.server)
    wifi.remove(HOME)
    assert until(lambda: notices.get("phones")).startswith("The phones’ network is gone")
    wifi.insert(0, HOME)
    until(lambda: not notices)
    assert phones.server is server
    wifi[0] = CAFE
    until(lambda: "scan the new code" in notices.get("phones", ""))
    assert panel.link.text().startswith("http://127.0.0.2:")
    panel.addresses.setFocus()
    app.press("Down")
    assert phones.server.address.host == "127.0.0.9"


def test_the_likeliest_address_comes_first():
    found = [
        LOOPBACK,
        Network("172.17.0.1", "docker0", CABLE),
        Network("10.8.0.2", "utun3", VIRTUAL),
        Network("192.168.56.1", "VirtualBox Host-Only Network", CABLE),
        Network("172.20.0.1", "vEthernet (WSL)", CABLE),
        Network("169.254.3.3", "Wi-Fi 2", WIFI),
        cable := Network("10.0.0.7", "enp3s0", CABLE),
        wifi := Network("192.168.1.20", "Wi-Fi", WIFI),
    ]
    listed = ranked(found)
    assert (listed[:2], listed[-1]) == ([wifi, cable], LOOPBACK)
    assert not any(network.likely for network in listed[2:])
    assert successor(wifi, listed, listed[1:]) is None
    hotspot = wifi._replace(host="172.20.10.2")
    assert successor(wifi, listed, [hotspot, *listed[1:]]) == hotspot


def test_a_person_has_the_same_initial_as_on_the_laptop(app, wifi):
    story = Client(turn_on(app)).sit("mara").get("story").text
    assert re.search(r'aria-hidden="true">(\w)</span>\s*<span><bdi>Mrs. Pruitt', story)[1] == "P"
