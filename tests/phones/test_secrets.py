"""Searches every byte that a phone can be sent for a marker planted in every private field."""

import json
import re

import pytest

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.phones import limits
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.pieces import MAP
from tests import photos
from tests.phones.client import Client
from tests.phones.planting import MARKUP, SECRET, planted
from tests.phones.table import BREAKDOWN, SAMPLES, sample, turn_on


def crawl(phone, campaign):
    """Ask for every page, every picture that the campaign has, and some that do not exist."""
    phone.first_event()
    recaps = (f"recap/{number}" for number in range(len(campaign.sessions) + 2))
    pictures = (f"picture/{picture.id}" for picture in campaign.pictures)
    for path in ("", "story", "rules", *recaps, *pictures, "guides", "/", "/campaign.breakdown"):
        phone.get(path)
    phone.send("answer", question="", choice="option/likely")
    phone.send("write", field="notes", text="", was="")


@pytest.mark.parametrize("game", SAMPLES)
def test_no_private_word_or_picture_reaches_a_phone(app, game):
    campaign, hidden = planted(game)
    app.open(campaign)
    phones = turn_on(app)
    seated, guest = (
        Client(phones).sit(campaign.game.cast()[0].id),
        Client(phones).ask_for(campaign.game.cast()[1].id),
    )

    def look():
        for phone in (seated, guest):
            phone.get()
            phone.first_event()

    crawl(seated, app.campaign)
    for what in ("unmet", "letter", "gone", MAP, "met"):
        app.shell.modes.set_shown(what)
        look()
    app.press("Enter")
    app.shell.live.play(bind(sessions.add_note, SECRET))
    app.press("Space 1")
    app.enter_field("stakes")
    app.write(SECRET)
    look()
    app.focus.clear()
    app.press("Esc")
    while app.game.conflict:
        view = app.stage.controller.view
        usual = (
            "Enter" if view.decision.preselected else next((card.spec.key for card in view.prompt.cards), "3")
        )
        app.press("Ctrl+A" if view.cursor else usual)
        look()
    app.press("Ctrl+E")
    for phone in (seated, guest):
        crawl(phone, app.campaign)

    everything = bytes(seated.received + guest.received)
    assert re.findall(rf".{{0,80}}{SECRET}".encode(), everything)[:3] == []
    assert (hidden.jpeg in everything, hidden.id.encode() in everything) == (False, False)
    # The search can find things: what is public did arrive, as text.
    assert campaign.picture_of("met").jpeg in seated.received
    assert b"of Aksel" in seated.received
    assert b"&lt;img src=x" in seated.received
    assert MARKUP[:10].encode() not in everything
    assert b"\xff\xd8" not in guest.received


def test_a_portrait_is_scaled_and_stripped_and_a_bad_one_is_refused(app):
    app.open(sample(BREAKDOWN))
    phones = turn_on(app)
    mara, guest = Client(phones).sit("mara"), Client(phones).ask_for("theo")
    before = app.campaign
    assert guest.request("POST", "portrait", Content_Length="9").status == 403
    assert mara.request("POST", "portrait", Content_Length=str(limits.UPLOAD_BYTES + 1)).status == 413
    assert mara.request("POST", "portrait", b"<svg/>").text.startswith("That is not a JPEG")
    assert "megapixels" in mara.request("POST", "portrait", photos.png_claiming(30_000, 30_000)).text
    assert app.campaign is before
    photo = photos.with_exif(photos.saved(photos.grainy(1, 2000), "jpeg"), 1, SECRET.encode())
    for _ in range(limits.UPLOADS + 1):
        assert mara.request("POST", "portrait", photo).status == 204
    sent = mara.get(re.search(r'src="(picture/\w+)"', mara.get().text)[1]).body
    assert (sent == app.campaign.picture_of("mara").jpeg, SECRET.encode() in sent) == (True, False)
    assert len(sent) < len(photo) / 2
    assert mara.request("POST", "remove-portrait", json.dumps({})).status == 204
    assert app.campaign.picture_of("mara") is None
