"""The server's guards and limits, beside the real window."""

import errno
import json
import logging
import socket
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QTimer

from breakdown_desktop.phones import handlers, limits
from breakdown_desktop.phones.pages import Pages
from breakdown_desktop.phones.room import Room
from breakdown_desktop.phones.server import Server
from breakdown_desktop.ui.phones import phones as phones_module
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, PATIENCE, beside, click, press, sample, turn_on, until

PATHS = ("", "events", "story", "rules", "recap/1", "phone.js", "phone.css", "colours.css")


@pytest.fixture
def phones(app):
    app.path = app.open(sample(BREAKDOWN))
    app.press("Enter")
    return turn_on(app)


@pytest.fixture
def mara(phones):
    return Client(phones).sit("mara")


def test_without_the_code_nothing_is_served_even_to_a_seated_phone(phones, mara):
    code = phones.room.seating.code
    assert len(code) * 6 >= 128
    for wrong in (
        "/",
        "/favicon.ico",
        f"/{code}",
        *(f"/{code[:-1]}/{path}" for path in PATHS),
        "/%ff/",
        "/%C3%A9/",
    ):
        reply = mara.get(wrong)
        assert (reply.status, reply.text) == (
            404,
            "There is nothing here. Scan the code on the facilitator’s screen.",
        )
    assert mara.request("POST", f"/{code[:-1]}/pause", "{}").status == 404
    assert not phones.room.paused


def test_only_its_own_files_are_served(mara):
    for path in ("page.html", "templates/page.html", "../icon.svg", "recap/0", "recap/99", "nothing.js"):
        assert mara.get(path).status == 404


def test_a_phone_that_is_not_admitted_sees_names_and_can_only_ask(app, phones):
    guest = Client(phones).ask_for("mara")
    assert "Mara Okafor" in guest.first_event()["lobby"]
    assert [guest.get(path).status for path in ("story", "rules", "recap/1")] == [403] * 3
    assert b"Compassion" not in guest.received
    before = app.campaign
    for kind, message in (
        ("pause", {}),
        ("topic", {"topic": "Spiders"}),
        ("write", {"field": "drive", "text": "x", "was": app.game.pro("mara").drive}),
        ("answer", {"question": "", "choice": "option/relief"}),
    ):
        assert guest.send(kind, **message).text == "This phone has no seat."
    assert (app.campaign is before, app.shell.modes.paused) == (True, False)


def test_a_seat_acts_only_for_its_own_character(app, phones, mara):
    theo = Client(phones).sit("theo")
    app.press("Space 1")
    assert theo.send("answer", **mara.prepare("Fury")).status == 409
    assert theo.send("write", who="mara", field="drive", text="x", was="").status == 400
    assert theo.send("join", who="mara").text == "This phone already has a seat."
    assert app.game.conflict.approaches == ()


def test_a_foreign_host_or_origin_is_refused(phones, mara):
    port = phones.server.address.port
    for host in ("table.test", f"table.test:{port}", f"localhost:{port}", "127.0.0.1"):
        assert mara.get(Host=host).status == 403
    for origin in ("http://table.test", "null", f"https://127.0.0.1:{port}", "http://127.0.0.1"):
        assert mara.get(Origin=origin).status == 403
        assert mara.request("POST", "pause", "{}", Origin=origin).status == 403
    assert mara.request("POST", "pause", "{}", Origin=None).status == 403
    assert not phones.room.paused


def test_every_reply_has_the_strict_policy_and_the_cookie_is_hidden_from_scripts(mara):
    for reply in (mara.get(), mara.get("phone.js"), mara.get("/"), mara.get(Host="x"), mara.send("answer")):
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self'")
        assert "unsafe" not in policy
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert "HttpOnly" in mara.get().headers["Set-Cookie"]


def test_it_is_bound_to_the_chosen_address_alone(phones):
    assert phones.server._socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"topic": 3}',
        b'{"topic": "\\ud800"}',
        b'{"topic": "x", "y": 1}',
    ],
)
def test_a_message_that_cannot_be_read_changes_nothing(app, mara, body):
    before = app.campaign
    assert mara.request("POST", "topic", body).status == 400
    assert (app.campaign is before, app.window.banner.notices) == (True, {})


def test_too_much_is_refused_before_it_is_read(app, mara):
    reply = mara.request("POST", "write", Content_Length=str(limits.BODY_BYTES + 1))
    assert (reply.status, reply.text) == (413, "That is too large to send.")
    assert mara.request("POST", "write", Transfer_Encoding="chunked").status == 411
    assert mara.send("topic", topic="x" * 501).text == "That is too long: the limit is 500 characters."
    longest = "\N{PILE OF POO}" * 100_000
    message = {"field": "drive", "text": longest, "was": app.game.pro("mara").drive}
    assert mara.request("POST", "write", json.dumps(message, ensure_ascii=False).encode()).status == 200
    assert app.game.pro("mara").drive == longest


def test_past_the_rate_comes_a_refusal_but_never_for_a_pause(app, monkeypatch):
    monkeypatch.setattr(limits, "CHANGES_A_SECOND", 0)
    monkeypatch.setattr(limits, "CHANGES_AT_ONCE", 3)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 7)
    app.open(sample(BREAKDOWN))
    mara = Client(turn_on(app)).sit("mara")
    assert [mara.send("topic", topic=topic).status for topic in "ABC"] == [204, 204, 429]
    assert mara.send("pause").status == 204
    assert [mara.get().status for _ in range(2)] == [200, 429]
    press(app, "F2 Enter Space")
    assert app.game.conflict


