import zipfile

import pytest

from breakdown_desktop.storage import notes_files
from breakdown_desktop.storage.errors import StorageError
from breakdown_desktop.storage.notes_files import read_notes
from breakdown_desktop.storage.rich_text import markdown_from_html

TEXT = "# Люди\n- 佐藤\n- Zoë"


def put(folder, name, data=b"Words"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_as_people_save_it(tmp_path, ending, encoding):
    path = put(tmp_path, "Prep.TXT", TEXT.replace("\n", ending).replace("ë", "e\u0308").encode(encoding))
    assert [(note.name, note.text) for note in read_notes([path]).notes] == [("Prep", TEXT)]


def test_each_file_that_is_skipped_is_named_with_its_reason(tmp_path):
    for name, data in {
        "People/Tam.md": b"![[tam.PNG|200]] ![](../../outside.png)",
        "art/Tam.png": b"",
        "art/spare.png": b"",
        ".obsidian/app.json": b"{}",
        "map.pdf": b"",
        "old.txt": "Zoë".encode("cp1252"),
        "empty.md": b" ",
        "huge.md": b"a" * (2**20 + 1),
        "broken.docx": b"PK",
    }.items():
        put(tmp_path / "Vault", name, data)
    [note], skipped = read_notes([tmp_path / "Vault"])
    assert (note.name, note.folders, note.picture[-7:]) == ("Tam", ("Vault", "People"), "Tam.png")
    assert sorted(skipped) == [
        "“.obsidian”: it is hidden.",
        "“broken.docx”: it is damaged, or is not a Word document.",
        "“empty.md”: it is empty.",
        "“huge.md”: it is over the limit of 1 MB.",
        "“map.pdf”: it is not a .md, .txt or .docx file.",
        "“old.txt”: it is not Unicode text. Save it as UTF-8.",
        "“spare.png”: it is no note’s first picture.",
    ]


def test_nothing_outside_the_folder_is_read(tmp_path):
    put(tmp_path, "Vault/Tam.md", b"![](../face.png) ![[face.png]]")
    try:
        for name in ("secret.md", "face.png", "more/other.md"):
            target = put(tmp_path, name) if "/" not in name else put(tmp_path, name).parent
            (tmp_path / "Vault" / target.name).symlink_to(target)
    except OSError:
        pytest.skip("Links cannot be made here.")
    [note], skipped = read_notes([tmp_path / "Vault"])
    assert (note.name, note.picture) == ("Tam", "")
    assert [line.partition(": ")[2] for line in skipped] == ["it is a link to somewhere else."] * 3


@pytest.mark.parametrize(("limit", "value"), [("MAX_NOTES", 2), ("MAX_FILES", 2), ("MAX_TOTAL_MB", 0)])
def test_too_much_is_refused(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(notes_files, limit, value)
    for name in "abc":
        put(tmp_path, f"Vault/{name}.md")
    with pytest.raises(StorageError, match=f"over (the limit of )?{value} "):
        read_notes([tmp_path / "Vault"])


def test_a_word_document_keeps_its_headings_emphasis_and_lists(tmp_path):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(tmp_path / "prep.docx", "w") as file:
        file.writestr(
            "word/document.xml",
            f'<w:document {space}><w:body><w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>'
            '<w:r><w:t>NPCs</w:t></w:r></w:p><w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/>'
            "</w:numPr></w:pPr><w:r><w:rPr><w:b/></w:rPr><w:t>Tam</w:t></w:r><w:r><w:t>: 2*3</w:t>"
            "</w:r></w:p></w:body></w:document>",
        )
        file.writestr(
            "word/numbering.xml",
            f'<w:numbering {space}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">'
            '<w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>'
            '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
        )
    assert read_notes([tmp_path / "prep.docx"]).notes[0].text == "## NPCs\n\n- **Tam**: 2*3"


def _word_item(level, bullet, text):
    return (
        f"<p style='mso-list:l0 level{level} lfo1'><![if !supportLists]><span>{bullet}<span>&nbsp; </span>"
        f"</span><![endif]>{text}<o:p></o:p></p>\n"
    )


@pytest.mark.parametrize(
    "html",
    [
        '<h2>Clues</h2><ul><li><b>Tam</b> saw\n<i>it</i><ol><li>twice</li></ol></li></ul><img src="http://x/y">',
        '<b style="font-weight:normal;"><h2><span style="font-weight:700">Clues</span></h2><ul><li><p>'
        '<span style="font-weight:700">Tam</span><span style="font-weight:400"> saw </span>'
        '<span style="font-style:italic">it</span></p></li><ol><li><p>twice</p></li></ol></ul></b>',
        "<head><style>p {margin: 0}</style></head><h2>Clues</h2>"
        + _word_item(1, "·", "<b>Tam</b> saw\n<i>it</i>")
        + _word_item(2, "a.", "twice"),
    ],
    ids=["browser", "Google Docs", "Word"],
)
def test_pasted_html_keeps_its_headings_emphasis_and_lists(html):
    assert markdown_from_html(html) == "## Clues\n\n- **Tam** saw *it*\n  1. twice"
