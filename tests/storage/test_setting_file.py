from pathlib import Path

import pytest

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep.opposition import add_cards
from breakdown_desktop.campaign.prep.setting_moves import adopt
from breakdown_desktop.storage.errors import StorageError
from breakdown_desktop.storage.setting_file import read_setting, write_setting
from tests.guides import empty

FROZEN = Path(__file__).parents[1] / "formats" / "setting-1.setting"


def test_format_1_is_read_and_written_as_it_always_was(tmp_path):
    file = read_setting(FROZEN, "breakdown")
    assert file.setting.name == "Lifeboat Ærø"
    assert [opposition.dice for opposition in file.setting.opposition] == [6, None]
    assert (file.house.emotions, file.house.ties) == (("Nerve", "Duty"), "darkness")
    path = tmp_path / "again.setting"
    write_setting(path, adopt(empty(), file.setting.words, file.setting.opposition, file.house).state)
    assert path.read_text("utf-8") == FROZEN.read_text("utf-8")


def test_a_setting_returns_only_to_its_own_game(tmp_path):
    path, listed = tmp_path / "city.setting", (Opposition(name="The Usher", dice=8, notes="Quiet"),)
    write_setting(path, add_cards(empty("dryh"), listed).state)
    assert read_setting(path, "dryh").setting.opposition == listed
    with pytest.raises(StorageError, match="another game"):
        read_setting(path, "breakdown")


def test_a_rated_persons_secrets_stay_in_the_campaign(tmp_path):
    path, voss = tmp_path / "ward.setting", Person(id="v", name="Dr Voss", dice=5, notes="The poisoner")
    write_setting(path, empty().replace(people=(voss,)))
    assert read_setting(path, "breakdown").setting.opposition == (Opposition(name="Dr Voss", dice=5),)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "it is empty"),
        ("[1]", "is not a setting file"),
        (empty().model_dump_json(), "is not a setting file"),
        ('{"setting_format": 2, "unheard_of": 1}', "newer version"),
        (FROZEN.read_text("utf-8").replace('"dice": 6', '"dice": 600'), "30"),
        (FROZEN.read_text("utf-8").replace('_format": 1', '_format": "1"'), "whole number"),
        (FROZEN.read_text("utf-8").replace('_format": 1', '_format": true'), "whole number"),
    ],
    ids=["empty", "list", "campaign", "newer", "too many dice", "format as text", "format as true"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, reason):
    path = tmp_path / "bad.setting"
    path.write_text(text, "utf-8")
    with pytest.raises(StorageError, match=reason):
        read_setting(path, "breakdown")