def test_a_rate_limit_refills_and_keeps_senders_apart(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    rate = limits.RateLimit(a_second=2, at_once=2)
    assert [rate.allows("a") for _ in range(3)] + [rate.allows("b")] == [True, True, False, True]
    clock[0] = 0.5
    assert [rate.allows("a") for _ in range(2)] == [True, False]


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_OF_A_PHONE"])
def test_connections_with_no_seat_make_way_for_seated_phones(app, phones, mara, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    with ExitStack() as held:
        stream = held.enter_context(closing(mara.connect()))
        events = held.enter_context(beside(mara.start, stream, "GET", "events"))
        assert beside(events.readline).startswith(b"data: ")
        idle = [
            held.enter_context(socket.create_connection(phones.server.address, PATIENCE)) for _ in range(6)
        ]
        assert idle[0].recv(1) == b""
        assert mara.send("pause").status == 204
        assert beside(lambda: any(b"paused" in line for line in events))


def test_a_busy_phone_does_not_stop_the_heartbeat_of_another(phones, mara, monkeypatch):
    monkeypatch.setattr(handlers, "HEARTBEAT_SECONDS", 0.2)
    busy = QTimer(interval=1)
    busy.timeout.connect(phones.publish_soon)
    monkeypatch.setattr(phones_module, "_AFTER_THE_PAINT_MS", 0)
    busy.start()
    with closing(mara.connect()) as stream, beside(mara.start, stream, "GET", "events") as events:
        assert beside(lambda: any(line == b"data: {}\n" for line in events))
    busy.stop()


def test_only_so_many_phones_may_wait(phones):
    for _ in range(limits.WAITING):
        Client(phones).ask_for("mara")
    late = Client(phones)
    late.get()
    assert late.send("join", who="theo").text.startswith("Too many phones")
    assert len({request.number for request in phones.room.requests.values()}) == limits.WAITING


def test_a_busy_port_gets_a_plain_message_and_a_way_out(app):
    app.open(sample(BREAKDOWN))
    with closing(socket.create_server(("127.0.0.1", 0))) as other:
        port = other.getsockname()[1]
        phones = app.shell.phones.turn_on(("127.0.0.1", port))
        assert app.window.banner.notices == {
            "phones": f"Phones cannot join. Another program is using port {port}."
        }
        app.press("Enter Space")
        assert app.game.conflict
        click(app, app.window.banner, "Use another port")
    assert (Client(phones).get().status, app.window.banner.notices) == (200, {})


def test_a_port_that_windows_has_reserved_gets_the_same_way_out(app, monkeypatch):
    def refuse(address):
        raise OSError(errno.EACCES, "Forbidden by its access permissions")

    app.open(sample(BREAKDOWN))
    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_server", refuse)
        phones = app.shell.phones.turn_on(("127.0.0.1", 8642))
    assert app.window.banner.notices["phones"].endswith("This computer has reserved port 8642.")
    click(app, app.window.banner, "Use another port")
    assert (Client(phones).get().status, app.window.banner.notices) == (200, {})


@pytest.mark.parametrize("broken", [(Pages, "page"), (Room, "screen")])
def test_a_fault_is_told_on_the_laptop_and_not_to_the_phone(
    app, phones, mara, monkeypatch, own_folders, broken
):
    with monkeypatch.context() as patch:
        patch.setattr(*broken, lambda *_: {}["a detail"])
        reply = mara.get()
    assert (reply.status, reply.text) == (
        500,
        "Something went wrong on the laptop. Try again, or answer there.",
    )
    assert until(lambda: app.window.banner.notices.get("phones")).startswith(
        "Something went wrong with a phone"
    )
    log = (own_folders / "logs" / "crashes.log").read_text(encoding="utf-8")
    assert "a detail" in log
    assert phones.room.seating.code not in log
    assert "Mara" in mara.get().text


def test_a_server_that_dies_is_told_and_can_be_started_again(app, monkeypatch):
    app.open(sample(BREAKDOWN))
    with monkeypatch.context() as patch:
        patch.setattr(Server, "_serve", lambda _: 1 / 0)
        phones = turn_on(app)
        assert until(lambda: app.window.banner.notices.get("phones")).startswith(
            "The phones’ server has stopped"
        )
    click(app, app.window.banner, "Start it again")
    assert Client(phones).get().status == 200


def test_stopping_with_a_request_half_sent_is_clean(phones, mara):
    with closing(mara.connect()) as stream, closing(mara.connect()) as half:
        with beside(mara.start, stream, "GET", "events"):
            half.request("POST", f"{mara.link.path}write", b"{", {"Content-Length": "9"})
            phones.turn_off()
        with pytest.raises(ConnectionRefusedError):
            mara.get()


def test_nothing_on_disk_or_in_a_log_has_a_secret_or_says_who_paused(
    app, phones, mara, own_folders, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    theo = Client(phones).sit("theo")
    app.window.campaigns.flush()
    before, heard = app.campaign, []
    files = {path: path.read_bytes() for path in own_folders.rglob("phones/*.json")}
    phones.changed.connect(lambda: heard.append("a phone"))
    assert [
        theo.send("pause").status,
        theo.send("topic", topic="Spiders").status,
        theo.get("/x/").status,
    ] == [204, 204, 404]
    app.window.campaigns.flush()
    assert app.campaign == before.replace(no_go=app.campaign.no_go)
    assert "Spiders" in app.campaign.no_go
    assert {path: path.read_bytes() for path in files} == files
    assert (heard, caplog.text, capfd.readouterr()) == ([], "", ("", ""))
    assert (app.window.banner.notices, app.toast) == ({"no_go": "Added to the no-go topics: “Spiders”."}, "")
    cookie = theo.cookie.partition("=")[2].encode()
    assert phones.room.seating.code.encode() not in app.path.read_bytes()
    assert not any(cookie in data for data in (app.path.read_bytes(), *files.values()))
    assert mara.send("answer", **mara.prepare("Relief")).text == "Play is paused."
