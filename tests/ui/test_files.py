"""What the window does when files misbehave."""

import errno
import os
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign import public
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage import autosaver
from breakdown_desktop.storage.autosaver import Autosaver
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.crashes import catch_crashes
from breakdown_desktop.storage.folders import config_folder, log_folder
from breakdown_desktop.storage.sample import sample_path
from breakdown_desktop.table import now
from breakdown_desktop.ui.shell.file_dialogs import file_name
from tests.files import write_campaign
from tests.rules.breakdown.positions import table
from tests.ui.driving import DRAG_POINT
from tests.ui.exporting import export


@pytest.fixture(autouse=True)
def watchful(monkeypatch):
    monkeypatch.setattr(autosaver, "WATCH_INTERVAL", 0.05)


@pytest.fixture
def path(app):
    return app.open(table().campaign)


def notice(app, key):
    app.qtbot.waitUntil(lambda: key in app.window.banner.notices)
    return app.window.banner.notices[key]


def remedy(app, text):
    def offered():
        buttons = app.window.banner.findChildren(QPushButton)
        return next((one for one in buttons if one.isVisible() and one.text().startswith(text)), None)

    app.qtbot.waitUntil(lambda: offered() is not None)
    app.click(offered())


def saved(app):
    app.qtbot.waitUntil(lambda: app.shell.toolbar.saved.text() == "✓ Saved")


def fail_in(patch, folder, code):
    real = os.replace

    def replace(source, target, **options):
        if os.fspath(target).startswith(str(folder)):
            raise OSError(code, os.strerror(code))
        return real(source, target, **options)

    patch.setattr(os, "replace", replace)


def choose(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


def answer_question(text):
    def click():
        box = QApplication.activeModalWidget()
        next(button for button in box.buttons() if text in button.text()).click()

    QTimer.singleShot(0, click)


def test_every_move_reaches_the_disk_with_no_save_step(app, path):
    app.press("Ctrl+1 1 6")
    app.qtbot.waitUntil(lambda: read_campaign(path) == app.campaign)
    saved(app)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EACCES, "permission"), (errno.EBUSY, "holding the file")],
)
def test_a_failed_save_shows_a_banner_keeps_play_going_and_is_retried(app, path, monkeypatch, code, cause):
    with monkeypatch.context() as patch:
        fail_in(patch, path.parent, code)
        app.press("Ctrl+1 1 6")
        assert cause in notice(app, "saving")
        app.press("Ctrl+2 2 6")
        assert "saving" in app.window.banner.notices
    saved(app)
    assert not app.window.banner.isVisible()
    assert [pro.pools[0].dice for pro in read_campaign(path).game.pros] == [6, 6, 4]


def test_save_as_carries_on_elsewhere_when_the_folder_has_gone(app, path, tmp_path, monkeypatch):
    path.parent.rename(tmp_path / "gone")
    app.press("Ctrl+1 1 6")
    choose(monkeypatch, tmp_path / "rescued")
    remedy(app, "Save As")
    app.press("Ctrl+2 2 6")
    app.launch()
    assert [pro.pools[0].dice for pro in app.game.pros] == [6, 6, 4]
    assert app.campaign == read_campaign(tmp_path / "rescued.breakdown")


def test_quitting_with_unsaved_changes_is_guarded_and_they_are_offered_next_time(app, path, monkeypatch):
    with monkeypatch.context() as patch:
        fail_in(patch, path.parent, errno.ENOSPC)
        app.press("Ctrl+1 1 6")
        answer_question("Cancel")
        assert not app.window.close()
        answer_question("Close anyway")
        app.quit()
    app.launch()
    remedy(app, "Open the backup as a copy")
    assert app.game.pros[0].pools[0].dice == 6


@pytest.mark.parametrize(("choice", "title", "dice"), [("Reload", "Theirs", 4), ("Keep both", "Test", 6)])
def test_an_outside_change_is_never_overwritten_unasked(app, path, choice, title, dice):
    theirs = app.campaign.replace(title="Theirs")
    write_campaign(path, theirs)
    app.press("Ctrl+1 1 6")
    remedy(app, choice)
    saved(app)
    assert (app.campaign.title, app.game.pros[0].pools[0].dice) == (title, dice)
    assert read_campaign(path) == theirs
    assert read_campaign(app.window.campaigns.saving.autosaver.path) == app.campaign


def test_a_second_opener_is_read_only_until_the_first_has_gone(app, folder):
    first = Autosaver.create(folder / "shared.breakdown", table().campaign)
    app.launch(first.path)
    assert "read-only" in notice(app, "saving")
    app.press("Ctrl+1 1 6")
    assert "read-only" in app.toast
    first.close()
    remedy(app, "Carry on here")
    app.press("Esc Ctrl+1 1 6")
    assert app.game.pros[0].pools[0].dice == 6


