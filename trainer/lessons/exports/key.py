"""One picture's key as a file."""

import io
from collections.abc import Sequence

from PIL import Image

from trainer.i18n import Message
from trainer.key import AnswerKey, Status
from trainer.key.tables.writing import to_csv, to_xlsx
from trainer.lessons.errors import LessonError
from trainer.lessons.exports import EXPORT_FORMATS, PAPERS, FileKind, check_choice
from trainer.lessons.key_import import spelt_key
from trainer.lessons.lesson import Lesson
from trainer.lessons.pictures import LONGEST_SIDE, LessonPicture
from trainer.lessons.vocabulary import LessonWord, new_word
from trainer.picture.pixels import jpeg
from trainer.printing.marking import marked_picture
from trainer.words import Language

KEY_FORMATS = {
    "json": FileKind(".json", "application/json"),
    "csv": EXPORT_FORMATS["csv"],
    "xlsx": EXPORT_FORMATS["xlsx"],
    "png": FileKind(".png", "image/png"),
    "pdf": EXPORT_FORMATS["pdf"],
}


def export_key(
    key: AnswerKey,
    image: Image.Image | None,
    format: str,
    language: Language | None = None,
    *,
    title: str = "",
    paper: str = "a4",
    semicolons: bool = False,
) -> bytes:
    """The file's bytes. Only PNG and PDF need the image. `paper` is for PDF, and `semicolons` for CSV."""
    key = key.in_language(language or key.language)
    return _exported(key, image, format, title, paper, semicolons)


def export_picture_key(
    lesson: Lesson, index: int, format: str, *, paper: str = "a4", semicolons: bool = False
) -> bytes:
    """The key of one of a lesson's pictures, in the lesson's words."""
    picture = lesson.pictures[index]
    image = picture.image() if format in ("png", "pdf") else None
    key = spelt_key(lesson, index)
    return _exported(key, image, format, picture.title, paper, semicolons, picture.origin, lesson.words)


def _exported(
    key: AnswerKey,
    image: Image.Image | None,
    format: str,
    title: str,
    paper: str,
    semicolons: bool,
    origin: str | None = None,
    taught: Sequence[LessonWord] = (),
) -> bytes:
    check_choice(format, KEY_FORMATS, "format")
    if format == "json":
        return key.to_json().encode()
    if format == "csv":
        return to_csv(key, title, origin, semicolons=semicolons)
    if format == "xlsx":
        return to_xlsx(key, title, origin)
    if image is None:
        raise LessonError(Message("exports.no_picture", format=format.upper()))
    if format == "pdf":
        check_choice(paper, PAPERS, "paper")
        return _to_pdf(key, image, title, paper, taught)
    file = io.BytesIO()
    marked_picture(image, key.things, key.language).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _to_pdf(
    key: AnswerKey, image: Image.Image, title: str, paper: str, taught: Sequence[LessonWord]
) -> bytes:
    from trainer.lessons.exports.closeups import WHOLE
    from trainer.lessons.exports.printout import Printout
    from trainer.lessons.exports.worksheets import answers

    language = key.language
    reduced = image.reduce(max(1, max(image.size) // LONGEST_SIDE))
    picture = LessonPicture.of(jpeg(reduced, 92), key.replace(picture=None))
    words = tuple(
        word
        for thing in key.sure_things
        for word in [hers for hers in taught if hers.concept == thing.concept]
        or [new_word(thing.concept, thing.name(language), language, None)]
    )
    lesson = Lesson(title, language, (picture,), words)
    pdf = Printout(title, language, paper)
    end = answers(pdf, lesson, 0) or pdf.picture(reduced, WHOLE, pdf.sheet(pdf.say("key")), 150) + 3
    lists = {
        pdf.say("unplaced"): [word.label for word in lesson.unpictured],
        pdf.say("unsure"): [thing.name(language) for thing in key.things if thing.status is Status.MAYBE],
        pdf.say("inscriptions"): [inscription.text for inscription in key.inscriptions],
    }
    pdf.paragraphs(
        end, [f"{name} {', '.join(texts)}" for name, texts in lists.items() if texts], pdf.say("key"), 9
    )
    return bytes(pdf.output())
