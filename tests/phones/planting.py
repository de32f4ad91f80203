"""Fills a sample's private fields with a marker, and its public ones with markup."""

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.model import Model
from tests import photos
from tests.phones.table import sample

SECRET = "HUSH"
MARKUP = """<img src=x onerror="alert(1)"><b>&amp;'"""
_NOT_WORDS = ("id", "kind", "who", "place", "people")


def planted(game):
    """Return the campaign, and the picture of somebody whom the players have not met."""
    campaign = sample(game)
    hero = campaign.game.cast()[0].id
    people = (
        Person(id="met", name=f"Bea {MARKUP}", line=MARKUP, notes=SECRET, met=True, dice=3),
        Person(id="unmet", name=SECRET, line=SECRET, notes=SECRET),
        Person(id="named", name="Aksel", line=SECRET, notes=SECRET),
        Person(id="letter", kind="handout", name=SECRET, line=SECRET),
    )
    ties = (
        Tie(id="open", source=hero, target="met", words=f"{MARKUP} of {mention('named', 'Aksel')}"),
        Tie(id="private", source=hero, target="met", words=SECRET, private=True),
        Tie(id="to-unmet", source=hero, target="unmet", words=SECRET),
    )
    assert campaign.guides
    campaign = campaign.replace(
        title=MARKUP,
        no_go=(MARKUP,),
        guides=_marked(campaign.guides),
        past=tuple(_half_private(session, session.number % 2) for session in campaign.past),
        people=(*campaign.people, *people),
        removed_people=(Person(id="gone", name=SECRET, line=SECRET),),
        ties=(*campaign.ties, *ties),
    )
    hidden = photos.picture("green")
    campaign = set_picture(campaign, "met", photos.picture("red")).state
    return set_picture(campaign, "unmet", hidden).state, hidden


def _marked(value):
    if isinstance(value, tuple):
        return tuple(map(_marked, value))
    if isinstance(value, Model):
        return value.replace(**{field: _marked(old) for field, old in value if field not in _NOT_WORDS})
    return SECRET if isinstance(value, str) else value


def _half_private(session, parity):
    def written(entry, private):
        words = {part.field: SECRET if private else MARKUP for part in entry.writable()}
        return entry.replace(**words, private=private) if words else entry

    entries = (written(entry, place % 2 == parity) for place, entry in enumerate(session.entries))
    return session.replace(entries=tuple(entries), title=MARKUP)
