"""Presenting a lesson: its labels revealed one at a time, close up and spoken."""

from pathlib import Path

from trainer.lessons import Place
from trainer.ui.component import Component
from trainer.ui.studio.parts import shown, teachable
from trainer.ui.translations import Texts

t = Texts("studio_teach")
_PRESENT = Component(Path(__file__).with_name("present.js"), t)


def show(lesson_id: str) -> None:
    if lesson := teachable(lesson_id):
        _PRESENT.show(
            "studio-present",
            language=lesson.taught_language,
            pictures=[shown(picture) for picture in lesson.pictures],
            places=[
                {
                    "picture": index,
                    "number": place.number,
                    "box": place.boxes[0],
                    "label": place.label,
                    "gloss": _gloss(place),
                }
                for index in range(len(lesson.pictures))
                for place in lesson.places(index)
            ],
        )


def _gloss(place: Place) -> str:
    translations = dict.fromkeys(word.translation for word in place.words if word.translation)
    return " / ".join(translations) or place.word.definition
