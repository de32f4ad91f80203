"""Breakdown's own pages: Profiles, Game Sheets and tokens, and what its table has agreed."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ..campaign.model.campaign import Campaign
from ..campaign.public import PublicCampaign
from ..rules import words
from ..rules.breakdown.game import BreakdownGame
from ..rules.breakdown.house import MAX_POOL
from ..rules.breakdown.house_wording import TIES, printed_lines
from ..rules.breakdown.pros import BREAK_AT, DARKNESS, PROFILE_FIELDS, SNAP_AT, TOKENS_EACH, Pro
from ..rules.cast import COLOURS, Member
from ..views.pieces import mark_index
from .blocks import LabelledText
from .flow import TextFlow, title_with_portrait
from .page import Page
from .request import Request
from .text import BODY, CAPTION, HEADING, LABEL, NOTE, PLAIN, height_of, wrap_text
from .tracks import DIAMETER, PIP_ROW, PrintedTrack, add_counter, dice_rows, pip_row

_ROLE_ORDER = ("Overwhelming", "Steady", "Vulnerable", None)
_BELOW, _LABEL_WIDTH = BODY.scaled(0.9), 47.0
_TALLEST_ROW = 36.0
_WELL_WIDTH, _LOWEST_WELL, _TALLEST_WELL = 104.0, 31.0, 48.0
_COLUMNS = 2
_CELL_HEIGHT = 48.0


def own_rules(campaign: Campaign) -> list[LabelledText]:
    return [LabelledText(*line) for line in printed_lines(campaign.game_as(BreakdownGame).house)]


def shared_state(campaign: Campaign) -> list[LabelledText]:
    return [LabelledText("Darkness", f"Openings: {campaign.game_as(BreakdownGame).held_in_words(DARKNESS)}")]


def profile_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    game = campaign.game_as(BreakdownGame)
    for pro in _subjects(campaign, request):
        flow = TextFlow(campaign, request.paper, "Protagonist Profile", None if pro else "")
        title_with_portrait(flow, pro.name if pro else "", campaign.picture_of(pro.id) if pro else None)
        tracks = _tracks(game, pro)
        below = [
            (label, wrap_text(text, _BELOW, flow.width - _LABEL_WIDTH))
            for label, text in _standing(campaign, pro)
        ]
        heights = [height_of(lines) + PIP_ROW / 2 if lines else PIP_ROW for _, lines in below]
        reserve = PIP_ROW * len(tracks) + sum(heights) + 5
        flow.fields(pro.profile if pro else [(field, "") for field in PROFILE_FIELDS], reserve)
        flow.ensure_room(reserve)
        flow.gap(2)
        for track in tracks:
            pip_row(flow.page, track, flow.take(PIP_ROW))
        for label, lines in below:
            flow.ensure_room(PIP_ROW)
            flow.page.label(label.upper(), LABEL, QRectF(flow.left, flow.y, _LABEL_WIDTH - 2, PIP_ROW))
            flow.y += (PIP_ROW - _BELOW.line_height) / 2
            flow.lines(lines, _LABEL_WIDTH)
            flow.y += 0 if lines else _BELOW.line_height
        yield from flow.finish()


def sheet_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    game = campaign.game_as(BreakdownGame)
    for pro in _subjects(campaign, request):
        kicker = f"Protagonist Game Sheet · {pro.status}" if pro and pro.status else "Protagonist Game Sheet"
        flow = TextFlow(campaign, request.paper, kicker, None if pro else "", landscape=True)
        flow.title(pro.name if pro else "", wrap=False)
        tracks = _tracks(game, pro)
        rows = flow.take(min(_TALLEST_ROW * len(tracks), flow.remaining - _LOWEST_WELL - 1))
        dice_rows(flow.page, tracks, rows)
        flow.gap(max(1, flow.remaining - _TALLEST_WELL))
        band = flow.take(flow.remaining)
        well = QRectF(band.right() - _WELL_WIDTH, band.top(), _WELL_WIDTH, band.height())
        _well(flow.page, well, game.held_in_words(pro.id) if pro else "")
        _reminders(flow.page, game, band.adjusted(0, 0, -_WELL_WIDTH - 8, 0))
        yield from flow.finish()


def _subjects(campaign: Campaign, request: Request) -> list[Pro | None]:
    """None stands for a blank page."""
    game = campaign.game_as(BreakdownGame)
    return [None] if request.blank else [game.pro(member.id) for member in request.chosen(campaign)]


def _tracks(game: BreakdownGame, pro: Pro | None) -> list[PrintedTrack]:
    dangers = {place: "Break" if place >= BREAK_AT else "Snap" for place in range(SNAP_AT, MAX_POOL + 1)}
    names = game.pool_names()
    if pro:
        return [
            PrintedTrack(
                pool.emotion,
                mark_index(names, pool.emotion),
                pool.maximum,
                pool.dice,
                (pool.role, f"Maximum {pool.maximum}") if pool.role else (),
                dangers,
            )
            for pool in sorted(pro.pools, key=lambda pool: _ROLE_ORDER.index(pool.role))
        ]
    if game.house.no_maximums:
        return [PrintedTrack(name, mark_index(names, name), MAX_POOL, 0, (), dangers) for name in names[:-1]]
    return [
        PrintedTrack("", None, role.maximum, 0, (role.name, f"Maximum {role.maximum}"), dangers)
        for role in game.house.roles
    ]


def _standing(campaign: Campaign, pro: Pro | None) -> list[tuple[str, str]]:
    """List the Openings that a Pro holds and why, their people, and any state that they are in."""
    if pro is None:
        return [("Openings held", ""), ("People", "")]
    game, names = campaign.game_as(BreakdownGame), campaign.all_names()
    held = (
        ": ".join(
            filter(
                None,
                (
                    words.capitalised(
                        words.whose(words.isolated(names[token.origin]), token.origin == pro.id)
                    ),
                    token.reason.strip(),
                ),
            )
        )
        for token in game.openings
        if token.holder == pro.id
    )
    people = (
        words.isolated(names[tie.other(pro.id)])
        + (f" ({words.isolated(words.one_line(tie.words))})" if tie.words.strip() else "")
        for tie in campaign.ties
        if pro.id in (tie.source, tie.target)
    )
    rows = (
        ("Openings held", "\n".join(held) or "None"),
        ("People", " · ".join(people)),
        ("State", pro.status),
    )
    return [(label, text) for label, text in rows if text]


def _well(page: Page, box: QRectF, held: str) -> None:
    page.box(box, box.height() / 2, dashes=(1.6, 1.1))
    middle = QRectF(box.left() + 12, box.center().y() - 5.5, box.width() - 24, 5)
    page.label("OPENINGS", CAPTION, middle, "centre")
    if held:
        page.label(f"Held: {held}", NOTE, middle.adjusted(0, 5, 0, 8), "centre", max_lines=2)


def _reminders(page: Page, game: BreakdownGame, box: QRectF) -> None:
    text = "\n".join(
        (
            f"1, 2 and 3 are hits, and most hits wins. {TIES[game.house.ties].printed}",
            "The highest die sets the Tone. A Helper rolls half their Pool, rounded up.",
            "To win outright, Seize Narration: give an opponent an Opening.",
            "To shed a die, give away an Opening or play a Scene of facing your feelings.",
            f"After a Conflict, Snap with {SNAP_AT} dice in a Pool, and Break with {BREAK_AT}.",
        )
    )
    lines = wrap_text(text, PLAIN, box.width())
    top = box.center().y() - height_of(lines) / 2
    page.hline(box.left(), box.right(), top - 2)
    for number, line in enumerate(lines):
        page.text_line(line, box.left(), top + number * line.height)


def token_pages(campaign: PublicCampaign, request: Request) -> list[Page]:
    game = campaign.game_as(BreakdownGame)
    flow = TextFlow(campaign, request.paper, "To cut out", "" if request.blank else None)
    flow.title("Opening tokens")
    flow.text("A token always shows the Pro who brought it, whoever holds it now.", BODY)
    flow.gap(5)
    members: list[Member | None] = [None] * COLOURS if request.blank else list(request.chosen(campaign))
    for index, member in enumerate(members):
        if index % _COLUMNS == 0:
            row = flow.take(_CELL_HEIGHT)
        width = row.width() / _COLUMNS
        cell = QRectF(row.left() + index % _COLUMNS * width, row.top(), width - 6, _CELL_HEIGHT)
        if member:
            flow.page.label(member.name, HEADING, QRectF(cell.left(), cell.top(), cell.width(), 7))
            flow.page.label(
                _holders(game, member), NOTE, QRectF(cell.left(), cell.top() + 7, cell.width(), 4)
            )
        rim, initial, name = (member.colour, member.initial, member.short) if member else (index, "", "")
        for token in range(TOKENS_EACH):
            x, y = cell.left() + DIAMETER / 2 + token * (DIAMETER + 4), cell.top() + 14 + DIAMETER / 2
            add_counter(flow.page, x, y, rim, initial, "OPENING", name)
    return flow.finish()


def _holders(game: BreakdownGame, member: Member) -> str:
    holders = dict.fromkeys(game.name(token.holder) for token in game.openings if token.origin == member.id)
    return f"Held by {words.listed(holders)}" if holders else "Out of play"
