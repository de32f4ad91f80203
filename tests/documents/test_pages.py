"""Each document, read back from its PDF."""

import re

import pytest
from PySide6.QtGui import QColor, QPalette

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene, SceneRating, Setting
from breakdown_desktop.campaign.people.pro_cards import write_character_notes
from breakdown_desktop.campaign.prep.guide_moves import add_scene
from breakdown_desktop.campaign.prep.opposition import add_cards
from breakdown_desktop.campaign.story.writing import write
from breakdown_desktop.documents.catalog import documents, lay_out
from breakdown_desktop.documents.fonts import missing_warning
from breakdown_desktop.documents.markdown import export_markdown
from breakdown_desktop.documents.page import A4, LETTER, local_paper
from breakdown_desktop.documents.request import Request
from breakdown_desktop.documents.text import BODY, wrap_text
from breakdown_desktop.reference.texts import in_edition, outlines, prompts
from breakdown_desktop.rules.dryh.entries import LostControl
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.documents.campaigns import (
    EMOTIONS,
    NAMES,
    SECRET,
    breakdown,
    dryh,
)
from tests.documents.pdfs import assert_within_margins, dice_boxes, opened, page_texts, printed, text_of
from tests.guides import empty

pytestmark = pytest.mark.usefixtures("qapp")
both_papers = pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
both_games = pytest.mark.parametrize("game", [breakdown, dryh])
FIRST = frozenset({"p0"})


@both_papers
@both_games
def test_every_document_keeps_to_its_paper(tmp_path, game, paper):
    for document in documents(game()):
        for blank in {False, document.may_be_blank}:
            assert_within_margins(printed(game(), tmp_path, document.key, paper, blank=blank), paper)


@both_papers
def test_a_profile_is_one_page_that_says_it_all(tmp_path, paper):
    pages = page_texts(printed(breakdown(), tmp_path, "profiles", paper))
    assert [page[: len(name)] for page, name in zip(pages, NAMES[:4], strict=True)] == list(NAMES[:4])
    for expected in (
        "She signed off on the discharge that went wrong",
        "The first office with a window.",
        "Compassion Overwhelming 4 of 8",
        "OPENINGS HELD Their own Teo’s",
        "County General · after session 1",
    ):
        assert expected in pages[0]


def test_only_chosen_pros_print_and_the_retired_only_when_chosen(tmp_path):
    campaign = breakdown()
    gone = campaign.game.pros[0].replace(id="old", name="Una Past", standing="retired")
    campaign = campaign.replace(game=campaign.game.replace(pros=(*campaign.game.pros, gone)))
    assert "Una" not in text_of(printed(campaign, tmp_path, "pack"))
    first, second = page_texts(printed(campaign, tmp_path, "profiles", who=frozenset({"p2", "old"})))
    assert "Priya Raman" in first
    assert "Una Past" in second
    assert "Retired" in second


@both_games
def test_blank_pages_name_nobody(tmp_path, game):
    for document in documents(game()):
        if document.may_be_blank:
            (page,) = page_texts(printed(game(), tmp_path, document.key, blank=True))
            assert not any(member.short in page for member in game().game.cast())


@both_papers
@pytest.mark.parametrize("no_maximums", [False, True])
@pytest.mark.parametrize("emotions", [2, 3, 6])
def test_a_game_sheet_has_a_box_for_each_real_die(tmp_path, emotions, no_maximums, paper):
    campaign = breakdown(emotions=emotions, no_maximums=no_maximums)
    path = printed(campaign, tmp_path, "sheets", paper, who=FIRST)
    assert_within_margins(path, paper)
    (text,) = page_texts(path)
    assert all(emotion in text for emotion in EMOTIONS[:emotions])
    assert ("Maximum" in text) is not no_maximums
    with opened(path) as pdf:
        boxes = dice_boxes(pdf[0])
    assert len(boxes) == sum(pool.maximum for pool in campaign.game.pros[0].pools)
    assert min(boxes.values()) > 17
    assert all(max(abs(x - u), abs(y - v)) >= 18 for x, y in boxes for u, v in boxes if (x, y) != (u, v))


