"""What is drawn on the players' screen, at the size of its window and of a television."""

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from breakdown_desktop.ui.players import art
from breakdown_desktop.ui.players.art import Passage, draw_passages, draw_picture, plan
from breakdown_desktop.ui.widgets import paint
from breakdown_desktop.views.players import players_view
from tests.rules.dryh.playing import Play

pytestmark = [pytest.mark.usefixtures("app"), pytest.mark.parametrize("size", [(910, 512), (1920, 1080)])]


def steps():
    """Yield a conflict of five hands at each step, up to what failing costs somebody about to snap."""
    play = Play(exhaustion=1, checked_fight=2, checked_flight=1)
    for keys in ("", "C", "1", "9", "M6", "H2", "↵"):
        yield players_view(play.press(keys).table.campaign)
    yield players_view(play.dice("145 666123 4 555 112244513").table.campaign)
    yield players_view(play.press("↵").table.campaign)


def drawn(monkeypatch, size, function, module=paint):
    """Return the arguments, after the painter, of each call of one of `paint`'s functions."""
    *_, picture = steps()
    calls, image = [], QImage(*size, QImage.Format.Format_RGB32)
    monkeypatch.setattr(module, function, lambda _, *arguments, **__: calls.append(arguments))
    with QPainter(image) as painter:
        draw_picture(painter, QRectF(image.rect()), picture)
    return calls


def test_the_sheets_stay_still_through_a_conflict(size):
    first, *rest = (plan(picture, QSizeF(*size)) for picture in steps())
    assert rest == [first] * 8


def test_all_dice_are_one_readable_size(monkeypatch, size):
    sides = [box.width() for box, *_ in drawn(monkeypatch, size, "draw_die")]
    assert len(sides) == 22
    assert min(sides) == max(sides) >= 18


def test_each_answer_has_a_caption_of_its_own(monkeypatch, size):
    calls = drawn(monkeypatch, size, "draw_passages", art)
    captions = [passages[-1].text for _, *passages in calls if passages[-1].text]
    assert len(set(captions)) == len(captions) >= 2
    assert any("The GM demands a Response, and Ada has none left." in text for text in captions)


def test_a_long_text_shrinks_to_fit_its_box(size):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_passages(painter, QRectF(0, 0, 300, 100), Passage("word " * 50, "#fff"), Passage("end", "#f00"))
    reds = [
        y
        for y in range(200)
        for x in range(40)
        if image.pixelColor(x, y).red() > 128 and image.pixelColor(x, y).green() < 40
    ]
    assert 60 < min(reds) <= max(reds) < 100


def test_responses_say_that_they_are_used_and_the_warning_fits(monkeypatch, size):
    lines = {text: (box, *style[1:3]) for box, text, *style in drawn(monkeypatch, size, "draw_text")}
    for text in ("2 used", "1 used", "About to snap"):
        box, *style = lines[text]
        assert paint.text_width(text, *style) <= box.width()
