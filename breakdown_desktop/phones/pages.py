"""Turns views into HTML, with the templates in `resources/phones/`. They escape every value."""

from collections.abc import Mapping
from functools import lru_cache, partial

from tornado.escape import xhtml_escape
from tornado.template import Loader

from ..bundled import resource
from ..reference.glossary import Term, glossary, terms_in
from ..rules import words
from ..rules.dice import is_hit
from ..views.pieces import Mark, Token, person_token
from ..views.players import Portrait
from ..views.seats.view import SeatView
from . import limits
from .room import Screen

Palettes = Mapping[str, Mapping[str, str]]
"""The colours of the "light" and "dark" themes, by name."""

# The selector keeps a phone from drawing the heart as an emoji.
_SHAPES = ("♥\N{VARIATION SELECTOR-15}", "▲", "◆", "★", "■", "✚", "●")
_LINES = ("on edge", "crash")
"""Each game's word for what lies past the line on a sheet."""
_TEMPLATES = {"offers": "actions", "profile": "fields"}
_SHEET = (
    "question",
    "news",
    "prompts",
    "scene",
    "board",
    "offers",
    "shown",
    "sheet",
    "actions",
    "table",
    "reminders",
)
_PARTS = ("lobby", "head", *_SHEET, "portrait", "profile", "words", "topics")


def _shape(mark: Mark) -> str:
    return _SHAPES[mark.shape]


def _ink(token: Token) -> str:
    """Return the class that gives a token its colour."""
    if token.hue:
        return f"ink-dice-{token.hue}"
    return "ink-accent" if token.colour is None else f"ink-character-{token.colour}"


def _cropped(portrait: Portrait) -> str:
    """Return the class that places a picture in its frame. The page's policy allows no inline style."""
    return "" if portrait.crop is None else f"crop-{round(portrait.crop / 50) * 5}"


def _means(term: Term) -> str:
    return f"{words.capitalised(term.word)}: {term.meaning}"


def _explained(game: str, text: str) -> str:
    """Escape a text, and make each game word explain itself on a tap, the first time that it comes."""
    html, done, seen = "", 0, set()
    for start, end, term in terms_in(game, text):
        if term not in seen:
            means = xhtml_escape(_means(term))
            word = f'<span role="button" tabindex="0" data-means="{means}">{text[start:end]}</span>'
            html, done = html + xhtml_escape(text[done:start]) + word, end
            seen.add(term)
    return html + xhtml_escape(text[done:])


class Pages:
    def __init__(self, palettes: Palettes) -> None:
        folder = resource("phones")
        helpers = {
            "shape": _shape,
            "ink": _ink,
            "cropped": _cropped,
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
        return self.render("page", parts=self.parts(screen), sheet=_SHEET)

    def parts(self, screen: Screen) -> dict[str, str]:
        """Return the HTML of each part of the page that follows the table. "mode" says which are in view."""
        views: dict[str, object] = _seat_views(screen.seat) if screen.seat else {"lobby": screen.lobby}
        mode = "lobby"
        if screen.admitted:
            mode = "watching" if not screen.seat else "setup" if screen.setting_up else "seated"
            due = tuple(field for field in screen.words if field.due)
            views |= {
                "topics": screen.no_go,
                "words": (screen.who, screen.words),
                "prompts": (screen.who, due),
            }
        parts = {name: self._part(name, view, screen.game) for name, view in views.items()}
        stamp = str(screen.story)
        return (
            dict.fromkeys(_PARTS, "") | parts | {"stamp": stamp, "mode": "paused" if screen.paused else mode}
        )

    def _render_part(self, name: str, view: object, game: str) -> str:
        line = (
            next((_means(term) for term in glossary(game) if term.word in _LINES), "")
            if name == "sheet"
            else ""
        )
        explained = partial(_explained, game)
        return self.render(_TEMPLATES.get(name, name), view=view, explained=explained, line_meaning=line)


def _seat_views(seat: SeatView) -> dict[str, object]:
    table, question, board = seat.table, seat.question, seat.table.board
    verdict = board.verdict if board else ""
    turn = table.turn if table.turn and not question.text and table.turn.question != verdict else None
    if board and question.text == verdict:
        verdict, board = "", board._replace(why=board.why.replace(question.why, "").strip())
    if any(f"{told.headline}." == verdict for told in seat.news.fresh):
        verdict = ""
    return {
        "head": (seat.me, seat.portrait, table.heading),
        "portrait": seat.portrait,
        "question": (question._replace(actions=(), too_late="", overruled=""), turn, verdict),
        "news": (question.too_late, question.overruled, seat.news.fresh),
        "scene": (table.heading, table.why, table.stakes, table.previously),
        "board": None if question.dice else board,
        # During a conflict the actions come before the sheet, as there is little time to look for them.
        "offers" if board else "actions": (question.id, question.actions),
        "shown": table.shown,
        "sheet": seat.sheet,
        "table": table.wells,
        "profile": (seat.me.id, seat.profile),
        "reminders": (seat.sheet.details, seat.news.earlier),
    }
