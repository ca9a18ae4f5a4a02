"""What whoever runs a game at the table does, step by step."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button


def cell(page, word, player):
    return page.get_by_role("checkbox", name=f"{word}, {player}", exact=True)


def play_turn(page):
    """From the picture to the grid."""
    for name in ("Start turn", "Finish now", "Score the lists"):
        button(page, name).click()
    expect(page.get_by_role("table", name="Tick grid")).to_be_visible()


def expect_points(page, *points):
    """This turn's points, for each side."""
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="This turn"))
    expect(row.get_by_role("cell")).to_have_text([str(figure) for figure in points])
