import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from breakdown_desktop.storage.drafts import Drafts
from breakdown_desktop.storage.errors import StorageError
from breakdown_desktop.storage.lock import Lock
from tests.storage.kit import STEPS, failing, until


def stored(scope="setup", **texts):
    drafts = Drafts(scope)
    for key, text in texts.items():
        drafts.set(key, text)
    drafts.flush()
    return drafts


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    "text",
    ["", "Half a wo", "x" * 100_005, "\ud83c and \udfb2", "e\u0301 待って 🎲\r\n\0\u2029\ufeff"],
    ids=range(5),
)
def test_any_text_returns_exactly_in_the_next_run(text):
    drafts = Drafts("setup")
    drafts.set(f"field {text[:9]}", text)
    drafts.flush()
    assert Drafts("setup").get(f"field {text[:9]}") == text


def test_only_a_real_change_is_dirty_and_only_a_flush_writes_it():
    drafts = stored(note="Hello")
    drafts.set("note", "Hello")
    drafts.discard("absent")
    assert not drafts.dirty
    drafts.set("note", "Hello there")
    assert (drafts.dirty, drafts.get("note"), Drafts("setup").get("note")) == (True, "Hello there", "Hello")
    drafts.flush()
    assert (drafts.dirty, Drafts("setup").get("note")) == (False, "Hello there")


def test_each_scope_has_its_own_file_in_the_drafts_folder(own_folders):
    scopes = ["a", "A", "../a", "con:?"]
    for scope in scopes:
        stored(scope, note=scope)
    assert [Drafts(scope).get("note") for scope in scopes] == scopes
    assert {file.parent for file in files_in(own_folders)} == {own_folders / "data" / "drafts"}


def test_drafts_are_found_by_prefix_and_an_empty_store_leaves_no_file(own_folders):
    drafts = stored(pro_name="Ma", pro_problem="", note="Hi")
    assert drafts.under("pro_") == {"pro_name": "Ma", "pro_problem": ""}
    drafts.discard("pro_name")
    drafts.discard("pro_problem")
    drafts.flush()
    assert list(map(Drafts("setup").get, ("pro_name", "pro_problem", "note"))) == [None, None, "Hi"]
    drafts.discard("note")
    drafts.flush()
    assert files_in(own_folders) == []


@pytest.mark.parametrize("data", [b"", b"\xff\0\xfe", b"[1]", b"[" * 100_000, b'{"note": "cu'], ids=range(5))
def test_a_damaged_file_reads_as_empty_and_is_written_again_whole(own_folders, data):
    running = stored(note="Hi")
    (file,) = files_in(own_folders)
    file.write_bytes(data)
    assert Drafts("setup").get("note") is None
    running.set("title", "Ferry")
    running.flush()
    assert list(map(Drafts("setup").get, ("note", "title"))) == ["Hi", "Ferry"]


def test_a_value_that_is_not_text_is_ignored(own_folders):
    stored(note="Hi")
    files_in(own_folders)[0].write_bytes(b'{"note": 7, "title": "Ferry"}')
    assert list(map(Drafts("setup").get, ("note", "title"))) == [None, "Ferry"]


def test_a_file_that_cannot_be_read_stops_nothing_and_is_not_overwritten(monkeypatch):
    def denied(_):
        raise PermissionError(errno.EACCES, "Denied")

    stored(note="Hi")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", denied)
        drafts = Drafts("setup")
        drafts.set("title", "Ferry")
        with pytest.raises(StorageError, match="permission was denied"):
            drafts.flush()
    drafts.flush()
    assert list(map(Drafts("setup").get, ("note", "title"))) == ["Hi", "Ferry"]


@pytest.mark.parametrize("step", STEPS)
def test_a_failed_flush_names_its_cause_and_can_be_retried(own_folders, step):
    drafts = stored(note="Old")
    drafts.set("note", "New")
    with failing(step, errno.ENOSPC, own_folders), pytest.raises(StorageError, match="the disk is full"):
        drafts.flush()
    assert drafts.dirty
    assert Drafts("setup").get("note") == ("New" if step == "sync folder" else "Old")
    drafts.flush()
    assert Drafts("setup").get("note") == "New"


def test_a_flush_yields_to_another_app_that_is_writing(own_folders):
    drafts = stored(note="Old")
    lock = Lock(files_in(own_folders)[0])
    assert lock.acquire()
    drafts.set("note", "New")
    with pytest.raises(StorageError, match="another window"):
        drafts.flush()
    lock.release()
    assert (drafts.dirty, Drafts("setup").get("note")) == (True, "Old")


def test_two_running_apps_neither_wipe_nor_revive_each_others_keys():
    first, second = stored(done="Filed"), Drafts("setup")
    first.discard("done")
    first.set("first", "1")
    first.flush()
    second.set("second", "2")
    second.flush()
    assert list(map(Drafts("setup").get, ("done", "first", "second"))) == [None, "1", "2"]
    first.discard("first")
    first.flush()
    assert list(map(Drafts("setup").get, ("first", "second"))) == [None, "2"]


def test_two_apps_flushing_at_once_lose_nothing():
    def flushed(drafts):
        with suppress(StorageError):
            drafts.flush()
        return not drafts.dirty

    def run(name):
        drafts = Drafts("setup")
        for number in range(10):
            drafts.set(f"{name}{number}", name)
            until(lambda: flushed(drafts))

    with ThreadPoolExecutor() as pool:
        list(pool.map(run, "ab"))
    assert all(Drafts("setup").get(f"{name}{number}") == name for name in "ab" for number in range(10))
