"""Locates the app's folders for this user. None is made until something is written to it."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from .errors import cannot

_NAME = "breakdown-desktop"


def config_folder() -> Path:
    return _folder("config", platformdirs.user_config_path)


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path)


def log_folder() -> Path:
    return _folder("logs", platformdirs.user_log_path)


def make_private_folder(folder: Path) -> None:
    """Make a folder that only this user can read, for files that hold the facilitator's secrets."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise cannot("make a folder in", folder.parent, error) from error


def _folder(part: str, usual: Callable[..., Path]) -> Path:
    home = os.environ.get("BREAKDOWN_HOME")
    return Path(home).absolute() / part if home else usual(_NAME, appauthor=False)
