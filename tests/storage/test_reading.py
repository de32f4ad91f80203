import json
import os
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakdown_desktop.campaign.model.campaign import FORMAT
from breakdown_desktop.rules.model import MAX_TEXT
from breakdown_desktop.storage import json_file
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.errors import DamagedFile, MissingFile, NewerFormat, StorageError
from tests.files import write_campaign
from tests.formats.refresh import frozen
from tests.storage.kit import campaign, noted, posix_only

HANDLED = {
    "UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "two marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "two UTF-16 marks": lambda text: ("\ufeff" + text).encode("utf-16"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs, sorted, escaped": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "one line": lambda text: json.dumps(json.loads(text), separators=",:").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}


def refusal(path, data):
    path.write_bytes(data)
    with pytest.raises(DamagedFile) as caught:
        read_campaign(path)
    assert path.read_bytes() == data
    return str(caught.value)


@pytest.mark.parametrize("change", HANDLED.values(), ids=HANDLED)
def test_a_file_as_people_handle_it_gives_the_same_campaign(path, change):
    path.write_bytes(change(path.read_text("utf-8")))
    assert read_campaign(path) == campaign()


def test_any_path_works_under_a_c_locale(tmp_path):
    path = tmp_path / "Нічна зміна 夜.BREAKDOWN"
    write_campaign(path, campaign())
    script = (
        "import pathlib, sys; from breakdown_desktop.storage.autosaver import Autosaver\n"
        "autosaver = Autosaver.open(pathlib.Path(sys.argv[1]))\n"
        "autosaver.submit(autosaver.campaign.replace(title=autosaver.campaign.title * 2))"
    )
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script, path], env=os.environ | plain, check=True)
    assert read_campaign(path).title == "Nuit à Łódź" * 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"id": "ren",', '"id": "ren",,', "expecting property name"),
        ('"id": "ren",', '"id": "ren" "x": 1,', "expecting ',' delimiter"),
        ('"id": "ren",', '"id": "ren,', "invalid control character at line"),
        ('"id": "ren",', '"id": “ren”,', "expecting value"),
        ('"id": "ren",', '"id" "ren",', "expecting ':' delimiter"),
        ('"id": "ren",', '"id": "ren", // Sam', "not valid JSON"),
        ('"id": "ren",', "<<<<<<< HEAD", "not valid JSON"),
        ("Ren Okada", "C:\\Users", "invalid \\escape"),
        ("Ren Okada", "Ren \ud83c", "is not UTF-8"),
        ('"faces": [', '"faces": [' + "9" * 5000 + ",", "too long a number"),
        ("Ren Okada", "Ren \\ud83c", "half of a character"),
        ('"name": "Ren', '"nmae": "Ren', "nmae is not a field"),
        ('"dice": 5', '"dice": "5"', "“Zoë Marsh” › pools › item 1 › dice must be a whole number"),
        ('"dice": 5', '"dice": true', "a whole number such as 4, not true"),
        ('"dice": 5', '"dice": 5.0', "a whole number"),
        ('"dice": 5', '"dice": -1', "at least 0, not -1"),
        ('"dice": 5', '"dice": NaN', "a whole number such as 4, not NaN"),
        ('"broken": false', '"broken": "no"', "true or false"),
        ('"standing": "present"', '"standing": "away"', "'present', 'absent' or 'retired'"),
        ('"closed": null', '"closed": "Friday"', "a time such as"),
        ('"closed": null', '"closed": "2026-01-01T00:00:00"', "a time such as"),
        ('"interlude": null', '"interlude": []', "a group of fields in { }, not a list"),
        ("Ren Okada", "x" * (MAX_TEXT + 1), "name is over the limit of 100,000 characters"),
    ],
    ids=lambda value: value[:24],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_slip_of_the_hand_is_named_with_its_line(path, old, new, words, encoding):
    text = path.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    message = refusal(path, text.replace(old, new, 1).encode(encoding, "surrogatepass"))
    assert words in message
    assert f"line {line}" in message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"dice": 5', '"dice": 9', "“Zoë Marsh” › pools › item 1: Fury holds 9 dice, over its Maximum of 8."),
        ('"id": "ren",', '"id": "ren", "id": "x",', "the field “id” appears twice"),
        ('"id": "ren",', '"id": "ren", "\\u0069d"\t: "ren",', "the field “id” appears twice"),
        ('"source": "app"', '"source": "app", "source": "app"', "the field “source” appears twice"),
        ('"conflicts": 1', '"conflicts": 1000000000', "“conflicts” is over the limit of 9 digits"),
        ('"conflicts": 1', '"conflicts": ' + "9" * 5000, "“conflicts” is over the limit of 9 digits"),
        ('"dice": 5', '"dice": 1e999', "“dice” is over the limit of 9 digits"),
        ('"origin": "ren"', '"origin": "nobody"', "comes from “nobody”"),
        ('"name": "Ren Okada",', "", "pros › item 2 lacks the field “name”"),
        ('"kind": "breakdown"', '"kind": "chess"', "one of 'breakdown', 'dryh'"),
        (f'"format": {FORMAT}', '"format": true', "the field “format”"),
        (f'"format": {FORMAT}', '"format": 0', "which no version has written"),
    ],
    ids=lambda value: value[:24],
)
def test_an_impossible_campaign_is_named_by_its_field(path, old, new, words):
    assert words in refusal(path, path.read_bytes().replace(old.encode(), new.encode(), 1))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b"\xef\xbb\xbf\r\n", "it is empty"),
        (lambda data: bytes(len(data)), "cut off"),
        (lambda data: data[:900] + bytes(900), "cut off"),
        (lambda data: b"%PDF-1.7 \xe2\xe3", "another kind of file"),
        (lambda data: b"Dear diary", "another kind of file"),
        (lambda data: b'{"name": "other", "format": "esm"}', "not a campaign file"),
        (lambda data: b"[1, 2]", "not a campaign file"),
        (lambda data: data + data, "extra data at line"),
        (lambda data: data.decode().encode("cp1252", "replace"), "line 4 is not UTF-8"),
        (lambda data: data.decode().encode("utf-16")[:901], "cut off"),
        (lambda data: b"[" * 50 + b"]" * 50, "not a campaign file"),
        (lambda data: b"[" * 51 + b"]" * 51, "limit of 50 levels"),
        (lambda data: b'{"a":' * 200_000, "limit of 50 levels"),
        (lambda data: b"[" + b"0," * json_file.MAX_VALUES + b"0]", "limit of 3,000,000 values"),
        (lambda data: json.dumps(dict.fromkeys(range(1001))).encode(), "“1000” is past the limit of 1,000"),
    ],
)
def test_a_ruined_or_foreign_file_is_named_as_such(path, change, words):
    assert words in refusal(path, change(path.read_bytes()))


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"type": "retired"}, "Entry 1.99 needs a character in its “who”"),
        ({"type": "woke"}, "Entry 1.99 needs a character in its “who”"),
        ({"type": "character_joined", "who": ["zoe"], "fight": 4}, "fight must be at most 3"),
        ({"type": "long_break", "allowance": -1}, "allowance must be at least 0"),
        ({"type": "scene", "place": "x" * 65}, "place is over the limit of 64 characters"),
    ],
)
def test_an_impossible_entry_is_refused(path, entry, words):
    document = json.loads(path.read_bytes())
    document["past"][0]["entries"].append({"id": "1.99", **entry})
    assert words in refusal(path, json.dumps(document).encode())


