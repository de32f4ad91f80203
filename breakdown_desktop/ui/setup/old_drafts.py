"""Brings in words that an earlier release kept as drafts of forms for making characters and campaigns."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.people.pro_cards import write_profile
from ...campaign.prep import guide_moves, setting_moves
from ...campaign.story import joining, reasons, sessions
from ...reference.texts import book_settings, prompts
from ...rules import words
from ...rules.breakdown import exchange
from ...rules.breakdown.game import BreakdownGame
from ...rules.model import MAX_TEXT, Refused
from ...rules.moves import Move, bind
from ...table import Table, new_id

_COLUMN = re.compile(r"((?:Pro|Character) ([1-8])): (.+)")
_SECTIONS = {"Situation": "situation", "Players’ input": "input"}

_Place = tuple[str, Callable[[str], Move[Campaign]] | None]
"""The text that a place holds, and the move that writes there, if any."""


def bring_in(table: Table, drafts: Mapping[str, str]) -> None:
    """Put each draft, given by its field's name, in its place. One that has none becomes a private note.

    A draft never replaces other words, which may have been written since.
    """
    columns = _with_characters(table, drafts) if table.campaign.before_play else {}
    left_over = []
    for name, text in drafts.items():
        stored, write = _place(table.campaign, columns, name) or ("", None)
        if text.strip() in ("", stored.strip()):
            continue
        with suppress(Refused):
            if write and text.startswith(stored):
                table.apply(write(text.strip()))
                continue
        left_over.append(f"{name}: {text.strip()}")
    for text in left_over:
        for start in range(0, len(text), MAX_TEXT - 100):
            table.apply(bind(sessions.add_note, f"Left in a form. {text[start : start + MAX_TEXT - 100]}"))
    # None of it is the user's own step to undo.
    table.load(table.campaign)


def _with_characters(table: Table, drafts: Mapping[str, str]) -> dict[str, str]:
    """Find or add the character of each column that has words, and return their ids by its title."""
    found = filter(None, (_COLUMN.fullmatch(name) for name, text in drafts.items() if text.strip()))
    places = {column[1]: int(column[2]) - 1 for column in found}
    names = {title: drafts.get(f"{title}: name", "").strip() for title in sorted(places)}
    cast = table.campaign.game.cast()
    columns: dict[str, str] = {}
    for title, name in names.items():
        named = (member for member in cast if member.name == (name or title))
        placed = (member for member in cast[places[title] :][:1] if member.name not in names.values())
        if (member := next(named, None) or next(placed, None)) and member.id not in columns.values():
            columns[title] = member.id
            continue
        with suppress(Refused):
            table.apply(bind(joining.add_character, who := new_id(), name or title))
            columns[title] = who
    return columns


def _place(campaign: Campaign, columns: Mapping[str, str], name: str) -> _Place | None:
    game = campaign.game
    if (column := _COLUMN.fullmatch(name)) and (who := columns.get(column[1])):
        member, title = campaign.member(who), column[3]
        if title not in dict(member.profile):
            return member.name, None
        return dict(member.profile)[title], lambda text: bind(write_profile, who, title, text)
    if name == "No-go topics":
        return "", lambda text: bind(sessions.set_no_go, (*text.splitlines(), *campaign.no_go))
    if name in _SECTIONS and (section := guide_moves.guide_for(campaign, 1).section(_SECTIONS[name])):
        return section.text, lambda text: bind(guide_moves.write_section, 1, section.id, text)
    asked = {"Name of the setting": "name"} | {prompt.label: prompt.field for prompt in prompts(game.kind)}
    if name in asked and all(campaign.setting.name != book.name for book in book_settings(game.kind)):
        field = asked[name]
        return getattr(campaign.setting, field), lambda text: bind(setting_moves.write_setting, field, text)
    if isinstance(game, BreakdownGame):
        if name in (emotions := {f"Emotion {n}": e for n, e in enumerate(game.house.emotions, start=1)}):
            return emotions[name], None
        for pro in game.in_play if campaign.before_play else ():
            if name == f"Why {words.shortened(pro.name, 40)} gives it":
                place = exchange.gift_place(game.openings, pro.id)
                return game.openings[place].reason, partial(_reason, place)
    return None


def _reason(place: int, text: str) -> Move[Campaign]:
    return bind(reasons.write_reason, place, text)
