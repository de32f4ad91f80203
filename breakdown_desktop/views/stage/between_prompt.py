"""What the stage offers between game sessions, in order: write up, let time pass, prepare and open."""

from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions
from ...rules import words
from ...rules.cast import Member
from ...rules.moves import JOIN_KEY, SKIP_KEY, Decision, Move, Option, Result, bind
from ..games import views_for
from ..journal.moments import moments, wordless_count
from ..scene import absentees
from . import places
from .builder import PromptBuilder
from .prompt import ButtonSpec, Choice, Prompt, RunCommand


def between_sessions(build: PromptBuilder) -> Prompt:
    campaign, state, terms = build.campaign, build.state, build.campaign.game.terms
    fields = (places.no_go_topic(build), places.shared_note(build))
    playing = [member for member in campaign.game.cast() if member.in_play]
    if not playing:
        add = build.choice(
            "create", f"Create the {terms.characters}", "Enter", lambda: RunCommand("add_character")
        )
        why = "You can prepare first."
        return Prompt(f"No {terms.characters} yet.", why, (add, _prepare(build)), fields=fields, id="nobody")
    cards = []
    if time := build.views.between(campaign):
        waiting = f"{words.count(len(time.options), terms.character, terms.characters)} may still change."
        effect = waiting if time.options else "Every change is made."
        cards.append(build.choice("time", "Let time pass", SKIP_KEY, partial(state.ask, time), effect))
    if campaign.past and state.just_closed:
        return _just_closed(build, (*cards, _open(build)))._replace(fields=fields)
    who = build.choice("attendance", "Who is here?", JOIN_KEY, lambda: state.ask(_who_is_here(campaign)))
    return Prompt(
        f"Ready for session {campaign.session.number}?",
        "Read out the no-go topics, and see who is here.",
        (*([_write_up(build)] if campaign.past else []), *cards, _prepare(build), _open(build)),
        buttons=tuple(_attendance(build, member) for member in playing),
        unlisted=(who,),
        fields=fields,
        id="ready",
    )


def _just_closed(build: PromptBuilder, by_key: tuple[Choice, ...]) -> Prompt:
    """Offer the evening's story first. The keys for the next game session work all the same."""

    def go_on() -> None:
        build.state.just_closed = False

    number, write_up = build.campaign.session.number, _write_up(build)
    cards = (
        write_up._replace(spec=write_up.spec._replace(filled=True)),
        build.command(
            "copy_recap", "Copy the recap", "To paste into the group’s chat. It has nothing private."
        ),
        build.choice("go_on", f"On to session {number}", "", go_on, "Get ready for it, now or another day."),
    )
    why = "Write it up while it is fresh, and send the players the recap."
    return Prompt(f"Session {number - 1} is closed.", why, cards, unlisted=by_key, id="closed")


def _write_up(build: PromptBuilder) -> Choice:
    last = build.campaign.past[-1]
    missing = wordless_count(moments(build.campaign, last))
    return build.command("write_up", "Write up", f"{missing or f'Session {last.number} has its words'}.")


def _prepare(build: PromptBuilder) -> Choice:
    campaign = build.campaign
    guide, number = campaign.game.terms.guide, campaign.session.number
    if campaign.guide(number):
        return build.command("prep", "Prepare", f"Go on with the {guide}.")
    return build.command("prep", "Prepare", f"Nothing yet for session {number}.")


def _open(build: PromptBuilder) -> Choice:
    campaign, state = build.campaign, build.state
    return build.choice(
        "open_session",
        f"Open session {campaign.session.number}",
        # Enter, pressed to confirm a close, must not open the next game session.
        "Ctrl+Enter" if state.just_closed else "Enter Ctrl+Enter",
        lambda: state.play(bind(sessions.open_session, state.table.clock())),
        f"{absentees(campaign) or 'Everybody is here'}.",
    )


def _attendance(build: PromptBuilder, member: Member) -> Choice:
    spec = ButtonSpec(
        f"{member.short} ✓" if member.present else f"{member.short}: absent",
        effect="Mark absent." if member.present else "Mark present.",
        token=build.views.badge(build.campaign, member.id),
        warning=not member.present,
    )
    return build.add(Choice(f"attendance/{member.id}", spec), partial(build.state.play, _toggle(member.id)))


def _who_is_here(campaign: Campaign) -> Decision[Campaign]:
    seats = {sheet.id: sheet.seat for sheet in views_for(campaign).sheets(campaign)}
    options = tuple(
        Option(
            member.id,
            member.short,
            "Here. Mark absent." if member.present else "Absent. Mark present.",
            _toggle(member.id),
            key=str(seats[member.id]),
            who=member.id,
            warning=not member.present,
        )
        for member in campaign.game.cast()
        if member.in_play
    )
    return Decision("attendance", "Who is missing, or back?", options=options)


def _toggle(who: str) -> Move[Campaign]:
    """Return the move that a character's sheet offers to mark them absent or present."""

    def toggle(campaign: Campaign) -> Result[Campaign]:
        options = views_for(campaign).sheet_options(campaign, who)
        return next(option.move for option in options if option.id == "absent" and option.move)(campaign)

    return toggle
