"""Measures pictures and the map."""

import time

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.documents.map_art import draw_map
from breakdown_desktop.documents.pictures import picture_from_bytes, picture_from_image
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.shell.map_view import screen_style
from breakdown_desktop.views.map.plan import map_plan
from tests import maps, photos
from tests.benchmarks import playing
from tests.files import write_campaign


def figures(app, usual):
    """Yield each figure's name, target and result. `usual` is the file of the usual campaign."""
    yield "Taking in a 12-megapixel photo", "", _photo()
    yield "Laying out and drawing a map of 6 Pros and 20 people", "", _map()
    people = tuple(Person(id=f"p{n}", name=f"Person {n}", met=True) for n in range(300))
    bare = pictured = read_campaign(usual).replace(people=people)
    for seed, who in enumerate([member.id for member in (*bare.game.cast(), *people)][:100]):
        pictured = set_picture(pictured, who, picture_from_image(photos.grainy(seed))).state
    for name, target, campaign in (("no portraits", "", bare), ("100 portraits", "As with none", pictured)):
        path = usual.with_stem(name)
        write_campaign(path, campaign)
        size = f"{path.stat().st_size / 2**20:.1f} MB"
        app.launch(path)
        yield f"Key press to repaint, 300 people and {name} ({size})", target, playing.key_to_repaint(app)


def _photo():
    data = photos.saved(photos.grainy(1, 3500), "jpeg")
    start = time.process_time()
    picture_from_bytes(data)
    return f"{time.process_time() - start:.2f} s"


def _map():
    canvas, times = photos.image(740, 600), []
    for seed in range(5):
        campaign, start = maps.crowd(6, 20, seed), time.process_time()
        with QPainter(canvas) as painter:
            draw_map(painter, QRectF(canvas.rect()), map_plan(campaign), screen_style())
        times.append(time.process_time() - start)
    return f"{sorted(times)[2] * 1000:.0f} ms"
