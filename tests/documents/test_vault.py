import json
import re
import unicodedata
from pathlib import Path, PureWindowsPath

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.people import Person, Picture, Tie
from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.cli import main
from breakdown_desktop.documents.vault import vault_files
from breakdown_desktop.rules.journal import Note, Scene
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.storage.atomic import write_folder
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.errors import StorageError
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.files import write_campaign
from tests.maps import crowd

LINK = re.compile(r"(?<!\\)\[\[([^\]|]*)(?:\|[^\]]*)?\]\]")
AWKWARD = (
    *("CON", "nul.txt", "com¹", "../../up", "a/b", "a\\b", "A:B", "?", "...", ".hidden", "Dot. ", "x.md"),
    *("Session 1", "Map.canvas", "Mara Okafor", "MARA OKAFOR", "Straße", "STRASSE", "[[a|b]] #c ^d %%e"),
    *("待" * 80, "待" * 79 + "て", "🎲" * 80, "Tab\tand\nline", "\U000f0000"),
)


def peopled(campaign, names=()):
    first = campaign.game.cast()[0].id
    people = (
        Person(
            id="bea", name="Bea", line=f"Trained by {mention(first, 'her')}.", notes=SECRET, met=True, dice=4
        ),
        Person(id="ward", name="Ward 6", kind="place", met=True),
        Person(id="spy", name="Harrow", line=SECRET),
        Person(id="unknown", name=SECRET),
        *(Person(id=f"n{number}", name=name, met=True) for number, name in enumerate(names)),
    )
    ties = (
        Tie(id="1", source=first, target="bea", words="trained her"),
        Tie(id="2", source="bea", target="ward", words=SECRET, private=True),
        Tie(id="3", source="unknown", target=first, words=SECRET),
        *(Tie(id=f"t{card.id}", source=first, target=card.id) for card in people[4:]),
    )
    told = "Run!" + " ".join(mention(card.id, card.name) for card in people if card.id != "unknown")
    written = (
        Scene(id="1.90", where="Upstairs", place="ward", people=("bea", "unknown")),
        Note(id="1.91", text=f"{told} {mention('gone', 'Zed')} [[Nowhere]] %%hidden%% #tag"),
    )
    session = campaign.sessions[0]
    campaign = campaign.with_session(session.replace(entries=(*session.entries, *written)))
    campaign = campaign.replace(people=people, ties=ties)
    for who, jpeg in ((first, b"face"), ("bea", b"face"), ("ward", b"room"), ("spy", SECRET.encode())):
        campaign = set_picture(campaign, who, Picture.of_jpeg(jpeg)).state
    return campaign


def assert_links_resolve(files):
    targets = [Path(path).name.removesuffix(".md") for path in files]
    links = [to for path, data in files.items() if path.endswith(".md") for to in LINK.findall(data.decode())]
    assert all(targets.count(to) == 1 for to in links)
    assert len(set(targets) - set(links)) == 1, "Only the front page has no link to it."
    canvas = json.loads(files["Map.canvas"])
    assert all(node["file"] in files for node in canvas["nodes"] if node["type"] == "file")
    ends = {edge[end] for edge in canvas["edges"] for end in ("fromNode", "toNode")}
    assert ends <= {node["id"] for node in canvas["nodes"]}


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize("game", [breakdown, dryh])
def test_every_link_resolves_and_every_name_is_safe_and_its_own(game, players, tmp_path):
    files = vault_files(peopled(game(), AWKWARD), players)
    assert_links_resolve(files)
    names = [Path(path).name for path in files]
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(names)
    assert sum(path.startswith("People/") for path in files) == len(AWKWARD) + (1 if players else 3)
    for path, name in zip(files, names, strict=True):
        assert path.count("/") <= 1 and len(name.encode()) < 255
        assert not re.search(r'^[. ]|[\x00-\x1f<>:"\\|?*#^\[\]]', name)
        assert name.split(".")[0].upper() not in ("CON", "NUL", "COM¹")
        assert PureWindowsPath(path).name == name
    write_folder(tmp_path / "vault", files)
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == len(files)


@pytest.mark.parametrize("sample", ["the-breaking-point", "dont-rest-your-head"])
def test_the_samples_links_resolve(sample):
    assert_links_resolve(vault_files(read_campaign(resource("samples") / f"{sample}.breakdown"), False))


def test_notes_link_to_each_other_and_users_text_stays_text():
    files = vault_files(peopled(breakdown()), False)
    bea, session = files["People/Bea.md"].decode(), files["Sessions/Session 1.md"].decode()
    assert bea.startswith("![[Mara Okafor.jpg|240]]\n\nTrained by [[Mara Okafor|her]].")
    assert "- [[Mara Okafor|Mara]] → [[Bea]]: trained her" in bea
    assert r"Run\![[Bea]] [[Ward 6]] [[Harrow]] Zed \[\[Nowhere\]\] \%%hidden\%% \#tag" in session
    assert (files["Pictures/Mara Okafor.jpg"], files["Pictures/Ward 6.jpg"]) == (b"face", b"room")
    assert any(path.startswith("Guides/Story Guide") for path in files)


@pytest.mark.parametrize("game", [breakdown, dryh])
def test_the_players_vault_holds_no_secret(game):
    def with_secret(players):
        files = vault_files(peopled(game()), players)
        return {path.split("/")[0] for path, data in files.items() if SECRET.encode() in path.encode() + data}

    assert with_secret(players=False) >= {"People", "Sessions", "Pictures", "Map.canvas"}
    assert with_secret(players=True) == set()
    assert "[[Ward 6]] Harrow Zed" in vault_files(peopled(game()), True)["Sessions/Session 1.md"].decode()


def test_the_canvas_has_everybody_apart_and_each_opening_as_an_arrow():
    campaign = crowd(6, 40)
    canvas = json.loads(vault_files(campaign, False)["Map.canvas"])
    nodes = canvas["nodes"]
    assert len(nodes) == 6 + 1 + 40
    for node in nodes:
        near = [
            n for n in nodes if abs(n["x"] - node["x"]) < n["width"] and abs(n["y"] - node["y"]) < n["height"]
        ]
        assert near == [node]
    given = [token for token in campaign.game.openings if token.origin != token.holder]
    assert [edge["toEnd"] for edge in canvas["edges"] if "color" in edge] == ["arrow"] * len(given)


def test_the_command_writes_only_to_a_new_or_empty_folder(tmp_path, capsys):
    file, vault = tmp_path / "ward.breakdown", tmp_path / "vault"
    write_campaign(file, peopled(breakdown()))
    vault.mkdir()

    def export(*args):
        return main(["export", str(file), "--vault", *map(str, args)]), capsys.readouterr().err

    assert export(vault, "--players") == (0, "")
    written = sorted(vault.rglob("*"))
    assert vault / "People" / "Bea.md" in written and vault / "Guides" not in written
    for target, reason in (
        (vault, "not empty"),
        (file, "it is a file"),
        (vault / "a" / "b", "does not exist"),
    ):
        status, error = export(target)
        assert status == 1 and reason in error
    assert (
        export(tmp_path / "new", "-o", tmp_path / "x.md")[0] == export(tmp_path / "new", "--recap", 1)[0] == 2
    )
    assert sorted(tmp_path.rglob("*")) == [vault, *written, file]


def test_a_failed_export_leaves_nothing_behind(tmp_path):
    with pytest.raises(StorageError, match="Cannot export to “vault”"):
        write_folder(tmp_path / "vault", {"People/Bea.md": b"", f"People/{'x' * 300}.md": b""})
    assert list(tmp_path.iterdir()) == []
