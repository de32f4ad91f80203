"""Whatever is typed at the table becomes one whole private note, and nothing else changes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.ui.stage.notes import EVERY_ENDING, NOTES

_RESULT = "Space 1 3 1  6  4"
_ROLLED = "Space 1 1 3 1 Enter  4 4 4  6  1"

# Each step has the keys that reach it, the start of its question, and whether that wants a number.
BREAKDOWN = {
    "between sessions": ("Ctrl+E", "Session", False),
    "time passing": ("Ctrl+E Ctrl+Right", "Has story time", True),
    "free narration": ("", "", False),
    "a Scene": ("Ctrl+Shift+N Enter", "", False),
    "initiative": ("Space", "Who initiates", True),
    "an Approach": ("Space 1", "How does Ana Compete", True),
    "Helping": ("Space 1 1 = 2", "How does Bo Help", True),
    "Darkness's dice": ("Space 1 1", "How many dice", True),
    "half a number": ("Space 1 1 Ctrl+9 1", "How many dice", True),
    "half a roll": ("Space 1 1 3  1 2", "Ana rolls", True),
    "hits": ("Space 1 1 3 = 2", "Ana’s highest", True),
    "just the result": ("Space 1 1 Ctrl+Right", "Who won", True),
    "a Seize": ("Space 1 1 Ctrl+Up 1 1", "Which opponent", True),
    "the result": (_RESULT, "Ana wins", False),
    "a tie": ("Space 1 3 1  6  6", "Ana wins", True),
    "adjusting": ("Space 1 3 + 2 1 1  6  4  4 Enter", "Bo chooses", True),
    "narrating": (f"Ctrl+1 1 6 {_RESULT} Enter", "Ana narrates", True),
    "relief": ("Ctrl+Down 1 1", "How does Ana ease", True),
    "a Snap": (f"Ctrl+1 1 6 {_RESULT} Enter Enter", "Ana Snaps", True),
    "a Break": (f"Ctrl+1 1 8 {_RESULT} Enter Enter", "Ana Breaks", True),
    "after a Conflict": (f"{_RESULT} Enter", "", False),
}
DRYH = {
    "between sessions": ("Ctrl+E", "Session", False),
    "a scene": ("Ctrl+Shift+N Enter", "", False),
    "who": ("Space", "Who faces it", True),
    "Pain": ("Space 1", "How much Pain", True),
    "a rival": ("Space 1 Ctrl+Right", "Who is Ada up against", True),
    "dice": ("Space 1 3", "What does Ada put", True),
    "half a roll": ("Space 1 3 Enter 1", "Discipline rolls", True),
    "the result": (_ROLLED, "Ada fails", True),
    "Despair": (f"{_ROLLED} 9", "Add a 6", True),
    "failure": (f"{_ROLLED} Enter", "What does failing cost", True),
    "dominance": (f"{_ROLLED} Enter 0", "How does Ada lose control", True),
    "a snap": (f"Ctrl+1 4 2 Ctrl+1 5 1 {_ROLLED} Enter 0", "Ada snaps", True),
    "Hope": ("Ctrl+1 2 1 Ctrl+Up", "Who is the Hope for", True),
}
GAMES = {"breakdown": BREAKDOWN, "dryh": DRYH}
every_step = pytest.mark.parametrize(
    ("game", "step"), [(game, step) for game in GAMES for step in GAMES[game]]
)


def reach(app, game, step):
    keys, question, wants_number = GAMES[game][step]
    app.open(table().campaign if game == "breakdown" else Play(despair=1, hope=1).table.campaign)
    app.press(keys)
    assert app.question.startswith(question) and bool(app.question) == bool(question)
    return wants_number


def assert_only_notes_were_added(app, before, question, notes):
    session, count = app.campaign.session, len(before.session.entries)
    added = [(entry.kind, entry.private, entry.text_of("text")) for entry in session.entries[count:]]
    assert added == [("note", True, note) for note in notes]
    assert app.campaign.replace(session=session.replace(entries=session.entries[:count])) == before
    assert (app.question, app.focus) == (question, app.stage)
    assert not (app.shell.modes.paused or app.shell.modes.hiding)


def compose(app, preedit="", commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(app.keyboard, event)


def test_the_notes_are_two_hundred_and_all_different():
    assert len(set(NOTES)) == len(NOTES) == 200


@every_step
def test_two_hundred_notes(app, game, step):
    wants_number = reach(app, game, step)
    before, question = app.campaign, app.question
    notes = [note for note in NOTES if not (wants_number and note[0].isdecimal())]
    for note in notes:
        # The step decides what a first key means. What may follow one goes key by key once at every step.
        if step == "free narration" or note in EVERY_ENDING:
            app.type(note)
        else:
            app.type(note[0])
            assert app.stage.line.writing, note
            app.send_text(note[1:])
        app.type("\n")
    app.settle()
    assert_only_notes_were_added(app, before, question, notes)


@every_step
def test_an_input_method_dictation_and_a_paste(app, game, step):
    reach(app, game, step)
    before, question = app.campaign, app.question
    compose(app, "か")
    compose(app, "かん1")
    compose(app, commit="看護師")
    compose(app, commit="1")
    app.press("Enter")
    compose(app, commit="3 guards are at the door")
    app.press("Enter")
    QApplication.clipboard().setText("1 1 3\nwas the code")
    app.press("Ctrl+V Enter")
    notes = ["看護師1", "3 guards are at the door", "1 1 3\nwas the code"]
    assert_only_notes_were_added(app, before, question, notes)


def test_the_line_takes_input_methods_without_being_chosen(app):
    reach(app, "breakdown", "Darkness's dice")
    assert app.keyboard.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_a_digit_that_an_input_method_commits_alone_answers_the_question(app):
    reach(app, "breakdown", "Darkness's dice")
    compose(app, commit="３")
    assert (app.game.conflict.darkness_dice, app.stage.line.writing) == (3, False)
