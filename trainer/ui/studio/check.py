"""Checking a picture's key: every correction is saved as it is made."""

from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import streamlit as st

from trainer.errors import WordspotError
from trainer.game.dealing import ENOUGH_ANSWERS
from trainer.key import edits
from trainer.lessons.corrections import corrected
from trainer.lessons.key_rows import key_rows, row_id
from trainer.store import lessons
from trainer.ui.component import Component, Event
from trainer.ui.studio import key_files, looking, models
from trainer.ui.studio.history import History, history_of
from trainer.ui.studio.parts import shown
from trainer.ui.translations import Texts, language, said

t = Texts("studio_check")
_CHECK = Component(Path(__file__).with_name("check.js"), t)
_KEY = "studio-check"


@dataclass
class _Reply:
    """What the browser is told of its last events. Numbered, so that it acts on it only once."""

    number: int = 0
    notice: str = ""
    select: str = ""


def show(lesson_id: str) -> None:
    history = history_of(lesson_id)
    reply: _Reply = st.session_state.setdefault(f"studio-reply-{lesson_id}", _Reply())
    # No call to Streamlit until the events are dealt with: any may end the run, and they come only once.
    if events := _CHECK.events(_KEY):
        reply.number, reply.select = reply.number + 1, ""
        # Otherwise a notice stays: the picture would jump as it went, perhaps under a box being drawn.
        if any(event["type"] in ("dismiss", "picture") for event in events):
            reply.notice = ""
    for event in events:
        try:
            reply.select = _handle(history, event)
        except WordspotError as error:
            reply.notice = said(error)
    asked = {event["type"]: event for event in events}
    if "picture" in asked:
        st.query_params["picture"] = str(asked["picture"]["to"] + 1)
    lesson = history.lesson
    index = _picture_index(len(lesson.pictures))
    key = lesson.pictures[index].key
    if look := looking.finished(lesson_id):
        reply.number, reply.notice = reply.number + 1, models.outcome(look, key.model)
    _CHECK.show(
        _KEY,
        language=lesson.language,
        pictures=[shown(picture) for picture in lesson.pictures],
        index=index,
        rows=key_rows(lesson, index, language()),
        inscriptions=[
            {"word": read.text, "boxes": [read.box] if read.box else []} for read in key.inscriptions
        ],
        letters=list(edits.words_per_letter(key, lesson.language).items()),
        enough=ENOUGH_ANSWERS,
        look=None if key.is_drawn else "look_again" if key.model else "look",
        undo=bool(history.trail.past),
        redo=bool(history.trail.undone),
        reply=asdict(reply),
    )
    if "look" in asked:
        st.dialog(t("look_title"))(_look_again)(lesson_id, index)
    elif "files" in asked:
        st.dialog(t("files"), width="medium", on_dismiss="rerun")(key_files.show)(lesson_id, index)


def _handle(history: History, event: Event) -> str:
    """Returns the concept to select, if the event made a new one."""
    match event["type"]:
        case "undo":
            history.undo()
        case "redo":
            history.redo()
        case "picture" | "dismiss" | "look" | "files":
            pass
        case _ if event["picture"] < len(history.lesson.pictures):
            renamed = history.lesson.only([event["id"]]).words if event["type"] == "rename" else ()
            history.change(partial(corrected, index=event["picture"], action=event))
            if renamed and renamed[0].listed:  # her own row, though the key may have a word spelt the same
                return row_id(history.lesson, history.lesson.word(renamed[0].id))
            if event["type"] in ("add", "rename"):
                return _named(history, event["picture"], event["word"])
    return str(event.get("meaning", ""))


def _named(history: History, index: int, text: str) -> str:
    lesson = history.lesson
    thing = edits.find(lesson.pictures[index].key, text, lesson.language)
    spelt = (word.concept for word in lesson.words if word.text.casefold() == text.casefold())
    return next(spelt, thing.concept if thing else "")


def _picture_index(count: int) -> int:
    numbers = [str(number) for number in range(1, count + 1)]
    asked = st.query_params.get("picture")
    return numbers.index(asked) if asked in numbers else 0


def _look_again(lesson_id: str, index: int) -> None:
    pictures = lessons.load(lesson_id).pictures
    used = pictures[index].key.model
    st.markdown(t.md("looked_with", model=used) if used else t("not_looked"))
    model = models.choose("studio-look-model")
    everywhere = len(pictures) > 1 and st.checkbox(t("look_everywhere"))
    if note := models.download_note(model):
        st.caption(note)
    if st.button(t("look_now"), type="primary", width="stretch"):
        looking.start(lesson_id, model, pictures if everywhere else [pictures[index]])
        st.rerun()
