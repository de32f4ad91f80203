"""The own pages of Don't Rest Your Head: character sheets and coins, and what its table has agreed."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ..campaign.model.campaign import Campaign
from ..campaign.public import PublicCampaign
from ..reference.texts import Outline, in_edition, outlines
from ..rules.dryh.characters import (
    CRASH_ABOVE,
    FULL_DISCIPLINE,
    POOLS,
    PROFILE_FIELDS,
    RESPONSE_BOXES,
    RESPONSES,
    Character,
)
from ..rules.dryh.conflict import MAX_TEMPORARY_MADNESS
from ..rules.dryh.game import EDITION_DIFFERENCES, EDITIONS, TABLE_OPTIONS, DryhGame
from ..rules.dryh.record import out_of_control
from .blocks import Heading, LabelledText
from .flow import TextFlow, title_with_portrait
from .page import HEAVY, Page, square
from .request import Request
from .text import LABEL, NOTE, STRONG, Style
from .tracks import DIAMETER, PrintedTrack, add_counter, dice_rows
from .typeset import add_heading

_ROW_HEIGHT = 20.5
_REMINDERS_HEIGHT = 12.0
_COLUMNS, _ROWS = 6, 3
_SOLID_RIM, _FINE_RIM = 0, 3


def own_rules(campaign: Campaign) -> list[LabelledText]:
    edition = campaign.game_as(DryhGame).edition
    differences = [
        LabelledText(topic, rules[EDITIONS.index(edition)]) for topic, *rules in EDITION_DIFFERENCES
    ]
    return [_edition(campaign), *differences, *_options(campaign)]


def handout(campaign: Campaign) -> tuple[list[Outline], list[LabelledText]]:
    game = campaign.game_as(DryhGame)
    steps = [in_edition(outline, game.edition) for outline in outlines(game.kind)]
    return steps, [_edition(campaign), *_options(campaign)]


def conditions(campaign: Campaign, character: Character) -> list[LabelledText]:
    """List the lasting effects of a snap or a crash, which the numbers do not show."""
    name = campaign.game_as(DryhGame).name(character.id)
    snapped = character.id in out_of_control(campaign.session.entries)
    states = (
        (character.asleep, "Asleep", "is hunted, and out of conflicts until the GM wakes them."),
        (character.recovering, "Recovering", "rolls 1 Discipline and uses no talents until recovered."),
        (snapped, "Snapped", "is out of control for the rest of the scene."),
    )
    return [
        LabelledText(label, f"{name} {text}")
        for applies, label, text in states
        if applies and not character.nightmare
    ]


def shared_state(campaign: Campaign) -> list[LabelledText]:
    game = campaign.game_as(DryhGame)
    coins = LabelledText("Coins", f"The players share {game.hope} Hope. The GM holds {game.despair} Despair.")
    return [*(fact for character in game.characters for fact in conditions(campaign, character)), coins]


def _options(campaign: Campaign) -> list[LabelledText]:
    on = campaign.game_as(DryhGame).options
    return [
        LabelledText(wording.label, wording.on) for option, wording in TABLE_OPTIONS.items() if option in on
    ]


def _edition(campaign: Campaign) -> LabelledText:
    return LabelledText("Edition", f"We play by the {campaign.game_as(DryhGame).edition}.")


def sheet_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    game = campaign.game_as(DryhGame)
    blank = [(label, "") for label in PROFILE_FIELDS.values()]
    for character in (
        [None] if request.blank else [game.character(member.id) for member in request.chosen(campaign)]
    ):
        status = f" · {character.status}" if character and character.status else ""
        flow = TextFlow(campaign, request.paper, f"Character sheet{status}", None if character else "")
        portrait = campaign.picture_of(character.id) if character else None
        title_with_portrait(flow, character.name if character else "", portrait)
        for condition in conditions(campaign, character) if character else ():
            flow.text(condition.text, STRONG)
            flow.gap(2)
        tracks = _tracks(character)
        reserve = _ROW_HEIGHT * len(tracks) + _REMINDERS_HEIGHT
        flow.fields(character.profile if character else blank, reserve)
        flow.ensure_room(reserve)
        rows = flow.take(_ROW_HEIGHT * len(tracks))
        dice_rows(flow.page, tracks, rows)
        _responses(flow.page, character, QRectF(rows.right() - 58, rows.top(), 58, 2 * _ROW_HEIGHT - 2.5))
        flow.gap(1)
        flow.text("1, 2 and 3 are hits. You succeed with at least as many hits as Pain.", NOTE)
        flow.text(
            f"Before a roll you may raise Exhaustion by 1, and add up to {MAX_TEMPORARY_MADNESS} temporary "
            "Madness dice.",
            NOTE,
        )
        yield from flow.finish()


def _tracks(character: Character | None) -> list[PrintedTrack]:
    held = dict(character.pools) if character else {}
    crash = CRASH_ABOVE + 1
    rows = (
        ("Discipline", FULL_DISCIPLINE, "White dice"),
        ("Madness", FULL_DISCIPLINE, "Red, permanent"),
        ("Exhaustion", crash, "Black dice"),
    )
    tracks = []
    for pool, size, colour in rows:
        notes = (colour, f"Now {held[pool]}") if held else (colour,)
        tracks.append(PrintedTrack(pool, POOLS.index(pool), size, held.get(pool, 0), notes, {crash: "Crash"}))
    return tracks


def _responses(page: Page, character: Character | None, box: QRectF) -> None:
    page.box(box, 2.4)
    page.label("RESPONSES", LABEL, QRectF(box.left() + 5, box.top() + 3, box.width() - 10, 5))
    for number, response in enumerate(RESPONSES):
        row = QRectF(box.left() + 5, box.top() + 10 + number * 10, 18, 8)
        page.label(response.capitalize(), STRONG, row)
        boxes = character.boxes(response) if character else RESPONSE_BOXES
        if not boxes:
            page.label("none", NOTE, row.translated(row.width() + 1.5, 0))
        for index in range(boxes):
            tick = square(row.right() + 5 + index * 9.5, row.center().y(), 7)
            page.box(tick, 1.2, HEAVY if character else HEAVY / 2, dashes=() if character else (1, 0.8))
            if character and index < character.checked(response):
                page.label("×", Style(18), tick.adjusted(-1, 0, 1, 0), "centre")
    hint = "Cross one off as you use it." if character else f"Ink in {RESPONSE_BOXES} of these boxes."
    page.label(hint, NOTE, QRectF(box.left() + 5, box.bottom() - 7.5, box.width() - 10, 5))


def coin_pages(campaign: PublicCampaign, request: Request) -> list[Page]:
    game = campaign.game_as(DryhGame)
    flow = TextFlow(campaign, request.paper, "To cut out")
    flow.title("Coins")
    kinds = (
        ("Despair", f"The GM holds {game.despair}. Each one spent becomes Hope.", _SOLID_RIM),
        ("Hope", f"The players share {game.hope}.", _FINE_RIM),
    )
    for name, held, rim in kinds:
        add_heading(flow, Heading(name, held))
        for _ in range(_ROWS):
            row = flow.take(DIAMETER + 3)
            for column in range(_COLUMNS):
                x = row.left() + DIAMETER / 2 + column * (row.width() - DIAMETER) / (_COLUMNS - 1)
                add_counter(flow.page, x, row.center().y(), rim, name[0], below=name)
    return flow.finish()
