"""Provides a campaign to save, and ways to disturb the saving."""

import os
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from breakdown_desktop.rules.journal import Note
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.formats.refresh import frozen


@cache
def campaign():
    """Return a campaign with two Pros, one finished game session and one under way."""
    whole = read_campaign(frozen("breakdown"))
    return whole.replace(game=whole.game.replace(conflict=None))


def noted(state, text="A note"):
    return state.replace(session=state.session.with_entries([Note(text=text)]))


def until(condition):
    """Wait until `condition()` is true. The time limit only stops a broken test from hanging."""
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.001)


@contextmanager
def failing(step, code, folder):
    """Make one step of each save into `folder` raise. Permission bits would not stop root."""
    real_open, real_replace, real_sync = Path.open, Path.replace, os.fsync
    reached = {}

    def fault(at):
        if at == step:
            raise OSError(code, os.strerror(code))

    class Draft:
        def __init__(self, file):
            self.file, self.flush, self.fileno = file, file.flush, file.fileno

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def writelines(self, pieces):
            data = b"".join(pieces)
            self.file.write(data[:100])
            fault("write")
            self.file.write(data[100:])
            reached["next"] = "sync"

    def open_(path, mode="r", *args, **kwargs):
        if mode != "xb" or not path.is_relative_to(folder):
            return real_open(path, mode, *args, **kwargs)
        fault("create")
        return Draft(real_open(path, mode))

    def replace(path, target):
        if path.is_relative_to(folder):
            fault("replace")
            real_replace(path, target)
            reached["next"] = "sync folder" if os.name == "posix" else None
        else:
            real_replace(path, target)

    def sync(descriptor):
        fault(reached.pop("next", None))
        real_sync(descriptor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_)
        patch.setattr(Path, "replace", replace)
        patch.setattr(os, "fsync", sync)
        yield


STEPS = ("create", "write", "sync", "replace", *(["sync folder"] if os.name == "posix" else []))
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")
