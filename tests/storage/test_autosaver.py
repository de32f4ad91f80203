import errno
import os
import shutil
import threading
from pathlib import Path

import pytest

from breakdown_desktop.storage import autosaver as autosaver_module
from breakdown_desktop.storage.autosaver import Autosaver
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.encoder import Encoder
from breakdown_desktop.storage.errors import DamagedFile, StorageError
from breakdown_desktop.storage.folders import log_folder
from tests.files import write_campaign
from tests.storage.kit import STEPS, campaign, failing, noted, posix_only, until

MINE = noted(campaign(), "Mine")
THEIRS = noted(campaign(), "Ours")


def reaches(autosaver, state):
    until(lambda: autosaver.status.state == state)


def test_a_move_is_saved_unasked_from_another_thread(path, opened):
    autosaver, told = opened(path), []
    autosaver.on_status = lambda status: told.append((status.state, threading.current_thread().name))
    autosaver.submit(MINE)
    until(lambda: ("saved", "autosaver") in told)
    assert read_campaign(path) == MINE


def test_opening_and_closing_leave_the_file_and_its_folder_as_they_were(path, opened):
    path.write_bytes(path.read_text("utf-8").encode("utf-16"))
    before = path.read_bytes()
    opened(path).close()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_typing_waits_until_a_move_or_closing(path, opened, monkeypatch):
    monkeypatch.setattr(autosaver_module, "AFTER_TYPING", 3600)
    autosaver = opened(path)
    autosaver.submit(THEIRS, typing=True)
    assert (autosaver.status.state, read_campaign(path)) == ("saving", campaign())
    autosaver.submit(MINE)
    reaches(autosaver, "saved")
    autosaver.submit(noted(MINE, "Half a wo"), typing=True)
    autosaver.close()
    assert read_campaign(path) == noted(MINE, "Half a wo")


def test_typing_that_never_pauses_is_still_saved(path, opened, monkeypatch):
    monkeypatch.setattr(autosaver_module, "AFTER_TYPING", 0.2)
    autosaver = opened(path)
    until(lambda: autosaver.submit(MINE.replace(), typing=True) or read_campaign(path) == MINE)
    assert read_campaign(path) == MINE


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EPERM, "permission was denied"), (errno.EBUSY, "is holding")],
)
def test_a_fault_is_reported_until_a_retry_gets_through(path, opened, step, code, cause):
    autosaver = opened(path)
    with failing(step, code, path.parent):
        autosaver.submit(THEIRS)
        reaches(autosaver, "failed")
        autosaver.submit(MINE)
        assert autosaver.status.state == "failed"
        assert not autosaver.flush()
        assert cause in autosaver.status.message
        assert read_campaign(path) in (campaign(), MINE)
    reaches(autosaver, "saved")
    assert read_campaign(path) == MINE


@posix_only
def test_a_folder_that_goes_is_reported_and_one_that_returns_is_used(path, opened):
    autosaver = opened(path)
    path.parent.rename(path.parent.with_name("away"))
    reaches(autosaver, "failed")
    assert "folder does not exist" in autosaver.status.message
    autosaver.submit(MINE)
    path.parent.mkdir()
    reaches(autosaver, "saved")
    assert read_campaign(path) == MINE
    autosaver.submit(THEIRS)
    autosaver.flush()
    assert opened(path).read_only


def test_save_as_is_a_way_out_of_a_failing_folder(path, opened, tmp_path):
    autosaver, elsewhere = opened(path), tmp_path / "Elsewhere.breakdown"
    with failing("write", errno.ENOSPC, path.parent):
        autosaver.submit(MINE)
        reaches(autosaver, "failed")
        with pytest.raises(StorageError, match="disk is full"):
            autosaver.save_as(path.with_name("Also here.breakdown"))
        assert autosaver.path == path
        autosaver.save_as(elsewhere)
    assert (autosaver.status.state, autosaver.path, read_campaign(elsewhere)) == ("saved", elsewhere, MINE)
    assert list(path.parent.iterdir()) == [path]
    assert (bool(opened(path).read_only), bool(opened(elsewhere).read_only)) == (False, True)


def test_a_fault_of_our_own_is_logged_and_saving_outlives_it(path, opened):
    autosaver = opened(path)
    autosaver.on_status = lambda status: status.state == "failed" and 1 / 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "_campaign", lambda *_: [][0])
        autosaver.submit(MINE)
        reaches(autosaver, "failed")
        assert "crashes.log" in autosaver.status.message
    reaches(autosaver, "saved")
    assert read_campaign(path) == MINE
    assert "IndexError" in (log_folder() / "crashes.log").read_text("utf-8")


