from playwright.sync_api import expect

from tests.browser.solo_steps import button, settle
from tests.store.training_samples import played
from trainer.store import profiles


def test_a_missed_word_is_practised_by_keyboard_and_progress_belongs_to_its_profile(app, page):
    played(profiles.everyone()[0].id, ["banana", "balloon", "book", "bus", "butterfly"])
    app.open(page, "practice")
    answer = page.get_by_label("What is this?")
    expect(answer).to_be_focused()
    assert "bicycle" not in page.content()
    page.keyboard.type("vehicle\n")
    expect(page.get_by_text("“vehicle” is true, but")).to_be_visible()
    for word, verdict in (("bus", "Not this time"), ("bike", "Right!")):
        expect(answer).to_be_focused()
        page.keyboard.type(f"{word}\n")
        expect(page.get_by_text(verdict)).to_be_visible()
        expect(page.get_by_role("heading", name="bicycle")).to_be_visible()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="All done for now")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="All done for now")).to_be_visible()

    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_text("best: 15 points")).to_be_visible()
    expect(page.locator(".st-key-ws-card-chart-levels")).to_contain_text("Beginner")
    settle(page)
    page.get_by_role("button", name="Guest").click()
    page.get_by_label("Name", exact=True).fill("*Class* <b>4</b>")
    button(page, "New profile").click()
    expect(page.get_by_role("heading", name="Your progress starts with one turn")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="*Class* <b>4</b>")).to_be_visible()
