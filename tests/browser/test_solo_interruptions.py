import time

from playwright.sync_api import expect

from tests.browser.solo_steps import (
    begin,
    button,
    finish,
    game_of,
    listed,
    move_deadline,
    row,
    start_turn,
    stored_words,
    wait_until_saved,
    write,
)
from trainer.store import games


def test_a_refresh_mid_turn_keeps_the_words_the_half_typed_one_and_the_deadline(app, page):
    game_id = begin(app, page)
    deadline = games.find(game_id).game.turn.clock.deadline
    page.keyboard.type("bus\nbook\nbana")
    page.reload()
    expect(listed(page)).to_have_text(["book", "bus"])
    expect(page.get_by_label("Your word")).to_be_focused()
    assert games.find(game_id).game.turn.clock.deadline == deadline
    write(page, "na")
    finish(page)
    assert stored_words(game_id) == ["bus", "book", "banana"]


def test_words_typed_while_the_server_restarts_are_kept(app, page):
    game_id = begin(app, page)
    write(page, "bus")
    wait_until_saved(page)
    app.kill()
    # Long enough for Streamlit to notice, and to open the dialog that would take the keyboard.
    meanwhile = [f"b{number}" for number in range(60)]
    page.keyboard.type("".join(f"{word}\n" for word in meanwhile), delay=30)
    expect(page.get_by_text("This browser is keeping your list")).to_be_visible()
    app.start()
    wait_until_saved(page)
    write(page, "banana")
    finish(page)
    assert stored_words(game_id) == ["bus", *meanwhile, "banana"]


def test_words_typed_in_time_count_when_the_server_is_back_only_after_the_deadline(app, page):
    game_id = begin(app, page)
    app.kill()
    write(page, "bus", "book")
    move_deadline(game_id, -60)
    page.clock.set_system_time(time.time() + 3600)
    expect(page.locator("#word")).not_to_be_editable()
    write(page, "banana")
    app.start()
    page.reload()
    expect(row(page, "You", "book")).to_be_visible()
    assert stored_words(game_id) == ["bus", "book"]


def test_two_browsers_keep_their_own_games(app, new_page):
    first, second = new_page(), new_page()
    for page in (first, second):
        app.open(page)
        button(page, "Play").click()
        start_turn(page)
        move_deadline(game_of(page).id, 600)
        page.reload()
        expect(page.get_by_label("Your word")).to_be_focused()
    write(first, "one")
    write(second, "two")
    for page, word in ((first, "one"), (second, "two")):
        wait_until_saved(page)
        button(page, "Leave").click()
        expect(button(page, "Play")).to_be_visible()
        page.reload()
        page.get_by_role("button", name="Resume turn 1 of 10").click()
        expect(listed(page)).to_have_text([word])


def test_one_game_open_in_two_browsers_loses_no_word(app, new_page):
    first, second = new_page(), new_page()
    game_id = begin(app, first)
    app.open(second, f"?game={game_id}")
    expect(second.get_by_label("Your word")).to_be_focused()
    for page, word in ((first, "bus"), (second, "book")):
        write(page, word)
        wait_until_saved(page)
    finish(first)
    assert stored_words(game_id) == ["bus", "book"]
