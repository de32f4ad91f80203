"""The `breakdown` command, as a user would run it."""

import json
import locale
import os
import subprocess
import sys
import types
from pathlib import Path

import pytest

from breakdown_desktop import __version__
from breakdown_desktop.bundled import resource
from breakdown_desktop.cli import main
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import opened, text_of

DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def saved(campaign, path):
    path.write_text(campaign.model_dump_json(), encoding="utf-8")
    return path


@pytest.fixture
def file(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    path = saved(breakdown(), tmp_path / "ward.breakdown")
    before = path.read_bytes()
    yield path
    assert path.read_bytes() == before


@pytest.fixture
def run(capsys):
    def running(*args, status=0):
        assert main([str(arg) for arg in args]) == status
        out, err = capsys.readouterr()
        if status:
            assert out == ""
            assert err.count("\n") == 1
        return out + err

    return running


def test_version_and_help(run):
    assert run("--version") == f"Breakdown Desktop {__version__}\n"
    assert "breakdown export FILE" in run("--help")
    assert "--paper" in run("print", "--help")


@pytest.mark.parametrize(
    "args",
    [
        "print",
        "print x menu",
        "print x guide --paper a3",
        "odds --dice x --darkness 2",
        "x --demo",
        "chek x",
        "-z",
        "--phones a.breakdown",
        "--phones laptop.local:80",
        "--phones 0.0.0.0:80",
        "--phones 127.0.0.1",
        "--phones 127.0.0.1:65536",
    ],
)
def test_misuse_is_one_line_and_status_2(run, args):
    assert "--help" in run(*args.split(), status=2)


@pytest.mark.parametrize(
    ("args", "given"),
    [
        ((), (None, False, False)),
        (("--demo",), (None, True, False)),
        (("a.b",), (Path("a.b"), False, False)),
        (("a.b", "--phones"), (Path("a.b"), False, True)),
        (("--demo", "--phones", "127.0.0.1:0"), (None, True, ("127.0.0.1", 0))),
    ],
)
def test_the_app_gets_its_file_and_gives_its_status(monkeypatch, args, given):
    calls = []
    app = types.SimpleNamespace(run=lambda *called: calls.append(called) or 7)
    monkeypatch.setitem(sys.modules, "breakdown_desktop.ui.app.start", app)
    assert main(args) == 7
    assert calls == [given]


def test_no_display_is_one_line(run, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in DISPLAYS:
        monkeypatch.delenv(name, raising=False)
    assert "no display" in run("--demo", status=1)


def test_check_describes_a_sound_file(run, file):
    assert "“Night Shift”, a campaign of Breakdown with 4 Pros and 1 game session." in run("check", file)


@pytest.mark.parametrize("command", [("check",), ("print", "profiles"), ("export",)])
@pytest.mark.parametrize("content", [None, b"", b"{", b"[]", b"\xff\xfe\x00"])
def test_a_bad_file_is_named_and_nothing_is_written(run, file, command, content):
    bad = file.with_name("bad.breakdown")
    if content is not None:
        bad.write_bytes(content)
    assert "bad.breakdown" in run(command[0], bad, *command[1:], status=1)
    assert {path.suffix for path in file.parent.iterdir()} == {".breakdown"}


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("profiles", "Nobody gets turned away"),
        ("sheets", "Maximum 8"),
        ("guide", f"{SECRET} hook"),
        ("outlines", "How to play"),
        ("recap", "The ambulance bay"),
        ("tokens", "OPENING"),
        ("pack", "Where things stand"),
    ],
)
def test_print_writes_each_document(run, file, document, expected):
    run("print", file, document, "-o", "out.pdf")
    assert expected in text_of(Path("out.pdf"))


def test_print_takes_a_session_and_the_chart(run, file):
    sample = resource("samples", "the-breaking-point.breakdown")
    run("print", sample, "recap", "--session", 1, "--chart", "-o", "out.pdf")
    assert "5 March 2026" in text_of(Path("out.pdf"))
    assert "The stress story" in text_of(Path("out.pdf"))


