import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.shell import file_dialogs
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from tests import photos
from tests.storage.kit import campaign
from tests.ui.driving import DRAG_POINT


@pytest.fixture
def dialog(app):
    app.open(campaign())
    app.shell.open_character(app.game.cast()[0].id)
    found = app.dialog(CharacterDialog)
    found.editor.portrait.setFocus()
    yield found
    QGuiApplication.clipboard().clear()


def drop(well, url):
    offered = QMimeData()
    offered.setUrls([url])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    rest = (actions, offered, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(DRAG_POINT, *rest), QDropEvent(QPointF(9, 9), *rest)):
        QGuiApplication.sendEvent(well, event)
        assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction


def test_a_portrait_is_pasted_removed_and_chosen_by_keyboard(app, dialog, tmp_path, monkeypatch):
    app.press("Ctrl+V")
    assert dialog.problem.text() == "There is no picture to paste. Copy one first."
    QGuiApplication.clipboard().setImage(photos.image())
    app.press("Ctrl+V")
    assert (app.campaign.picture_of(dialog.editor.who).id, dialog.problem.text()) == (photos.picture().id, "")
    assert dialog.editor.portrait.grab().toImage().pixelColor(20, 20).red() > 200
    app.press("Del")
    assert app.campaign.pictures == ()
    app.press("Ctrl+Z")
    assert dialog.editor.portrait.picture.id == photos.picture().id
    photos.image(colour="green").save(str(tmp_path / "other.png"))
    monkeypatch.setattr(file_dialogs, "ask_which_picture", lambda _: tmp_path / "other.png")
    app.press("Enter")
    assert [picture.id for picture in app.campaign.pictures] == [photos.picture("green").id]


def test_a_dropped_file_is_taken_and_a_bad_one_leaves_the_old_picture(app, dialog, tmp_path):
    photos.image().save(str(tmp_path / "é #1.png"))
    drop(dialog.editor.portrait, QUrl.fromLocalFile(tmp_path / "é #1.png"))
    (tmp_path / "notes.png").write_text("Not a picture")
    drop(dialog.editor.portrait, QUrl.fromLocalFile(tmp_path / "notes.png"))
    assert dialog.problem.text().startswith("That is not a JPEG")
    drop(dialog.editor.portrait, QUrl("http://127.0.0.1/photo.png"))
    assert dialog.problem.text().startswith("That is a link")
    assert app.campaign.picture_of(dialog.editor.who).id == photos.picture().id


def test_a_portrait_appears_on_the_game_sheet(app):
    app.open(campaign())
    who = app.game.cast()[0].id

    def green_pixels():
        image = app.view.sheets[who].title.grab().toImage()
        return sum(image.pixelColor(x, 12).green() > 240 > image.pixelColor(x, 12).red() for x in range(80))

    assert green_pixels() == 0
    app.shell.live.play(bind(set_picture, who, photos.picture("#00ff00")))
    assert green_pixels() > 3


def test_the_crop_is_dragged_or_moved_by_keys_and_the_picture_is_turned(app, dialog):
    QGuiApplication.clipboard().setImage(photos.image(40, 80))
    app.press("Ctrl+V")
    well = dialog.editor.portrait
    assert well.grab().toImage().pixelColor(20, well.height() - 8).red() > 200
    QTest.mousePress(well, Qt.MouseButton.LeftButton, pos=QPoint(9, well.height() - 1))
    QTest.mouseMove(well, QPoint(9, -9))
    QTest.mouseRelease(well, Qt.MouseButton.LeftButton, pos=QPoint(9, -9))
    assert (well.picture.crop, well.grab().toImage().pixelColor(20, 20).red() < 50) == (1000, True)
    app.press("Up")
    assert well.picture.crop == 900
    app.click(well)
    menu = app.focus
    app.click(
        menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == "Turn it right")).center()
    )
    turned = QImage.fromData(well.picture.jpeg)
    assert (turned.size().toTuple(), turned.pixelColor(70, 5).red() > 200) == ((80, 40), True)


def test_the_chooser_starts_in_the_documents_and_then_where_the_last_picture_was(app, monkeypatch, tmp_path):
    started, picked = [], (str(tmp_path / "me.png"), "")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: started.append(given[2]) or picked)
    for _ in range(2):
        file_dialogs.ask_which_picture(app.window)
    assert started == [str(app.folder), str(tmp_path)]
