"""Turns views into HTML, with the templates in `resources/phones/`. They escape every value."""

from collections.abc import Mapping
from functools import lru_cache

from tornado.template import Loader

from ..bundled import resource
from ..rules.dice import is_hit
from ..views.marks import Mark
from ..views.pieces import Token, person_token
from ..views.seats.view import SeatView
from . import limits
from .room import Screen

Palettes = Mapping[str, Mapping[str, str]]
"""The colours of the "light" and "dark" themes, by name."""

# The selector keeps a phone from drawing the heart as an emoji.
_SHAPES = ("♥\N{VARIATION SELECTOR-15}", "▲", "◆", "★", "■", "✚", "●")
_PARTS = (
    "lobby",
    "head",
    "scene",
    "question",
    "board",
    "offers",
    "shown",
    "sheet",
    "actions",
    "table",
    "reminders",
    "portrait",
    "profile",
    "topics",
)


def _shape(mark: Mark) -> str:
    return _SHAPES[mark.shape]


def _ink(token: Token) -> str:
    """Return the class that gives a token its colour."""
    if token.hue:
        return f"ink-dice-{token.hue}"
    return "ink-accent" if token.colour is None else f"ink-character-{token.colour}"


class Pages:
    def __init__(self, palettes: Palettes) -> None:
        folder = resource("phones")
        helpers = {
            "shape": _shape,
            "ink": _ink,
            "is_hit": is_hit,
            "person_token": person_token,
            "limits": limits,
        }
        self._templates = Loader(str(folder / "templates"), namespace=helpers, whitespace="oneline")
        self.assets = {file.name: file.read_bytes() for file in folder.glob("*.*")}
        self.assets["icon.svg"] = resource("icon.svg").read_bytes()
        self.assets["colours.css"] = self._templates.load("colours.css").generate(palettes=palettes)
        # Most moves change few parts, and many parts are the same on every phone.
        self._part = lru_cache(maxsize=256)(self._render_part)

    def render(self, name: str, **values: object) -> str:
        return self._templates.load(f"{name}.html").generate(**values).decode().strip()

    def page(self, screen: Screen) -> str:
        return self.render("page", parts=self.parts(screen))

    def parts(self, screen: Screen) -> dict[str, str]:
        """Return the HTML of each part of the page that follows the table. "mode" says which are in view."""
        parts = dict.fromkeys(_PARTS, "")
        if seat := screen.seat:
            parts |= self._seat_parts(seat)
            mode = "seated" if seat.sheet else "setup"
        else:
            parts["lobby"] = self._part("lobby", screen.lobby)
            mode = "watching" if screen.admitted else "lobby"
        if screen.admitted:
            parts |= {"topics": self._part("topics", screen.no_go), "stamp": str(screen.story)}
        return parts | {"mode": "paused" if screen.paused else mode}

    def _seat_parts(self, seat: SeatView) -> dict[str, str]:
        table, question, board = seat.table, seat.question, seat.table.board
        stakes, verdict = (board.stakes, board.verdict) if board else ("", "")
        turn = table.turn if table.turn and not question.text and table.turn.question != verdict else None
        if board and question.text == verdict:
            verdict, board = "", board._replace(why=board.why.replace(question.why, "").strip())
        views = {
            "head": (seat.me, seat.portrait),
            "portrait": seat.portrait,
            "scene": (table.heading, table.why, stakes, verdict, table.latest),
            "question": (question._replace(actions=()), turn),
            "board": None if question.dice else board,
            "shown": table.shown,
            "sheet": seat.sheet,
            "table": table.wells,
            "profile": (seat.me.id, seat.profile),
            "reminders": seat.sheet.details if seat.sheet else "",
        }
        return {
            **{name: self._part(name, view) for name, view in views.items()},
            # During a conflict the actions come before the sheet, as there is little time to look for them.
            "offers" if board else "actions": self._part("actions", (question.id, question.actions)),
        }

    def _render_part(self, name: str, view: object) -> str:
        return self.render(name, view=view)
