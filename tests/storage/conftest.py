import pytest

from breakdown_desktop.storage import keeper
from breakdown_desktop.storage.campaign_file import write_campaign
from tests.storage.kit import campaign


@pytest.fixture
def path(tmp_path):
    """A saved campaign, alone in its folder."""
    path = tmp_path / "games" / "Ferry.breakdown"
    path.parent.mkdir()
    write_campaign(path, campaign())
    return path


@pytest.fixture
def opened(monkeypatch):
    """Opens keepers that hardly wait, and closes them afterwards."""
    for pause in ("AFTER_MOVE", "AFTER_OPENING", "WATCH_INTERVAL"):
        monkeypatch.setattr(keeper, pause, 0.005)
    keepers = []

    def opened(path, **options):
        keepers.append(keeper.Keeper.open(path, **options))
        return keepers[-1]

    yield opened
    for one in keepers:
        one.close()
