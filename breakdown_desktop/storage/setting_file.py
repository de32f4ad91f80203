"""A setting with its opposition and house rules, as a file to keep or to pass on."""

from pathlib import Path
from typing import Literal

from ..rules.breakdown.house import HouseRules
from ..rules.campaign import Campaign
from ..rules.model import Model
from ..rules.setting import Setting
from .atomic import write_atomically
from .errors import FormatError, NewerFormat, StorageError, named
from .json_file import read_bytes, reading, validated
from .json_text import as_utf8, parse

SUFFIX = ".setting"
FORMAT = 1
_WHAT = "setting file"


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
    data = read_bytes(path)
    with reading(path, len(data)):
        data = as_utf8(data, _WHAT)
        document = parse(data)
        # All that is asked of a later format. A campaign's file has no such field.
        if not (isinstance(document, dict) and "setting_format" in document):
            raise FormatError(f"it is not a {_WHAT}")
        if type(found := document["setting_format"]) is not int:
            raise FormatError(f"the field “setting_format” must hold a whole number, such as {FORMAT}")
        if found > FORMAT:
            raise NewerFormat(
                f"{named(path)} is in format {found}, from a newer version. Update the app to read it."
            )
        file = validated(SettingFile, data, document)
    if file.game != kind:
        raise StorageError(f"{named(path)} is a setting for another game.")
    return file
