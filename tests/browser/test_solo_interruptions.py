import re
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


def test_an_idle_tab_does_not_take_the_half_typed_word_k4(app, new_page):
    busy, idle = new_page(), new_page()
    game_id = begin(app, busy)
    app.open(idle, f"?game={game_id}")
    expect(idle.get_by_label("Your word")).to_be_focused()
    write(busy, "bus")
    wait_until_saved(busy)
    busy.keyboard.type("book")
    idle.clock.set_fixed_time(time.time() + 3600)
    expect(listed(idle)).to_have_text(["bus"])
    busy.clock.set_fixed_time(time.time() + 3600)
    expect(row(busy, "You", "book")).to_be_visible()
    assert stored_words(game_id) == ["bus", "book"]


def test_the_clock_is_right_after_a_slow_page_load(app, page):
    game_id = begin(app, page)
    # The first news of the clock is now half a minute old when it arrives.
    deadline = games.find(game_id).game.turn.clock.deadline
    stale = []

    def relay(browser):
        server = browser.connect_to_server()

        def delayed(message):
            if not stale and (found := re.search(rb'"remaining": ?(\d{3})', message)):
                stale.append(
                    message[: found.start(1)] + b"%d" % (int(found[1]) + 30) + message[found.end(1) :]
                )
                return browser.send(stale[0])
            return browser.send(message)

        server.on_message(delayed)

    page.route_web_socket("**/stream", relay)
    page.reload()
    page.get_by_role("timer").wait_for()
    page.wait_for_function(
        """([clock, deadline]) => {
            const [minutes, seconds] = clock.textContent.split(":").map(Number);
            return Math.abs(minutes * 60 + seconds - (deadline - Date.now() / 1000)) < 5;
        }""",
        arg=[page.get_by_role("timer").element_handle(), deadline],
    )
    assert stale


def test_the_top_bar_and_the_results_lead_out_of_a_game(app, page):
    game_id = begin(app, page)
    page.get_by_role("link", name="Solo").click()
    expect(button(page, "Play")).to_be_visible()
    page.go_back()
    finish(page)
    button(page, "Leave").click()
    expect(button(page, "Play")).to_be_visible()
    assert games.find(game_id).game.turn.is_read