def test_sheets_and_the_handout_follow_the_house_rules(tmp_path):
    campaign = breakdown()
    campaign = campaign.replace(
        game=campaign.game.replace(house=campaign.game.house.replace(ties="darkness"))
    )
    for document in ("sheets", "outlines"):
        assert "Darkness wins any tie" in text_of(printed(campaign, tmp_path, document))


@both_papers
def test_eight_pros_tokens_share_a_page(tmp_path, paper):
    (page,) = page_texts(printed(breakdown(8), tmp_path, "tokens", paper))
    assert page.count("OPENING") == 16
    assert "Held by Mara and Joss" in page


@pytest.mark.parametrize("short", ["Christabella", "Mara from Accounts"])
def test_a_long_name_is_whole_on_its_tokens(tmp_path, short):
    (page,) = page_texts(printed(breakdown(2, short_name=short), tmp_path, "tokens"))
    assert "…" not in page
    # Two tokens and two holders. In some fonts, a PDF reader puts the initial inside the name's start.
    assert page.count(short[-4:]) == 4


@both_papers
@both_games
def test_the_handout_has_every_step_on_two_sides(tmp_path, game, paper):
    front, back = page_texts(printed(game(), tmp_path, "outlines", paper))
    letters = re.sub(r"\W", "", front + back)
    for outline in outlines(game().game.kind):
        for step in in_edition(outline, "rulebook").steps:
            assert all(re.sub(r"\W", "", text) in letters for text in (step.text, *step.details))


@both_games
def test_the_recap_tells_the_evening_and_the_chart_is_optional(tmp_path, game):
    text = text_of(printed(game(), tmp_path, "recap"))
    for expected in (
        "The ambulance bay",
        "At stake: The last bed. She won",
        "7 March 2025",
        "Where we stand",
    ):
        assert expected in text
    assert "The stress story" not in text
    assert "The stress story" in text_of(printed(game(), tmp_path, "recap", chart=True))


def test_long_words_and_a_long_opposition_flow_on_whole(tmp_path):
    campaign = write(breakdown(), "1.4", "opposition", "foe " * 900 + "lastfoe").state
    campaign = write(campaign, "1.5", "narration", "word " * 900 + "lastword").state
    path = printed(campaign, tmp_path, "recap")
    assert_within_margins(path, A4)
    assert (text_of(path).count("foe"), text_of(path).count("word")) == (901, 901)


@both_games
def test_the_settings_answers_stand_under_their_questions(tmp_path, game):
    campaign = game().replace(setting=Setting(pressure="pressure!", focus="focus!", bond="bond!"))
    paper, markdown = text_of(printed(campaign, tmp_path, "pack")), export_markdown(campaign, players=True)
    for prompt in prompts(campaign.game.kind):
        assert f"{prompt.question} {prompt.field}!" in paper
        assert f"**{prompt.question}** {prompt.field}!" in markdown


def test_a_mention_prints_as_its_words(tmp_path):
    text = f"Ask {mention('p1', 'the porter')} first"
    campaign = write(breakdown(drive=text), "1.5", "narration", text).state
    for document in ("recap", "guide", "profiles"):
        assert "Ask the porter first" in text_of(printed(campaign, tmp_path, document))
    for players in (False, True):
        assert export_markdown(campaign, players).count("Ask the porter first") == 2


def test_the_guide_has_all_that_was_written(tmp_path):
    text = text_of(printed(breakdown(), tmp_path, "guide"))
    for field in ("title", "text", "hook", "where", "why", "risk", "force", "rating", "thread"):
        assert f"{SECRET} {field}" in text
    assert "Darkness dice: 5" in text
    assert "Nobody gets turned away" in text


@both_papers
@pytest.mark.parametrize("sample", ["the-breaking-point", "dont-rest-your-head"])
def test_the_samples_print_well(tmp_path, sample, paper):
    campaign = read_campaign(resource("samples", f"{sample}.breakdown"))
    for document in ("pack", "recap", "guide"):
        assert_within_margins(printed(campaign, tmp_path, document, paper), paper)
    assert len(page_texts(printed(campaign, tmp_path, "profiles", paper))) == len(campaign.game.in_play)


def test_the_pack_is_enough_to_play_on(tmp_path):
    text = text_of(printed(breakdown(6), tmp_path, "pack"))
    assert text.count("PROTAGONIST PROFILE") == text.count("PROTAGONIST GAME SHEET") == 6
    for expected in ("How to play", "Opening tokens", "Harm to children", "Darkness Openings: none"):
        assert expected in text


