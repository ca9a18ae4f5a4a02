"""Choosing a model, what its download means, and the wait while it looks."""

import os
from html import escape as html

import streamlit as st

import trainer.vision
from trainer.store import lessons
from trainer.ui import menus
from trainer.ui.model_run import POLL_SECONDS, ModelRun
from trainer.ui.studio import looking
from trainer.ui.studio.parts import shown
from trainer.ui.translations import Texts

t = Texts("studio")
AUTO, BY_HAND = "auto", "none"


def choose(key: str, *, by_hand: bool = False) -> str:
    labels = {AUTO: t("model_auto")}
    for model in trainer.vision.available_models():
        state = t("model_ready") if model.downloaded else t("model_size", megabytes=model.megabytes)
        labels[model.name] = f"{t.all().get(f'model_{model.name}', model.name)} · {state}"
    if by_hand:
        labels[BY_HAND] = t("model_none")
    return menus.select(t("model"), labels, key=key)


def download_note(name: str) -> str:
    """What using this model will fetch, if anything."""
    model = _to_download(name)
    return t("download_note", model=model.name, megabytes=model.megabytes) if model else ""


def outcome(look: ModelRun, used: str | None) -> str:
    """What the teacher should know about a look that has ended."""
    if look.problem:
        return t("model_failed", why=look.problem)
    return t("model_fell_back") if (_meant(look.model), used) == ("standard", "pocket") else ""


def wait_for(lesson_id: str) -> None:
    with st.container(key="ws-waiting", horizontal_alignment="center"):
        _progress(lesson_id)
        st.button(t("skip_model"), on_click=looking.call_off, args=(lesson_id,))


@st.fragment(run_every=POLL_SECONDS)
def _progress(lesson_id: str) -> None:
    look = looking.running(lesson_id)
    if look is None:
        st.rerun()
    number = min(look.done + 1, len(look.pictures))
    pictures = lessons.load(lesson_id).pictures
    picture = next((p for p in pictures if p.origin == look.pictures[number - 1]), pictures[0])
    st.html(f'<div class="ws-scan"><img src="{shown(picture)["url"]}" alt="{html(picture.title)}"></div>')
    fraction, note = look.fraction, ""
    facts = [f"**{t.all().get(f'stage_{look.stage}', t('stage_look'))}**"]
    if look.stage == "download" and (model := _to_download(look.model)):
        facts.append(t("downloaded", done=round(fraction * model.megabytes), total=model.megabytes))
        note = download_note(look.model)
    elif look.pictures[1:]:
        facts.append(t("picture_of", number=number, total=len(look.pictures)))
    st.progress(fraction, " · ".join(facts))
    st.caption(f"{note} {t('private')}", text_alignment="center")


def _to_download(name: str) -> trainer.vision.ModelInfo | None:
    models = trainer.vision.available_models()
    return next((model for model in models if model.name == _meant(name) and not model.downloaded), None)


def _meant(name: str) -> str:
    name = os.environ.get("WORDSPOT_MODEL") or AUTO if name == AUTO else name
    return "standard" if name == AUTO else name
