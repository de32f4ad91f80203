from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.documents.map_art import draw_map, fit_map
from breakdown_desktop.rules.dryh import roster
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.ui.shell.map_view import screen_style
from breakdown_desktop.views.map.graph import Box
from breakdown_desktop.views.map.placing import FIELD
from breakdown_desktop.views.map.plan import map_plan
from tests.maps import crowd
from tests.rules.breakdown.positions import table

# The map's share of the People page, in a window that fills a screen of 1366×768.
PANEL = QRectF(0, 0, 675, 600)
NAMES = st.text("WMil é待-. ", min_size=1, max_size=60).filter(str.strip)


def assert_readable(plan):
    layout, scale = fit_map(plan, PANEL, screen_style())
    assert scale > 0.95
    boxes = [box for disc in layout.discs for box in (disc.box, disc.name.box)]
    boxes += [stroke.words.box for stroke in layout.strokes if stroke.words]
    assert [pair for pair in combinations(boxes, 2) if Box.meets(*pair)] == []
    whole = Box(0, 0, layout.size.real, layout.size.imag)
    assert all(whole.holds(complex(b.left, b.top)) and whole.holds(complex(b.right, b.bottom)) for b in boxes)
    assert all(disc.name.lines[0].strip("…") for disc in layout.discs)


def renamed(campaign, names):
    pros = [
        pro.replace(name=f"{n}{name}")
        for n, (pro, name) in enumerate(zip(campaign.game.pros, names, strict=False))
    ]
    people = [card.replace(name=name) for card, name in zip(campaign.people, names, strict=False)]
    return campaign.replace(game=campaign.game.replace(pros=tuple(pros)), people=tuple(people))


@settings(max_examples=60)
@given(
    st.sampled_from([6, 6, 6, 5, 4, 3, 2, 1]),
    st.integers(0, 10**6),
    st.lists(NAMES, min_size=20, max_size=20),
)
def test_no_names_or_words_overlap_for_six_pros_and_twenty_people(qapp, pros, seed, names):
    plan = map_plan(renamed(crowd(pros, 20, seed), names))
    assert len(plan.points) == pros + 1 + 20
    assert_readable(plan)


@pytest.mark.parametrize("chosen", ["", "mara", "p0", "p150", "p299"])
def test_a_larger_cast_is_centred_on_whoever_is_chosen(qapp, chosen):
    campaign = crowd(6, 300)
    plan = map_plan(campaign, chosen)
    assert_readable(plan)
    assert f"{307 - len(plan.points)} more not shown" in plan.legend
    assert len(plan.points) > 20
    if tied := [tie.other(chosen) for tie in campaign.ties if chosen in (tie.source, tie.target)]:
        assert dict(plan.points)[chosen] == FIELD / 2
        assert set(tied[:20]) <= dict(plan.points).keys()


def test_somebody_with_no_ties_is_shown_on_a_full_map(qapp):
    plan = map_plan(crowd(6, 30).replace(ties=()), "p29")
    assert (plan.chosen, len(plan.points)) == ("p29", 27)
    assert_readable(plan)


def test_a_long_name_is_set_smaller_before_it_is_cut(qapp):
    campaign = crowd(3, 0)
    first, *rest = campaign.game.pros
    game = campaign.game.replace(pros=(first.replace(name="Bartholomew Reyes"), *rest))
    layout, _ = fit_map(map_plan(campaign.replace(game=game)), PANEL, screen_style())
    assert ("Bartholomew",) in [disc.name.lines for disc in layout.discs]


def test_nearly_every_line_has_room_for_its_words(qapp):
    layouts = [fit_map(map_plan(crowd(6, 20, seed)), PANEL, screen_style()).layout for seed in range(10)]
    worded = [bool(stroke.words) for layout in layouts for stroke in layout.strokes if stroke.link.text]
    assert sum(worded) > 0.9 * len(worded)


@pytest.mark.parametrize("seed", range(4))
def test_somebody_new_moves_nobody(seed):
    for people in range(20):
        before, after = (dict(map_plan(crowd(6, count, seed)).points) for count in (people, people + 1))
        assert before.items() < after.items()


def test_a_drag_is_kept_and_moves_nobody_else_and_newcomers_keep_clear(qapp):
    plan = map_plan(crowd(4, 8))
    dragged = plan.with_point("p0", FIELD / 2)
    spots = dragged.keep()(crowd(4, 8)).state.map_spots
    later = map_plan(crowd(6, 20).replace(map_spots=spots))
    assert all(abs(dict(later.points)[who] - point) < 1 for who, point in dragged.points)
    assert_readable(later)


def test_an_arrow_follows_its_token_and_nobody_moves():
    campaign = crowd(3, 5)
    token = campaign.game.openings[0]
    home = campaign.game.with_token_moved(token.origin, token.holder, token.origin)
    given = home.with_token_moved(token.origin, token.origin, "darkness")
    reason = f"lied to {mention('p0', 'Bea')}"
    given_again = given.replace(
        openings=tuple(t.replace(reason=reason) if t.holder == "darkness" else t for t in given.openings)
    )
    plans = [map_plan(campaign.replace(game=game)) for game in (campaign.game, home, given_again)]
    assert len(plans[1].graph.links) == len(plans[0].graph.links) - 1
    assert "Darkness holds Mara’s Opening: lied to Bea" in plans[2].in_words("darkness")
    assert plans[0].points == plans[1].points == plans[2].points


def test_the_players_map_has_nobody_unmet_and_no_private_tie():
    whole, public = map_plan(crowd()).graph, map_plan(public_view(crowd())).graph
    assert any(link.private for link in whole.links) and not any(link.private for link in public.links)
    assert {node.id for node in whole.nodes} - {node.id for node in public.nodes} == {"p2", "p9", "p16"}


def test_the_other_game_has_its_characters_and_only_the_places_with_a_tie(qapp):
    game = roster.add_character(DryhGame(edition="rulebook"), "ines", "Inês Harrow", fight=1).state
    places = tuple(Person(id=name, name=name, kind="place", met=True) for name in ("Bazaar", "Roof"))
    ties = (Tie(id="t", source="ines", target="Roof", words="hides there"),)
    plan = map_plan(Campaign(id="d", title="Awake", game=game, people=places, ties=ties))
    assert ([node.name for node in plan.graph.nodes], plan.legend) == (["Inês", "Roof"], "")
    assert_readable(plan)


@pytest.mark.parametrize(
    ("met", "private", "dashed"), [(True, False, False), (False, False, True), (True, True, True)]
)
def test_a_tie_is_dashed_if_it_is_private_or_to_somebody_unmet(qapp, monkeypatch, met, private, dashed):
    campaign = table(2).campaign.replace(
        people=(Person(id="voss", name="Voss", met=met),),
        ties=(Tie(id="tie", source="Ana", target="voss", private=private),),
    )
    pens = []
    monkeypatch.setattr(QPainter, "strokePath", lambda _, path, pen: pens.append(pen))
    image = QImage(PANEL.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw_map(painter, PANEL, map_plan(campaign), screen_style())
    assert sum(bool(pen.dashPattern()) for pen in pens) == dashed
