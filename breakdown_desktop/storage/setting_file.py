"""A setting with its opposition and house rules, as a file to keep or to pass on."""

from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from ..rules.breakdown.house import HouseRules
from ..rules.campaign import Campaign
from ..rules.model import Model
from ..rules.setting import Setting
from .atomic import write_atomically
from .errors import NewerFormat, StorageError, named
from .json_file import read_model

SUFFIX = ".setting"
FORMAT = 1
_WHAT = "setting file"


class _Header(Model):
    """What every format of the file starts with. A campaign's file has no `setting_format`."""

    model_config = ConfigDict(extra="ignore")

    setting_format: int


class SettingFile(Model):
    setting_format: Literal[1] = 1
    game: str
    setting: Setting
    house: HouseRules | None = None

    def model_post_init(self, _: object) -> None:
        if self.house and self.game != "breakdown":
            raise ValueError("It has house rules that belong to another game.")


def write_setting(path: Path, campaign: Campaign) -> None:
    game = campaign.game
    file = SettingFile(game=game.kind, setting=campaign.setting, house=getattr(game, "house", None))
    write_atomically(path, f"{file.model_dump_json(indent=2)}\n".encode())


def read_setting(path: Path, kind: str) -> SettingFile:
    """`kind` is the game that it is wanted for: one game's dice mean nothing in the other."""
    if (found := read_model(path, _Header, _WHAT).setting_format) > FORMAT:
        raise NewerFormat(
            f"{named(path)} is in format {found}, from a newer version. Update the app to read it."
        )
    file = read_model(path, SettingFile, _WHAT)
    if file.game != kind:
        raise StorageError(f"{named(path)} is a setting for another game.")
    return file
