"""Reads and writes a setting, with its opposition and house rules, as a file to keep or pass on."""

from pathlib import Path
from typing import Literal

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import Opposition, Setting
from ..campaign.prep.opposition import opposition_cards
from ..rules.breakdown.house import HouseRules
from ..rules.mentions import resolve_mentions
from ..rules.model import Model
from .atomic import write_atomically
from .errors import FormatError, NewerFormat, StorageError, named
from .json_file import parse, read_bytes, reading, validated

SUFFIX = ".setting"
FORMAT = 1


class FiledSetting(Setting):
    opposition: tuple[Opposition, ...] = ()

    @property
    def words(self) -> Setting:
        return Setting(**self.model_dump(exclude={"opposition"}))


class SettingFile(Model):
    setting_format: Literal[1] = 1
    game: str
    setting: FiledSetting
    house: HouseRules | None = None

    def model_post_init(self, _: object) -> None:
        if self.house and self.game != "breakdown":
            raise ValueError("It has house rules that belong to another game.")


def write_setting(path: Path, campaign: Campaign) -> None:
    game = campaign.game
    # The notes of a person or a place are this campaign's secrets, even if the card has dice.
    listed = tuple(
        Opposition(name=card.name, dice=card.dice, notes=card.notes if card.kind == "opposition" else "")
        for card in opposition_cards(campaign)
    )
    setting = resolve_mentions(FiledSetting(**campaign.setting.model_dump(), opposition=listed))
    file = SettingFile(game=game.kind, setting=setting, house=getattr(game, "house", None))
    write_atomically(path, f"{file.model_dump_json(indent=2)}\n".encode())


def read_setting(path: Path, kind: str) -> SettingFile:
    """Read a setting for the game `kind`. A setting for the other game is refused, as its dice differ."""
    data = read_bytes(path)
    with reading(path, len(data)):
        parsed = parse(data)
        document = parsed.value
        # A later format must keep this field, and a campaign's file lacks it.
        if not (isinstance(document, dict) and "setting_format" in document):
            raise FormatError("it is not a setting file")
        if type(found := document["setting_format"]) is not int:
            raise FormatError(f"the field “setting_format” must hold a whole number, such as {FORMAT}")
        if found > FORMAT:
            raise NewerFormat(
                f"{named(path)} is in format {found}, from a newer version. Update the app to read it."
            )
        file = validated(SettingFile, parsed)
    if file.game != kind:
        raise StorageError(f"{named(path)} is a setting for another game.")
    return file
