"""Plants a mention in every text of a campaign, and looks for its id wherever text is shown."""

import re

import pytest
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QWidget

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.cli import main
from breakdown_desktop.documents import catalog, output
from breakdown_desktop.documents.page import PAPERS
from breakdown_desktop.documents.request import Request
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.model import Model, Text
from breakdown_desktop.storage.setting_file import write_setting
from breakdown_desktop.ui.widgets import paint
from tests.documents.pdfs import page_texts
from tests.files import write_campaign
from tests.phones.client import Client
from tests.phones.table import press, turn_on
from tests.ui.prep.preparer import sample

GAMES = {
    "the-breaking-point": "S 1 1 D Q C G 1 1 O Esc 3 E Y Enter Enter Enter Enter",
    "dont-rest-your-head": "C G 1 3 Enter E Enter Enter Enter Enter",
}
TOUR = "F9 F6 F7 F8 F5 Ctrl+G Ctrl+Shift+P Up Esc Enter F6 G Enter F5 Ctrl+Shift+W Esc"
PLANTED = mention("planted-id", "Quillon")
RAW = re.compile(r"planted-id|@\[")
_NO_PROSE = {"tag", "pool", "emotion", "old", "new", "label", "prepared", "place", "short_name", "player"}
_NO_PROSE_IN = {("Section", "title"), ("Setting", "name")}


def planted(value):
    if isinstance(value, tuple):
        return tuple(map(planted, value))
    if not isinstance(value, Model):
        return value
    changes = {}
    for name, field in type(value).model_fields.items():
        prose = Text.__metadata__[-1] in field.metadata and field.default == ""
        wanted = prose and name not in _NO_PROSE and (type(value).__name__, name) not in _NO_PROSE_IN
        changes[name] = f"{PLANTED} {getattr(value, name)}" if wanted else planted(getattr(value, name))
    return value.replace(**changes)


def planted_sample(game):
    campaign = planted(sample(game))
    return campaign.replace(people=(*campaign.people, Person(id="planted-id", name="Quillon")))


def texts_of(widget):
    yield from (
        widget.accessibleName(),
        widget.accessibleDescription(),
        widget.toolTip(),
        widget.windowTitle(),
    )
    if hasattr(widget, "shown") and callable(widget.shown):
        yield widget.shown()
    elif callable(getattr(widget, "text", None)):
        yield widget.text()
    if isinstance(widget, QAbstractItemView | QComboBox) and (model := widget.model()):
        yield from (str(model.index(row, 0).data()) for row in range(model.rowCount()))


@pytest.mark.parametrize("game", GAMES)
def test_no_screen_shows_an_id(user, game, monkeypatch):
    seen, raw = set(), {}
    for name in ("draw_text", "draw_wrapped"):
        draw = getattr(paint, name)
        monkeypatch.setattr(paint, name, lambda *a, draw=draw, **k: (seen.add(a[2]), draw(*a, **k)))

    def look(where):
        for widget in user.window.findChildren(QWidget):
            if widget.isVisible():
                seen.update(texts_of(widget))
        raw.update({text[:90]: where for text in seen if RAW.search(text) and text[:90] not in raw})

    user.start(planted_sample(game))
    look("the start")
    for keys in TOUR.split():
        user.activate(user.window)
        user.press(keys)
        look(keys)
    for key in GAMES[game].split():
        user.press(key)
        look(f"{key} in a conflict")
    user.press("Ctrl+K")
    user.write("Quillon")
    look("search")
    user.press("Esc")
    for command in ("characters", "setting"):
        user.shell.commands.run(command)
        user.settle()
        look(command)
        for dialog in user.window.findChildren(QDialog):
            dialog.close()
    assert sum("Quillon" in text for text in seen) > 40
    assert not raw


@pytest.mark.parametrize("game", GAMES)
def test_no_document_or_export_shows_an_id(qapp, game, tmp_path):
    campaign, file, texts = planted_sample(game), tmp_path / "planted.breakdown", {}
    write_campaign(file, campaign)
    for document in catalog.documents(campaign):
        output.save_pdf(catalog.lay_out(campaign, Request(document.key, PAPERS["a4"])), tmp_path / "out.pdf")
        texts[document.key] = "".join(page_texts(tmp_path / "out.pdf"))
    for place, flags in enumerate(([], ["--players"], ["--recap", "1"])):
        assert main(["export", str(file), *flags, "-o", str(tmp_path / f"{place}.md")]) == 0
        texts[str(flags)] = (tmp_path / f"{place}.md").read_text("utf-8")
    for name, flags in (("vault", []), ("players’ vault", ["--players"])):
        assert main(["export", str(file), *flags, "--vault", str(tmp_path / name)]) == 0
        notes = (path for path in (tmp_path / name).rglob("*") if path.suffix == ".md")
        texts[name] = "".join(path.read_text("utf-8") for path in notes)
    write_setting(tmp_path / "setting", campaign)
    texts["setting"] = (tmp_path / "setting").read_text("utf-8")
    assert [key for key, text in texts.items() if RAW.search(text)] == []
    assert all("Quillon" in texts[key] for key in ("profiles", "recap", "guide", "[]", "setting"))


@pytest.mark.parametrize("game", GAMES)
def test_no_phone_is_sent_an_id(app, game):
    app.open(planted_sample(game))
    phone = Client(turn_on(app)).sit(app.game.cast()[0].id)
    for path in ("story", "rules", "recap/1"):
        phone.get(path)
    for key in ("Enter", *GAMES[game].split()):
        press(app, key)
        phone.get()
    phone.first_event()
    assert b"Quillon" in phone.received
    assert RAW.findall(phone.received.decode("utf-8", "replace")) == []
