import errno
import json
from datetime import UTC, datetime, timedelta

import pytest

from breakdown_desktop.campaign.model.campaign import FORMAT
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown.roster import remove_pro
from breakdown_desktop.storage import backup_plan
from breakdown_desktop.storage.autosaver import Autosaver
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.errors import DamagedFile
from tests.formats.refresh import frozen
from tests.storage.kit import campaign, failing, noted, until

NOON = datetime(2030, 6, 15, 12).astimezone()


def kept(path, reason):
    return [read_campaign(backup.file) for backup in Backups().of(path) if backup.reason == reason]


def keep(path, days_ago, reason="play"):
    return Backups().keep(path, campaign(), path.read_bytes(), reason, NOON - timedelta(days=days_ago)).file


def test_opening_makes_one_backup_of_each_version(path, opened):
    first = opened(path)
    until(lambda: Backups().of(path))
    first.close()
    opened(path).close()
    (backup,) = Backups().of(path)
    assert (backup.title, backup.session, backup.occasion) == ("Nuit à Łódź", 2, "On opening")
    assert backup.characters == ("Zoë Marsh", "Ren Okada")
    assert backup.file.read_bytes() == path.read_bytes()
    assert "among the backups" in opened(backup.file).read_only


def test_the_end_of_a_game_session_is_backed_up(path, opened):
    autosaver, closed = opened(path), sessions.close_session(campaign(), NOON).state
    autosaver.submit(closed)
    autosaver.submit(noted(closed))
    autosaver.close()
    assert kept(path, "session") == [closed]


def test_a_stretch_of_change_is_backed_up_once(path, opened, monkeypatch):
    monkeypatch.setattr(backup_plan, "INTERVAL", 0.05)
    autosaver = opened(path)
    autosaver.submit(noted(campaign()))
    until(lambda: kept(path, "play"))
    autosaver.close()
    assert kept(path, "play") == [noted(campaign())]


def test_a_deleted_pro_can_be_restored_after_50_moves_a_restart_and_years(path, opened):
    autosaver, before = opened(path), noted(campaign(), "Never saved by itself")
    autosaver.submit(before)
    state = before.replace(game=remove_pro(before.game, "ren").state)
    for number in range(50):
        autosaver.submit(state := noted(state, str(number)))
    autosaver.close()
    for later in (timedelta(minutes=1), timedelta(days=3000)):
        Backups().keep(path, state, path.read_bytes(), "play", datetime.now(UTC) + later)
    again = opened(path)
    backup = next(backup for backup in again.backups() if "Ren Okada" in backup.characters)
    copies = [again.restore(backup), again.restore(backup)]
    assert len({path, *copies}) == 3
    assert [read_campaign(file) for file in (path, *copies)] == [state, before, before]
    assert kept(path, "restore") == [state, state]


def test_backups_are_thinned_by_age(path):
    ages = [403, 402, 401, 100.1, 100, 10.2, 10.1, 10, 9, 1.2, 1.1, 1, 0.2, 0.1, 0]
    files = {age: keep(path, age) for age in ages}
    assert [age for age in ages if files[age].exists()] == [401, 100, 10, 9, 1.2, 1.1, 1, 0.2, 0.1, 0]
    assert len(list(files[0].parent.iterdir())) == 3 * 10


def test_a_backup_that_has_rotted_displaces_none_and_is_not_offered(path):
    good, rotten = keep(path, 10.1), keep(path, 10)
    rotten.write_bytes(bytes(100))
    assert Backups().newest_good(path).file == good
    keep(path, 0)
    assert good.exists()


@pytest.mark.parametrize("ruin", [lambda path: path.write_bytes(bytes(99)), lambda path: path.unlink()])
def test_a_damaged_or_missing_file_finds_its_newest_good_backup(path, ruin):
    keep(path, 1)
    newest = keep(path, 0)
    newest.with_suffix(".json").unlink()
    ruin(path)
    backup = Backups().newest_good(path)
    assert backup.file == newest
    assert read_campaign(Backups().restore(backup, path)) == campaign()
    assert Backups().newest_good(path.with_name("Other.breakdown")) is None


def test_backups_follow_a_moved_file_even_once_it_is_cut_off(path):
    file = keep(path, 0)
    moved = path.rename(path.with_name("Moved.breakdown"))
    assert [backup.file for backup in Backups().of(moved, campaign().id)] == [file]
    moved.write_bytes(moved.read_bytes()[:500])
    with pytest.raises(DamagedFile):
        Autosaver.open(moved)
    assert Backups().newest_good(moved).file == file


def test_what_a_new_campaign_replaces_is_kept(path):
    Autosaver.create(path, campaign().replace(id="new")).close()
    assert (read_campaign(path).id, kept(path, "replaced")) == ("new", [campaign()])
    path.write_bytes(b'{"format": 2}')
    Autosaver.create(path, campaign()).close()
    assert [file.read_bytes() for file in (Backups().folder / "unreadable").iterdir()] == [b'{"format": 2}']


def test_a_failed_backup_is_reported_and_saving_goes_on(path, opened, own_folders):
    smaller = campaign().replace(game=remove_pro(campaign().game, "ren").state)
    with failing("write", errno.ENOSPC, own_folders):
        autosaver = opened(path)
        autosaver.submit(smaller)
        assert autosaver.flush()
        assert autosaver.status.backup_problem == "A backup could not be made: the disk is full."
    until(lambda: not autosaver.status.backup_problem)
    assert (read_campaign(path), kept(path, "removal")) == (smaller, [campaign()])


@pytest.fixture
def older(path):
    """Write and return the bytes of a file in format 1."""
    path.write_text(frozen("breakdown", 1).read_text("utf-8"), "utf-16")
    return path.read_bytes()


def test_an_older_format_is_rewritten_only_once_its_bytes_are_kept(path, older, opened, own_folders):
    with failing("write", errno.ENOSPC, own_folders):
        autosaver = opened(path)
        assert autosaver.campaign == read_campaign(frozen("breakdown", 1))
        autosaver.submit(noted(autosaver.campaign))
        assert not autosaver.flush()
        assert path.read_bytes() == older
    assert autosaver.flush()
    assert json.loads(path.read_bytes())["format"] == FORMAT
    assert [kept.file.read_bytes() for kept in autosaver.backups() if kept.reason == "migration"] == [older]


def test_a_damaged_older_file_is_refused_in_words(path, older):
    path.write_bytes(b'{"format": 1}')
    with pytest.raises(DamagedFile, match="what a file of format 1 should"):
        read_campaign(path)
