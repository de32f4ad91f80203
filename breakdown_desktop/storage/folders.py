"""Locates the app's folders for this user. None is made until something is written to it."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

_NAME = "breakdown-desktop"


def config_folder() -> Path:
    return _folder("config", platformdirs.user_config_path)


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path)


def log_folder() -> Path:
    return _folder("logs", platformdirs.user_log_path)


def _folder(part: str, usual: Callable[..., Path]) -> Path:
    home = os.environ.get("BREAKDOWN_HOME")
    return Path(home).absolute() / part if home else usual(_NAME, appauthor=False)
