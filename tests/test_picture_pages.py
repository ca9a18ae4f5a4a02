import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fpdf import FPDF
from PIL import Image, TiffImagePlugin

from trainer import load_picture
from trainer.i18n import say
from trainer.picture import (
    MAX_PAGES,
    PictureError,
    count_pages,
    decode_picture,
    page_bytes,
    read_picture_file,
)
from trainer.store import library

FIXTURES = Path(__file__).with_name("fixtures")
SCAN = FIXTURES / "two-page-scan.tiff"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def pdf_of(*colours, **encryption):
    document = FPDF(format=(200, 100))
    if encryption:
        document.set_encryption(owner_password="owner", **encryption)
    for colour in colours:
        document.add_page()
        document.set_fill_color(*colour)
        document.rect(0, 0, 100, 100, style="F")
    return bytes(document.output())


def tiff_of(*frames):
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as writer:
        for colour, tags in frames:
            Image.new("RGB", (8, 4), colour).save(writer, "TIFF", tiffinfo=tags)
            writer.newFrame()
    return file.getvalue()


def images(data):
    return [decode_picture(page_bytes(data, "a", n + 1)).image for n in range(count_pages(data, "a"))]


def test_each_page_of_a_pdf_is_a_picture_on_white():
    first, second = images(pdf_of(RED, BLUE))
    assert first.size == (3200, 1600)
    assert [first.getpixel((9, 9)), second.getpixel((9, 9))] == [RED, BLUE]
    assert second.getpixel((3000, 9)) == (255, 255, 255)


def test_a_page_is_the_same_every_time_and_in_every_thread():
    data = pdf_of(RED, BLUE)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: page_bytes(data, "a", 2), range(4)))) == 1


def test_a_file_of_one_page_stays_as_it_is_with_no_warning(tmp_path, caplog):
    for data in pdf_of(RED), tiff_of((RED, {})), pdf_of(RED, user_password=""):
        (tmp_path / "a").write_bytes(data)
        assert read_picture_file(tmp_path / "a") == read_picture_file(tmp_path / "a", page=1) == data
        assert load_picture(tmp_path / "a").getpixel((1, 1)) == RED
    assert not caplog.text


def test_thumbnails_are_not_pages_and_each_page_is_upright():
    thumbnail = ("green", {254: 1})
    first, second = images(tiff_of(thumbnail, (RED, {}), thumbnail, (BLUE, {274: 6})))
    assert [(page.size, page.getpixel((1, 1))) for page in (first, second)] == [((8, 4), RED), ((4, 8), BLUE)]
    assert [page.getpixel((1, 1)) for page in images(tiff_of(thumbnail, (RED, {})))] == [RED]


def test_where_one_picture_is_expected_the_first_page_comes_with_a_warning(caplog):
    assert load_picture(SCAN, page=1).tobytes() != load_picture(SCAN, page=2).tobytes()
    assert not caplog.text
    assert load_picture(SCAN).tobytes() == load_picture(SCAN, page=1).tobytes()
    library.add(SCAN.read_bytes(), SCAN.name)
    assert ["2 pages" in line and "page=N" in line for line in caplog.messages] == [True, True]


def test_the_library_keeps_each_page_once(caplog):
    pages = library.add_pages(SCAN.read_bytes(), "my_scan.tiff")
    assert [page.title() for page in pages] == ["my scan, p. 1", "my scan, p. 2"]
    assert library.add_pages(SCAN.read_bytes(), "again.tiff") == pages
    assert pages[1].path.read_bytes() == read_picture_file(SCAN, page=2)
    assert [page.title() for page in library.add_pages(pdf_of(RED), "one.pdf")] == ["one"]
    assert library.add_pages(tiff_of((RED, {}), (BLUE, {})), "long" * 50)[1].title().endswith(", p. 2")
    assert not caplog.text


@pytest.mark.parametrize(
    ("data", "page", "cause"),
    [
        pytest.param(pdf_of(RED, user_password="secret"), 1, "password", id="password"),
        pytest.param(pdf_of(RED, BLUE)[:-300], 1, "cut off", id="cut pdf"),
        pytest.param(b"%PDF-1.7 and no more", 1, "damaged", id="no pdf"),
        pytest.param(SCAN.read_bytes()[:-400], 1, "cut off", id="cut tiff"),
        pytest.param(pdf_of(*[RED] * (MAX_PAGES + 1)), 1, "500 pages", id="long pdf"),
        pytest.param(pdf_of(RED, BLUE), 3, "2 pages, so there is no page 3", id="page 3"),
        pytest.param(pdf_of(RED), 0, "no page 0", id="page 0"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(data, page, cause):
    with pytest.raises(PictureError, match=rf"^book .*{cause}") as refusal:
        page_bytes(data, "book", page)
    assert say(refusal.value, "fr") != str(refusal.value)


def test_a_whole_jpeg_needs_no_end_marker_but_a_cut_one_is_refused():
    panorama = (FIXTURES / "panorama-no-end-marker.jpg").read_bytes()
    end = panorama.index(b"Image_UTC") - 8
    whole = decode_picture(panorama[:end] + b"\xff\xd9").image
    assert whole.size == (160, 96)
    for data in panorama, panorama[:end]:
        assert decode_picture(data).image.tobytes() == whole.tobytes()
    for data in panorama[: end - 40], panorama[: end - 300] + panorama[end:]:
        with pytest.raises(PictureError, match="cut off"):
            decode_picture(data)
