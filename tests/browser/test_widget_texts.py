"""Streamlit's own texts are matched to the letter, so a new release may bring English back."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from trainer.i18n import text


@pytest.mark.parametrize(("language", "other"), [("fr", "Español"), ("es", "Français")])
def test_streamlits_widgets_speak_the_interfaces_language(app, new_page, language, other):
    def shown(name, **fields):
        expect(page.get_by_text(text(f"widgets.{name}", language, **fields), exact=True).last).to_be_visible()

    script = str(Path(__file__).with_name("widgets_app.py"))
    start = f"from trainer.ui import server; server.bundled = lambda _: {script!r}; import trainer.__main__"
    app.command = [sys.executable, "-c", start]
    app.open(page := new_page(locale=language))
    expect(page.get_by_test_id("stAlert")).to_contain_text(text("files.folder", language, name="*a*"))
    expect(page.get_by_test_id("stCaptionContainer")).to_have_text("Light")
    shown("upload_button")
    shown("upload_limit", size=1)

    page.get_by_test_id("stMultiSelect").locator("input").click()
    shown("list_select_all")
    page.keyboard.type("zz")
    shown("list_no_results")
    page.keyboard.press("Escape")
    page.get_by_label("B", exact=True).fill("x")
    expect(page.get_by_text("Press Enter")).to_be_hidden()
    page.get_by_label("C", exact=True).fill("99")
    page.keyboard.press("Enter")
    page.get_by_test_id("stNumberInput").get_by_test_id("stTooltipErrorHoverTarget").hover()
    shown("tip_out_of_range", least=1, most=9)
    file = {"name": "big.txt", "mimeType": "text/plain", "buffer": bytes(2_000_000)}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_test_id("stFileChip").hover()
    shown("tip_too_large", size="1.0")

    menu = page.get_by_role("button", name=text("widgets.label_main_menu", language))
    menu.click()
    expect(page.get_by_role("menuitemradio", name=text("widgets.menu_dark", language))).to_be_visible()
    for english in ("Record screen", "Made with Streamlit"):
        expect(page.get_by_text(english)).to_be_hidden()
    page.keyboard.press("Escape")

    for chosen, count in ((other, 0), ("Français" if language == "fr" else "Español", 1)):
        page.locator(".st-key-ws-language input").click()
        page.get_by_role("option", name=chosen).click()
        expect(menu).to_have_count(count)
    app.kill()
    shown("dialog_offline")
    shown("dialog_no_answer")


def test_the_menu_leads_to_the_credits_and_their_licences(app, page):
    app.open(page)
    page.get_by_role("button", name="Play", exact=True).wait_for()
    page.get_by_role("button", name="Main menu").click()
    page.get_by_role("menuitem", name="About").click()
    with page.expect_popup() as credits:
        page.get_by_role("link", name="Credits and licences").click()
    expect(credits.value.get_by_role("combobox", name="Interface language")).to_be_in_viewport()
    with credits.value.expect_popup() as licence:
        credits.value.get_by_role("link", name="Apache licence 2.0").click()
    expect(licence.value.locator("body")).to_contain_text("Version 2.0, January 2004")
