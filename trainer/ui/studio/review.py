"""After the class has played: a sheet, a practice set and a lesson of the words it missed."""

from datetime import datetime
from functools import partial
from html import escape as html

import streamlit as st

from trainer.lessons import EXPORT_FORMATS, Lesson, Missed, export_lesson, review_lesson
from trainer.store import lesson_results, lessons, practice
from trainer.store.games import SavedGame
from trainer.ui import menus
from trainer.ui.pages import go
from trainer.ui.studio.key_files import usual_paper
from trainer.ui.studio.parts import download, heading
from trainer.ui.translations import Texts

t = Texts("studio_teach")
_MOST_BARS = 6


def show(lesson: Lesson) -> None:
    played = {saved.id: saved for saved in lesson_results.games_of(lesson.id)}
    heading(t("review"), t("review_hint" if played else "review_unplayed"))
    saved, missed = None, []
    if played:
        names = menus.distinct((saved.id, _name(saved)) for saved in played.values())
        saved = played[menus.select(t("game"), names)]
        missed = lesson_results.missed_in(saved, lesson)
        if not missed:
            st.success(t("none_missed"), icon=":material/celebration:")
        elif missed[0].out_of > 1:
            st.html(_bars(missed[:_MOST_BARS]))
    labels = menus.distinct((word.id, word.label) for word in lesson.words)
    concepts = st.multiselect(
        t("to_review"),
        list(labels),
        default=[miss.word.id for miss in missed],
        format_func=labels.__getitem__,
        placeholder=t("choose_words"),
        select_all=False,  # Streamlit has it in English only
        key=f"studio-review-{lesson.id}-{saved and (saved.id, saved.updated)}",
    )
    review = review_lesson(lesson, concepts) if concepts else lesson
    with st.container(horizontal=True, gap="xsmall"):
        sheet = partial(export_lesson, review, "pdf", paper=usual_paper(), sheets=["review"])
        download(
            t("review_sheet"),
            sheet,
            review.title,
            EXPORT_FORMATS["pdf"],
            key="studio-review-sheet",
            disabled=not concepts,
        )
        if st.button(t("practice_set"), icon=":material/style:", disabled=not concepts):
            go("practice", set=practice.add_set(review))
        if st.button(Texts("studio")("new_lesson"), icon=":material/library_add:", disabled=not concepts):
            go("studio", lesson=lessons.add(review).id, step="present")


def _name(saved: SavedGame) -> str:
    when = datetime.fromtimestamp(saved.created).strftime("%Y-%m-%d %H:%M")
    return f"{when} · {', '.join(saved.game.sides)}"


def _bars(missed: list[Missed]) -> str:
    rows = "".join(
        f"<li><b>{html(miss.word.label)}</b>"
        f'<span><i style="width: {miss.missed_by / miss.out_of:.0%}"></i></span>'
        f"{html(t('missed_by', count=miss.missed_by, total=miss.out_of))}</li>"
        for miss in missed
    )
    return f'<ul class="ws-missed">{rows}</ul>'
