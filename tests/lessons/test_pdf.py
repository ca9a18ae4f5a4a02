import io
import math
import re
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.lessons.samples import (
    BOXES,
    colour_at,
    crowded_key,
    id_of,
    room_image,
    room_key,
    room_lesson,
    saved,
    thing,
)
from trainer.key import AnswerKey
from trainer.lessons import SHEETS, LessonError, LessonPicture, export_key, export_lesson, export_warnings
from trainer.lessons.exports.grey import for_photocopier
from trainer.lessons.exports.printout import BADGE, Printout
from trainer.printing import fonts
from trainer.printing.pdf import TextPdf
from trainer.words import Entry


def pages(lesson, **options):
    return PdfReader(io.BytesIO(export_lesson(lesson, "pdf", **options))).pages


def text_of(page):
    return " ".join(page.extract_text().split())


@pytest.fixture
def drawn(monkeypatch):
    """The badges, lines and images that are drawn, as (page, *arguments)."""
    calls = {"badge": [], "line": [], "image": []}
    for name, log in calls.items():
        real = getattr(Printout, name)

        def spy(pdf, *arguments, real=real, log=log):
            log.append((pdf.page, *arguments))
            return real(pdf, *arguments)

        monkeypatch.setattr(Printout, name, spy)
    return calls


def test_the_pack_is_in_the_lessons_language_with_the_key_alone_at_the_end():
    texts = [text_of(page) for page in pages(room_lesson("fr"))]
    headings = ["Liste des mots", "Nomme ce", "Choisis le mot", "chasse aux lettres", "Relie", "Mots mêlés"]
    headings += ["Mots croisés", "Feuille d’équipe", "Tableau des scores", "Cartes-images", *["Corrigé"] * 2]
    assert all(heading in text for heading, text in zip(headings, texts, strict=True))
    worded = [n for n, text in enumerate(texts) if "l'œuf" in text and "le canapé" in text]
    assert worded == [0, 2, 4, 5, 9, 10, 11]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    [page] = pages(room_lesson(), paper=paper, sheets=["blanks"])
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size


@pytest.mark.parametrize("sheet", ["blanks", "bank", "key"])
def test_each_number_leads_to_the_thing_that_the_key_gives_for_it(sheet, drawn):
    lesson = room_lesson()
    answers = dict(re.findall(r"(\d) ([a-z]+)", text_of(pages(lesson, sheets=["key"])[0])))
    for log in drawn.values():
        log.clear()
    pages(lesson, sheets=[sheet])
    [(_, _, left, top, width, height)] = drawn["image"]
    ends = {(x, y): end for _, x, y, *end in drawn["line"]}
    pointed = {
        number: colour_at(room_image(), (ends[x, y][0] - left) / width, (ends[x, y][1] - top) / height)
        for _, x, y, number in drawn["badge"]
        if (x, y) in ends
    }
    assert pointed == answers and set(answers.values()) == set(BOXES)


@pytest.mark.parametrize("size", [(600, 400), (300, 900), (3000, 40), (20, 3000)])
def test_with_150_words_numbers_never_overlap_or_leave_the_page(size, drawn):
    lesson = room_lesson("fr", key=crowded_key())
    lesson = replace(lesson, pictures=(LessonPicture.of(saved(room_image(size)), crowded_key()),))
    printed = " ".join(map(text_of, pages(lesson, paper="letter", sheets=["bank"])))
    assert sorted(int(badge[3]) for badge in drawn["badge"]) == sorted([*range(1, 151)] * 2)
    assert all(14 < x < 202 and 14 < y < 265 for _, x, y, _ in drawn["badge"])
    for a, b in combinations(drawn["badge"], 2):
        assert a[0] != b[0] or math.dist(a[1:3], b[1:3]) >= BADGE
    assert all(word.label in printed for word in lesson.words)


def test_a_line_stops_short_of_a_thing_so_small_that_a_dot_would_hide_it(drawn):
    key = AnswerKey(things=(thing("bee", (0.49, 0.485, 0.51, 0.515)),))
    pages(room_lesson(key=key), sheets=["key"])
    [(_, _, left, top, width, height)] = drawn["image"]
    assert 2 < math.dist(drawn["line"][-1][3:], (left + width / 2, top + height / 2)) < 3.2


def test_the_letter_hunt_has_a_line_for_each_word():
    assert "C C D O P" in text_of(pages(room_lesson("fr"), sheets=["hunt"])[0])


def test_the_key_gives_the_pictures_other_answers_to_the_letter_hunt():
    [page] = pages(room_lesson("fr", entries=["chat"]), sheets=["key"])
    assert text_of(page).endswith("C – chat (aussi : canapé)")


def test_flashcards_and_the_review_show_each_words_own_picture(drawn):
    lesson = room_lesson()
    pages(lesson, sheets=["flashcards", "review"])
    assert [colour_at(Image.open(call[1])) for call in drawn["image"]] == [w.text for w in lesson.words] * 2


