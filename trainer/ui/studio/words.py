"""Making the lesson: its title, languages and pictures, and the words that it teaches."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from trainer.errors import WordspotError
from trainer.i18n import say
from trainer.key.naming import alphabetical
from trainer.lessons import Lesson, LessonWord
from trainer.lessons.cautions import cautions
from trainer.lessons.corrections import edited, spare_words, with_pictures
from trainer.lessons.illustrations import CLOSE_UP, is_source, rendered, source_of
from trainer.lessons.vocabulary import GLOSSES
from trainer.store import lesson_pictures, lessons, library
from trainer.store.lessons import Selection
from trainer.ui.component import Component, Event
from trainer.ui.media import bytes_url
from trainer.ui.studio import gallery, looking, models, word_details
from trainer.ui.studio.history import History, history_of
from trainer.ui.studio.parts import shown
from trainer.ui.studio.word_list import ListInput
from trainer.ui.translations import LANGUAGE_NAMES, Texts, language, told
from trainer.words import initial, theme_name
from trainer.words.lists.word_list import WordList
from trainer.words.other_languages import COMMON

t = Texts("studio_words")
_WORDS = Component(Path(__file__).with_name("words.js"), t)
_KEY, _MORE_PICTURES = "studio-words", "studio-more-pictures"
_THUMBNAIL_PX = 96


def show(lesson_id: str) -> None:
    history = history_of(lesson_id)
    # No call to Streamlit until the events are dealt with: any may end the run, and they come only once.
    events, errors = _WORDS.events(_KEY), []
    for event in events:
        try:
            _handle(history, event)
        except WordspotError as error:
            errors.append(told(error))
    for message in errors:
        st.toast(message, icon=":material/error:", duration="long")
    lesson, selection = history.lesson, lessons.selection(lesson_id)
    passing = {word.id for word in selection.filtered(lesson).words}
    kept = {word.id for word in lesson.without(selection.left_out).words}
    _WORDS.show(
        _KEY,
        title=lesson.title,
        longestTitle=library.MAX_TITLE,
        language=lesson.taught_language,
        translation=lesson.language if lesson.foreign else lesson.translation_language or "",
        languages=LANGUAGE_NAMES,
        otherLanguages=list(dict.fromkeys(filter(None, (lesson.foreign, *COMMON)))),
        pictures=[shown(picture) for picture in lesson.pictures],
        words=[{**_row(lesson, word), "passes": word.id in passing} for word in lesson.words],
        spare=[
            {"concept": word.concept, "label": word.label, "place": lesson.locate(word.concept)}
            for word in spare_words(lesson)
        ],
        filters=_filters(lesson, selection),
        selection={**selection.model_dump(), "left_out": [w.id for w in lesson.words if w.id not in kept]},
        undo=bool(history.trail.past),
        redo=bool(history.trail.undone),
    )
    if any(event["type"] == "more_words" for event in events):
        st.dialog(t("add_words"), width="medium")(_more_words)(lesson_id)
    elif any(event["type"] == "more_pictures" for event in events):
        gallery.forget(_MORE_PICTURES)
        st.dialog(t("add_pictures"), width="medium")(_more_pictures)(lesson_id)
    elif asked := next((event for event in events if event["type"] == "details"), None):
        st.dialog(t("details"), width="medium", on_dismiss="rerun")(word_details.show)(
            lesson_id, asked["concept"]
        )


def _row(lesson: Lesson, word: LessonWord) -> dict[str, Any]:
    source, place = source_of(lesson, word), lesson.locate(word.id)
    return {
        **word.model_dump(include={"id", "text", "article", *GLOSSES}),
        "place": place if source == CLOSE_UP else None,
        "image": bytes_url(rendered(source, _THUMBNAIL_PX), "image/jpeg") if is_source(source) else None,
        "forms": " · ".join(filter(None, (word.forms, "" if place else t("no_number")))),
        "cautions": [say(caution, language()) for caution in cautions(word, lesson.languages)],
    }


def _handle(history: History, event: Event) -> None:
    if event["type"] == "select":
        lessons.select(history.lesson.id, Selection.model_validate(event["selection"]))
    elif event["type"] == "undo":
        history.undo()
    elif event["type"] == "redo":
        history.redo()
    elif event["type"] not in ("details", "more_words", "more_pictures"):
        history.change(partial(edited, action=event, longest_title=library.MAX_TITLE))


def _filters(lesson: Lesson, selection: Selection) -> dict[str, list[tuple[Any, str, int]]]:
    """Each filter's choices: value, label and how many words have it. One in force is always offered."""

    def choices(values: list[Any], chosen: tuple[Any, ...], label: Callable[[Any], str]) -> list[Any]:
        counts = Counter(filter(None, values))
        offered = [(value, label(value), counts[value]) for value in {*counts, *chosen}]
        return sorted(offered, key=lambda choice: alphabetical(choice[1]))

    words = lesson.words
    return {
        "letters": choices([initial(word.text, lesson.language) for word in words], selection.letters, str),
        "themes": choices(
            [w.theme for w in words], selection.themes, lambda theme: theme_name(theme, language())
        ),
        "difficulties": choices([word.difficulty for word in words], selection.difficulties, str),
    }


def _more_words(lesson_id: str) -> None:
    history = history_of(lesson_id)
    given = ListInput.kept("studio-more-words")
    given.show(history.lesson.language)
    words = given.read(history.lesson.language)
    entries = words if isinstance(words, WordList) else WordList()
    if st.button(t("add_n_words", n=len(entries)), type="primary", disabled=not entries, width="stretch"):
        history.change(lambda lesson: lesson.add_words(entries))
        given.forget()
        st.rerun()


def _more_pictures(lesson_id: str) -> None:
    history = history_of(lesson_id)
    present = {twin.id for picture in history.lesson.pictures if (twin := lesson_pictures.twin(picture))}
    chosen = [picture for picture in gallery.choose_pictures(_MORE_PICTURES) if picture.id not in present]
    model = models.BY_HAND
    if not all(picture.bundled for picture in chosen):
        model = models.choose("studio-more-model", by_hand=True)
        st.caption(models.download_note(model))
    if st.button(t("add_n_pictures", n=len(chosen)), type="primary", disabled=not chosen, width="stretch"):
        first = len(history.lesson.pictures) + 1
        added = [lesson_pictures.for_lesson(picture, history.lesson.language) for picture in chosen]
        history.change(lambda lesson: with_pictures(lesson, [*lesson.pictures, *added]))
        if model != models.BY_HAND:
            looking.start(lesson_id, model, added)
        if not all(picture.bundled for picture in chosen):
            st.query_params.update(step="check", picture=str(first))
        st.rerun()
