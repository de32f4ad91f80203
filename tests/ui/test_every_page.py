"""Opens every page of both games, and prints every document. It is short, to be run on the oldest Qt too."""

import pytest
from PySide6.QtWidgets import QDialog

from breakdown_desktop.documents import catalog
from breakdown_desktop.ui.players.feature import PlayersScreen
from breakdown_desktop.ui.printing.page import PrintPage
from tests.documents.pdfs import page_texts


@pytest.fixture(params=["breakdown", "dryh"])
def sample(request, app):
    app.window.campaigns.open_sample(request.param)
    app.settle()
    return app


def picture(widget):
    image = widget.grab().toImage()
    return bytes(image.constBits())


def test_each_page_tab_and_dialog_opens_and_paints(sample):
    app = sample
    app.press("Enter")
    assert app.campaign.playing
    tabs = app.view.side.tabs
    panels = set()
    for place in range(tabs.count()):
        app.click(tabs, tabs.tabRect(place).center())
        assert tabs.currentIndex() == place
        panels.add(picture(app.view.side))
    assert len(panels) == tabs.count()

    for page in app.shell.toolbar.pages.values():
        app.click(page)
        assert page.isChecked()
        assert len(set(picture(app.window))) > 100
    for command in ("stress_page", "setting", "bring_in", "restore", "table"):
        before = picture(app.window)
        app.window.commands.run(command)
        app.settle()
        assert picture(app.window) != before, command

    for command in ("characters", "keys", "about"):
        app.window.commands.run(command)
        app.dialog(QDialog).close()
        app.activate(app.window)
    app.press("F9")
    assert len(set(picture(app.shell.findChild(PlayersScreen).window))) > 100


def test_each_document_is_previewed_and_saved(sample, folder):
    sample.click(sample.shell.toolbar.pages["print"])
    page = sample.window.findChild(PrintPage)
    for document in catalog.documents(sample.campaign):
        page.choose(document.key)
        sample.settle()
        pdf = folder / f"{document.key}.pdf"
        assert page.save_pdf(pdf), page.status.text()
        assert page_texts(pdf)[0].strip(), document.key