def test_a_damaged_campaign_is_named_left_alone_and_offers_its_backup(app, path):
    app.press("Ctrl+1 1 6 Ctrl+E")
    app.quit()
    path.write_bytes(damaged := path.read_bytes()[:500])
    app.launch()
    assert app.shell is None
    assert "cut off" in notice(app, "opening")
    remedy(app, "Restore the backup")
    assert app.game.pros[0].pools[0].dice == 6
    assert path.read_bytes() == damaged


def test_a_bad_file_leaves_the_open_campaign_as_it_was(app, path, folder, monkeypatch):
    (folder / "empty.breakdown").touch()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(folder / "empty.breakdown"), ""))
    shell = app.shell
    app.press("Ctrl+O")
    assert "it is empty" in notice(app, "opening")
    assert app.shell is shell


@pytest.mark.parametrize("text", ["{", '{"recent": 3, "window": "!", "text_scale": 7, "theme": []}'])
def test_the_app_starts_despite_bad_preferences(app, text):
    config_folder().mkdir()
    (config_folder() / "preferences.json").write_text(text)
    app.launch()
    assert app.window.page.new.isVisible()


def test_a_removed_pro_can_be_restored_after_fifty_moves_and_a_restart(app, path):
    app.press("Ctrl+2 2 7")
    app.shell.live.play(in_game(lambda game: roster.remove_pro(game, "Bo")))
    app.press("Ctrl+1 1 5 Ctrl+1 1 4 " * 25)
    app.launch()
    app.menu("Campaign", "Restore")
    rows = app.focus
    place = next(i for i in range(rows.topLevelItemCount()) if "Bo" in rows.topLevelItem(i).text(3))
    app.press("Down " * place + "Enter")
    assert app.game.pro("Bo").pools[0].dice == 7
    assert len(read_campaign(path).game.pros) == 2


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_the_app_is_logged_saved_past_and_told(app, path):
    stop = catch_crashes(app.window.campaigns.flush, app.window.faulted.emit)
    try:
        app.shell.live.changed.connect(lambda _: 1 / 0, Qt.ConnectionType.SingleShotConnection)
        app.press("Ctrl+1 1 6")
    finally:
        stop()
    assert "Your work is saved" in notice(app, "fault")
    assert "ZeroDivisionError" in (log_folder() / "crashes.log").read_text(encoding="utf-8")
    assert read_campaign(path).game.pros[0].pools[0].dice == 6


def test_the_sample_can_be_saved_as_a_campaign_of_ones_own(app, folder, monkeypatch):
    sample = resource("samples", "the-breaking-point.breakdown")
    before = sample.read_bytes()
    app.launch(demo=True)
    assert app.game.pros[0].name == "Mara Okafor"
    app.press("Enter")
    assert app.window.preferences.recent() == ()
    choose(monkeypatch, folder / "ours.breakdown")
    app.press("Ctrl+Shift+S")
    saved(app)
    app.launch()
    assert app.campaign.playing
    assert (sample.read_bytes(), sample_path("breakdown").exists()) == (before, False)


def test_the_welcome_page_lists_recent_campaigns(app, path):
    app.press("Ctrl+W")
    assert [card.spec.label for card in app.window.page.recent] == [path.stem]
    app.press("Enter")
    assert app.campaign.title == "Test"


def test_a_campaign_dropped_on_the_window_opens(app, folder):
    write_campaign(folder / "dropped.breakdown", table().campaign)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(folder / "dropped.breakdown")])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(app.window, QDragEnterEvent(DRAG_POINT, *how))
    QApplication.sendEvent(app.window, QDropEvent(QPointF(9, 9), *how))
    assert app.campaign.title == "Test"


@pytest.mark.parametrize(("item", "secret"), [("Export everything", True), ("Export the players", False)])
def test_markdown_is_exported_from_the_window(app, folder, monkeypatch, item, secret):
    app.launch(demo=True)
    choose(monkeypatch, folder / "out.md")
    export(app, item)
    text = (folder / "out.md").read_text(encoding="utf-8")
    assert "Mara Okafor" in text
    assert ("altered the chart" in text) == secret


def test_the_last_changes_before_quitting_are_in_a_backup(app, path):
    app.press("Ctrl+1 1 6")
    app.quit()
    path.write_bytes(b"")
    app.launch()
    remedy(app, "Restore the backup")
    assert app.game.pros[0].pools[0].dice == 6
    assert "restored" in app.window.windowTitle()


def test_a_file_that_is_moved_away_is_written_again_with_a_notice(app, path):
    path.rename(path.with_name("renamed.breakdown"))
    assert "written again" in notice(app, "rewritten")
    assert read_campaign(path) == app.campaign


