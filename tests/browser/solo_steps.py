"""What a solo player does, step by step."""

import re
import time

from playwright.sync_api import expect

from tests.store.samples import solo_game
from trainer.store import games


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settle(page):
    """While Streamlit redraws a page, a control's old copy can stand beside the new one."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator("[data-stale=true]")).to_have_count(0)


def game_of(page):
    return games.find(re.search(r"game=(\w+)", page.url)[1])


def start_turn(page):
    button(page, "Start turn").click()
    expect(page.get_by_role("img", name="The letter is still hidden")).to_be_hidden()


def begin(app, page, **options):
    """Opens a game on the sample picture and starts its first turn, whose letter is B."""
    saved = solo_game(**options)
    app.open(page, f"?game={saved.id}")
    start_turn(page)
    return saved.id


def write(page, *words):
    page.keyboard.type("".join(f"{word}\n" for word in words))


def wait_until_saved(page):
    expect(page.get_by_role("list", name="Your list")).to_have_attribute("data-saved", "true")


def listed(page):
    """The words on screen, the latest first."""
    return page.get_by_role("list", name="Your list").get_by_role("listitem")


def finish(page):
    button(page, "Finish turn").click()
    expect(page.get_by_role("region", name="You missed")).to_be_visible()


def row(page, side, word):
    return page.get_by_role("region", name=side, exact=True).get_by_role("button").filter(has_text=word)


def stored_words(game_id):
    return list(games.find(game_id).game.words("You"))


def move_deadline(game_id, seconds_from_now):
    """Spares a test the wait, and a slow machine the hurry."""

    def change(saved):
        turn = saved.game.turn
        timer = turn.clock.but(ends=time.time() + seconds_from_now)
        return saved.changed(saved.game.but(turns=(*saved.game.turns[:-1], turn.but(timer=timer))))

    games.update(game_id, change)


def click_picture(page, x, y):
    # A trial click waits until the picture has stopped gliding.
    picture = page.locator(".sheet.ready")
    expect(page.get_by_role("application")).to_have_attribute("data-zoom", "1.00")
    picture.click(trial=True)
    size = picture.bounding_box()
    page.mouse.click(size["x"] + x * size["width"], size["y"] + y * size["height"])
