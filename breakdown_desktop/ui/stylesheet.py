"""Fills in the style sheet for Qt's own widgets."""

import re
from collections.abc import Callable, Mapping
from string import Template

from ..bundled import resource


def stylesheet(theme: str, colours: Mapping[str, object], px: Callable[[float], int]) -> str:
    folder = resource("theme")
    template = (folder / "style.qss").read_text(encoding="utf-8").partition("*/")[2]
    scaled = re.sub(r"(\d+)sp\b", lambda length: f"{px(int(length[1]))}px", template)
    return Template(scaled).substitute(colours, theme=theme, icons=folder.as_posix())