def test_a_panic_in_compiled_code_is_reported_like_any_other_fault(path, opened):
    def panic(*_):
        raise type("PanicException", (BaseException,), {})

    autosaver = opened(path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "_campaign", panic)
        autosaver.submit(MINE)
        reaches(autosaver, "failed")
    reaches(autosaver, "saved")
    assert read_campaign(path) == MINE


def test_a_second_opener_reads_until_the_first_has_gone(path, opened):
    first, second = opened(path), opened(path)
    assert "open in another window" in second.read_only
    second.submit(THEIRS)
    assert not second.flush()
    assert (second.status.state, second.status.can_take_over) == ("read_only", False)
    for write in (second.save_as, lambda path: Autosaver.create(path, THEIRS)):
        with pytest.raises(StorageError, match="open in another window"):
            write(path)
    first.submit(MINE)
    first.close()
    until(lambda: second.status.can_take_over)
    assert second.reload() == MINE
    assert (second.read_only, second.status.state) == ("", "saved")
    assert opened(path).read_only


@posix_only
def test_a_link_is_the_same_file(path, opened, tmp_path):
    (tmp_path / "link").symlink_to(path)
    autosaver = opened(tmp_path / "link")
    assert opened(path).read_only
    autosaver.submit(MINE)
    assert autosaver.flush()
    assert read_campaign(path) == MINE


@posix_only
def test_a_lock_file_copied_by_a_sync_client_locks_nothing(path, opened, tmp_path):
    opened(path)
    assert not opened(shutil.copytree(path.parent, tmp_path / "synced") / path.name).read_only


def test_a_read_only_folder_opens_read_only_and_can_be_saved_elsewhere(path, opened, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "access", lambda place, mode: mode != os.W_OK or Path(place).name != "games")
    autosaver = opened(path)
    assert "its folder cannot be written to" in autosaver.read_only
    assert autosaver.flush()
    assert list(path.parent.iterdir()) == [path]
    autosaver.save_as(tmp_path / "Mine.breakdown")
    assert (autosaver.read_only, read_campaign(autosaver.path)) == ("", campaign())


def test_a_file_that_will_not_open_is_not_left_locked(path):
    path.write_bytes(b"{")
    with pytest.raises(DamagedFile):
        Autosaver.open(path)
    assert list(path.parent.iterdir()) == [path]


def test_an_outside_change_is_noticed_while_idle_and_can_be_reloaded(path, opened):
    autosaver = opened(path)
    autosaver.submit(MINE)
    autosaver.flush()
    write_campaign(path, THEIRS)
    reaches(autosaver, "changed_on_disk")
    assert not autosaver.flush()
    assert autosaver.reload() == THEIRS
    assert autosaver.status.state == "saved"
    assert [read_campaign(kept.file) for kept in autosaver.backups() if kept.reason == "reload"] == [MINE]
    assert Backups().to_offer(path, THEIRS) is None


def test_an_outside_change_during_a_save_is_not_overwritten(path, opened, monkeypatch):
    autosaver, theirs, sync = opened(path), b"".join(Encoder().encode(THEIRS)), os.fsync
    assert autosaver.backups()
    monkeypatch.setattr(os, "fsync", lambda descriptor: (path.write_bytes(theirs), sync(descriptor)))
    autosaver.submit(MINE)
    assert not autosaver.flush()
    assert (autosaver.status.state, read_campaign(path)) == ("changed_on_disk", THEIRS)


@pytest.mark.parametrize(
    "change",
    [lambda data: data + b"\n", lambda data: data[:-1], lambda data: data.replace(b"Okada", b"Okabe")],
)
def test_the_smallest_outside_change_is_not_overwritten(path, opened, change):
    autosaver = opened(path)
    autosaver.submit(MINE)
    assert autosaver.flush()
    theirs = change(path.read_bytes())
    path.write_bytes(theirs)
    autosaver.submit(THEIRS)
    assert not autosaver.flush()
    assert path.read_bytes() == theirs


def test_both_can_be_kept_even_when_theirs_is_damaged(path, opened):
    autosaver = opened(path)
    path.write_bytes(b"{")
    autosaver.submit(MINE)
    reaches(autosaver, "changed_on_disk")
    with pytest.raises(DamagedFile):
        autosaver.reload()
    assert autosaver.keep_both().name == "Ferry (my copy).breakdown"
    assert (path.read_bytes(), read_campaign(autosaver.path), autosaver.status.state) == (b"{", MINE, "saved")


def test_a_file_that_is_only_touched_has_not_changed(path, opened):
    autosaver = opened(path)
    autosaver.flush()
    os.utime(path, (1e9, 1e9))
    autosaver.submit(MINE)
    assert autosaver.flush()


def test_a_deleted_file_is_put_back(path, opened):
    opened(path)
    path.unlink()
    until(path.exists)
    assert read_campaign(path) == campaign()
