"""What the stage offers in a game session while no conflict is under way."""

from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions
from ...rules.journal import ConflictResult
from ...rules.moves import CHANGE_KEY, SKIP_KEY, bind
from . import places
from .builder import PromptBuilder
from .prompt import Prompt, RunCommand, TextField


def in_play(build: PromptBuilder) -> Prompt:
    campaign, state, terms = build.campaign, build.state, build.campaign.game.terms
    actions = (
        build.choice(action.id, action.label, action.key, partial(state.start, action), action.effect)
        for action in build.views.ACTIONS
        if action.offered(campaign)
    )
    others = [build.command("scene", f"New {terms.scene}", "Where, who and why.")]
    if campaign.session.scene:
        others[:0] = (
            build.choice(
                "reframe", "Reword", CHANGE_KEY, partial(RunCommand, "reframe"), "Where, who and why."
            ),
            build.choice(
                "end_scene", f"End the {terms.scene}", SKIP_KEY, partial(state.play, sessions.end_scene)
            ),
        )
    else:

        def close() -> None:
            state.play(bind(sessions.close_session, state.table.clock()))

        label = f"Close session {campaign.session.number}"
        others.append(build.command("close_session", label, action=close))
    why, told = _what_happened(build)
    return Prompt(
        "",
        why,
        buttons=tuple(c._replace(spec=c.spec._replace(filled=c.id == "conflict")) for c in actions),
        others=tuple(others),
        fields=(*told, places.shared_note(build), places.someone_new(build), places.new_scene(build)),
        id="free",
    )


def _what_happened(build: PromptBuilder) -> tuple[str, tuple[TextField, ...]]:
    """Return who is to tell what has just happened, and the field for it."""
    campaign = build.campaign
    if field := places.turning_point_words(build):
        return "", (field,)
    if (result := _latest_result(campaign)) is None:
        return "", ()
    latest = next(entry for entry in reversed(campaign.session.entries) if entry.traits.news)
    if latest is not result and latest.conflict != result.conflict:
        # The stage shows other news above the field, which a sentence would seem to be about.
        return "", (
            places.narration(build, result, f"What happened in the last {campaign.game.terms.conflict}"),
        )
    return build.views.narration_prompt(campaign, result), (places.narration(build, result, "What happened"),)


def _latest_result(campaign: Campaign) -> ConflictResult | None:
    """Return the result of the conflict that has just ended, until play moves on from it."""
    entries = reversed(campaign.session.entries)
    latest = next((entry for entry in entries if entry.kind in ("result", "scene", "scene_end")), None)
    return latest if isinstance(latest, ConflictResult) and not latest.struck else None
