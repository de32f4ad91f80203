from PySide6.QtWidgets import QDialog, QLabel

from tests.ui.prep.preparer import sample


def test_it_gives_each_games_key_for_naming_the_opposition(app):
    keys = []
    for name, presses in (("the-breaking-point", "Enter C 1 1"), ("dont-rest-your-head", "Enter C 1")):
        app.open(sample(name))
        app.press(presses)
        keys.append(app.stage.controller.view.wizard.opposition.key.lower())
    app.press("F1")
    texts = [label.text() for label in app.dialog(QDialog).findChildren(QLabel)]
    assert texts[texts.index(" or ".join(keys)) + 1].startswith("Name the opposition")