@both_games
def test_the_pack_recalls_the_last_session_in_the_facilitators_words(tmp_path, game):
    ending = text_of(printed(game(), tmp_path, "pack")).partition("How session 1 ended")[2]
    assert "At stake: The last bed. She won" in ending


def test_a_recaps_footer_names_the_setting_and_its_own_session(tmp_path):
    assert "County General · session 1" in text_of(printed(breakdown(), tmp_path, "recap"))


@both_games
def test_no_secret_reaches_the_players(tmp_path, game):
    for document in documents(game()):
        path = printed(game(), tmp_path, document.key)
        with opened(path) as pdf:
            everything = f"{text_of(path)} {pdf.get_metadata_dict()} {path.read_bytes()!r}"
        assert (SECRET in everything.lower()) is (document.key == "guide")
    assert SECRET not in export_markdown(game(), players=True)
    assert f"{SECRET} note" in export_markdown(game(), players=False)


def test_dont_rest_your_head_has_its_own_words(tmp_path):
    campaign = dryh()
    texts = [text_of(printed(campaign, tmp_path, each.key)) for each in documents(campaign)]
    texts += [f"{each.title} {each.about}" for each in documents(campaign)]
    texts.append(export_markdown(campaign, players=False))
    foreign = (
        r"(?i)\b(breakdown|pros?|protagonist|darkness|openings?|emotions?|tone|story guide|game sheet)\b"
    )
    assert re.findall(foreign, " ".join(texts)) == []
    sheets = page_texts(printed(campaign, tmp_path, "sheets"))
    assert sheets == page_texts(printed(campaign, tmp_path, "profiles"))
    assert [page[:4] for page in sheets] == ["Ines", "Otto"]
    assert "A night nurse." in sheets[0]
    assert "Fight × Flight" in sheets[0]


@both_papers
@pytest.mark.parametrize("text", ["ж" * 5000, "жж жжж\n" * 700], ids=["one word", "many lines"])
def test_long_text_flows_on_whole(tmp_path, text, paper):
    for campaign in (breakdown(drive=text), dryh(scars=text)):
        path = printed(campaign, tmp_path, "profiles", paper, who=FIRST)
        assert text_of(path).count("ж") == text.count("ж")
        assert_within_margins(path, paper)


def test_long_names_stay_on_the_paper(tmp_path):
    name = "ж" * 700
    campaign = breakdown(name=name).replace(title="Long " * 200)
    assert page_texts(printed(campaign, tmp_path, "profiles"))[0].replace(" ", "").startswith(name)
    for document in ("pack", "guide", "recap"):
        assert_within_margins(printed(campaign, tmp_path, document), A4)


def test_empty_lines_make_no_empty_page(tmp_path):
    assert (
        len(page_texts(printed(breakdown(drive="a" + "\n" * 900 + "b"), tmp_path, "profiles", who=FIRST)))
        == 2
    )


def test_text_is_copied_out_as_it_was_typed(tmp_path):
    typed = "Łucja <b>A&B</b> office fjord Москва Ελλάδα"
    assert typed in text_of(printed(breakdown(problem=typed), tmp_path, "profiles"))


def test_fonts_are_embedded(tmp_path):
    pdf = printed(breakdown(), tmp_path, "pack").read_bytes()
    assert pdf.count(b"/FontFile2") == pdf.count(b"/Type /FontDescriptor") > 0


def test_letters_that_no_font_has_are_named():
    def warning(text):
        return missing_warning(lay_out(breakdown(drive=text), Request("profiles", A4)).letters)

    assert warning("Żółć\u200d\u00a0Ж") == ""
    assert "U+10FFF0" in warning("a \U0010fff0")
    assert "3 more" in warning("".join(chr(0x10FF00 + n) for n in range(15)))


