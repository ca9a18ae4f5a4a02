import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.solo_steps import (
    begin,
    button,
    click_picture,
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
from tests.store.samples import add_picture, solo_game
from trainer.game import Phase
from trainer.store import games, library


def test_a_whole_game_with_the_defaults_ends_on_the_scoreboard_and_offers_a_rematch_k2_k7(app, page):
    app.open(page)
    button(page, "Play").click()
    for turn in range(1, 11):
        expect(page.get_by_text(f"Turn {turn} of 10")).to_be_visible()
        start_turn(page)
        saved = game_of(page)
        answers = saved.game.stop(0).read_lists(saved.key()).answers(saved.key())
        write(page, *(answer.word for answer in answers[:2]))
        finish(page)
        expect(row(page, "You", "").filter(has_text=re.compile("Only you|Both found it"))).to_have_count(2)
        button(page, "Next turn" if turn < 10 else "Final score").click()

    expect(page.get_by_role("table", name="Score sheet").get_by_role("row")).to_have_count(11)
    played = game_of(page)
    totals = {standing.side: str(standing.total) for standing in played.game.standings()}
    assert played.game.phase is Phase.OVER
    assert len({turn.picture for turn in played.game.turns}) == min(10, len(library.playable()))
    expect(page.locator(".ws-podium b")).to_have_text([totals["You"], totals["AI"]])

    button(page, "Rematch").click()
    expect(page.get_by_text("Turn 1 of 10")).to_be_visible()
    assert game_of(page).id != played.id


def test_the_picture_comes_first_and_can_be_changed_until_the_turn_starts_k3(app, page):
    saved = solo_game([add_picture("Blue").id, add_picture("Pink", "pink").id])
    app.open(page, f"?game={saved.id}")
    for title in ("Blue", "Pink"):
        button(page, title).click()
        expect(page.get_by_role("application").get_by_alt_text(title)).to_be_visible()
    expect(page.get_by_label("Your word")).to_be_hidden()
    expect(page.get_by_role("timer")).to_have_text("10:00")

    start_turn(page)
    expect(page.get_by_role("img", name="Letter B")).to_be_visible()
    expect(page.get_by_role("timer")).not_to_have_text("10:00")
    expect(page.get_by_label("Your word")).to_be_focused()


def test_fifteen_words_typed_as_fast_as_possible_all_arrive_in_order(app, page):
    words = ["bus", "book", "bat", "bat", "bell", "boat", "bee", "box", "bed", "bag", "bowl", "bird"]
    words += ["bun", "béret", "big bike"]
    game_id = begin(app, page)
    write(page, *words)
    expect(page.get_by_label("Your word")).to_be_focused()
    finish(page)
    assert stored_words(game_id) == words


def test_a_removed_word_is_not_handed_in_and_commas_separate_words(app, page):
    game_id = begin(app, page)
    write(page, "bus", "", "bug, book")
    button(page, "Remove bug").click()
    write(page, "banana")
    expect(listed(page)).to_have_text(["banana", "book", "bus"])
    finish(page)
    assert stored_words(game_id) == ["bus", "book", "banana"]


def test_a_pasted_list_arrives_whole(app, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    game_id = begin(app, page)
    words = [f"b{number}" for number in range(120)]
    for text in ("\r\n".join(words[:60]), ", ".join(words[60:])):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.keyboard.press("ControlOrMeta+V")
    finish(page)
    assert stored_words(game_id) == words


def test_time_running_out_hands_in_the_half_typed_word_k4(app, page):
    game_id = begin(app, page)
    page.keyboard.type("bus\nbook")
    page.clock.set_fixed_time(time.time() + 3600)
    expect(row(page, "You", "book")).to_contain_text("Only you")
    page.keyboard.type("s\n")
    expect(button(page, "Next turn")).to_be_visible()
    assert stored_words(game_id) == ["bus", "book"]


def test_the_server_ends_the_turn_when_the_browsers_clock_stands_still_k4(app, page):
    game_id = begin(app, page)
    write(page, "bus")
    wait_until_saved(page)
    page.clock.set_fixed_time(time.time())
    move_deadline(game_id, 5)
    write(page, "")
    expect(row(page, "You", "bus")).to_be_visible()
    assert games.find(game_id).game.phase is Phase.REVIEW


def test_results_give_points_and_reasons_and_show_words_in_place_k8_k9_k10(app, page):
    begin(app, page)
    write(page, "bus", "banana", "cat", "buses", "bed")
    finish(page)
    expect(row(page, "You", "")).to_have_text(
        [
            "busOnly you3",
            "bananaBoth found it1",
            "catWrong letter0",
            "busesRepeat0",
            "bedNot in the picture0",
        ]
    )
    expect(row(page, "AI", "banana")).to_have_text("bananaBoth found it1")
    expect(page.locator(".mark.missed").filter(has_text="butterfly")).to_be_visible()

    row(page, "You missed", "butterfly").click()
    expect(page.locator(".mark:visible")).to_have_text(["butterfly"])
    expect(page.locator(".marks .mark")).to_be_in_viewport(ratio=1)


def test_pointing_where_the_ai_sees_the_word_too_wins_the_dispute_k22(app, page):
    game_id = begin(app, page)
    write(page, "bell", "bed")
    finish(page)
    row(page, "You", "bell").click()
    button(page, "Show where it is").click()
    click_picture(page, 0.5, 0.5)
    expect(row(page, "You", "bell")).to_have_text("bellWon the vote3")

    button(page, "Remember it in the key").click()
    expect(page.get_by_text("will count next time")).to_be_visible()
    assert "bell" in [thing.word for thing in games.find(game_id).key().sure_things]

    row(page, "You", "bed").click()
    for name in ("Count it anyway", "Remember it in the key"):
        button(page, name).click()
    expect(page.get_by_text("will count next time")).to_be_visible()
    button(page, "Undo").click()
    expect(button(page, "Remember it in the key")).to_be_visible()
    assert {"bed", "bell"} & {thing.word for thing in games.find(game_id).key().sure_things} == {"bell"}
    expect(row(page, "You", "bed")).to_have_text("bedCounted anyway3")
    row(page, "You", "bell").click()
    expect(page.get_by_text("will count next time")).to_be_visible()


def test_with_no_model_a_dispute_says_so_and_the_word_can_be_counted_anyway_k22(app, page):
    begin(app, page, turns=1)
    write(page, "bed")
    finish(page)
    row(page, "You", "bed").click()
    button(page, "Show where it is").click()
    click_picture(page, 0.3, 0.9)
    expect(page.get_by_text("No model is available for a second look")).to_be_visible()

    button(page, "Count it anyway").click()
    expect(row(page, "You", "bed")).to_have_text("bedCounted anyway3")
    button(page, "Undo").click()
    expect(row(page, "You", "bed")).to_have_text("bedNot in the picture0")
    button(page, "Count it anyway").click()
    button(page, "Final score").click()
    expect(page.get_by_role("table", name="Score sheet")).to_contain_text("bed 3 Counted anyway")


def test_a_challenged_ai_shows_where_and_a_tie_refuses_its_word_k20_k21(app, page):
    begin(app, page)
    finish(page)
    row(page, "AI", "banana").click()
    button(page, "Challenge").click()
    expect(page.get_by_text("The AI saw “banana” here")).to_be_visible()
    expect(page.locator(".mark:visible")).to_have_text(["banana"])
    button(page, "It is not there").click()
    expect(row(page, "AI", "banana")).to_have_text("bananaLost the vote0")


def test_a_game_and_its_dispute_can_be_played_by_keyboard_alone(app, page):
    def tab_to(name):
        expect(button(page, name)).to_be_visible()
        for _ in range(60):
            if button(page, name).evaluate("element => element.matches(':focus')"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    app.open(page, f"?game={solo_game(turns=1).id}")
    expect(button(page, "Start turn")).to_be_focused()
    page.keyboard.press("Enter")
    write(page, "bell")
    wait_until_saved(page)
    tab_to("Finish turn")
    expect(row(page, "You", "bell")).to_be_visible()
    page.keyboard.press("ArrowDown")
    tab_to("Show where it is")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(row(page, "You", "bell")).to_contain_text("Won the vote")
    tab_to("Final score")
    tab_to("Rematch")
    expect(button(page, "Start turn")).to_be_focused()


def test_markup_in_a_word_or_a_title_stays_text(app, page):
    markup = "<b>b</b> **b** ![b](b.png) {n}"
    saved = solo_game([add_picture(markup).id], turns=1)
    app.open(page, f"?game={saved.id}")
    start_turn(page)
    write(page, markup)
    expect(listed(page)).to_have_text([markup])
    finish(page)
    row(page, "You", markup).click()
    expect(page.get_by_role("heading", name=markup)).to_be_visible()
    button(page, "Final score").click()
    expect(page.get_by_role("table", name="Score sheet")).to_contain_text(markup)
    expect(page.get_by_role("table", name="Score sheet").get_by_alt_text(markup)).to_be_visible()
