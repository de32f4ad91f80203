import sys
import threading

import pytest

from breakdown_desktop.storage import autosaver as autosaver_module
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.crashes import catch_crashes, log_crash
from breakdown_desktop.storage.folders import log_folder
from tests.storage.kit import campaign, noted


@pytest.fixture
def catching(request):
    return lambda save, tell: request.addfinalizer(catch_crashes(save, tell))


def crash(error):
    sys.excepthook(type(error), error, None)


def logged():
    return (log_folder() / "crashes.log").read_text("utf-8")


def test_a_crash_is_logged_the_campaign_saved_and_the_user_told(path, opened, catching, monkeypatch):
    monkeypatch.setattr(autosaver_module, "AFTER_TYPING", 3600)
    autosaver, told = opened(path), []
    catching(autosaver.flush, told.append)
    autosaver.submit(noted(campaign()), typing=True)
    crash(KeyError("Zoë \ud800"))
    assert read_campaign(path) == noted(campaign())
    assert "KeyError: 'Zoë" in logged()
    (message,) = told
    assert "is saved" in message
    assert str(log_folder()) in message
    assert "KeyError" not in message


def test_a_crash_in_a_thread_with_a_failing_save_is_told_truthfully(catching):
    told = []
    catching(lambda: [][0], told.append)
    thread = threading.Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    assert "could not be saved" in told[0]
    assert "ZeroDivisionError" in logged()


def test_a_crash_while_telling_does_not_tell_again(catching):
    told = []
    catching(lambda: True, lambda message: (told.append(message), crash(KeyError("second"))))
    crash(KeyError("first"))
    assert len(told) == 1
    assert "second" in logged()


def test_the_log_stays_small():
    log_crash(ValueError("x" * 2**21))
    log_crash(ValueError("latest"))
    assert "latest" in logged()
    assert len(logged()) < 1000


def test_a_log_that_cannot_be_written_is_no_second_crash():
    log_folder().write_bytes(b"")
    assert "could not be written" in log_crash(ValueError())
