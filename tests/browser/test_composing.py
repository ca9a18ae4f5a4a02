"""From a list alone to a lesson, and from missed words to a game."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button
from trainer.store import lessons


def test_a_list_alone_is_previewed_shuffled_and_kept(app, page):
    app.open(page, "studio")
    page.get_by_role("textbox", name="Word list").fill("apple\nbread\ncheese\n<b>zorb</b>")
    button(page, "Draw a picture").click()
    expect(page.get_by_text("no drawing for this word")).to_contain_text("<b>zorb</b>")
    picture = page.locator(".ws-drafts img")
    first = picture.get_attribute("src")
    button(page, "Shuffle").click()
    expect(picture).not_to_have_attribute("src", first)
    previewed = page.request.get(app.url + picture.get_attribute("src")).body()
    assert not lessons.shelf()
    button(page, "Keep").click()
    expect(page.locator(".ws-lesson-title")).to_be_visible()
    lesson = lessons.load(lessons.shelf()[0].id)
    assert [word.text for word in lesson.unpictured] == ["<b>zorb</b>"]
    assert lesson.pictures[0].data == previewed
