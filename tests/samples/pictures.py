"""Gives the samples their pictures. A JPEG's bytes vary with Qt's version, so tests do not compare them."""

from breakdown_desktop.campaign.people.people_moves import set_picture
from tests.samples.drawings import Look, night_street, portrait

LOOKS = {
    "mara": Look("#5f9c85", "#8d5a3b", "#1f1a1c", "#2d5f8a", "bun"),
    "theo": Look("#b9789a", "#e8b996", "#a8793f", "#33415c", "short", ("beard",)),
    "imani": Look("#7486c0", "#a06a45", "#17131a", "#2c7a73", "curls"),
    "joss": Look("#b39463", "#f0c9a8", "#8a3324", "#e9e4da", "short", ("tired",)),
    "emeka": Look("#6d7686", "#7d4e33", "#1f1a1c", "#a9c4d6", "short", ("glasses",)),
    "bea": Look("#7d7390", "#e3b48e", "#2e2224", "#4f7fa8", "bob", ("tired",)),
    "harrow": Look("#5a6270", "#efc7a6", "#c4c0ba", "#2b2e36", "bald", ("glasses", "collar")),
    "nell": Look("#4d7568", "#e9c3a5", "#3a2620", "#22252d", "bob", ("tired",)),
    "osei": Look("#8c5c76", "#6f452c", "#1b1719", "#7a5a2e", "bald", ("beard", "tired")),
    "wren": Look("#5a6799", "#d9a77f", "#b9b4ad", "#3d3550", "short", ("glasses", "collar", "tired")),
}
VIEWS = {"roof": ("#232a4d", "#7a5a78", 1, True), "saleroom": ("#1f2f33", "#8a4b3c", 2)}


def with_pictures(campaign):
    present = campaign.present_ids()
    drawn = {who: portrait(look) for who, look in LOOKS.items() if who in present}
    drawn |= {who: night_street(*view) for who, view in VIEWS.items() if who in present}
    for who, picture in drawn.items():
        campaign = set_picture(campaign, who, picture).state
    return campaign
