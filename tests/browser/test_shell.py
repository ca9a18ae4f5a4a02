import json
import sys
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.store.samples import add_picture


@pytest.fixture
def parts(app):
    """The server, with parts_app.py in place of the app."""
    add_picture()
    script = str(Path(__file__).with_name("parts_app.py"))
    start = f"from trainer.ui import server; server.bundled = lambda _: {script!r}; import trainer.__main__"
    app.command = [sys.executable, "-c", start]
    return app


def test_a_users_text_is_never_read_as_markdown(parts, page):
    texts = [
        "**bold** _and_ `code` ~~gone~~ <b>tag</b> &amp;",
        "![picture](x.png) [link](x) http://127.0.0.1/x www.example.com name@example.com",
        ":red[red] :smile: :material/home: :streamlit: $x^2$ -> <- <-> -- >= <= ~=",
        "# 1. heading",
    ]
    parts.open(page, "?" + urlencode({"text": texts}, doseq=True))
    captions = page.locator(".st-key-escaped p")
    expect(captions).to_have_count(len(texts))
    assert [text.replace("\u2060", "") for text in captions.all_inner_texts()] == texts
    expect(captions.locator("*")).to_have_count(0)


def test_boxes_drawn_and_moved_in_quick_succession_each_arrive_once(parts, page):
    parts.open(page)
    picture = page.locator(".sheet.ready")
    picture.click(trial=True)
    size = picture.bounding_box()

    def drag(start, end):
        for (x, y), press in ((start, page.mouse.down), (end, page.mouse.up)):
            page.mouse.move(size["x"] + x * size["width"], size["y"] + y * size["height"])
            press()

    drag((0.3, 0.3), (0.1, 0.1))
    drag((0.7, 0.7), (0.75, 0.6))
    for key in ("Enter", "Enter", "Shift+ArrowRight", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    shown = page.locator(".st-key-events")
    expect(shown).to_contain_text('"serial": 3')
    events = json.loads(shown.inner_text())
    assert [event["type"] for event in events] == ["draw", "move", "draw"]
    assert events[0]["box"] == pytest.approx([0.1, 0.1, 0.3, 0.3], abs=0.01)
    assert events[1]["box"] == pytest.approx([0.65, 0.5, 0.85, 0.7], abs=0.01)
    assert events[2]["box"][:2] == [0.5, 0.5]
