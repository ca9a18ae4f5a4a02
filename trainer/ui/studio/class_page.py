"""The class page: pupils' codes go in, and who knows which word comes out."""

from functools import partial
from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.errors import WordspotError
from trainer.lessons import EXPORT_FORMATS, Lesson
from trainer.lessons.homework.codes import Outcome
from trainer.lessons.homework.deliveries import MAX_MEGABYTES, read_delivery
from trainer.lessons.homework.record import PASS_MARK, ClassRecord, Pupil
from trainer.store import homework, lessons
from trainer.ui import menus
from trainer.ui.pages import go
from trainer.ui.studio.parts import download, heading, uploads
from trainer.ui.translations import Texts, language, show_error, told

t = Texts("homework_class")
_MOST_BARS = 8
_SIGNS = {Outcome.KNOWN: "✓", Outcome.NEARLY: "≈", Outcome.MISSED: "✗", Outcome.UNASKED: "·"}


def show(lesson_id: str) -> None:
    st.html(Path(__file__).with_name("class_page.css"))
    notes = st.container(key="ws-class-notes", gap="xsmall")
    left, rest = st.columns([1, 2])
    with left, st.container(key="ws-card-codes", height="stretch"):
        _collect(lessons.taught(lesson_id), notes)
    lesson = lessons.load(lesson_id)
    record = homework.record(lesson)
    if not record.pupils:
        with rest, st.container(key="ws-card-no-results", height="stretch"):
            heading(t("no_results"), t("no_results_hint"))
            st.button(t("set_homework"), on_click=lambda: st.query_params.update(step="print"))
        return
    middle, right = rest.columns(2)
    with middle, st.container(key="ws-card-hardest", height="stretch"):
        _hardest(record, lesson)
    with right, st.container(key="ws-card-pupils", height="stretch"):
        _pupils(record, lesson)
    with st.container(key="ws-card-class"):
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            heading(t("grid"), t("grid_hint", n=len(record.pupils)))
            make, name = partial(record.to_xlsx, language()), t("results_of", title=lesson.title)
            download(".xlsx", make, name, EXPORT_FORMATS["xlsx"], key="homework-xlsx")
        st.html(_grid(record))


def _collect(lesson: Lesson, notes: st.delta_generator.DeltaGenerator) -> None:
    heading(t("collect"), t("collect_hint"))
    with st.form("homework-codes", clear_on_submit=True, border=False):
        pasted = st.text_area(t("codes"), height=80, placeholder="WSP1-…", label_visibility="collapsed")
        submitted = st.form_submit_button(t("add_codes"), type="primary", width="stretch")
    files = uploads(t("drop_codes"), "homework-files", megabytes=MAX_MEGABYTES, many=True)
    brought: list[tuple[bytes | str, str]] = [(file.getvalue(), file.name) for file in files]
    if submitted:
        brought.append((pasted, t("pasted")))
    st.caption(t("not_a_test"))
    with notes:
        _take_in(lesson, brought)
    files.clear()


def _take_in(lesson: Lesson, brought: list[tuple[bytes | str, str]]) -> None:
    deliveries = []
    for data, name in brought:
        try:
            deliveries.append(read_delivery(data, name))
        except WordspotError as error:
            show_error(error)
    if not deliveries:
        return
    receipt = homework.collect(lesson, deliveries)
    if receipt.added:
        st.success(t.md("added", n=len(receipt.added), names=receipt.added), icon=":material/check:")
    if receipt.repeated:
        st.info(t.md("repeated", names=receipt.repeated), icon=":material/content_copy:")
    for delivery in deliveries:
        if delivery.editions:
            st.info(t.md("page_noted", name=delivery.name), icon=":material/info:")
    if receipt.problems:
        st.warning("\n\n".join(map(told, receipt.problems)), icon=":material/warning:")


def _hardest(record: ClassRecord, lesson: Lesson) -> None:
    hardest = record.hardest()[:_MOST_BARS]
    heading(t("hardest"), t("hardest_hint" if hardest else "none_hard"))
    _bars([(one.word.label, one.missed_by / one.out_of, f"{one.missed_by}/{one.out_of}") for one in hardest])
    _review_button(t("review_class"), record, lesson)


def _pupils(record: ClassRecord, lesson: Lesson) -> None:
    low = record.needing_help
    heading(t("help"), t("help_hint" if low else "none_low", mark=PASS_MARK))
    _bars([(pupil.name, (pupil.score or 0) / 100, str(pupil.score)) for pupil in low])
    names = menus.distinct((index, pupil.name) for index, pupil in enumerate(record.pupils))
    first = record.pupils.index(low[0]) if low else 0
    pupil = record.pupils[menus.select(t("column_pupil"), names, first)]
    with st.container(horizontal=True, gap="xsmall"):
        _review_button(t("review_pupil"), record, lesson, pupil)
        # A new key closes the menu, so that a second click cannot delete the next pupil.
        with st.popover(t("delete"), icon=":material/delete:", key=f"homework-delete-{len(record.pupils)}"):
            st.caption(t("delete_warning"), width=300)
            st.button(t.md("delete_pupil", name=pupil.name), on_click=homework.forget_pupils, args=([pupil],))
            st.button(t("delete_class"), on_click=homework.forget_pupils, args=(record.pupils,))


def _review_button(label: str, record: ClassRecord, lesson: Lesson, pupil: Pupil | None = None) -> None:
    if st.button(label, icon=":material/library_add:", disabled=not record.to_review(lesson, pupil)):
        go("studio", lesson=lessons.add(record.review(lesson, pupil)).id, step="print")


def _bars(rows: list[tuple[str, float, str]]) -> None:
    items = "".join(
        f'<li><b><bdi>{html(name)}</bdi></b><span><i style="width: {share:.0%}"></i></span>{figure}</li>'
        for name, share, figure in rows
    )
    if items:
        st.html(f'<ul class="ws-missed">{items}</ul>')


def _grid(record: ClassRecord) -> str:
    said = {outcome: html(Texts("homework")(f"outcome_{outcome.name.lower()}")) for outcome in Outcome}

    def sign(outcome: Outcome) -> str:
        label = f'role="img" aria-label="{said[outcome]}" title="{said[outcome]}"'
        return f'<span class="ws-is-{outcome.name.lower()}" {label}>{_SIGNS[outcome]}</span>'

    def row(name: str, cells: list[object]) -> str:
        rest = "".join(f"<td>{'' if cell is None else cell}</td>" for cell in cells)
        return f'<tr><th scope="row"><bdi>{html(name)}</bdi></th>{rest}</tr>'

    titles = [t("column_pupil"), t("column_score"), t("column_done"), *(word.label for word in record.words)]
    head = "".join(f'<th scope="col"><span>{html(title)}</span></th>' for title in titles)
    body = "".join(
        row(
            pupil.name,
            [
                pupil.score,
                pupil.activities,
                *(sign(pupil.outcomes.get(word, Outcome.UNASKED)) for word in record.words),
            ],
        )
        for pupil in record.pupils
    )
    foot = row(t("whole_class"), [None, None, *map(record.score_of, record.words)])
    legend = "".join(f"<li>{sign(outcome)} {said[outcome]}</li>" for outcome in _SIGNS)
    return (
        f'<div class="ws-class" tabindex="0" role="region" aria-label="{html(t("grid"))}"><table>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody><tfoot>{foot}</tfoot></table></div>"
        f'<ul class="ws-legend" aria-hidden="true">{legend}</ul>'
    )