def test_print_takes_characters_or_blank_pages(run, file):
    assert "2 pages" in run(
        "print", file, "sheets", "--character", "mara", "--character", "Raman", "-o", "a.pdf"
    )
    assert [name in text_of(Path("a.pdf")) for name in ("Okafor", "Lindqvist", "Raman")] == [
        True,
        False,
        True,
    ]
    run("print", file, "profiles", "--blank")
    assert "Okafor" not in text_of(Path("ward-profiles-blank.pdf"))


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("print sheets --session 1", 2, "--session does not go with sheets. It goes with guide and recap."),
        ("print recap --blank", 2, "It goes with profiles, sheets and tokens."),
        ("print pack --chart", 2, "It goes with recap."),
        ("print outlines --character Mara", 2, "--character does not go with outlines"),
        ("print sheets --blank --character Mara", 2, "not allowed with"),
        ("print sheets --character Nobody", 1, "No Pro is called “Nobody”. Choose from Mara Okafor,"),
        ("print recap --session 0", 2, "not a session number"),
        ("print recap --session 2", 1, "no recap for session 2. The latest is 1."),
        ("export --recap last", 2, "not a session number"),
        ("export --recap 2", 1, "no recap for session 2. The latest is 1."),
    ],
)
def test_choices_that_make_no_sense_are_explained(run, file, arguments, status, reason):
    command, *rest = arguments.split()
    assert reason in run(command, file, *rest, status=status)
    assert list(file.parent.glob("ward*")) == [file]


def test_a_name_that_two_share_is_refused(run, file):
    twins = saved(breakdown(name="Mara Raman"), file.with_name("twins.breakdown"))
    assert "could be Mara Raman or Priya Raman" in run(
        "print", twins, "sheets", "--character", "raman", status=1
    )


@pytest.mark.parametrize("make", [breakdown, dryh])
def test_export_writes_one_recap_and_nothing_else(run, file, make):
    run("export", saved(make(name="<b>A*B</b>"), file.with_name("game.breakdown")), "--recap", 1)
    text = Path("game-recap-session-1.md").read_text(encoding="utf-8")
    assert text.startswith("# Session 1\n")
    assert "*At stake: The last bed.*  \nShe won" in text
    assert r"\<b\>A\*B\</b\>" in text
    assert not any(other in text for other in (SECRET, "Harm to children", "<b>"))


def test_print_takes_the_paper(run, file):
    for paper, size in (("a4", (595, 842)), ("Letter", (612, 792))):
        run("print", file, "profiles", "-o", "out.pdf", "--paper", paper)
        with opened(Path("out.pdf")) as pdf:
            assert pdf[0].get_size() == size


def test_sheets_are_character_sheets_in_the_second_game(run, file):
    run("print", saved(dryh(), Path("city.breakdown")), "sheets", "-o", "out.pdf")
    assert "Ines Harrow" in text_of(Path("out.pdf"))


def test_without_a_name_nothing_is_overwritten(run, file):
    Path("ward-profiles.pdf").write_bytes(b"mine")
    assert "ward-profiles-2.pdf" in run("print", file, "profiles")
    assert "Mara Okafor" in text_of(Path("ward-profiles-2.pdf"))
    assert Path("ward-profiles.pdf").read_bytes() == b"mine"


@pytest.mark.parametrize("command", [("print", "profiles"), ("export",)])
def test_no_campaign_is_written_over(run, file, command):
    other = saved(dryh(), Path("other.breakdown"))
    os.link(file, "link.pdf")
    for out in (file, "./ward.breakdown", "link.pdf", other):
        assert "is a campaign" in run(command[0], file, *command[1:], "-o", out, status=1)


@pytest.mark.parametrize(("out", "cause"), [("gone/out.pdf", "folder does not exist"), (".", "is a folder")])
def test_a_failed_write_names_its_cause(run, file, out, cause):
    assert cause in run("print", file, "profiles", "-o", out, status=1)


