"""A small campaign with people in it, and ways to read the window."""

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.ui.people.rows import RowList
from tests.rules.breakdown.positions import table

BEA, HARROW = mention("p-bea", "Bea"), mention("p-harrow", "Dr. Harrow")
PEOPLE = (
    Person(id="p-bea", name="Bea", line="A night nurse", met=True),
    Person(id="p-harrow", name="Dr. Harrow", notes="Altered the chart.", dice=6),
    Person(id="p-ward", name="Ward 6", kind="place", met=True),
)


def peopled():
    return table(2).campaign.replace(people=PEOPLE)


def offered(user):
    lists = [widget for widget in user.visible() if widget.accessibleName() == "Suggested names"]
    return [row.text for names in lists if isinstance(names, RowList) for row in names.rows]


def last_note(user):
    return next(entry.text for entry in reversed(user.campaign.session.entries) if entry.kind == "note")


def read(user, text):
    return plain(text)