def test_paper_looks_the_same_under_any_theme(tmp_path, qapp):
    def pixels():
        with opened(printed(breakdown(), tmp_path, "recap", chart=True)) as pdf:
            return bytes(pdf[0].render(scale=0.5).buffer)

    before, palette = pixels(), qapp.palette()
    qapp.setPalette(QPalette(QColor("black")))
    try:
        assert pixels() == before
    finally:
        qapp.setPalette(palette)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (Request("profiles", A4), "no Pros in play"),
        (Request("sheets", A4, who=frozenset()), "Choose at least one Pro"),
        (Request("guide", A4), "no Story Guide yet"),
        (Request("recap", A4), "no recap yet"),
    ],
)
def test_nothing_to_print_is_explained(request_, reason):
    campaign = breakdown()
    empty = campaign.game.replace(pros=(), openings=())
    with pytest.raises(Refused, match=reason):
        lay_out(campaign.replace(game=empty, guides=(), past=(), session=GameSession(number=1)), request_)


@pytest.mark.parametrize(
    ("lang", "lc_paper", "paper"),
    [("en_US.UTF-8", "", LETTER), ("en_GB.UTF-8", "", A4), ("en_US.UTF-8", "de_DE", A4), ("C", "", A4)],
)
def test_the_locale_chooses_the_paper(monkeypatch, lang, lc_paper, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", lang)
    monkeypatch.setenv("LC_PAPER", lc_paper)
    assert local_paper() == paper


@pytest.mark.parametrize("edition", ["summary", "rulebook"])
def test_the_handout_has_only_the_campaigns_edition(tmp_path, edition):
    campaign = dryh()
    text = text_of(
        printed(campaign.replace(game=campaign.game.replace(edition=edition)), tmp_path, "outlines")
    )
    assert text.count("die by die") == text.count("1 Discipline and") == (edition == "rulebook")
    assert text.count("last Response") == (edition == "summary")
    assert not re.search("Summary:|Rulebook:", text)


@both_papers
def test_paper_tells_what_a_crash_and_a_snap_still_do(tmp_path, paper):
    campaign = dryh(recovering=True)
    snap = LostControl(who=("p1",))
    campaign = campaign.replace(session=campaign.session.with_entries([snap]))
    told = ("Ines rolls 1 Discipline and uses no talents", "Otto is out of control")
    sheets = page_texts(printed(campaign, tmp_path, "profiles", paper))
    assert [[line in page for line in told] for page in sheets] == [[True, False], [False, True]]
    (state,) = (
        page for page in page_texts(printed(campaign, tmp_path, "pack", paper)) if "things stand" in page
    )
    assert all(line in state for line in told)


def test_the_guide_has_the_settings_opposition(tmp_path):
    campaign = add_cards(breakdown(), [Opposition(name="Fog", dice=7)]).state
    assert "Other Opposition Fog · Darkness dice: 7" in text_of(printed(campaign, tmp_path, "guide"))


def test_a_change_of_numbers_is_never_split_over_two_lines():
    (whole,) = wrap_text("Fury 3 → 2", BODY, 100)
    for spare in range(1, 12):
        assert wrap_text("Mara: Fury 3 → 2", BODY, whole.width + spare)[-1].width >= whole.width - 0.1


def test_an_evening_can_be_run_from_the_printed_guide(qapp, tmp_path):
    pike = Person(id="pike", name="Gordon Pike", notes="## Secret\n- owes **40k**", dice=4, met=True)
    notes = f"{mention('pike', 'He')} hides 2*3*4 <b>crates</b>\n\n| Tide | Time |\n|-|-|\n| High | 3 am |"
    scene = PreparedScene(
        id="s", where="The slipway", notes=notes, ratings=(SceneRating(who="pike", dice=6),)
    )
    campaign = add_scene(breakdown().replace(people=(pike,)), 3, scene).state
    campaign = write_character_notes(campaign, "p0", "She *saw* it").state
    text = text_of(printed(campaign, tmp_path, "guide"))
    assert "The slipway Private: He hides 2*3*4 <b>crates</b> Tide Time High 3 am" in text
    assert "Gordon Pike · Darkness dice: 6 Secret • owes 40k" in text
    assert "Private notes She saw it" in text


@pytest.mark.parametrize(("kind", "sheet"), [("breakdown", "GAME SHEET"), ("dryh", "CHARACTER SHEET")])
def test_before_there_are_characters_the_table_pack_has_blanks(qapp, tmp_path, kind, sheet):
    assert text_of(printed(empty(kind), tmp_path, "pack")).count(sheet) == 4