def test_a_word_in_no_picture_is_still_printed_and_reported():
    lesson = room_lesson("es", entries=["gato", "ñoñería"])
    texts = [text_of(page) for page in pages(lesson, sheets=["words", "flashcards", "key"])]
    assert ["ñoñería" in text for text in texts] == [True] * 3
    assert "ñoñería" in export_warnings(lesson, "pdf")[0]


def test_any_text_prints_and_what_no_font_has_is_reported(caplog):
    entries = [
        Entry("cat", "кішка γάτα قطة \U0010fffd", "/kæt/ {nb} **x** e\u0301"),
        Entry("z" * 200, "y " * 900),
    ]
    lesson = replace(room_lesson(entries=entries), title="T" * 500)
    text = text_of(pages(lesson, sheets=SHEETS)[0])
    assert all(part in text for part in ("кішка", "γάτα", "□", "/kæt/ {nb} **x** é", "y…"))
    assert "\U0010fffd" in export_warnings(lesson, "pdf")[-1]
    assert not caplog.records


def test_scripts_that_are_not_shipped_are_borrowed_from_the_computer(monkeypatch, tmp_path):
    (broken := tmp_path / "broken.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(fonts, "_SYSTEM_FONTS", (tmp_path / "absent.ttf", broken, fonts.FALLBACK))
    monkeypatch.setattr(fonts, "FALLBACK", fonts.REGULAR)
    assert fonts.font_for("שלום").name == "DejaVuSans.ttf"
    assert fonts.unprintable("שלום") == ""


def test_a_paragraph_wraps_within_its_width_and_loses_nothing():
    pdf, text = TextPdf(), "un très long texte " * 8 + "x" * 60
    lines = pdf.wrap(text, 40, 11)
    assert max(pdf.width_of(line, 11) for line in lines) <= 40
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_for_a_photocopier_colours_of_one_brightness_keep_an_outline():
    image = Image.new("RGB", (40, 40), (0, 130, 0))
    image.paste((255, 0, 0), (10, 10, 30, 30))
    assert image.convert("L").getextrema() == (76, 76)
    grey = for_photocopier(image)
    assert grey.getpixel((10, 20)) < grey.getpixel((20, 20)) / 2
    [page] = pages(room_lesson(), sheets=["hunt"], grey=True)
    assert page.images[0].image.convert("HSV").getchannel("S").getextrema()[1] < 8


def test_the_key_as_pdf_lists_sure_and_unsure_things_and_lettering():
    [page] = PdfReader(io.BytesIO(export_key(room_key(), room_image(), "pdf", "es"))).pages
    assert all(part in text_of(page) for part in ("1 el gato", "Dudosas: murciélago", "Letreros: HOME"))


def test_an_empty_key_still_prints_its_picture():
    [page] = PdfReader(io.BytesIO(export_key(AnswerKey(things=()), room_image(), "pdf"))).pages
    assert len(page.images) == 1


def test_worksheets_with_nothing_to_number_say_so():
    with pytest.raises(LessonError, match="nothing to print"):
        pages(room_lesson(entries=["horse"]), sheets=["blanks"])
    with pytest.raises(LessonError, match="no words"):
        pages(room_lesson().only([id_of("horse")]))


@pytest.mark.parametrize("sheet", ["words", "blanks", "bank", "hunt", "matching", "wordsearch", "crossword"])
def test_young_pupils_get_twelve_words_a_page_at_most(sheet, drawn):
    lesson = room_lesson(key=crowded_key(30))
    printed = [text_of(page) for page in pages(lesson, sheets=[sheet], young=True)]
    for page, text in enumerate(printed, 1):
        pictures, numbers = (
            {call[at] for call in drawn[name] if call[0] == page} for name, at in (("image", 1), ("badge", 3))
        )
        baselines = sum(call[0] == page and call[3] - call[1] > 70 for call in drawn["line"]) / 4
        assert max(len(pictures), len(numbers), baselines) <= 12 and text
    assert len(printed) >= (1 if sheet == "hunt" else 3)


def test_young_pupils_write_on_ruled_lines_under_a_larger_picture_and_the_key_has_their_numbers(drawn):
    lesson = room_lesson(key=crowded_key(20))
    sheets = pages(lesson, sheets=["blanks", "key"], young=True)
    rules = sorted({y for page, x, y, end, _ in drawn["line"] if page == 1 and end - x > 75})
    assert len(rules) == 5 * 4 and rules[2] - rules[1] >= 4
    numbers = [{text for at, *_, text in drawn["badge"] if at == page} for page in (1, 2, 3, 4)]
    assert numbers[:2] == numbers[2:] and list(map(len, numbers)) == [10] * 4
    assert all(place.label in text_of(sheets[2]) for place in lesson.pages(0, 12)[0])
    assert drawn["image"][0][4] * drawn["image"][0][5] > 182 * 182 / 1.5
