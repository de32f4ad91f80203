"""Where a campaign takes place, and what stands against its characters."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from ...rules.mentions import mentioned
from ...rules.model import Id, Model, Text, check_unique
from .people import Dice, Person


class Opposition(Model):
    """A card's name, dice and notes, as a setting file, the index or the stage passes them on."""

    name: Text = ""
    dice: Dice | None = None
    notes: Text = ""


class Setting(Model):
    """`pressure`, `focus` and `bond` answer the designer's three principles."""

    name: Text = ""
    about: Text = ""
    pressure: Text = ""
    focus: Text = ""
    bond: Text = ""


SectionKind = Literal["text", "hooks", "scenes", "opposition", "threads"]
NOTES = "notes"
"""The id of the section that is written during play."""


class Section(Model):
    """A heading of the guide. Any kind but "text" also shows the guide's list of that name."""

    id: Id
    title: Text
    kind: SectionKind = "text"
    text: Text = ""


class Hook(Model):
    who: Id
    text: Text = ""


class SceneRating(Model):
    who: Id
    dice: Dice


class PreparedScene(Model):
    id: Id
    where: Text = ""
    who: tuple[Id, ...] = ()
    why: Text = ""
    place: str = Field(default="", max_length=64, description="The id of the place where it is.")
    people: tuple[Id, ...] = Field(default=(), description="Who is in it besides the characters.")
    stakes: Text = ""
    notes: Text = Field(default="", description="What only the facilitator knows. Framing never shows it.")
    ratings: tuple[SceneRating, ...] = Field(default=(), description="Dice that differ from a card's own.")
    played: bool = False

    @property
    def cards(self) -> tuple[str, ...]:
        """Return the ids of its people, of whoever its words mention, and of its place."""
        named = mentioned(f"{self.where} {self.why} {self.stakes} {self.notes}")
        return tuple(dict.fromkeys(filter(None, (*self.people, *named, self.place))))

    def dice_of(self, card: Person) -> int | None:
        return next((rating.dice for rating in self.ratings if rating.who == card.id), card.dice)


class Thread(Model):
    id: Id
    text: Text = ""
    closed: bool = False


class StoryGuide(Model):
    session: Annotated[int, Field(ge=1)]
    sections: tuple[Section, ...] = ()
    hooks: tuple[Hook, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()
    opposition: tuple[Id, ...] = Field(default=(), description="The ids of cards.")
    threads: tuple[Thread, ...] = ()

    def model_post_init(self, _: object) -> None:
        check_unique((section.id for section in self.sections), "sections with the id")
        check_unique((s.kind for s in self.sections if s.kind != "text"), "sections that list")
        check_unique((hook.who for hook in self.hooks), "hooks for")
        check_unique((scene.id for scene in self.scenes), "prepared scenes with the id")
        check_unique((thread.id for thread in self.threads), "threads with the id")

    def hook(self, who: str) -> str:
        return next((hook.text for hook in self.hooks if hook.who == who), "")

    def section(self, section_id: str) -> Section | None:
        return next((section for section in self.sections if section.id == section_id), None)


@lru_cache(maxsize=1)
def blank_guide(session: int, opposition: str) -> StoryGuide:
    """Make a guide in our own layout, as the source gives none. `opposition` is the game's word."""
    return StoryGuide(
        session=session,
        sections=(
            Section(id="situation", title="Situation"),
            Section(id="input", title="Players’ input"),
            Section(id="starters", title="Starters"),
            Section(id="hooks", title="Hooks", kind="hooks"),
            Section(id="scenes", title="Prepared scenes", kind="scenes"),
            Section(id="opposition", title=opposition, kind="opposition"),
            Section(id="threads", title="Open threads", kind="threads"),
            Section(id=NOTES, title="Notes from play"),
        ),
    )
