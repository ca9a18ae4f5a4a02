"""From a list alone to a lesson, and from missed words to a game."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button
from tests.store.training_samples import played
from trainer.store import lessons, library, practice, profiles


def test_a_list_alone_is_previewed_shuffled_and_kept(app, page):
    app.open(page, "studio")
    page.get_by_role("textbox", name="Word list").fill("apple\nbread\ncheese\n<i>zorb")
    button(page, "Draw a picture").click()
    expect(page.get_by_text("no drawing for this word")).to_contain_text("<i>zorb")
    picture = page.locator(".ws-drafts img")
    first = picture.get_attribute("src")
    button(page, "Shuffle").click()
    expect(picture).not_to_have_attribute("src", first)
    previewed = page.request.get(app.url + picture.get_attribute("src")).body()
    assert not lessons.shelf()
    button(page, "Keep").click()
    expect(page.locator(".ws-lesson-title")).to_be_visible()
    lesson = lessons.load(lessons.shelf()[0].id)
    assert [word.text for word in lesson.unpictured] == ["<i>zorb"]
    assert lesson.pictures[0].data == previewed


def test_practice_hides_the_missed_words_in_a_new_board(app, page):
    profile = profiles.everyone()[0].id
    played(profile, [], [], picture="farm")
    app.open(page, "practice")
    button(page, "Hunt for them").click()
    expect(page.get_by_text("My hardest words")).to_be_visible()
    missed = {card.concept for card in practice.deck(profile).cards.values()}
    composed = [library.load_key(picture.id) for picture in library.pictures() if not picture.bundled]
    assert len(missed & {thing.concept for key in composed for thing in key.things if thing.objects}) >= 3
