import pytest
from playwright.sync_api import expect

from tests.browser.solo_steps import button
from tests.store.samples import solo_game
from tests.store.training_samples import table_game
from trainer.store import games


@pytest.mark.parametrize(
    ("path", "new_game"), [("", solo_game), ("table", table_game)], ids=["solo", "table"]
)
def test_a_new_board_is_shown_and_played_and_its_game_reopens(app, page, path, new_game):
    saved = new_game()
    app.open(page, f"{path}?game={saved.id}")
    button(page, "New board").click()
    expect(button(page, "Start turn")).to_be_disabled()
    board = page.locator(".sheet.ready").get_by_alt_text("(new board)")
    expect(board).to_be_visible()
    expect(button(page, "Start turn")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("img", name="Letter B")).to_be_visible()
    expect(button(page, "New board")).to_be_hidden()
    page.reload()
    expect(board).to_be_visible()
    assert games.find(saved.id).game.turn.answer_count > 5
