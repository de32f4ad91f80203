"""While private things are hidden, no word of a private moment is anywhere at the table."""

import pytest
from PySide6.QtWidgets import QDialog, QLabel, QTextEdit, QWidget

from breakdown_desktop.campaign.story import writing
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
