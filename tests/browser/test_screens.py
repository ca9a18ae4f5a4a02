"""Each screen of a game on a small display: nothing out of reach, and no serious fault for axe."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.solo_steps import button

# On each screen, the buttons that must be in view, whole and uncovered.
IN_REACH = {
    "solo": {
        "set-up": ["Play"],
        "looking": ["Start turn"],
        "writing": ["Finish turn"],
        "keyboard up": ["Finish turn"],
        "results": ["Final score", "Leave"],
        "refused word": ["Show where it is", "Count it anyway", "Final score"],
        "counted word": ["Remember it in the key", "Undo", "Final score"],
        "challenge": ["I see it", "It is not there", "Final score"],
        "scoreboard": ["Rematch"],
        "masks": ["Read the lists"],
    },
    "table": {
        "set-up": ["Start the game"],
        "writing": ["Pause", "Finish now"],
        "challenge": [f"{team}: {answer}" for team in screens.TEAMS for answer in ("Showed it", "Could not")],
        "failed challenge": [f"Overrule: give it back to {screens.TEAMS[3]}"],
        "vote": ["8 in favour", "Cancel"],
        "standings": ["Start turn", "Correct the last turn"],
        "scoreboard": ["Rematch"],
    },
}


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], node["html"])
        for violation in violations
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


def apart(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    return any(
        first[start] + first[length] <= second[start] + 1
        for first, second in ((one, other), (other, one))
        for start, length in (("x", "width"), ("y", "height"))
    )


def check(page, mode, screen):
    for name in IN_REACH[mode].get(screen, ()):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    if button(page, "Zoom in").is_visible():
        assert apart(button(page, "Zoom in"), page.get_by_role("application")), screen
    assert serious_faults(page) == [], screen


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_solo_on_a_phone(app, new_page, scheme):
    page = new_page(viewport=screens.PHONE, color_scheme=scheme, has_touch=True, reduced_motion="reduce")
    for screen in screens.solo_screens(app, page):
        check(page, "solo", screen)
        if screen == "keyboard up":
            expect(page.get_by_label("Your word")).to_be_in_viewport(ratio=0.99)
            assert page.locator(".sheet.ready").bounding_box()["height"] > 240
        if screen in ("refused word", "challenge"):
            assert apart(page.locator(".lists"), page.locator(".detail"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_teams_on_a_small_projector(app, new_page, scheme):
    page = new_page(viewport=screens.PROJECTOR, color_scheme=scheme, reduced_motion="reduce")
    for screen in screens.table_screens(app, page):
        check(page, "table", screen)
        if screen == "grid":
            for team in screens.TEAMS:
                name = page.get_by_role("columnheader", name=team, exact=True)
                expect(name.locator("span")).to_be_in_viewport(ratio=0.99)
                assert name.evaluate("cell => cell.scrollWidth <= cell.clientWidth")


@pytest.mark.parametrize(
    ("mode", "walk", "viewport", "scheme"),
    [
        ("solo", screens.solo_card_screens, screens.PHONE, "dark"),
        ("table", screens.table_card_screens, screens.PROJECTOR, "light"),
    ],
    ids=["solo", "table"],
)
def test_a_drawn_card_and_what_it_did_are_in_view(app, new_page, mode, walk, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    for screen in walk(app, page):
        check(page, mode, screen)
    for part in (page.locator("figure.sc-card"), page.locator(".sc-steps li").last):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_training_and_the_studio_have_no_serious_fault(app, new_page, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    assert not {
        screen: faults for screen in screens.other_screens(app, page) if (faults := serious_faults(page))
    }
