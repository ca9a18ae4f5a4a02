"""What a teacher does, step by step."""

from playwright.sync_api import expect

from tests.browser.solo_steps import button


def drop(page, zone, name, data):
    chooser = page.locator(f"[class*=st-key-ws-drop-{zone}] input[type=file]")
    expect(chooser).to_have_count(1)  # a used drop zone lingers beside its successor until the run ends
    chooser.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def step(page, name):
    page.locator(".st-key-studio-step").get_by_text(name).click()


def key_row(page, word):
    return page.locator(".row").filter(has=page.get_by_text(word, exact=True))


def saved(page):
    expect(page.locator(".saved")).to_have_text("Saved")


def drag(page, box):
    expect(page.get_by_role("application")).to_have_attribute("data-zoom", "1.00")
    picture = page.locator(".sheet.ready")
    picture.click(trial=True)  # waits until the picture has stopped gliding
    size = picture.bounding_box()
    start, end = (
        (size["x"] + x * size["width"], size["y"] + y * size["height"]) for x, y in (box[:2], box[2:])
    )
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).last.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def bring(page, name, picture):
    drop(page, "studio-pictures", name, picture)
    expect(button(page, "Make the lesson")).to_be_enabled()
