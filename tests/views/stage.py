"""Plays the stage's controller as a screen would: by ids alone."""

from breakdown_desktop.bundled import resource
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.table import Table
from breakdown_desktop.views.stage.controller import StageController
from breakdown_desktop.views.stage.prompt import Answer

SAMPLES = ("the-breaking-point", "dont-rest-your-head")


class Screen:
    def __init__(self, sample=SAMPLES[0]):
        self.table = Table(read_campaign(resource("samples", f"{sample}.breakdown")))
        self.controller = StageController(self.table, Preferences())

    @property
    def prompt(self):
        return self.controller.view.prompt

    @property
    def campaign(self):
        return self.table.campaign

    def choose(self, *options):
        for option in options:
            self.controller.answer(Answer(self.prompt.id, option))
        return self

    def write(self, field, text):
        self.controller.answer(Answer(self.prompt.id, field, text))
