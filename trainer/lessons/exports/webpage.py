"""Homework as one page that holds all it needs, and may ask nothing of the network."""

import base64
import hashlib
import io
import json
from html import escape

from PIL import Image

from trainer import i18n
from trainer.documents.bundling import bundle
from trainer.files import bundled
from trainer.lessons.errors import LessonError
from trainer.lessons.exports.closeups import closeups, illustrated
from trainer.lessons.homework.content import page_data
from trainer.lessons.homework.deliveries import PAGE_DATA
from trainer.lessons.homework.options import HomeworkOptions
from trainer.lessons.homework.questions import Questions
from trainer.lessons.lesson import Lesson
from trainer.picture.pixels import jpeg

# With these, 20 words and one picture stay under 3 MB, whatever the picture.
_PICTURE_SIDE, _PICTURE_BYTES = 2400, 1_100_000
_CLOSEUP_SIDE, _CLOSEUP_BYTES = 360, 36_000
_QUALITY = 78
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
/* {font_licence} */
@font-face {{ font-family: Nunito; font-weight: 200 1000; src: url({font}); }}
{style}
</style>
</head>
<body>
<noscript><h1>{title}</h1><p>{needs_browser}</p></noscript>
{data}</script>
<script type="module">
{script}
</script>
</body>
</html>
"""


def questions_of(lesson: Lesson, options: HomeworkOptions) -> Questions:
    return Questions(lesson, options, illustrated(lesson))


def to_html(lesson: Lesson, options: HomeworkOptions) -> bytes:
    questions = questions_of(lesson, options)
    if questions.obstacle:
        raise LessonError(questions.obstacle)
    crops = {
        concept: _inlined(Image.open(io.BytesIO(crop)), _CLOSEUP_SIDE, _CLOSEUP_BYTES)
        for concept, crop in closeups(lesson, _CLOSEUP_SIDE).items()
    }
    data = page_data(lesson, options, questions, crops)
    data["pictures"] = [
        {
            "url": _inlined(lesson.pictures[index].image(), _PICTURE_SIDE, _PICTURE_BYTES),
            "title": data["title"],
        }
        for index in questions.pictures
    ]
    # A pupil's saved place is good for this very homework only.
    data["id"] = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]
    web, fonts = bundled("trainer/lessons/homework/web"), bundled("trainer/ui/web")
    return _PAGE.format(
        language=lesson.language,
        policy=_POLICY,
        title=escape(lesson.title or "Wordspot"),
        font=_data_url((fonts / "nunito.woff2").read_bytes(), "font/woff2"),
        font_licence=(fonts / "nunito-LICENSE.txt").read_text(encoding="utf-8"),
        style=bundle(web / "homework.css"),
        needs_browser=escape(i18n.text("homework.needs_browser", lesson.language)),
        data=PAGE_DATA + json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=bundle(web / "homework.js"),
    ).encode(errors="replace")


def _inlined(image: Image.Image, side: int, most_bytes: int) -> str:
    """As large as fits: grain and foliage take many more bytes than a drawing."""
    image = image.copy()
    while True:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        if len(data := jpeg(image, _QUALITY)) <= most_bytes:
            return _data_url(data, "image/jpeg")
        side = int(max(image.size) * 0.85)


def _data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
