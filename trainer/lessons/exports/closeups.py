"""Parts of a lesson's pictures, cut out for an export."""

from collections.abc import Sequence

from PIL import Image

from trainer.key import Box
from trainer.lessons.illustrations import CLOSE_UP, NOTHING, is_source, rendered, source_of
from trainer.lessons.lesson import Lesson
from trainer.picture.pixels import jpeg
from trainer.printing.marking import in_pixels, thumbnail

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
_MOST_ZOOM = 2.5


def closeups(lesson: Lesson, side: int) -> dict[str, bytes]:
    """A square JPEG for each word that has an illustration, by concept. One picture is open at a time."""
    sources = {word.concept: source_of(lesson, word) for word in reversed(lesson.words)}
    crops = {concept: rendered(source, side) for concept, source in sources.items() if is_source(source)}
    places = {c: place for c, source in sources.items() if source == CLOSE_UP and (place := lesson.locate(c))}
    for index, picture in enumerate(lesson.pictures):
        if wanted := {concept: box for concept, (at, box) in places.items() if at == index}:
            image = picture.image()
            crops |= {concept: jpeg(thumbnail(image, box, side), 85) for concept, box in wanted.items()}
    return crops


def illustrated(lesson: Lesson) -> set[str]:
    """The concepts that `closeups` has a picture for, without the work of making them."""
    return {word.concept for word in lesson.words if source_of(lesson, word) != NOTHING}


def view_around(boxes: Sequence[Box], aspect: float, shape: float = 1.5) -> Box:
    """A part of the picture that holds the boxes, as near to `shape` (width over height) as it can be."""
    left, top = (min(box[edge] for box in boxes) for edge in (0, 1))
    right, bottom = (max(box[edge] for box in boxes) for edge in (2, 3))
    width, height = max(right - left + 0.04, 1 / _MOST_ZOOM), bottom - top + 0.04
    width, height = min(1, max(width, height * shape / aspect)), min(1, max(height, width * aspect / shape))
    x = min(max((left + right - width) / 2, 0), 1 - width)
    y = min(max((top + bottom - height) / 2, 0), 1 - height)
    return x, y, min(1, x + width), min(1, y + height)


def within(box: Box, view: Box, size: tuple[float, float]) -> Box:
    """Where a box falls when the view is drawn at this size. It may reach past the edges."""
    across, down = size[0] / (view[2] - view[0]), size[1] / (view[3] - view[1])
    return (
        (box[0] - view[0]) * across,
        (box[1] - view[1]) * down,
        (box[2] - view[0]) * across,
        (box[3] - view[1]) * down,
    )


def cut_out(image: Image.Image, view: Box, size: tuple[int, int]) -> bytes:
    return jpeg(image.resize(size, Image.Resampling.LANCZOS, in_pixels(view, image.size)))


def fitted(image: Image.Image, view: Box, room: tuple[float, float]) -> tuple[float, float]:
    """The largest size at which the view fits in the room."""
    left, top, right, bottom = in_pixels(view, image.size)
    scale = min(room[0] / (right - left), room[1] / (bottom - top))
    return (right - left) * scale, (bottom - top) * scale
