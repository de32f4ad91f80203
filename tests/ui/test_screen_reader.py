"""What a screen reader is told, as Qt's accessibility interface has it."""

import errno

import pytest
from PySide6.QtGui import QAccessible

from tests.rules.breakdown.positions import table
from tests.ui.test_files import fail_in


@pytest.fixture
def heard(app, monkeypatch):
    app.path = app.open(table().campaign)
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


def roles(interface):
    if not interface.state().invisible:
        yield interface.role(), interface.text(QAccessible.Text.Name)
        for place in range(interface.childCount()):
            yield from roles(interface.child(place))


def test_the_stage_is_a_named_group_and_its_options_are_buttons(app, heard):
    app.press("Space 1")
    stage, *inside = roles(QAccessible.queryAccessibleInterface(app.stage))
    assert stage == (QAccessible.Role.Grouping, "Stage")
    assert {(QAccessible.Role.Button, name) for name in ("Compassion", "Fury", "Focus")} <= set(inside)


def test_each_question_is_announced_once_with_its_keys(app, heard):
    app.press("Space 1 Ctrl+D")
    asked = [text for text in heard if text.startswith("How does Ana Compete?")]
    assert len(asked) == 1
    assert asked[0].endswith("Compassion: 1. Fury: 2. Focus: 3.")


def test_a_result_is_announced_before_the_next_question(app, heard):
    app.press("Space 1 1 3 = 2 6 1 5 Enter")
    assert heard[-2].startswith("Ana beat Darkness, 2 hits to 1")
    assert heard[-1].startswith("Ana narrates") and "Conflict: Space." in heard[-1]


def test_refusals_toasts_and_saving_faults_are_announced(app, heard, monkeypatch):
    app.press("Space 8")
    assert heard[-1] == "8 is not one of the answers here."
    app.press("Ctrl+S")
    assert heard[-1] == app.toast != ""
    with monkeypatch.context() as patch:
        fail_in(patch, app.path.parent, errno.ENOSPC)
        app.press("1")
        app.qtbot.waitUntil(lambda: any("disk is full" in text for text in heard))
