"""Draws pictures for a word list, or a new board to play, each with its exact key."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from trainer.boards.composing.page import ComposedBoard
from trainer.boards.composing.paging import pages_for
from trainer.boards.composing.scenes import Crowd, stage_scene
from trainer.boards.composing.settings import SETTINGS
from trainer.boards.composing.wishes import Wish, wishes_of
from trainer.errors import WordspotError
from trainer.i18n import LANGUAGES, Language, Message
from trainer.key import AnswerKey, Outcome, Request
from trainer.words import Entry

__all__ = [
    "MAX_WORDS",
    "SETTINGS",
    "ComposeError",
    "ComposedBoard",
    "Composition",
    "Crowd",
    "Style",
    "compose_board",
]

Style = Literal["scene", "chart"]
MAX_WORDS = 600


class ComposeError(WordspotError):
    """A picture cannot be composed as asked."""


@dataclass(frozen=True)
class Composition:
    """`missing` are the words that no picture shows, as they were spelt."""

    boards: tuple[ComposedBoard, ...]
    missing: tuple[str, ...] = ()

    @property
    def pictures(self) -> tuple[bytes, ...]:
        return tuple(board.picture for board in self.boards)

    @property
    def keys(self) -> tuple[AnswerKey, ...]:
        return tuple(board.key for board in self.boards)


def compose_board(
    words: Iterable[str | Entry] = (),
    seed: int = 0,
    *,
    language: Language = "en",
    style: Style = "scene",
    crowd: Crowd | None = None,
    setting: str | None = None,
) -> Composition:
    """Pictures that show the words, which may be concept ids. The same arguments give the same pictures.

    With no words, one crowded board to play. If none of the words has art, there are no boards.
    """
    _check(language, LANGUAGES)
    _check(style, get_args(Style))
    _check(crowd or "calm", get_args(Crowd))
    _check(setting or "park", SETTINGS)
    listed = [words] if isinstance(words, str) else list(words)
    if len(listed) > MAX_WORDS:
        raise ComposeError(Message("composing.too_many", most=MAX_WORDS, count=len(listed)))
    if not listed:
        if style == "chart":
            raise ComposeError(Message("composing.chart_needs_words"))
        chosen = SETTINGS[setting] if setting else _ROOMY[seed % len(_ROOMY)]
        board = stage_scene(chosen, (), (), crowd or "crowded", str(seed)).page.painted()
        return Composition((replace(board, key=board.key.in_language(language)),))
    wishes = wishes_of(listed, language)
    meanings = list({wish.concept: wish.meaning for wish in wishes if wish.meaning}.values())
    settings = [] if style == "chart" else [SETTINGS[setting]] if setting else list(SETTINGS.values())
    pages = pages_for(meanings, settings, crowd or "calm", seed)
    boards = tuple(_with_list(page.painted(), wishes, language) for page in pages)
    shown = {request.concept for board in boards for request in board.key.requests}
    missing = dict.fromkeys(wish.word for wish in wishes if wish.concept not in shown and wish.word)
    return Composition(boards, tuple(missing))


_ROOMY = [setting for setting in SETTINGS.values() if setting.full_board]


def _check(value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise ComposeError(Message("composing.not_a_choice", value=str(value)[:40], choices=list(choices)))


def _with_list(board: ComposedBoard, wishes: list[Wish], language: Language) -> ComposedBoard:
    """The key's `requests` are the listed words that this picture shows in a box of their own."""
    plain = {thing.concept for thing in board.key.things if thing.objects}
    requests = dict.fromkeys(
        Request(word=wish.word, concept=wish.concept, outcome=Outcome.FOUND)
        for wish in wishes
        if wish.concept in plain
    )
    return replace(board, key=board.key.in_language(language).replace(requests=list(requests)))
