"""Redraws the manual's screenshots by playing the real window: `python -m tests.screenshots`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.table import Table
from breakdown_desktop.ui.shell.character_editor import CharacterEditor
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.phones.browser import Browser
from tests.phones.table import press, turn_on
from tests.rules.breakdown.positions import pro
from tests.ui.driving import Driver

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"


def save(widget, name):
    FOLDER.mkdir(exist_ok=True)
    QTest.qWait(1500)  # The toolbar would say "Saving…".
    assert widget.grab().save(str(FOLDER / f"{name}.png"))


def sample(app, name="the-breaking-point", joining=()):
    table = Table(read_campaign(resource("samples", f"{name}.breakdown")))
    for turn, newcomer in enumerate(joining, start=1):
        game = table.campaign.game
        table.apply(in_game(bind(roster.add_pro, pro(newcomer, game.house, turn), game.pros[turn].id)))
    app.open(table.campaign)


def play_scene(app, place):
    app.press("/")
    app.write(f"frame {place}\n")


def show_saved(app):
    app.window.campaigns.flush()
    app.settle()


def draw_all(app):
    sample(app)
    app.press("Ctrl+G")
    save(app.window, "prep")
    app.press("Ctrl+Shift+P")
    app.write("Bea\n")
    show_saved(app)
    save(app.window, "people")
    app.press("Ctrl+Shift+W")
    QTest.qWait(300)  # The recap follows the page.
    save(app.window, "write-up")
    app.press("Esc Enter")
    play_scene(app, "roof")
    app.write("harrow's hands are shaking, he has not slept either")
    show_saved(app)
    save(app.window, "scene")
    app.press("Enter F5 Esc Space")
    app.send("Get the order signed, without paying for it", "Stakes")
    app.press("1 1 = 2 2")
    app.answer(next(label for label in app.answers if label.startswith("Dr. Harrow")))
    app.press("5  1 2 4 4 6  3 5 5  1 3 4 5 5")
    show_saved(app)
    save(app.window, "table")
    app.press("F9")
    screen = next(one for one in QApplication.topLevelWidgets() if one.isVisible() and one is not app.window)
    screen.resize(1280, 720)
    app.settle()
    save(screen, "players-screen")
    screen.close()
    app.activate(app.window)

    sample(app, joining=("Ada", "Kit"))
    app.press("Ctrl+T Enter Space")
    app.send("Keep the night shift open", "Stakes")
    app.press("2 2 = 5 1 + 3 3")
    show_saved(app)
    save(app.window, "six-pros")
    app.press("Ctrl+T")

    sample(app, "dont-rest-your-head")
    app.press("Enter Space")
    app.send("Get off the tram before the conductor turns round", "Stakes")
    app.press("2 6 3 2")
    app.press("Enter  1 3 5  3 6  2 4 4 5  1 2 4 5 5 5")
    show_saved(app)
    save(app.window, "dont-rest-your-head")


def draw_first_game(app):
    app.window.campaigns.practise("breakdown")
    app.press("Enter Enter Enter Enter Enter Enter")
    save(app.window, "practice")
    app.open(Campaign(id="night", title="Night Shift", game=BreakdownGame()))
    app.press("Enter")
    app.write("Mara Okafor\nTheo Brandt\nImani Żak\n")
    editor = app.window.findChild(CharacterEditor)
    for field, text in (("problem", "She never goes home."), ("drive", "Nobody dies on her shift.")):
        editor.texts[field].setFocus()
        app.write(text)
    editor.texts["caring"].setFocus()
    show_saved(app)
    save(app.window, "set-up")


def draw_phones(app):
    sample(app)
    turn_on(app)
    browser, shots = Browser(), []
    mara = browser.seated(app, "Mara")

    def shoot(text):
        shots.append(QImage.fromData(mara.sees(text).do(lambda page: page.screenshot(animations="disabled"))))

    press(app, "Enter Ctrl+Shift+N")
    app.write("the scrub room\n")
    shoot("the scrub room")
    press(app, "Space")
    app.send("Whether they go into Friday on the same side", "Stakes")
    mara.tap("I initiate")
    shoot("How does Mara Compete?")
    mara.tap("Compassion").sees("Competing")
    press(app, "+ 2 2 1")
    mara.tap("1", "2", "4")
    shoot("Send these dice")
    mara.tap("1", "4", "Send these dice").sees("Theo and Darkness roll.")
    press(app, "4 4 4 5 6  4 Enter")
    mara.tap("Lower Compassion")
    shoot("so you lowered Compassion")
    browser.put_phones_away()
    browser.close()
    pitch = shots[0].width() + 12
    row = QImage(pitch * len(shots) - 12, shots[0].height(), QImage.Format.Format_ARGB32)
    row.fill(0)
    with QPainter(row) as painter:
        for place, shot in enumerate(shots):
            painter.drawImage(place * pitch, 0, shot)
    assert row.save(str(FOLDER / "phones.png"))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BREAKDOWN_HOME"] = scratch
        application = QApplication(["breakdown", *QT_ARGUMENTS])
        driver = Driver(None, Path(scratch))
        draw_all(driver)
        draw_first_game(driver)
        draw_phones(driver)
        driver.quit()
