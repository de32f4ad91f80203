import errno
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import pytest

from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.storage.folders import config_folder, data_folder, log_folder
from breakdown_desktop.storage.preferences import MAX_RECENT, Preferences
from tests.storage.kit import failing


def test_breakdown_home_redirects_every_folder(own_folders, monkeypatch):
    assert {folder().parent for folder in (config_folder, data_folder, log_folder)} == {own_folders}
    monkeypatch.delenv("BREAKDOWN_HOME")
    assert "breakdown-desktop" in data_folder().parts


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (bool, True),
        (str, "Łódź"),
        (int, 125),
        (Literal["dark", "light"], "dark"),
        (tuple[Opposition, ...], (Opposition(name="The storm", dice=6),)),
    ],
)
def test_a_value_returns_in_the_next_run_and_a_wrong_one_gives_the_default(kind, value):
    Preferences().set("key", value)
    assert Preferences().get("key", kind, None) == value
    Preferences().set("key", {"wrong": 1})
    assert Preferences().get("key", kind, "default") == "default"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\0",
        b"[1]",
        b"[" * 100_000,
        b'{"size": true, "recent": 7}',
        b'{"recent": [1, "", "/\\u0000"]}',
    ],
    ids=range(6),
)
def test_a_bad_file_gives_defaults_and_is_mended(data):
    config_folder().mkdir()
    (config_folder() / "preferences.json").write_bytes(data)
    preferences = Preferences()
    assert (preferences.get("size", int, 3), preferences.recent()) == (3, ())
    preferences.set("size", 4)
    assert Preferences().get("size", int, 3) == 4


def test_a_failed_write_is_kept_in_memory_and_made_up_for(own_folders):
    preferences = Preferences()
    with failing("write", errno.ENOSPC, own_folders):
        preferences.set("a", 1)
    assert (preferences.get("a", int, 0), Preferences().get("a", int, 0)) == (1, 0)
    preferences.set("b", 2)
    assert Preferences().get("a", int, 0) == 1


def test_two_running_apps_keep_each_others_keys():
    def run(name):
        preferences = Preferences()
        for number in range(5):
            preferences.set(f"{name}{number}", 1)

    with ThreadPoolExecutor() as pool:
        list(pool.map(run, "ab"))
    assert sum(Preferences().get(f"{name}{number}", int, 0) for name in "ab" for number in range(5)) == 10


def test_recent_files_are_the_latest_first_and_each_once(tmp_path):
    first, second = Preferences(), Preferences()
    paths = [tmp_path / f"{number}.breakdown" for number in range(MAX_RECENT + 2)]
    for path in paths:
        first.remember(path)
    second.remember(paths[5])
    first.forget(paths[-1])
    assert Preferences().recent() == (paths[5], *reversed(paths[6:-1]), *reversed(paths[2:5]))