def test_a_file_cut_off_anywhere_is_named_as_such(path):
    data = path.read_bytes().rstrip()
    for end in range(1, len(data), 11):
        assert "cut off" in refusal(path, data[:end]), data[:end][-30:]


def test_a_file_over_the_size_limit_is_refused(path):
    os.truncate(path, json_file.MAX_BYTES + 1)
    with pytest.raises(StorageError, match="limit of 64 MB"):
        read_campaign(path)


def test_brackets_and_quotes_in_text_are_not_nesting(path):
    full = noted(noted(campaign(), '\\"[{' * (MAX_TEXT // 4)), "\\")
    write_campaign(path, full)
    assert read_campaign(path) == full


@pytest.mark.parametrize("text", ['She said "no": twice.', "Attention : 0612345678"])
def test_text_that_looks_like_a_key_or_a_large_number_is_only_text(path, text):
    write_campaign(path, noted(campaign(), text))
    assert read_campaign(path) == noted(campaign(), text)


@pytest.mark.parametrize("field", ["no_go", "pros", "entries", "faces"])
def test_validation_stops_at_the_first_wrong_item_of_a_list(path, field):
    start = f'"{field}": ['.encode()
    path.write_bytes(path.read_bytes().replace(start, start + b"[]," * 5000, 1))
    with pytest.raises(DamagedFile, match=f"{field} › item 1 must be") as caught:
        read_campaign(path)
    assert caught.value.__cause__.__cause__.error_count() == 1


def test_a_newer_format_is_refused_with_advice(path):
    path.write_bytes(b'{"format": 99, "all": "new"}')
    with pytest.raises(NewerFormat, match=r"newer version.*Update the app"):
        read_campaign(path)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(MissingFile, match="does not exist"):
        read_campaign(tmp_path / "gone")
    with pytest.raises(StorageError, match="it is a folder"):
        read_campaign(tmp_path)


@posix_only
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StorageError, match="not an ordinary file"):
        read_campaign(tmp_path / "pipe")


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def _gives_a_campaign_or_a_clear_refusal(path, data):
    path.write_bytes(data)
    try:
        read = read_campaign(path)
    except StorageError as error:
        message = str(error)
        assert message.encode().splitlines() == [message.encode()]
        assert len(message) < 600
        assert not any(raw in message for raw in ("pydantic", "Input should", "Error"))
    else:
        write_campaign(path, read)
        assert read_campaign(path) == read


ORIGINALS = st.sampled_from(["breakdown", "dryh"]).map(lambda game: frozen(game).read_bytes())
ODD_VALUES = (
    *(None, True, -1, 0, 7, 4.5, 10**30, float("nan"), [], {}, [[]], [None], {"kind": []}),
    *("", "4", "zoe", "ines", "darkness", "check", "\ud800", "a\nb\x1b[0m", "{value}", "e\u0301"),
    *("0000-01-01T00:00:00Z", "0001-01-01T00:00:00+23:59", "2026-01-01T00:00:00"),
)


@settings(max_examples=250)
@given(data=ORIGINALS, random=st.randoms(use_true_random=True))
def test_changed_values_give_a_campaign_or_a_clear_refusal(tmp_path, data, random):
    document = json.loads(data)
    parent, key = random.choice(list(_places(document)))
    if random.random() < 0.2:
        del parent[key]
    else:
        parent[key] = random.choice(ODD_VALUES)
    _gives_a_campaign_or_a_clear_refusal(tmp_path / "file", json.dumps(document, indent=1).encode())


@settings(max_examples=250)
@given(data=ORIGINALS, random=st.randoms(use_true_random=True))
def test_changed_bytes_give_a_campaign_or_a_clear_refusal(tmp_path, data, random):
    start = random.randrange(len(data))
    patch = random.choice([b"", random.randbytes(2), data[random.randrange(len(data)) :][:40], b'"', b"\\"])
    changed = data[:start] + patch + data[start + random.choice([0, 1, 30]) :]
    _gives_a_campaign_or_a_clear_refusal(tmp_path / "file", changed)
