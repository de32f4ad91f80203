import pytest
from PySide6.QtWidgets import QDialog, QLabel

from breakdown_desktop.ui.widgets.keys import native_keys
from tests.ui.prep.preparer import sample


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("the-breaking-point", ("Enter", "Space 1 1", "3")),
        ("dont-rest-your-head", ("Enter", "Space 1", "3", "Enter")),
    ],
)
def test_it_lists_every_chord_and_sign_that_the_stage_offers(app, name, steps):
    app.open(sample(name))
    offered = set()
    for keys in steps:
        app.press(keys)
        offered |= {native_keys(key) for _, key, _ in app.shell.step_actions() if key and not key.isdigit()}
    app.press("F1")
    listed = {key for label in app.dialog(QDialog).findChildren(QLabel) for key in label.text().split(", ")}
    assert len(offered) > 8 and offered <= listed
