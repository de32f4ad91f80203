import json
import subprocess
import sys
from pathlib import Path

import pytest

from breakdown_desktop.rules.model import Refused
from breakdown_desktop.views.stage.prompt import Answer, RunCommand
from tests.views.evening import CONFLICTS
from tests.views.stage import SAMPLES, Screen


@pytest.fixture
def screen():
    """A Conflict that the first Pro has initiated, waiting for their Emotion."""
    screen = Screen().choose("open_session", "conflict")
    return screen.choose(screen.prompt.cards[0].id)


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_whole_evening_is_played_without_qt(sample):
    command = [sys.executable, "-m", "tests.views.evening", sample]
    evening = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert evening["qt"] == []
    assert (evening["closed"], evening["conflicts"]) == (True, CONFLICTS)
    assert evening["seats"] >= 3
    assert evening["stakes"] >= CONFLICTS


def test_a_repeated_answer_is_refused_and_changes_nothing(screen):
    screen.choose(screen.prompt.cards[0].id, "option/3")
    answer = Answer(screen.prompt.id, "number/4")
    screen.controller.answer(answer)
    before = screen.campaign
    with pytest.raises(Refused, match="already been answered"):
        screen.controller.answer(answer)
    assert screen.campaign is before


def test_an_answer_is_stale_after_an_undo_to_the_same_question(screen):
    question, answer = screen.prompt.question, Answer(screen.prompt.id, screen.prompt.cards[0].id)
    screen.controller.answer(answer)
    screen.table.undo()
    assert screen.prompt.question == question
    with pytest.raises(Refused, match="already been answered"):
        screen.controller.answer(answer)


def test_typing_and_a_refused_key_leave_an_answer_good(screen):
    answer = Answer(screen.prompt.id, screen.prompt.cards[0].id)
    screen.write("stakes", "The last bed")
    with pytest.raises(Refused, match="8 is not one of the answers"):
        screen.controller.press("8")
    screen.controller.answer(answer)
    assert (len(screen.campaign.game.conflict.approaches), screen.prompt.field("stakes").text) == (
        1,
        "The last bed",
    )


def test_an_option_that_is_not_on_offer_is_refused(screen):
    with pytest.raises(Refused, match="not one of the answers"):
        screen.choose("option/Envy")
    with pytest.raises(Refused, match="not one of the answers"):
        screen.write("words", "Too soon")


def test_what_needs_the_window_comes_back_as_a_request():
    screen = Screen()
    assert screen.controller.answer(Answer(screen.prompt.id, "prep")) == RunCommand("prep")
