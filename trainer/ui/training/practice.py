"""The practice page: one close-up at a time, to name."""

import time
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import streamlit as st
from PIL import Image

from trainer.i18n import Message, say
from trainer.key import AnswerKey, Box
from trainer.lessons.answers import Strictness
from trainer.lessons.illustrations import is_source, rendered
from trainer.lessons.practice import Flashcard, Memory, Recall, answerable
from trainer.picture import load_picture
from trainer.printing.marking import in_pixels
from trainer.store import library, practice
from trainer.store.practice import Deck
from trainer.ui import menus
from trainer.ui.component import Component, Event
from trainer.ui.media import bytes_url, image_url
from trainer.ui.preferences import prefer, preference
from trainer.ui.training import hunt
from trainer.ui.training.parts import open_page, resting
from trainer.ui.translations import Texts, language

t = Texts("practice")
_FLASHCARD = Component(Path(__file__).with_name("flashcard.js"), t)
_KEY = "flashcard"
_HOUR, _DAY = 3600, 86400
_CLOSE_UP_PX = 720


@dataclass
class _Sitting:
    """Where one visit to one deck has got to. The schedule itself is in the store."""

    source: tuple[int, str | None]
    word_id: int | None = None
    asked: int = 0
    done: int = 0
    hinted: bool = False
    typed: str = ""
    recall: Recall | None = None
    fault: Message | None = None
    # Words that no picture shows plainly enough to ask for.
    passed_over: set[int] = field(default_factory=set)

    @property
    def answered(self) -> bool:
        return self.recall not in (None, Recall.INEXACT)

    def ask(self, word_id: int | None) -> None:
        self.word_id, self.hinted, self.typed, self.recall = word_id, False, "", None
        self.fault = None
        self.asked += 1


def show() -> None:
    profile_id, controls = open_page(t("page_title"))
    with controls:
        set_id = _chosen_set()
        strictness = _strictness()
    sitting: _Sitting | None = st.session_state.get("practice-sitting")
    if sitting is None or sitting.source != (profile_id, set_id):
        sitting = _Sitting((profile_id, set_id), asked=sitting.asked if sitting else 0)
        st.session_state["practice-sitting"] = sitting
    deck = practice.deck(profile_id, set_id)
    if set_id is None:
        with controls:
            hunt.button(deck)
    for event in _FLASHCARD.events(_KEY):
        if event["asked"] == sitting.asked and sitting.word_id in deck.cards:
            _act(sitting, deck, event, strictness)
            deck = practice.deck(profile_id, set_id)
    waiting = [word for word in deck.waiting(time.time()) if word not in sitting.passed_over]
    if sitting.word_id not in deck.cards:
        while waiting and _card(sitting, deck, waiting[0]) is None:
            sitting.passed_over.add(waiting.pop(0))
        sitting.ask(next(iter(waiting), None))
    if sitting.word_id is not None and (card := _card(sitting, deck, sitting.word_id)):
        _ask(sitting, card, deck.memories[sitting.word_id], len(waiting))
    elif deck.next_due is not None:
        resting(t("done_title"), t("done", n=len(deck.cards), when=_when(deck.next_due)), "✓")
    else:
        resting(t("empty_title"), t("empty_set" if set_id else "empty"), "?")


def _chosen_set() -> str | None:
    sets = practice.sets()
    if not sets:
        return None
    titles = menus.distinct([("", t("missed")), *sets.items()])
    asked = st.query_params.get("set", "")
    asked = asked if asked in sets else ""
    chosen = menus.select(t("deck"), titles, asked, label_visibility="collapsed", width=280)
    if chosen != asked:
        st.query_params.from_dict({"set": chosen} if chosen else {})
        st.rerun()
    if chosen:
        with st.popover(t("delete_set"), icon=":material/delete:", key=f"practice-delete-{chosen}"):
            st.markdown(t("delete_warning"))
            if st.button(Texts("profiles")("delete_for_good"), key="practice-delete"):
                practice.delete_set(chosen)
                st.query_params.clear()
                st.rerun()
    return chosen or None