def test_nothing_to_print_is_a_failure(run, file):
    unguided = saved(breakdown().replace(guides=()), Path("new.breakdown"))
    assert "no Story Guide" in run("print", unguided, "guide", status=1)


def test_print_warns_of_letters_that_no_font_has(run, file):
    odd = saved(breakdown(drive="\U0010fff0"), Path("odd.breakdown"))
    assert "warning: No installed font has U+10FFF0" in run("print", odd, "profiles")


def test_export_keeps_secrets_from_the_players(run, file):
    run("export", file, "-o", "all.md")
    run("export", file, "--players")
    assert SECRET in Path("all.md").read_text(encoding="utf-8")
    public = Path("ward-players.md").read_text(encoding="utf-8")
    assert "Mara Okafor" in public
    assert SECRET not in public


def test_odds_of_one_die_each(run):
    one_each = ("odds", "--dice", 1, "--darkness", 1)
    expected = {"win": 3 / 4, "tone_pro": 15 / 36, "tone_tied": 1 / 6, "tone_darkness": 15 / 36}
    assert json.loads(run(*one_each, "--json")) == pytest.approx(expected)
    assert "25.0%" in run(*one_each, "--initiative", "darkness")
    assert run(*one_each, "--helper", 3, "--helper", 2) == run("odds", "--dice", 4, "--darkness", 1)


def test_even_a_fault_of_ours_is_one_line(run, monkeypatch):
    monkeypatch.setattr("breakdown_desktop.rules.breakdown.odds.duel", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in run("odds", "--dice", 4, "--darkness", 4, status=1)


def test_impossible_odds_are_refused(run):
    assert "30" in run("odds", "--dice", 4, "--darkness", 31, status=1)


def test_printing_needs_no_display_and_no_utf8_locale(tmp_path):
    file = saved(breakdown(name="Łucja").replace(title="Żółć"), tmp_path / "łódź.breakdown")
    env = {name: value for name, value in os.environ.items() if name not in DISPLAYS}
    env |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env["PYTHONPATH"] = str(Path(__file__).parents[1])
    for args in (["check", file], ["print", file, "profiles"], ["export", file]):
        command = [sys.executable, "-m", "breakdown_desktop", *args]
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, check=False)
        assert (done.returncode, done.stderr) == (0, b"")
        # On Windows a pipe has the system's code page, whatever LC_ALL says.
        encoding = locale.getencoding() if sys.platform == "win32" else "utf-8"
        assert "łódź".encode(encoding, "backslashreplace") in done.stdout
    assert "Łucja" in text_of(tmp_path / "łódź-profiles.pdf")
    assert "Żółć" in (tmp_path / "łódź.md").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="Only fontconfig can hide the fonts.")
def test_with_no_font_nothing_is_printed(tmp_path):
    config = tmp_path / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    command = [
        sys.executable,
        "-m",
        "breakdown_desktop",
        "print",
        saved(breakdown(), tmp_path / "a"),
        "profiles",
    ]
    env = os.environ | {"FONTCONFIG_FILE": str(config)}
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 1
    assert b"No font is installed" in done.stderr
    assert not list(tmp_path.glob("*.pdf"))


def test_import_writes_a_new_campaign_says_what_it_made_and_replaces_nothing(file, run):
    notes = Path(__file__).parent / "faults" / "station-9.md"
    Path("map.pdf").touch()
    said = run("import", file, notes, "map.pdf", "-o", "new.breakdown", "--session", "4")
    assert "Wrote new.breakdown. Brought in 5 people, 3 prepared Scenes, 3 threads" in said
    assert "skipped “map.pdf”: it is not a .md, .txt or .docx file." in said
    assert read_campaign(Path("new.breakdown")).guide(4).scenes[-1].where == "The cannery office"
    assert "nothing new" in run("import", "new.breakdown", notes, "-o", "again.breakdown", "--session", "4")
    assert "already exists" in run("import", file, notes, "-o", file, status=1)
    assert "does not exist" in run("import", file, "gone.md", "-o", "other.breakdown", status=1)
