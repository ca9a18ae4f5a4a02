"""One picture and one list to a checked key and printouts, with the real pocket model."""

import io
import os

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.solo_steps import button
from tests.browser.studio_steps import bring, downloaded, drag, drop, key_row, saved, step
from trainer.boards.bundled import bundled_boards
from trainer.key import edits
from trainer.store import library

# The first key includes the model's download and calibration, which a busy machine draws out.
FIRST_KEY_SECONDS = 3600
CAMERA = "Classroom camera"
WORDS = """À la ferme

mot;traduction
1. la vache;cow
2. le cochon;pig
3. le tracteur;tractor
4. le schmilblick;thingy
5. l'œuf;egg
"""


def photograph():
    """The farm as a camera would save it: not the board's own file, so the model has to look."""
    farm = next(board for board in bundled_boards() if board.name == "farm")
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Make] = CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (48, 51, 30)}
    with Image.open(farm.picture) as image:
        image.save(file, "JPEG", quality=90, exif=exif)
    return file.getvalue()


@pytest.mark.model
def test_upload_list_correct_a_word_restart_and_download_the_pdf(app, new_page):
    # With no GPU, the waiting screen's animation would take processor time from the model.
    page = new_page(reduced_motion="reduce")
    app.env = {"WORDSPOT_MODEL": "pocket", "HF_HUB_OFFLINE": os.environ.get("HF_HUB_OFFLINE", "0")}
    app.open(page, "studio")
    bring(page, "Notre ferme.jpg", photograph())
    drop(page, "studio-list", "mots.csv", WORDS.encode("cp1252"))
    expect(page.get_by_text("5 words read · 2 rows left out")).to_be_visible()
    button(page, "Make the lesson").click()

    expect(page.get_by_role("heading", name="Your words")).to_be_visible(timeout=FIRST_KEY_SECONDS * 1000)
    expect(page.locator(".notice")).to_be_hidden()
    expect(page.locator(".row b").first).to_have_text("vache")
    expect(page.get_by_role("heading", name="Also in the picture")).to_be_attached()
    expect(key_row(page, "schmilblick")).to_contain_text("Unknown to this model")
    button(page, "Draw its box: schmilblick").click()
    page.get_by_role("textbox", name="Word", exact=True).fill("la soucoupe volante")
    page.keyboard.press("Enter")
    hers = key_row(page, "soucoupe volante").first  # the model may suggest a flying saucer further down
    expect(hers).to_be_visible()
    saved(page)
    if hers.locator(".blank").count():
        drag(page, (0.5, 0.02, 0.6, 0.12))
    elif button(page, "Accept").count():
        button(page, "Accept").click()
    expect(hers).to_contain_text("Found")
    saved(page)

    address = page.url
    page.goto("about:blank")
    app.restart()
    page.goto(address)
    expect(hers).to_contain_text("Found")
    (picture,) = (picture for picture in library.playable() if not picture.bundled)
    key = library.load_key(picture.id)
    assert key.model == "pocket"
    assert edits.find(key, "soucoupe volante", "fr") in key.sure_things

    step(page, "Print and export")
    name, pdf = downloaded(page, "Download the PDF")
    text = " ".join(" ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf)).pages).split())
    assert name == "Notre ferme.pdf"
    assert all(words in text for words in ("la vache", "œuf", "la soucoupe volante", "thingy", "Corrigé"))
    assert "schmilblick" not in text
    assert CAMERA.encode() not in pdf + downloaded(page, ".wordspot")[1]
