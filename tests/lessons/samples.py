"""Small pictures and keys. Each thing is a block of its own colour, so a crop can be told by its middle."""

import io
from functools import cache

from PIL import Image, ImageDraw

from trainer.key import AnswerKey, Inscription, Thing
from trainer.lessons import LessonPicture, make_lesson
from trainer.words import load_lexicon

BOXES = {
    "cat": (0.1, 0.1, 0.3, 0.4),
    "apple": (0.5, 0.1, 0.6, 0.25),
    "egg": (0.75, 0.1, 0.85, 0.25),
    "dalmatian": (0.1, 0.6, 0.35, 0.9),
    "sofa": (0.5, 0.55, 0.9, 0.9),
}
COLOURS = {
    "cat": (220, 30, 30),
    "apple": (30, 180, 30),
    "egg": (240, 220, 40),
    "dalmatian": (30, 30, 200),
    "sofa": (160, 30, 160),
}
SECRET = "Taken at 12 Secret Street"


def id_of(name):
    return load_lexicon().resolve(name).id


def thing(name, box=None, **fields):
    fields = {"source": "model", "confidence": 0.9, "boxes": [box or BOXES[name]], **fields}
    return Thing.of(load_lexicon().resolve(name), **fields)


def room_key():
    unsure = thing("bat", (0.4, 0.3, 0.45, 0.4), status="maybe", confidence=0.4)
    lettering = Inscription(text="HOME", box=(0.4, 0.0, 0.6, 0.05))
    return AnswerKey(model="fake", things=(*map(thing, BOXES), unsure), inscriptions=(lettering,))


def room_image(size=(600, 400)):
    image = Image.new("RGB", size, "white")
    for name, box in BOXES.items():
        ImageDraw.Draw(image).rectangle([edge * size[n % 2] for n, edge in enumerate(box)], COLOURS[name])
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo_with_metadata():
    """Stored on its side, as a phone does, with a place, a comment and XMP."""
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, SECRET
    exif.get_ifd(0x8825).update({1: "N", 2: (48.0, 51.0, 24.0)})
    sideways = room_image().transpose(Image.Transpose.ROTATE_90)
    return saved(sideways, "JPEG", exif=exif, comment=SECRET, xmp=SECRET.encode())


def room_lesson(language="en", key=None, **options):
    picture = LessonPicture.of(saved(room_image()), key or room_key(), "room")
    return make_lesson("The room", [picture], language, **options)


@cache
def crowded_key(count=150):
    concepts = [concept for concept in load_lexicon() if not (concept.general or concept.adult)]
    things = []
    for n, concept in enumerate(concepts[:: len(concepts) // count][:count]):
        x, y = n % 15 / 15, n // 15 / 10
        things.append(Thing.of(concept, boxes=[(x + 0.005, y + 0.01, x + 0.06, y + 0.09)]))
    return AnswerKey(things=tuple(things))


def colour_at(image, x=0.5, y=0.5):
    """The name of the thing painted at this point, or None."""
    pixel = image.convert("RGB").getpixel((int(image.width * x), int(image.height * y)))
    near = (
        n for n, colour in COLOURS.items() if all(abs(a - b) < 25 for a, b in zip(pixel, colour, strict=True))
    )
    return next(near, None)
