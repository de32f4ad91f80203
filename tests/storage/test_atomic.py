import errno
import os
import stat
from pathlib import Path

import pytest

from breakdown_desktop.storage.atomic import write_atomically
from breakdown_desktop.storage.errors import StorageError
from tests.storage.kit import STEPS, failing, posix_only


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
