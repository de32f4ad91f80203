"""The field in which the stage takes the words of a turning point's Scene."""

from ...campaign.story import writing
from ...rules.moves import bind
from ..journal.names import Names
from ..turning_point import moment_being_played
from .builder import PromptBuilder
from .prompt import RESULT_SCOPE, TextField


def scene_words(build: PromptBuilder) -> TextField | None:
    campaign, scene = build.campaign, build.campaign.session.scene
    if not (scene and (moment := moment_being_played(campaign))):
        return None
    label = f"What happens in {Names.of(campaign).scene_title(scene)}"
    field = TextField("words", label, moment.text_of("narration"), "T", RESULT_SCOPE + moment.id)
    return build.field(field, lambda text: bind(writing.write, moment.id, "narration", text))
