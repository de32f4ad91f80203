import errno
import os
import stat
import time
from itertools import count
from pathlib import Path

import pytest

from breakdown_desktop.storage.atomic import write_atomically
from breakdown_desktop.storage.errors import ChangedOnDisk, StorageError
from breakdown_desktop.storage.json_file import read_bytes
from breakdown_desktop.storage.open_file import OpenFile
from tests.storage.kit import STEPS, failing, posix_only

windows_only = pytest.mark.skipif(os.name != "nt", reason="Only Windows does this")


@posix_only
def test_the_file_is_synced_then_put_in_place_then_its_folder_is_synced(tmp_path, monkeypatch):
    path, seen = tmp_path / "file", []
    path.write_bytes(b"old")

    def sync(descriptor):
        found = os.fstat(descriptor)
        seen.append(("folder" if stat.S_ISDIR(found.st_mode) else found.st_size, path.read_bytes()))

    monkeypatch.setattr(os, "fsync", sync)
    write_atomically(path, b"newer")
    assert seen == [(5, b"old"), ("folder", b"newer")]


@pytest.mark.parametrize("step", STEPS)
def test_a_fault_at_any_step_leaves_a_whole_file_and_no_litter(tmp_path, step):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with failing(step, errno.ENOSPC, tmp_path), pytest.raises(StorageError, match="the disk is full"):
        write_atomically(path, b"new" * 100)
    assert path.read_bytes() == (b"new" * 100 if step == "sync folder" else b"old")
    assert list(tmp_path.iterdir()) == [path]


@posix_only
def test_permissions_and_links_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o640)


@posix_only
def test_the_longest_name_can_be_saved(tmp_path):
    write_atomically(tmp_path / ("n" * 255), b"data")
    assert (tmp_path / ("n" * 255)).read_bytes() == b"data"


@posix_only
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StorageError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"data")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(("name", "cause"), [("gone/file", "folder does not exist"), ("", "it is a folder")])
def test_a_wrong_place_is_named(tmp_path, name, cause):
    with pytest.raises(StorageError, match=cause):
        write_atomically(tmp_path / name, b"data")


def test_a_write_protected_file_is_left_alone(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda place, mode: Path(place).name != path.name)
    with pytest.raises(StorageError, match="read-only"):
        write_atomically(path, b"data")


@pytest.fixture
def held(monkeypatch):
    """Refuse a number of replacements, as Windows does while another program has the file open."""

    def held(times, meanwhile=lambda: None):
        replace, refusals = Path.replace, iter(range(times))

        def refusing(source, target):
            if next(refusals, None) is None:
                return replace(source, target)
            meanwhile()
            raise PermissionError(errno.EACCES, "Access is denied")

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", pauses.append)
        return pauses

    pauses = []
    return held


def test_a_file_held_for_a_moment_is_replaced_once_it_is_free(path, held):
    pauses = held(5)
    write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])
    assert sum(pauses) > 0.2


def test_a_file_held_for_good_is_reported_within_a_second(path, held):
    pauses, before = held(1000), path.read_bytes()
    with pytest.raises(StorageError, match="another program is holding the file"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    assert sum(pauses) < 1


def test_what_the_holder_writes_meanwhile_is_not_overwritten(path, held):
    file = OpenFile(path)
    file.note_read([path.read_bytes()])
    held(1, lambda: path.write_bytes(b"theirs"))
    with pytest.raises(ChangedOnDisk):
        file.save([b"ours"])
    file.release()
    assert path.read_bytes() == b"theirs"


def test_a_file_is_read_once_another_program_has_replaced_it(path, monkeypatch):
    data, open_, tries = path.read_bytes(), Path.open, count()

    def refusing(file, mode):
        if next(tries) < 3:
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_(file, mode)

    monkeypatch.setattr(Path, "open", refusing)
    assert read_bytes(path) == data


@windows_only
def test_a_real_reader_only_delays_the_save(path):
    reader, checks = path.open("rb"), count()
    write_atomically(path, b"new", last_check=lambda: next(checks) == 2 and reader.close())
    assert (reader.closed, path.read_bytes()) == (True, b"new")


@windows_only
def test_the_lock_file_is_hidden_and_still_locks(path, opened):
    opened(path)
    (lock,) = path.parent.glob("*.lock")
    assert lock.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    assert opened(path).read_only
