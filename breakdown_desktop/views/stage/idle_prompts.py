"""What the stage offers in a game session while no conflict is under way."""

from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions, writing
from ...rules.journal import NEWS, ConflictResult
from ...rules.moves import bind
from .builder import PromptBuilder
from .prompt import RESULT_SCOPE, Prompt, TextField
from .scene_words import scene_words


def in_play(build: PromptBuilder) -> Prompt:
    campaign, state, terms = build.campaign, build.state, build.campaign.game.terms
    offered = (action for action in build.views.ACTIONS if action.offered(campaign))
    cards = (
        *(build.command(act.id, act.label, act.effect, partial(state.start, act)) for act in offered),
        build.command("scene", f"New {terms.scene}", "Where, who and why."),
    )
    in_scene = (
        build.command("end_scene", f"End the {terms.scene}", action=partial(state.play, sessions.end_scene)),
        build.command("reframe", "Reword it"),
    )
    close = build.command(
        "close_session",
        f"Close session {campaign.session.number}",
        action=lambda: state.play(bind(sessions.close_session, state.table.clock())),
    )
    why = f"To correct a {terms.sheet}, press its number."
    buttons = (
        *(in_scene if campaign.session.scene else ()),
        build.command("add_person", "Someone new"),
        close,
    )
    prompt = Prompt("What happens next?", why, cards, buttons=buttons, id="free")
    if words := scene_words(build):
        return _with_words(prompt, words)
    if (result := _latest_result(campaign)) is None:
        return prompt
    field = build.field(
        TextField("words", "What happened", result.narration, "T", RESULT_SCOPE + result.id),
        lambda text: bind(writing.write, result.id, "narration", text),
    )
    latest = next(entry for entry in reversed(campaign.session.entries) if entry.kind in NEWS)
    if latest is not result and latest.conflict != result.conflict:
        # The stage shows other news above the field, which a sentence would seem to be about.
        return prompt._replace(field=field._replace(label=f"What happened in the last {terms.conflict}"))
    return _with_words(prompt._replace(why=build.views.narration_prompt(campaign, result) or why), field)


def _with_words(prompt: Prompt, field: TextField) -> Prompt:
    """Let a capital start the field while it is empty. Afterwards it starts a private note."""
    return prompt._replace(field=field, own_words="" if field.text else field.id)


def _latest_result(campaign: Campaign) -> ConflictResult | None:
    """Return the result of the conflict that has just ended, until play moves on from it."""
    entries = reversed(campaign.session.entries)
    latest = next((entry for entry in entries if entry.kind in ("result", "scene", "scene_end")), None)
    return latest if isinstance(latest, ConflictResult) and not latest.struck else None
