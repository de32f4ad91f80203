"""Runs the `breakdown` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import codecs
import gc
import io
import itertools
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from . import APP_NAME, __version__

_FAILED, _MISUSED, _INTERRUPTED = 1, 2, 130
_COMMANDS = ("check", "print", "export", "import", "odds")
_DOCUMENTS = ("profiles", "sheets", "tokens", "guide", "outlines", "recap", "people", "pack", "book")
_OVERVIEW = """\
commands (none needs a display or changes FILE; each takes --help):
  breakdown check FILE      say whether a campaign file is sound
  breakdown print FILE DOC  write a PDF: profiles, sheets, tokens, guide, outlines, recap, people, pack, book
  breakdown export FILE     write the campaign, or one session's recap, as Markdown or an Obsidian vault
  breakdown import FILE ... write a copy of the campaign with notes brought in
  breakdown odds ...        give the exact odds of a Conflict"""


class _Failure(Exception):
    """Ends the command with a one-line message and an exit status."""

    def __init__(self, reason: str, status: int = _FAILED) -> None:
        super().__init__(reason)
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _Failure(f"{message} (see {self.prog} --help)", _MISUSED)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _accept_any_text(stream)
    try:
        if arguments and arguments[0] in _COMMANDS:
            _run_command(_command_parser().parse_args(arguments))
            return 0
        return _launch(_app_parser().parse_args(arguments))
    except SystemExit as ended:  # argparse ends --help and --version this way.
        return ended.code if isinstance(ended.code, int) else _FAILED
    except _Failure as failure:
        _print_error(str(failure))
        return failure.status
    except ImportError as error:
        _print_error(f"A library that the app needs cannot be loaded: {error}")
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _accept_any_text(stream: io.TextIOWrapper) -> None:
    """Let the stream print a title or a path with letters that its encoding lacks."""
    if codecs.lookup(stream.encoding).name == "ascii":
        # A C locale names no real encoding, so paths go out as the bytes that came in.
        stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    else:
        stream.reconfigure(errors="backslashreplace")


def _app_parser() -> _Parser:
    parser = _Parser(
        prog="breakdown",
        description=f"Opens {APP_NAME} on FILE, else the last campaign, else the welcome page.",
        epilog=_OVERVIEW,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="the campaign to open")
    start.add_argument("--demo", action="store_true", help="open the sample campaign")
    parser.add_argument(
        "--phones",
        nargs="?",
        const=True,
        default=False,
        type=_address,
        metavar="ADDRESS:PORT",
        help="turn on the players' phones, and print the join link; port 0 picks a free one",
    )
    return parser


def _address(text: str) -> tuple[str, int]:
    from .phones.address import parse_address

    try:
        return parse_address(text)
    except ValueError as error:
        hint = " Put FILE before --phones." if Path(text).suffix == ".breakdown" else ""
        raise argparse.ArgumentTypeError(f"{error}{hint}") from error


def _command_parser() -> _Parser:
    parser = _Parser(prog="breakdown")
    commands = parser.add_subparsers()

    def command(name: str, description: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, description=description, allow_abbrev=False)

    check = command("check", "Says whether a campaign file is sound.")
    check.set_defaults(run=_check)
    printing = command("print", "Writes one of a campaign's documents as a PDF.")
    printing.set_defaults(run=_print)
    export = command("export", "Writes a campaign as Markdown: one file, or a folder of linked notes.")
    export.set_defaults(run=_export)
    bring = command("import", "Writes a copy of a campaign, with notes brought in as cards and a guide.")
    bring.set_defaults(run=_import)
    for subparser in (check, printing, export, bring):
        subparser.add_argument("file", type=Path, metavar="FILE", help="the campaign")
    for subparser, out in ((printing, "OUT.pdf"), (export, "OUT.md")):
        subparser.add_argument(
            "-o", "--output", type=Path, metavar=out, help="default: a new file in this folder"
        )
    printing.add_argument("document", choices=_DOCUMENTS, help="what to print")
    printing.add_argument("--paper", choices=("a4", "letter"), type=str.lower, help="default: your locale's")
    printing.add_argument(
        "--session", type=_session, metavar="N", help="which session's recap or guide (default: the latest)"
    )
    printing.add_argument("--chart", action="store_true", help="end a recap with the stress chart")
    whose = printing.add_mutually_exclusive_group()
    whose.add_argument("--blank", action="store_true", help="print pages to fill in by hand")
    whose.add_argument(
        "--character",
        action="append",
        metavar="NAME",
        help="print only this character's pages; give it once for each (default: all in play)",
    )
    export.add_argument("--recap", type=_session, metavar="N", help="write only session N's recap")
    export.add_argument(
        "--vault", type=Path, metavar="DIR", help="write linked notes for Obsidian to a new or empty folder"
    )
    export.add_argument("--players", action="store_true", help="leave out all that is private")
    bring.add_argument("notes", nargs="+", type=Path, metavar="NOTES", help=".md, .txt, .docx or a folder")
    bring.add_argument("-o", "--output", type=Path, metavar="NEW.breakdown", required=True, help="a new file")
    bring.add_argument(
        "--session", type=_session, metavar="N", help="whose guide to add to (default: this or the next)"
    )

    odds = command("odds", "Gives the exact odds of one Pro against Darkness.")
    odds.set_defaults(run=_odds)
    odds.add_argument("--dice", type=int, required=True, metavar="N", help="the Pro's Pool")
    odds.add_argument("--darkness", type=int, required=True, metavar="N", help="Darkness's dice")
    odds.add_argument("--helper", type=int, action="append", metavar="N", help="a Helper's whole Pool")
    odds.add_argument("--initiative", choices=("pro", "darkness"), default="pro", help="default: pro")
    odds.add_argument("--json", action="store_true", help="print the chances as numbers from 0 to 1")
    return parser


def _session(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"“{text}” is not a session number, such as 1")
    return int(text)


def _launch(args: argparse.Namespace) -> int:
    display_variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, display_variables)):
        raise _Failure("There is no display to open a window on. The commands in --help need none.")
    # Starting makes no garbage worth looking for. The app turns the collector on again.
    gc.disable()
    # PySide reads the source of every module that is imported after it, so those without Qt go first.
    from .storage import autosaver, drafts, preferences  # noqa: F401, I001
    from .views import between, linked_text, page, people  # noqa: F401
    from .views.stage import controller  # noqa: F401
    from .ui.app.start import run

    return run(args.file, args.demo, args.phones)


def _run_command(args: argparse.Namespace) -> None:
    from .rules.model import Refused
    from .storage.errors import StorageError

    try:
        args.run(args)
    except (Refused, StorageError, OSError) as error:
        raise _Failure(str(error)) from error
    except (_Failure, ImportError):
        raise
    except Exception as error:
        raise _Failure(f"A fault in the app stopped this command: {error!r}") from error


def _check(args: argparse.Namespace) -> None:
    from .campaign.faults import first_fault
    from .rules import words
    from .rules.model import Refused
    from .storage.campaign_file import read_campaign

    campaign = read_campaign(args.file)
    if fault := first_fault(campaign):
        raise Refused(f"{args.file} opens, but the app would never have written it. {fault}")
    terms = campaign.game.terms
    cast = words.count(len(campaign.game.cast()), terms.character, terms.characters)
    played = words.count(len(campaign.past) + campaign.playing, "game session")
    title = "".join(filter(str.isprintable, words.shortened(campaign.title, 80)))
    print(f"{args.file} is OK: “{title}”, a campaign of {terms.game} with {cast} and {played}.")


def _print(args: argparse.Namespace) -> None:
    from .documents import catalog, fonts, headless, output, page
    from .documents.request import Request, characters_named
    from .rules import words
    from .storage.campaign_file import read_campaign

    campaign = read_campaign(args.file)
    keys = {key: "story" if key == "book" and args.character else key for key in _DOCUMENTS}
    offered = {name: catalog.document(campaign, key) for name, key in keys.items()}.items()
    for flag, given, fitting in (
        ("--session", args.session, [key for key, document in offered if document.sessions]),
        ("--chart", args.chart, [key for key, document in offered if document.may_have_chart]),
        ("--blank", args.blank, [key for key, document in offered if document.may_be_blank]),
        ("--character", args.character, [key for key, document in offered if document.per_character]),
    ):
        if given and args.document not in fitting:
            reason = f"{flag} does not go with {args.document}. It goes with {words.listed(fitting)}."
            raise _Failure(reason, _MISUSED)
    who = characters_named(campaign, args.character) if args.character else None
    detail = "-blank" if args.blank else f"-session-{args.session}" if args.session else ""
    out = _destination(args, f"-{args.document}{detail}", ".pdf")
    headless.start_qt()
    size = page.PAPERS[args.paper] if args.paper else page.local_paper()
    request = Request(keys[args.document], size, who, args.blank, args.session, args.chart)
    printout = catalog.lay_out(campaign, request)
    output.save_pdf(printout, out)
    if warning := fonts.missing_warning(printout.letters):
        _print_error(f"warning: {warning}")
    print(f"Wrote {out} ({words.count(len(printout.pages), 'page')}, {request.paper.name}).")


def _export(args: argparse.Namespace) -> None:
    if args.vault:
        _export_vault(args)
    else:
        _export_file(args)


def _export_vault(args: argparse.Namespace) -> None:
    from .documents.vault import vault_files
    from .storage.atomic import write_folder
    from .storage.campaign_file import read_campaign

    if args.output or args.recap:
        raise _Failure(f"{'-o' if args.output else '--recap'} does not go with --vault.", _MISUSED)
    files = vault_files(read_campaign(args.file), args.players)
    write_folder(args.vault, files)
    print(f"Wrote {args.vault} ({len(files)} files).")


def _export_file(args: argparse.Namespace) -> None:
    from .campaign.public import public_view
    from .documents.markdown import export_markdown, recap_markdown
    from .storage.atomic import write_atomically
    from .storage.campaign_file import read_campaign
    from .views.recap import recap

    campaign = read_campaign(args.file)
    if args.recap:
        ending, text = (
            f"-recap-session-{args.recap}",
            recap_markdown(recap(public_view(campaign), args.recap)),
        )
    else:
        ending, text = "-players" if args.players else "", export_markdown(campaign, args.players)
    out = _destination(args, ending, ".md")
    write_atomically(out, text.encode())
    print(f"Wrote {out}.")


def _import(args: argparse.Namespace) -> None:
    from .campaign.prep.bring_in import bring_in, what_arrived
    from .campaign.prep.leads import guide_to_come
    from .campaign.prep.notes import plan
    from .documents.pictures import portraits
    from .rules.model import refusing
    from .storage.atomic import write_atomically
    from .storage.campaign_file import encoded, read_campaign
    from .storage.encoder import Encoder
    from .storage.notes_files import read_notes

    campaign = read_campaign(args.file)
    if os.path.lexists(args.output):
        raise _Failure(f"{args.output} already exists, so it was left alone. Give -o a new name.")
    session = args.session or guide_to_come(campaign, 0)
    notes, skipped = read_notes(args.notes)
    parts = plan(notes)
    pictures, unread = portraits(campaign, parts)
    for line in (*skipped, *unread):
        _print_error(f"skipped {line}")
    if not notes:
        raise _Failure("There are no notes to bring in.")
    with refusing():
        new = bring_in(campaign, session, parts, pictures).state
    write_atomically(args.output, encoded(args.output, new, Encoder()))
    print(f"Wrote {args.output}. {what_arrived(campaign, new, session)}")


def _odds(args: argparse.Namespace) -> None:
    from .rules.breakdown.odds import duel

    odds = duel(args.dice, args.darkness, tuple(args.helper or ()), args.initiative)
    chances = (
        ("win", "The Pro wins", odds.win),
        ("tone_pro", "The Tone is an Emotion", odds.tone_pro),
        ("tone_tied", "The highest die is tied", odds.tone_tied),
        ("tone_darkness", "The Tone is Darkness", odds.tone_darkness),
    )
    if args.json:
        print(json.dumps({key: float(chance) for key, _, chance in chances}))
        return
    for _, label, chance in chances:
        print(f"{label:<24}{float(chance):7.1%}")


def _destination(args: argparse.Namespace, ending: str, suffix: str) -> Path:
    """Return the file that `-o` names, unless it is a campaign. Without `-o`, return an unused name."""
    out: Path | None = args.output
    if out is None:
        numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (Path(f"{args.file.stem}{ending}{number}{suffix}").absolute() for number in numbers)
        return next(name for name in names if not os.path.lexists(name))
    if out.exists() and (out.samefile(args.file) or out.resolve().suffix.lower() == ".breakdown"):
        raise _Failure(f"{out} is a campaign, so it was left alone. Give -o another name.")
    return out


def _print_error(reason: str) -> None:
    print("breakdown:", " ".join(reason.splitlines()), file=sys.stderr)
