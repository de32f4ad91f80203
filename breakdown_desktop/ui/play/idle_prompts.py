"""What the stage offers when no conflict is under way."""

from functools import partial
from typing import TYPE_CHECKING

from ..widgets.flow import Choice
from .prompt_view import Prompt
from .wizard_prompts import choice, for_decision

if TYPE_CHECKING:
    from .stage import Stage


def in_play(stage: "Stage") -> Prompt:
    campaign = stage.shell.campaign
    terms = campaign.game.terms
    cards = [
        _command(stage, d.id, d.label, d.effect) for d in stage.shell.game.ACTIONS if d.offered(campaign)
    ]
    cards.append(_command(stage, "scene", f"New {terms.scene}", "Where, who and why."))
    buttons = [_command(stage, "close_session", f"Close session {campaign.session.number}")]
    if campaign.session.scene:
        buttons[:0] = [
            _command(stage, "end_scene", f"End the {terms.scene}"),
            _command(stage, "reframe", "Reword it"),
        ]
    why = f"To correct a {terms.sheet}, press its number."
    return Prompt("What happens next?", why, cards, buttons=buttons)


def between_sessions(stage: "Stage") -> Prompt:
    shell = stage.shell
    campaign, terms = shell.campaign, shell.campaign.game.terms
    add_topic = choice("Add a no-go topic", "T", stage.between.topic.setFocus)
    if not any(member.in_play for member in campaign.game.cast()):
        add = choice(f"Create the {terms.characters}", "Enter", partial(shell.commands.run, "add_character"))
        return Prompt(f"No {terms.characters} yet.", "You can prepare first.", [add], buttons=[add_topic])
    # Enter, pressed to confirm a close, must not open the next game session.
    key = "O" if stage.just_closed else "Enter"
    open_session = partial(shell.commands.run, "open_session")
    opening = choice(f"Open session {campaign.session.number}", key, open_session, "Play begins.", also="O")
    decision = shell.game.between(campaign)
    prompt = (
        for_decision(stage, decision) if decision else Prompt("Ready?", "Read out the no-go topics first.")
    )
    upkeep = [
        _command(stage, "characters", f"Update the {terms.characters}"),
        _command(stage, "prep", "Prepare"),
    ]
    return prompt._replace(cards=[opening, *prompt.cards], buttons=[add_topic, *prompt.buttons, *upkeep])


def _command(stage: "Stage", command_id: str, label: str, effect: str = "") -> Choice:
    """The command's own shortcut does the work of a key."""
    commands = stage.shell.commands
    return choice(label, commands[command_id].keys, partial(commands.run, command_id), effect)._replace(
        keys=()
    )
