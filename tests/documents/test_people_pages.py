import pytest
from pypdfium2 import raw

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.documents.page import A4, LETTER
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from tests import photos
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import assert_within_margins, drawn, opened, page_texts, printed, text_of
from tests.maps import crowd

pytestmark = pytest.mark.usefixtures("qapp")


def images(path):
    with opened(path) as pdf:
        return [box for page in pdf for box in drawn(page, raw.FPDF_PAGEOBJ_IMAGE)]


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_the_people_pages_have_the_map_and_who_is_who_but_no_secret(tmp_path, paper):
    campaign = crowd(6, 20)
    campaign = campaign.replace(
        people=tuple(
            card.replace(notes=SECRET) if card.met else card.replace(name=SECRET) for card in campaign.people
        ),
        ties=tuple(tie.replace(words=SECRET) if tie.private else tie for tie in campaign.ties),
    )
    for who, colour in (("p0", "red"), ("p2", "green")):
        campaign = set_picture(campaign, who, photos.picture(colour)).state
    path = printed(campaign, tmp_path, "people", paper)
    drawing, *listing = page_texts(path)
    for text in (drawing, " ".join(listing)):
        assert all(part in text for part in ("Wilhelmina", "Emeka", "Oona", "covered a shift"))
        assert SECRET not in text
    assert len(images(path)) == 2, "Bea is on the map and in the list. The other has not been met."
    assert_within_margins(path, paper)


def test_a_long_line_flows_on_whole_in_the_other_game(tmp_path):
    people = (Person(id="w", name="<b>A&B</b>", line="word " * 1500, met=True),)
    ties = (Tie(id="t", source="w", target=dryh().game.cast()[0].id),)
    path = printed(dryh().replace(people=people, ties=ties), tmp_path, "people")
    # With some fonts, PDFium reads a space after each letter of these columns.
    letters = text_of(path).replace(" ", "")
    assert (letters.count("word"), letters.count("<b>A&B</b>")) == (1500, 3)
    assert_within_margins(path, A4)


@pytest.mark.parametrize("game", [breakdown, dryh])
@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_portrait_stands_clear_of_the_words_and_costs_no_page(tmp_path, game, paper):
    first = game().game.cast()[0].id
    bare = printed(game(), tmp_path, "profiles", paper)
    texts = page_texts(bare)
    assert images(bare) == []
    path = printed(set_picture(game(), first, photos.picture()).state, tmp_path, "profiles", paper)
    [(left, bottom, right, top)] = images(path)
    assert page_texts(path) == texts
    with opened(path) as pdf:
        for x0, y0, x1, y1 in drawn(pdf[0], raw.FPDF_PAGEOBJ_TEXT):
            assert x0 > right or x1 < left or y0 > top or y1 < bottom


def test_two_openings_that_are_alike_are_told_once(tmp_path):
    campaign = crowd(3, 0)
    game, first = campaign.game, campaign.game.pros[0].id
    lost = [t.replace(holder=DARKNESS, reason="") if t.origin == first else t for t in game.openings]
    text = text_of(printed(campaign.replace(game=game.replace(openings=tuple(lost))), tmp_path, "people"))
    assert (text.count("Darkness holds"), text.count("Darkness holds both of")) == (1, 1)


def test_with_no_ties_there_is_no_map(tmp_path):
    [listing] = page_texts(printed(dryh().replace(ties=()), tmp_path, "people"))
    assert listing.startswith("Who is who")
