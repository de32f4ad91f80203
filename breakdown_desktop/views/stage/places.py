"""The public places for words that are no part of a conflict's own questions."""

from ...campaign.story import at_the_table, sessions, writing
from ...rules.journal import Entry
from ...rules.mentions import plain
from ...rules.moves import bind
from ...table import new_id
from ..turning_point import moment_being_played
from .builder import PromptBuilder
from .prompt import RESULT_SCOPE, TextField


def narration(build: PromptBuilder, entry: Entry, label: str) -> TextField:
    field = TextField("words", label, entry.text_of("narration"), RESULT_SCOPE + entry.id)
    return build.field(field, lambda text: bind(writing.write, entry.id, "narration", text))


def turning_point_words(build: PromptBuilder) -> TextField | None:
    campaign, scene = build.campaign, build.campaign.session.scene
    if not (scene and (moment := moment_being_played(campaign))):
        return None
    return narration(build, moment, f"What happens in {scene.title(campaign.entry_names())}")


def shared_note(build: PromptBuilder) -> TextField:
    field = TextField("shared", "Shared note", "", "shared note")
    return build.field(field, lambda text: bind(sessions.add_note, text, False))


def someone_new(build: PromptBuilder) -> TextField:
    field = TextField("person", "Someone new", "", "someone new", "A name, a comma, and who they are")
    return build.field(field, lambda text: bind(at_the_table.introduce, text, new_id()))


def new_scene(build: PromptBuilder) -> TextField:
    field = TextField(
        "scene", f"New {build.campaign.game.terms.scene}", "", "new scene", "Where it takes place"
    )
    return build.field(field, lambda text: bind(at_the_table.frame_from_words, text))


def no_go_topic(build: PromptBuilder) -> TextField:
    field = TextField("topic", "No-go topic", "", "", "Add one. Nobody need say why")
    return build.field(field, lambda text: bind(sessions.add_no_go, plain(text)))
