import pytest
from playwright.sync_api import expect

from tests.browser.solo_steps import begin, button, wait_until_saved, write
from tests.store.samples import solo_game

SCREENS = {"laptop": (1366, 768), "its browser": (1366, 625), "tablet": (820, 1180), "turned": (1024, 768)}


def zoom(page):
    return float(page.get_by_role("application").get_attribute("data-zoom"))


def test_picture_letter_clock_and_box_fit_each_screen_without_scrolling(app, page):
    begin(app, page)
    write(page, *(f"b{number}" for number in range(40)))
    for width, height in SCREENS.values():
        page.set_viewport_size({"width": width, "height": height})
        for part in (
            page.get_by_alt_text("Sample"),
            page.get_by_role("img", name="Letter B"),
            page.get_by_role("timer"),
            page.get_by_label("Your word"),
            button(page, "Finish turn"),
        ):
            expect(part).to_be_in_viewport(ratio=0.99)
        page.wait_for_function(
            "main => main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth",
            arg=page.get_by_test_id("stMain").element_handle(),
        )


def test_the_picture_is_fetched_once_at_full_resolution(app, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    begin(app, page)
    for word in ("bus", "book", "bed"):
        write(page, word)
        wait_until_saved(page)
    picture = page.get_by_alt_text("Sample")
    assert picture.evaluate("image => [image.naturalWidth, image.naturalHeight]") == [2400, 1600]
    assert fetched.count(picture.evaluate("image => image.src")) == 1


def test_wheel_drag_and_keys_zoom_and_pan_while_the_cursor_stays_in_the_box(app, page):
    begin(app, page)
    picture = page.locator(".sheet.ready")
    picture.hover()
    page.mouse.wheel(0, -300)
    expect(page.get_by_role("application")).not_to_have_attribute("data-zoom", "1.00")
    left = picture.bounding_box()["x"]
    page.mouse.down()
    page.mouse.move(300, 400, steps=3)
    page.mouse.up()
    assert picture.bounding_box()["x"] < left - 100
    expect(page.get_by_label("Your word")).to_be_focused()

    left, zoomed = picture.bounding_box()["x"], zoom(page)
    page.keyboard.press("ArrowLeft")
    assert picture.bounding_box()["x"] > left
    page.keyboard.press("+")
    write(page, "bow-tie")
    wait_until_saved(page)
    assert zoom(page) == pytest.approx(zoomed * 1.4, abs=0.02)
    page.keyboard.press("0")
    assert zoom(page) == 1
    expect(page.get_by_label("Your word")).to_have_value("")


def test_two_fingers_zoom_on_a_tablet(app, new_page):
    page = new_page(viewport={"width": 820, "height": 1180}, has_touch=True)
    app.open(page, f"?game={solo_game().id}")
    expect(page.locator(".sheet.ready")).to_be_visible()
    fingers = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 50), ("touchMove", 75), ("touchMove", 100)):
        points = [{"x": 400 + side * apart, "y": 350, "id": side + 1} for side in (-1, 1)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("application")).to_have_attribute("data-zoom", "2.00")


def test_the_interface_follows_the_browser_until_a_language_is_chosen(app, new_page):
    page = new_page(locale="fr-CA")
    app.open(page)
    expect(button(page, "Jouer")).to_be_visible()
    page.get_by_label("Langue de l’interface").click()
    page.get_by_role("option", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.reload()
    button(page, "Jugar").click()
    button(page, "Empezar turno").click()
    expect(page.get_by_label("Tu palabra")).to_have_attribute("lang", "es")
