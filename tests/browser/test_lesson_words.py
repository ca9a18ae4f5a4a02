"""The teacher's words on screen: step 2 on a phone, labels on the projector, and strict practice."""

from playwright.sync_api import expect

from tests.browser.studio_steps import drop, saved
from tests.lessons.test_meanings import board
from tests.store.samples import picture_bytes
from trainer.lessons import Lesson, bundled_lessons, make_lesson
from trainer.store import lessons, practice
from trainer.words import parse_word_list

PHONE = {"width": 390, "height": 720}
# Each label's leader starts under the label and ends in the box.
STRAY_LABELS = """(marks) => marks.filter((mark) => {
  const [box, line, label] = [mark, ...mark.children].map((part) => part.getBoundingClientRect());
  const meet = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
  return mark.lastChild.style.visibility || !meet(line, box) || !meet(line, label);
}).map((mark) => mark.textContent)"""


def farm_lesson(*lines, language="fr"):
    entries = parse_word_list("\n".join(lines))
    return lessons.add(make_lesson("Farm", [board("farm")], language, entries=entries))


def test_on_a_phone_every_field_can_be_read_and_a_words_meaning_and_picture_chosen(app, new_page):
    lesson = farm_lesson(
        "le table", "la bicyclette = bicycle", "le vélo = bike", "avocat", "rouge", "l'école"
    )
    page = new_page(viewport=PHONE, has_touch=True)
    app.open(page, f"studio?lesson={lesson.id}&step=words")
    expect(page.get_by_text("the dictionary has “la table”")).to_be_visible()
    for field in ("Word", "Translation", "Definition", "Note"):
        box = page.get_by_role("textbox", name=f"{field}: table").bounding_box()
        assert box["width"] >= 150 and box["x"] + box["width"] <= PHONE["width"]
    page.get_by_role("textbox", name="Note: vélo").fill("familier")
    page.get_by_role("checkbox", name="Teach bicyclette").uncheck()
    saved(page)
    assert [word.note for word in lessons.taught(lesson.id).words if "bicycle" in word.concept] == [
        "familier"
    ]

    page.get_by_role("button", name="Meaning and picture of avocat").click()
    page.get_by_role("dialog").get_by_role("combobox").click()
    page.get_by_role("option", name="People").click()
    expect(page.get_by_role("button", name="This is what I mean")).to_have_count(0)
    drop(page, "studio-own-illustration", "mine.png", picture_bytes())
    expect(page.get_by_role("button", name="Yours")).to_be_visible()
    lawyer = lessons.load(lesson.id).words[3]
    assert (lawyer.concept, lawyer.rivals, lawyer.illustration[:4]) == ("lawyer.n.01", (), "own:")


def test_every_label_on_the_projector_is_tied_to_its_thing(app, page):
    lesson = lessons.add(Lesson.load(bundled_lessons()[0]))
    app.open(page, f"studio?lesson={lesson.id}&step=present")
    page.get_by_role("button", name="Reveal all").click()
    expect(page.locator(".sheet.ready .label")).to_have_count(len(lesson.places()))
    assert page.locator(".mark:has(.label)").evaluate_all(STRAY_LABELS) == []


def test_in_practice_a_german_article_counts_when_asked(app, page):
    lesson = farm_lesson("der Kühlschrank = fridge", "die Kuh = cow", "das Schwein = pig", language="en")
    app.open(page, f"practice?set={practice.add_set(lesson)}")
    page.get_by_role("button", name="Marking").click()
    page.get_by_text("Articles count").click()
    expect(page.get_by_role("switch", name="Articles count")).to_be_checked()
    page.keyboard.press("Escape")
    answer = page.get_by_label("What is this?")
    expect(answer).to_have_attribute("lang", "de")
    answer.fill("die Kühlschrank")
    answer.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("NearlyMind the article: der Kühlschrank.")
