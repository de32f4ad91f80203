"""While private things are hidden, no word of a private moment is anywhere at the table."""

import pytest
from PySide6.QtWidgets import QDialog, QLabel, QTextEdit, QWidget

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown.positions import table

SECRET = "quince"


def in_sight(app):
    """Return all that can be read, hovered over or heard."""
    texts = list(app.journal)
    for widget in filter(QWidget.isVisible, app.window.findChildren(QWidget)):
        texts += (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
        texts.append(widget.text() if isinstance(widget, QLabel) else "")
        texts.append(widget.toPlainText() if isinstance(widget, QTextEdit) else "")
    return " ".join(texts)


def make_private(app, kind):
    entry = next(entry for entry in reversed(app.campaign.session.entries) if entry.kind == kind)
    assert app.shell.live.play(bind(writing.set_private, entry.id, True))
    app.settle()


def assert_f12_hides_it(app):
    assert SECRET in in_sight(app)
    app.window.commands.run("hide")
    app.settle()
    assert SECRET not in in_sight(app)


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ("Space 1 1", "stakes"),
        ("Space 1 3 1  6  4 Enter", "words"),
        ("Ctrl+1 1 6 Space 1 3 1  6  4 Enter Enter Enter", "words"),
    ],
    ids=["in a Conflict", "after it", "in its Snap"],
)
def test_a_private_moments_field_says_so_and_is_hidden(app, keys, field):
    app.open(table().campaign)
    app.press(keys)
    app.enter_field(field)
    app.note(SECRET)
    make_private(app, "conflict")
    assert app.stage.field(field).edit.accessibleName().endswith("which is private")
    assert_f12_hides_it(app)
    app.press("F12")
    assert app.stage.field(field).edit.text() == SECRET


@pytest.mark.parametrize("met", [True, False])
@pytest.mark.parametrize("closing", ["", "Ctrl+E"], ids=["tonight", "an earlier session"])
def test_words_that_are_edited_while_hiding_keep_their_mentions(app, closing, met):
    play, named = table(), mention("bea", "Bea")
    play.apply(bind(people_moves.add_person, Person(id="bea", name="Bea", met=met)))
    play.apply(bind(sessions.add_note, f"{named} came", False))
    note = play.campaign.session.entries[-1]
    app.open(play.campaign)
    app.press(f"{closing} F12 F5")
    app.journal_panel.write_in(note.id)
    app.press("End")
    app.note(" late")
    assert app.campaign.entry(note.id).text == f"{named} came late"


@pytest.fixture
def given(app):
    """Darkness holds Ana's Opening, which she gave for a private reason."""
    app.open(table().campaign)
    app.press("Ctrl+Up 1 1")
    app.enter_field("words")
    app.note(SECRET)
    app.press("9 1 3 1  6  4 Enter")
    assert not app.game.conflict
    make_private(app, "conflict")
    return app


@pytest.mark.parametrize("keys", ["", "Ctrl+Up 9", "Ctrl+Up 9 1", "Ctrl+Up 9 1 2"])
def test_a_private_reason_is_hidden_wherever_it_is_recalled(given, keys):
    given.press(keys)
    assert_f12_hides_it(given)


def test_it_stays_hidden_through_the_next_seize_and_putting_that_right(given):
    given.press("F12")
    for key in ("Ctrl+Up", "9", "1", "2", "2", "3", "1", "6", "4", "Enter"):
        given.press(key)
        assert SECRET not in in_sight(given), key
    while given.game.conflict:
        given.click(given.stage.answers[0])
    given.press("Ctrl+Shift+O")
    dialog = given.dialog(QDialog)
    assert SECRET not in in_sight(given)
    given.click(dialog.again)
    while dialog.stage:
        assert SECRET not in in_sight(given)
        given.click(dialog.stage.answers[0])
    assert SECRET not in in_sight(given)
    given.window.commands.run("hide")
    assert SECRET in in_sight(given)


def test_a_note_half_typed_while_putting_right_is_hidden_and_kept(app):
    app.open(table().campaign)
    app.press("Space 1 3 1  6  4 Enter Ctrl+Shift+O")
    app.click(app.dialog(QDialog).again)
    app.write(SECRET)
    assert_f12_hides_it(app)
    assert app.campaign.session.entries[-1].text == SECRET
