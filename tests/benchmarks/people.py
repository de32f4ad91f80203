"""Measures the People page, the suggestions after an "@", and play, with 300 people and 100 portraits."""

import random
import time
from itertools import islice, product

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.documents.pictures import PORTRAIT_SIDE, picture_from_image
from breakdown_desktop.rules.mentions import mention
from tests.benchmarks import playing
from tests.files import write_campaign

_FIRST = "Abel Bea Carol Dale Emeka Farid Greta Hana Ivo Jun Kit Lyle Mina Noor Omar Pia Rui Sam Tove Zuri"
_LAST = "Adler Brandt Cole Diaz Eze Falk Gill Holm Ito Joshi Kerr Lund Moss Novak Ortiz"


def crowded(campaign):
    """Add the people, a tie for each, and a mention to every Scene and narration."""
    chance, pros = random.Random(300), [member.id for member in campaign.game.cast()]
    names = (" ".join(pair) for pair in product(_FIRST.split(), _LAST.split()))
    people = [Person(id=f"p{n}", name=name, line=name * 3, met=n % 3 > 0) for n, name in enumerate(names)]
    ties = [Tie(id=p.id, source=p.id, target=chance.choice(pros), words="an old friend") for p in people]

    def mentioning(entry):
        field, person = "why" if entry.kind == "scene" else "narration", chance.choice(people)
        text = entry.text_of(field)
        return entry.replace(**{field: f"{mention(person.id, person.name)} {text}"}) if text else entry

    past = [session.replace(entries=tuple(map(mentioning, session.entries))) for session in campaign.past]
    pictures = [_portrait(chance).replace(of=(person.id,)) for person in islice(people, 100)]
    return campaign.replace(people=people, ties=ties, past=past, pictures=pictures)


def _portrait(chance):
    """Make a picture of blurred noise, which compresses about as badly as a photograph."""
    noise = QImage(chance.randbytes(48 * 48 * 4), 48, 48, QImage.Format.Format_RGB32).copy()
    return picture_from_image(
        noise.scaledToWidth(PORTRAIT_SIDE, Qt.TransformationMode.SmoothTransformation), PORTRAIT_SIDE
    )


def _timed(app, key):
    """Return the milliseconds that a key takes, by the clock and in processor time."""
    start = time.thread_time()
    return playing.timed(app, key), (time.thread_time() - start) * 1000


def figures(app, campaign, path):
    write_campaign(path, crowded(campaign))
    app.launch(path)
    playing.idle(1000)
    both = "{:.0f} ms; in processor time {:.0f} ms".format
    yield "Opening the People page, 300 people", "0.3 s", both(*_timed(app, "Ctrl+Shift+P"))
    app.press("Esc @ Backspace")
    times = [_timed(app, key) for key in ("@", *"AB", "Backspace", "Backspace", *"ORTIZ")]
    yield "Slowest key of an @ suggestion, 300 people", "16 ms", both(*map(max, zip(*times, strict=True)))
    app.press("Ctrl+A Backspace Esc")
    name = "Key press to repaint, 95th percentile, 300 people with ties and mentions"
    yield name, "As in the usual campaign", playing.key_to_repaint(app)
