"""The preview of a word list, where the teacher settles what is in doubt."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button
from tests.browser.studio_steps import bring
from tests.store.samples import picture_bytes
from trainer.store import lessons


def test_the_teacher_sets_the_separator_and_the_columns_and_the_lesson_follows(app, page):
    app.open(page, "studio")
    bring(page, "shapes.png", picture_bytes(size=(900, 600)))
    box, words = page.get_by_role("textbox", name="Word list"), page.locator(".entry b")
    box.fill("cow;farm;la vache\ndoor;home;le porte")
    expect(page.get_by_text("The columns have no names")).to_be_visible()
    page.get_by_label("1 · cow").select_option("Translation")
    expect(page.get_by_role("alert")).to_contain_text("No column holds the words")
    page.get_by_label("2 · farm").select_option("Leave out")
    page.get_by_label("3 · la vache").select_option("Word")
    expect(words).to_have_text(["la vache", "le porte"])
    expect(page.locator(".remark")).to_contain_text(["la porte"])

    button(page, "Back to automatic").click()
    expect(words).to_have_text(["cow", "door"])
    box.fill("Lundi is Monday\nla vache is cow\nle fermier/la fermière is farmer")
    page.get_by_label("After the word").select_option("Another sign")
    page.keyboard.type(" is \n")
    expect(words).to_have_text(["Lundi", "la vache", "le fermier"])
    expect(page.locator(".entry i")).to_have_text("la fermière")
    page.get_by_label("The first row names the columns").check()
    expect(words).to_have_text(["la vache", "le fermier"])
    button(page, "Make the lesson").click()
    expect(page.get_by_text("you can label the picture yourself")).to_be_visible()
    made = lessons.load(lessons.shelf()[0].id)
    assert [(word.text, word.translation) for word in made.words] == [("vache", "cow"), ("fermier", "farmer")]
