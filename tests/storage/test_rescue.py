"""Changes that cannot be saved go to a backup, which stays on offer."""

import errno
import os
from datetime import UTC, datetime, timedelta

import pytest

from breakdown_desktop.storage import backup_plan
from breakdown_desktop.storage.autosaver import Status
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.errors import StorageError
from tests.files import write_campaign
from tests.storage.kit import campaign, failing, noted, posix_only, until

MINE = noted(campaign(), "Mine")
THEIRS = noted(campaign(), "Theirs")
DISK_FULL = "A backup could not be made: the disk is full."


def offered(path):
    backup = Backups().to_offer(path, read_campaign(path))
    return backup and read_campaign(backup.file)


@pytest.fixture
def close_anyway(path, opened):
    def close_anyway(*states):
        autosaver = opened(path)
        with failing("create", errno.EACCES, path.parent):
            for state in states:
                autosaver.submit(state)
                assert not autosaver.flush()
            autosaver.close()

    return close_anyway


def test_one_backup_holds_the_latest_changes(path, close_anyway):
    close_anyway(THEIRS, MINE)
    assert [backup.reason for backup in Backups().of(path)].count("unsaved") == 1
    assert offered(path) == MINE
    assert Backups().to_offer(path, campaign().replace(id="other")) is None


@posix_only
def test_they_are_offered_after_the_folder_was_renamed_in_play(path, opened):
    autosaver = opened(path)
    moved = path.parent.rename(path.parent.with_name("renamed")) / path.name
    autosaver.submit(MINE)
    autosaver.close()
    assert offered(moved) == MINE


def test_they_stay_on_offer_through_a_rewrite_more_play_and_years(path, opened, close_anyway):
    close_anyway(MINE)
    write_campaign(path, THEIRS)
    os.utime(path, (4e9, 4e9))
    later = opened(path)
    later.submit(noted(THEIRS))
    later.close()
    Backups().keep(path, noted(THEIRS), path.read_bytes(), "play", datetime.now(UTC) + timedelta(days=3000))
    assert offered(path) == MINE


def test_taking_them_ends_the_offer(path, opened, close_anyway):
    close_anyway(MINE)
    copy = opened(path).restore(Backups().to_offer(path, campaign()))
    assert (offered(path), read_campaign(copy)) == (None, MINE)


def test_they_stay_on_offer_if_taking_them_fails(path, close_anyway):
    close_anyway(MINE)
    with failing("write", errno.ENOSPC, path.parent), pytest.raises(StorageError):
        Backups().restore(Backups().to_offer(path, campaign()), path)
    assert offered(path) == MINE


def test_each_rescue_is_offered_until_dismissed_and_stays_among_the_backups(path, close_anyway):
    close_anyway(THEIRS)
    close_anyway(MINE)
    for state in (MINE, THEIRS):
        assert offered(path) == state
        Backups().dismiss(Backups().to_offer(path, campaign()))
    assert offered(path) is None
    assert [read_campaign(kept.file) for kept in Backups().of(path) if kept.reason == "unsaved"] == [
        MINE,
        THEIRS,
    ]


def test_a_rescue_that_the_file_already_holds_is_never_offered(path, close_anyway):
    close_anyway(MINE)
    for state in (MINE, noted(MINE)):
        write_campaign(path, state)
        assert offered(path) is None


def test_a_rotten_rescue_does_not_hide_an_older_one(path, close_anyway):
    close_anyway(THEIRS)
    close_anyway(MINE)
    Backups().to_offer(path, campaign()).file.write_bytes(bytes(100))
    assert offered(path) == THEIRS


@pytest.mark.parametrize("way_out", ["retry", "save as", "reload"])
def test_nothing_is_offered_once_the_failure_is_resolved(path, opened, tmp_path, way_out):
    autosaver = opened(path)
    with failing("write", errno.ENOSPC, path.parent):
        autosaver.submit(MINE)
        assert not autosaver.flush()
        assert offered(path) == MINE
        if way_out == "save as":
            autosaver.save_as(tmp_path / "Elsewhere.breakdown")
        elif way_out == "reload":
            autosaver.reload()
    autosaver.submit(noted(MINE))
    autosaver.close()
    assert offered(path) is None


def test_the_status_says_whether_the_latest_changes_are_in_a_backup(path, opened, own_folders):
    autosaver = opened(path)
    with failing("write", errno.ENOSPC, path.parent):
        autosaver.submit(THEIRS)
        assert (autosaver.flush(), autosaver.status.rescued) == (False, True)
        with failing("write", errno.ENOSPC, own_folders):
            autosaver.submit(MINE)
            assert (autosaver.flush(), autosaver.status.rescued) == (False, False)
            assert autosaver.status.backup_problem == DISK_FULL
        assert (autosaver.flush(), autosaver.status.rescued) == (False, True)
        assert (autosaver.status.backup_problem, offered(path)) == ("", MINE)


@pytest.mark.parametrize("save_fails_too", [False, True])
def test_the_backup_warning_clears_by_itself_once_there_is_room(
    path, opened, monkeypatch, tmp_path, save_fails_too
):
    monkeypatch.setattr(backup_plan, "RETRY_INTERVAL", 0.01)
    with failing("write", errno.ENOSPC, tmp_path.parent if save_fails_too else Backups().folder):
        autosaver, reported = opened(path), []
        autosaver.on_status = reported.append
        autosaver.submit(MINE)
        autosaver.flush()
        assert autosaver.status.backup_problem == DISK_FULL
    until(lambda: reported[-1] == Status("saved"))
    assert read_campaign(Backups().of(path)[0].file) == MINE
