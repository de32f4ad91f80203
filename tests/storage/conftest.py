import pytest

from breakdown_desktop.storage import autosaver
from tests.files import write_campaign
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
    """Opens autosavers that hardly wait, and closes them afterwards."""
    for pause in ("AFTER_MOVE", "AFTER_OPENING", "WATCH_INTERVAL"):
        monkeypatch.setattr(autosaver, pause, 0.005)
    autosavers = []

    def opened(path, **options):
        autosavers.append(autosaver.Autosaver.open(path, **options))
        return autosavers[-1]

    yield opened
    for one in autosavers:
        one.close()
