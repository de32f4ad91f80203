"""The facilitator's preparation for one game session. All of it is private (B26)."""

from typing import Annotated, Literal

from pydantic import Field

from .model import Id, Model, Text
from .setting import Opposition

SectionKind = Literal["text", "hooks", "scenes", "opposition", "threads"]


class Section(Model):
    """A heading of the guide. Any kind but "text" also shows the guide's list of that name."""

    id: Id
    title: Text
    kind: SectionKind = "text"
    text: Text = ""


class Hook(Model):
    who: Id
    text: Text = ""


class PreparedScene(Model):
    id: Id
    where: Text = ""
    who: tuple[Id, ...] = ()
    why: Text = ""
    stakes: Text = ""
    played: bool = False


class Thread(Model):
    id: Id
    text: Text = ""
    closed: bool = False


class StoryGuide(Model):
    session: Annotated[int, Field(ge=1)]
    sections: tuple[Section, ...] = ()
    hooks: tuple[Hook, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()
    opposition: tuple[Opposition, ...] = ()
    threads: tuple[Thread, ...] = ()

    def section(self, section_id: str) -> Section | None:
        return next((section for section in self.sections if section.id == section_id), None)


def blank_guide(session: int, situation: str = "", players_input: str = "") -> StoryGuide:
    """Our own starting layout: the source gives none."""
    return StoryGuide(
        session=session,
        sections=(
            Section(id="situation", title="Situation", text=situation),
            Section(id="input", title="Players’ input", text=players_input),
            Section(id="starters", title="Starters"),
            Section(id="hooks", title="Hooks", kind="hooks"),
            Section(id="scenes", title="Prepared scenes", kind="scenes"),
            Section(id="opposition", title="Opposition", kind="opposition"),
            Section(id="threads", title="Open threads", kind="threads"),
            Section(id="notes", title="Notes from play"),
        ),
    )