@pytest.mark.parametrize("place", [0, 1], ids=["breakdown", "dryh"])
def test_a_changed_sample_is_kept_and_can_be_started_afresh(app, place):
    app.launch()
    app.click(app.window.page.samples[place])
    fresh = app.campaign
    app.press("Enter")
    played = app.campaign
    app.launch()
    labels = [card.spec.label.split()[0] for card in app.window.page.samples]
    assert (labels[place], labels[1 - place]) == ("Carry", "Try")
    app.click(app.window.page.samples[place])
    assert (app.campaign, played.playing) == (played, True)
    app.menu("Campaign", "Start the sample afresh")
    assert app.campaign.replace(id=fresh.id) == fresh
    assert not app.window.banner.notices
    assert played in [
        read_campaign(backup.file) for backup in app.window.campaigns.saving.autosaver.backups()
    ]


def test_an_untouched_sample_leaves_nothing_behind(app):
    app.launch(demo=True)
    app.press("Ctrl+W")
    assert (sample_path("breakdown").exists(), list(Backups().folder.iterdir())) == (False, [])


def test_a_damaged_sample_can_be_started_afresh(app):
    sample_path("breakdown").parent.mkdir(parents=True)
    sample_path("breakdown").write_bytes(b"{")
    app.launch(demo=True)
    remedy(app, "Start the sample afresh")
    assert app.game.pros[0].name == "Mara Okafor"


def test_an_evening_that_an_older_copy_overwrote_is_offered(app, path):
    older = path.read_bytes()
    app.shell.live.play(bind(sessions.close_session, now()))
    played = app.campaign
    app.quit()
    path.write_bytes(older)
    app.launch(path)
    assert "lacks play" in notice(app, "unsaved")
    remedy(app, "Open the backup as a copy")
    assert (app.campaign, app.window.banner.notices, path.read_bytes()) == (played, {}, older)
    app.launch(path)
    assert not app.window.banner.notices


def close_anyway(app):
    """Returns what the question said."""
    said = []
    QTimer.singleShot(0, lambda: said.append(QApplication.activeModalWidget().text()))
    answer_question("Close anyway")
    app.quit()
    return said[0]


@pytest.mark.parametrize("ending", ["Dismiss", "Open the backup as a copy"])
def test_rescued_changes_follow_the_campaign_until_taken_or_dismissed(app, path, tmp_path, ending):
    moved = path.parent.rename(tmp_path / "renamed") / path.name
    app.write("Rescue me\n")
    assert "A backup holds them" in close_anyway(app)
    for _ in range(2):
        app.launch(moved)
        assert "a backup has them" in notice(app, "unsaved")
        app.quit()
        moved.write_bytes(moved.read_bytes() + b"\n")  # As a sync client might.
    app.launch(moved)
    remedy(app, ending)
    assert any("Rescue me" in line for line in app.journal) == (ending != "Dismiss")
    app.launch(moved)
    assert app.window.banner.notices == {}


def test_the_question_on_quitting_says_when_no_backup_could_be_made(app, path, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        fail_in(patch, tmp_path.parent, errno.ENOSPC)
        app.press("Ctrl+1 1 6")
        assert "No backup could be made either" in close_anyway(app)


def test_the_warning_about_backups_clears_when_the_disk_has_room(app, path, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        fail_in(patch, tmp_path.parent, errno.ENOSPC)
        app.press("Ctrl+1 1 6")
        assert "disk is full" in notice(app, "backups")
    app.qtbot.waitUntil(lambda: app.window.banner.notices == {}, timeout=20_000)


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Con", "Con campaign"),
        ("Aux. Police", "Aux campaign. Police"),
        ("COM¹", "COM¹ campaign"),
        ("Con Air", "Con Air"),
        ('Ward 6: "Night"?', "Ward 6 Night"),
    ],
)
def test_a_title_becomes_a_file_name_that_windows_accepts(title, stem):
    assert file_name(title, ".breakdown") == f"{stem}.breakdown"


def test_a_long_campaign_is_read_for_the_players_before_a_page_asks(app, monkeypatch):
    play = table(2)
    for _ in range(20):
        play.apply(bind(sessions.close_session, now()))
        play.apply(bind(sessions.open_session, now()))
    read_on, read = [], public._without_private

    def spy(session, hidden):
        read_on.append(threading.current_thread())
        return read(session, hidden)

    monkeypatch.setattr(public, "_without_private", spy)
    app.open(play.campaign)
    app.qtbot.waitUntil(lambda: all(thread.name != "read-ahead" for thread in threading.enumerate()))
    assert len(public.public_view(app.campaign).past) == 20
    assert len(read_on) == 21
    assert threading.main_thread() not in read_on
