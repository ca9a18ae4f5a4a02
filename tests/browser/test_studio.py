"""The studio on a computer that has no model and no network."""

import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.solo_steps import button, click_picture, finish, start_turn, wait_until_saved, write
from tests.browser.studio_steps import bring, downloaded, drag, drop, key_row, saved, step
from tests.store.lesson_samples import concept, kept_lesson
from tests.store.samples import box_of, picture_bytes
from trainer.key import Status, edits
from trainer.lessons import Lesson, bundled_lessons
from trainer.store import lessons

MARKUP = "<img src=x> **zorb**"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => ["en-GB", "fr-FR"].map((lang) => ({ lang, localService: true }));
speechSynthesis.speak = ({ text, lang }) => spoken.push([text, lang]);
"""


def test_with_no_model_the_teacher_labels_by_drawing_boxes(app, page):
    app.open(page, "studio")
    drop(page, "studio-pictures", "notes.jpg", b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("notes.jpg is not a picture")
    bring(page, "shapes.png", picture_bytes(size=(900, 600)))
    page.get_by_role("textbox", name="Word list").fill("banana\ncat")
    expect(page.get_by_text("2 words read")).to_be_visible()
    button(page, "Make the lesson").click()
    expect(page.get_by_role("alert")).to_contain_text("you can label the picture yourself")
    button(page, "Draw their boxes").click()
    for word in ("banana", "cat"):
        expect(page.get_by_text(f"Drag a box around “{word}”")).to_be_visible()
        drag(page, box_of(word))
    drag(page, box_of("cup"))
    page.keyboard.type(f"{MARKUP}\n")
    expect(key_row(page, MARKUP)).to_be_visible()
    lesson = lessons.load(lessons.shelf()[0].id)
    assert [word.text for word in lesson.words] == ["banana", "cat", MARKUP]
    assert lesson.locate(concept("cat"))[1] == pytest.approx(box_of("cat"), abs=0.01)


def test_every_page_of_a_scan_joins_the_lesson(app, page):
    app.open(page, "studio")
    bring(page, "scan.tiff", (Path(__file__).parents[1] / "fixtures/two-page-scan.tiff").read_bytes())
    button(page, "Make the lesson").click()
    expect(page.get_by_role("alert")).to_contain_text("you can label the picture yourself")
    lesson = lessons.load(lessons.shelf()[0].id)
    assert [picture.title for picture in lesson.pictures] == ["scan, p. 1", "scan, p. 2"]


def test_a_key_is_corrected_on_the_picture_and_in_a_spreadsheet(app, page):
    lesson = kept_lesson()
    app.open(page, f"studio?lesson={lesson.id}")

    def key():
        saved(page)
        return lessons.load(lesson.id).pictures[0].key

    button(page, "Go through them").click()
    button(page, "Accept").click()
    button(page, "Reject").click()
    assert [key().thing(concept(name)).status for name in ("cat", "cup")] == [Status.SURE, Status.REJECTED]
    page.keyboard.press("Control+z")
    expect(button(page, "Accept cup")).to_be_visible()

    page.keyboard.press("Escape")
    click_picture(page, 0.12, 0.2)
    expect(page.get_by_role("textbox", name="Word", exact=True)).to_have_value("banana")
    drag(page, (0.12, 0.2, 0.22, 0.3))
    assert key().thing(concept("banana")).boxes[0] == pytest.approx((0.15, 0.2, 0.3, 0.4), abs=0.01)
    page.get_by_role("textbox", name="Word", exact=True).fill("bat")
    page.keyboard.press("Enter")
    expect(key_row(page, "bat").locator(".pick")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("combobox", name="Meaning").select_option(index=1)
    second = edits.meanings("bat")[1].id
    assert [thing.concept for thing in key().sure_things if thing.name("en") == "bat"] == [second]

    page.get_by_role("tab", name="Lettering").click()
    button(page, "SHOP").click()
    page.get_by_role("textbox", name="What does it say?").fill("STOP")
    page.keyboard.press("Enter")
    assert [inscription.text for inscription in key().inscriptions] == ["STOP"]

    button(page, "Export or import").click()
    name, table = downloaded(page, re.compile("CSV"))  # not the lesson's ".csv"
    drop(page, "key", name, b"\n".join(row for row in table.splitlines() if b"bus.n" not in row))
    expect(page.get_by_text("1 entry changed")).to_be_visible()
    assert key().thing(concept("bus")).status is Status.REJECTED


def test_a_lesson_is_edited_presented_played_and_reviewed(app, page):
    lesson = kept_lesson(["banane", "livre", "papillon", "vélo"], "fr")
    page.add_init_script(VOICES)
    app.open(page, f"studio?lesson={lesson.id}&step=words")
    page.get_by_role("checkbox", name="Teach vélo").uncheck()
    # Straight from the field to the next step: what was typed must not be lost.
    page.get_by_role("textbox", name="Translation: banane").fill("yellow fruit")
    step(page, "Present")
    expect(page.locator(".caption")).to_contain_text("3 words")
    page.keyboard.press("Space")
    expect(page.locator(".caption")).to_have_text("What is number 1?")
    assert float(page.get_by_role("application").get_attribute("data-zoom")) > 1
    page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_have_text("la bananeyellow fruit")
    assert page.evaluate("spoken") == [["la banane", "fr-FR"]]

    step(page, "Play and review")
    page.get_by_role("button", name="Against the AI").click()
    button(page, "Play").click()
    start_turn(page)
    write(page, "livre")
    wait_until_saved(page)
    finish(page)
    app.open(page, f"studio?lesson={lesson.id}&step=play")
    expect(page.get_by_test_id("stMultiSelect")).to_contain_text("la bananele papillon")
    assert downloaded(page, "Review sheet")[1].startswith(b"%PDF")


def test_the_pack_takes_bingo_for_a_class_of_young_pupils(app, page):
    lesson = lessons.add(Lesson.load(bundled_lessons()[0]).in_language("en"))
    app.open(page, f"studio?lesson={lesson.id}&step=print")
    page.get_by_text("For young pupils").click()
    expect(page.get_by_role("switch", name="For young pupils")).to_be_checked()
    page.get_by_text("Bingo", exact=True).click()
    pupils = page.get_by_role("spinbutton", name="Bingo cards")
    pupils.fill("3")
    pupils.press("Enter")
    expect(page.get_by_text("Download the PDF, with 3 bingo cards")).to_be_visible()
    pages = PdfReader(io.BytesIO(downloaded(page, "Download the PDF")[1])).pages
    text = " ".join(sheet.extract_text() for sheet in pages)
    assert "Card 3" in text and "Card 4" not in text and "They run across or down." in text


def test_a_lesson_file_opens_and_a_damaged_one_is_explained(app, page):
    lesson = kept_lesson(["banana", "bus"])
    lessons.remove(lesson.id)
    app.open(page, "lessons")
    drop(page, "lesson", "cut.wordspot", lesson.to_bytes()[:2000])
    expect(page.get_by_role("alert")).to_contain_text("cut.wordspot is a damaged lesson")
    drop(page, "lesson", "whole.wordspot", lesson.to_bytes())
    expect(page.get_by_role("heading", name="2 words")).to_be_visible()
    step(page, "Print and export")
    assert Lesson.from_bytes(downloaded(page, ".wordspot")[1]) == lesson
