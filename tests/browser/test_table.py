import re
import time

from playwright.sync_api import expect

from tests.browser.solo_steps import button, move_deadline, settle
from tests.browser.table_steps import cell, expect_points, play_turn
from tests.store.samples import add_picture
from tests.store.training_samples import at_scoring, table_game
from trainer.game import Level, Player
from trainer.store import games

MARKUP = "<b>*x*</b>"


def test_a_team_turn_from_the_set_up_to_the_scoreboard_k11(app, page):
    picture = add_picture()
    app.open(page, "table")
    page.get_by_text("Small teams").click()
    expect(page.get_by_label("Team 4, member 1")).to_be_visible()

    def enter(label, text):
        settle(page)
        page.get_by_label(label, exact=True).filter(visible=True).fill(text)
        page.keyboard.press("Enter")

    enter("How many", "2")
    expect(page.get_by_label("Team 3, member 1")).to_have_count(0)
    enter("Team 2", MARKUP)
    expect(page.get_by_placeholder(f"{MARKUP} 1")).to_have_count(1)
    settle(page)
    page.get_by_label("Team 2, member 2").fill("Zoé")
    page.get_by_text("Classroom", exact=True).click()
    expect(page.get_by_label("Team 2, member 2")).to_have_count(0)
    settle(page)
    page.get_by_text("Small teams").click()
    expect(page.get_by_label("Team 2, member 2")).to_have_value("Zoé")
    enter("Turns", "1")
    button(page, "Start the game").click()
    expect(button(page, "Start turn")).to_be_focused()
    (saved,) = games.recent()
    on_the_sample = saved.game.choose_picture(picture.id).but(undealt=("B",))
    games.update(saved.id, lambda latest: latest.changed(on_the_sample))
    page.reload()
    play_turn(page)
    for word, player in (
        ("bus", "Foxes 1"),
        ("bus", "Foxes 2"),
        ("book", "Foxes 2"),
        ("banana", f"{MARKUP} 1"),
    ):
        cell(page, word, player).click()
    expect_points(page, 1 + 1 + 3, 3)
    expect(cell(page, "bus", "Foxes 1")).to_have_text("1")
    button(page, "Final scores").click()
    expect(page.get_by_role("heading", name="Well played, Foxes!")).to_be_visible()
    expect(page.get_by_role("table", name="Scoreboard").get_by_role("row").last).to_contain_text(MARKUP)
    page.get_by_role("button", name="Correct the last turn").click()
    expect_points(page, 5, 3)
    app.open(page, "table")
    expect(page.get_by_label("Team 2", exact=True)).to_have_value(MARKUP)


def test_the_clock_pauses_takes_extra_time_and_keeps_the_answers_back_k4_k5(app, page):
    saved, received = table_game(), []
    page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    app.open(page, f"table?game={saved.id}")
    for name in ("Start turn", "Pause"):
        expect(button(page, name)).to_be_focused()
        page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    left = games.find(saved.id).game.turn.clock.remaining(0)
    shown = page.get_by_role("timer").text_content()
    button(page, "Add 30 seconds").click()
    expect(page.get_by_role("timer")).not_to_have_text(shown)
    expect(button(page, "Go on")).to_be_focused()
    page.reload()
    for part in (page.get_by_role("img", name="Letter B"), page.get_by_role("timer"), button(page, "Go on")):
        expect(part).to_be_in_viewport(ratio=1)
    assert round(games.find(saved.id).game.turn.clock.remaining(0) - left) == 30
    button(page, "Go on").click()
    expect(button(page, "Pause")).to_be_visible()
    move_deadline(saved.id, -29)
    asked = time.time()
    button(page, "Add 30 seconds").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^0:(?!00)"))
    assert games.find(saved.id).game.turn.clock.ends >= asked + 30
    move_deadline(saved.id, 4)
    page.reload()
    expect(page.get_by_role("heading", name="Time is up!")).to_be_visible()
    assert received and not any(b"banana" in frame for frame in received)
    page.keyboard.press("Space")
    expect(cell(page, "banana", "Foxes")).to_be_visible()
    assert any(b"banana" in frame for frame in received)


def test_an_unexpected_word_is_voted_on_challenged_overruled_and_undone_k20_k21(app, page):
    app.open(page, f"table?game={at_scoring(table_game()).id}")
    expect(page.get_by_label("Find or add a word")).to_be_focused()
    page.keyboard.type("bed\n")
    expect(cell(page, "bed", "Foxes")).to_be_focused()
    for key in ("Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    page.keyboard.type("bus\n3")
    expect_points(page, 0, 0, 3)
    page.get_by_role("button", name="bed").click()
    button(page, "Vote").click()
    button(page, "2 in favour").click()
    expect_points(page, 1, 1, 3)
    button(page, "Challenge").click()
    button(page, "Foxes: Could not").click()
    expect_points(page, 0, 3, 3)
    button(page, "Overrule: give it back to Foxes").click()
    expect_points(page, 1, 1, 3)
    button(page, "Undo").click()
    expect_points(page, 0, 3, 3)
    button(page, "Overrule: refuse").click()
    expect_points(page, 0, 0, 3)
    page.reload()
    for points in ((0, 3, 3), (1, 1, 3), (0, 0, 3), (0, 0, 0)):
        button(page, "Undo").click()
        expect_points(page, *points)


def test_a_full_table_shows_every_name_and_no_button_covers_another_on_any_screen(app, page):
    players = [*(Player(name=f"Joueur {seat}") for seat in range(1, 13)), Player(name="IA", ai=Level.CASUAL)]
    app.open(page, f"table?game={at_scoring(table_game(players)).id}&lang=fr")
    for width, height in ((1366, 768), (1024, 768), (820, 1180)):
        page.set_viewport_size({"width": width, "height": height})
        for player in players:
            name = page.get_by_role("columnheader", name=player.name, exact=True)
            expect(name).to_be_in_viewport(ratio=0.99)
            assert name.evaluate("cell => cell.scrollWidth <= cell.clientWidth")
            assert name.locator("span").evaluate("text => text.scrollHeight <= text.clientHeight")
        tab, beside = (button(page, name).bounding_box() for name in ("Listes saisies", "Plein écran"))
        assert tab["x"] + tab["width"] <= beside["x"] or tab["y"] + tab["height"] <= beside["y"]


def test_lists_typed_at_speed_lose_no_word_and_outlast_a_restart(app, page):
    saved = at_scoring(table_game([Player(name="Left"), Player(name="Right")]))
    app.open(page, f"table?game={saved.id}")
    button(page, "Typed lists").click()
    page.keyboard.type(f"bus\nbook, bananna\n{MARKUP}\nbuses\nballoon")
    page.get_by_role("textbox", name="Words of Right").click()
    page.keyboard.type("books\n")
    expect(page.get_by_role("list", name="Words of Right")).to_have_text("1books")
    app.restart()
    page.reload()
    written = ["3bus", "1book", "3bananna", f"0{MARKUP}", "0buses", "3balloon"]
    expect(page.get_by_role("list", name="Words of Left").get_by_role("listitem")).to_have_text(written)
    button(page, "Remove books").click()
    button(page, "Next turn").click()
    expect(page.get_by_role("list", name="Scores").get_by_role("listitem")).to_have_text(
        ["1Left12", "2Right0"]
    )
