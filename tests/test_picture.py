import io
import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

import trainer
from trainer.picture import PictureError, decode_picture

RED, BLUE = (220, 30, 30), (30, 30, 220)


def two_colours():
    """Wide, with a red top-left quarter."""
    image = Image.new("RGB", (64, 32), BLUE)
    image.paste(RED, (0, 0, 32, 16))
    return image


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def assert_two_colours(image):
    assert (image.mode, image.size) == ("RGB", (64, 32))
    assert image.getpixel((8, 6)) == pytest.approx(RED, abs=25)
    assert image.getpixel((56, 26)) == pytest.approx(BLUE, abs=25)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP"])
def test_a_picture_is_known_by_its_content_not_its_name(tmp_path, format):
    (tmp_path / "picture.txt").write_bytes(saved(two_colours(), format))
    assert_two_colours(trainer.load_picture(tmp_path / "picture.txt"))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_opens_upright_and_reports_its_upright_size(format, orientation):
    undoing = two_colours()
    undoing.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(ImageOps.exif_transpose(undoing), format, exif=exif)
    assert_two_colours(decode_picture(data).image)
    reduced = decode_picture(data, longest_side=16)
    assert (reduced.image.size, reduced.width, reduced.height) == ((16, 8), 64, 32)


def test_transparency_is_laid_on_white():
    image = Image.new("RGBA", (4, 4), (0, 0, 0, 0))
    image.putpixel((0, 0), (0, 0, 0, 128))
    opened = decode_picture(saved(image, "PNG")).image
    assert (opened.getpixel((0, 0)), opened.getpixel((3, 3))) == ((127, 127, 127), (255, 255, 255))


def test_sixteen_bit_grey_is_scaled_not_clipped():
    image = Image.fromarray(np.full((4, 4), 0x8080, dtype=np.uint16))
    assert decode_picture(saved(image, "PNG")).image.getpixel((0, 0)) == (128, 128, 128)


def test_cmyk_keeps_its_colours():
    assert_two_colours(decode_picture(saved(two_colours().convert("CMYK"), "JPEG")).image)


def test_an_animation_gives_its_first_frame():
    data = saved(two_colours(), "GIF", save_all=True, append_images=[Image.new("RGB", (64, 32), "green")])
    assert_two_colours(decode_picture(data).image)


def test_no_metadata_comes_along():
    exif = Image.Exif()
    exif[0x010F] = "A camera"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    image = decode_picture(saved(two_colours(), "JPEG", exif=exif, icc_profile=profile)).image
    assert (image.info, dict(image.getexif())) == ({}, {})


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    data = saved(two_colours(), "PNG")
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


NOISE = Image.effect_noise((200, 200), 80).convert("RGB")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "is empty", id="empty"),
        pytest.param(b"<html>Not found</html>", "not a picture", id="page"),
        pytest.param(png_claiming(20_000, 13_000), "250 megapixels", id="large"),
        pytest.param(png_claiming(90_000, 90_000), "250 megapixels", id="huge"),
        *(
            pytest.param(saved(NOISE, format)[:3000], "cut off", id=format)
            for format in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
        ),
    ],
)
def test_a_bad_file_gets_one_line_naming_it_and_the_cause(tmp_path, data, cause):
    (tmp_path / "bad.jpg").write_bytes(data)
    with pytest.raises(PictureError, match=rf"^[^\n]*bad\.jpg [^\n]*{cause}[^\n]*$"):
        trainer.load_picture(tmp_path / "bad.jpg")


def test_an_oversized_or_missing_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.jpg").open("wb") as file:
        file.truncate(101 * 1024 * 1024)
    with pytest.raises(PictureError, match="100 MB"):
        trainer.load_picture(tmp_path / "big.jpg")
    with pytest.raises(PictureError, match="does not exist"):
        trainer.load_picture(tmp_path / "gone.jpg")


def test_the_outside_samples_open_upright_with_the_right_colours(shared_data):
    folder = shared_data / "formats"
    upright = np.asarray(trainer.load_picture(folder / "exif/Landscape_1.jpg"), dtype=int)
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        image = trainer.load_picture(folder / name)
        assert list(image.size) == expected["upright_size"], name
        if name.startswith("exif/Landscape"):
            # Each was compressed anew and bears its own numeral, so none equals the first.
            mirrored = np.abs(upright[:, ::-1] - upright).mean()
            assert np.abs(np.asarray(image) - upright).mean() < mirrored / 10, name
        if (reference := (folder / name).with_suffix(".rgba8.json")).exists():
            rgba = np.array(json.loads(reference.read_text())).reshape(image.height, image.width, 4)
            on_white = 255 + (rgba[..., :3] - 255) * rgba[..., 3:] / 255
            assert np.abs(np.asarray(image) - on_white).max() <= 2.5, name
