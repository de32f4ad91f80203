import pytest

from breakdown_desktop.storage import autosaver
from tests.files import write_campaign
from tests.storage.kit import campaign


@pytest.fixture
def path(tmp_path):
    """Save a campaign alone in a folder, and return its path."""
    path = tmp_path / "games" / "Ferry.breakdown"
    path.parent.mkdir()
    write_campaign(path, campaign())
    return path


@pytest.fixture
def opened(monkeypatch):
    """Open autosavers that hardly wait, and close them afterwards."""
    for pause in ("AFTER_MOVE", "AFTER_OPENING", "WATCH_INTERVAL"):
        monkeypatch.setattr(autosaver, pause, 0.005)
    autosavers = []

    def opened(path):
        autosavers.append(autosaver.Autosaver.open(path))
        return autosavers[-1]

    yield opened
    for saver in autosavers:
        saver.close()