def _strictness() -> Strictness:
    with st.popover(t("marking"), icon=":material/rule:"):
        counts = {
            name: st.toggle(t(f"{name}_count"), bool(preference(f"{name}_count")), key=f"practice-{name}")
            for name in ("articles", "accents")
        }
    for name, on in counts.items():
        prefer(f"{name}_count", "yes" if on else None)
    return Strictness(**counts)


def _key(card: Flashcard) -> AnswerKey | None:
    has_key = not is_source(card.picture) and library.get(card.picture).has_key
    return library.load_key(card.picture) if has_key else None


def _card(sitting: _Sitting, deck: Deck, word_id: int) -> Flashcard | None:
    """A set's cards are as the teacher made them."""
    card = deck.cards[word_id]
    key = None if sitting.source[1] else _key(card)
    return answerable(card, key) if key else card


def _act(sitting: _Sitting, deck: Deck, event: Event, strictness: Strictness) -> None:
    profile_id, word_id, action = sitting.source[0], sitting.word_id or 0, event["type"]
    if action == "put_away":
        practice.put_away(profile_id, word_id)
        sitting.ask(None)
    elif action == "next" and sitting.answered:
        sitting.ask(None)
    elif action == "hint" and not sitting.answered:
        sitting.hinted = True
    elif action == "answer" and not sitting.answered:
        sitting.typed = event["text"].encode(errors="replace").decode()
        card = _card(sitting, deck, word_id) or deck.cards[word_id]
        sitting.recall, sitting.fault = card.marked(
            sitting.typed, hinted=sitting.hinted, key=_key(card), strictness=strictness
        )
        if sitting.recall is not Recall.INEXACT:
            sitting.done += not practice.review(profile_id, word_id, sitting.recall, time.time()).learning


def _ask(sitting: _Sitting, card: Flashcard, memory: Memory | None, left: int) -> None:
    answer = None
    if sitting.answered and memory:
        answer = {
            "label": card.label,
            "meaning": card.meaning,
            "fault": say(sitting.fault, language()) if sitting.fault else "",
            "back": t("comes_back", when=_when(memory.due)),
        }
    _FLASHCARD.show(
        _KEY,
        asked=sitting.asked,
        closeUp=_close_up(card),
        language=card.language,
        hint=card.hint if sitting.hinted else "",
        initial=card.word[0] if card.is_particular or sitting.recall is Recall.INEXACT else "",
        typed=sitting.typed,
        recall=sitting.recall,
        answer=answer,
        done=sitting.done,
        left=left,
    )


def _close_up(card: Flashcard) -> dict[str, Any]:
    """A square of the picture around the thing, and where the thing is in it."""
    if is_source(card.picture):
        return {"url": bytes_url(rendered(card.picture, _CLOSE_UP_PX), "image/jpeg"), "box": None, "ratio": 1}
    image = _opened(library.get(card.picture).view)
    left, top, right, bottom = in_pixels(card.box, image.size)
    longest = max(right - left, bottom - top)
    side = max(longest * 1.45, min(image.size) / 10)
    width, height = min(side, image.width), min(side, image.height)
    x = min(max((left + right - width) / 2, 0), image.width - width)
    y = min(max((top + bottom - height) / 2, 0), image.height - height)
    scale = _CLOSE_UP_PX / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    view = (x, y, min(x + width, image.width), min(y + height, image.height))
    box: Box = ((left - x) / width, (top - y) / height, (right - x) / width, (bottom - y) / height)
    url = image_url(image.resize(size, Image.Resampling.LANCZOS, view))
    return {"url": url, "box": box, "ratio": width / height}


@lru_cache(maxsize=2)
def _opened(path: Path) -> Image.Image:
    return load_picture(path)


def _when(due: float) -> str:
    wait = due - time.time()
    if wait < _HOUR:
        return t("soon")
    hours = round(wait / _HOUR)
    return t("in_hours", n=hours) if hours < _DAY / _HOUR else t("in_days", n=round(wait / _DAY))
