"""A recap as plain text, for a group chat."""

from .parts import STANDING_HEADING, Moment, Recap, RecapScene


def as_text(recap: Recap) -> str:
    """Return the story without figures or markup, as each chat reads markup in its own way."""
    parts = [_lines(recap.title, recap.dateline, recap.with_whom)]
    for scene in recap.scenes:
        parts += _scene(scene)
    if recap.closing:
        parts.append(_lines(_heading(STANDING_HEADING), recap.closing))
    return "\n\n".join(filter(None, parts)) + "\n"


def _scene(scene: RecapScene) -> list[str]:
    paragraphs = [*filter(None, (scene.why, *map(_moment, scene.moments)))] or [""]
    return [_lines(_heading(scene.heading), paragraphs[0]), *paragraphs[1:]]


def _moment(moment: Moment) -> str:
    stakes = [run.text for run in moment.runs if run.style == "stakes"]
    story = [run.text for run in moment.runs if run.style != "stakes"]
    return _lines(*stakes, " ".join((*story, f"({moment.aside})") if moment.aside else story))


def _heading(text: str) -> str:
    return text and f"— {text} —"


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
