"""Which bundled boards suit a word list."""

from collections.abc import Iterable
from functools import cache

from trainer.boards.bundled import Board, bundled_boards
from trainer.key import AnswerKey, Box
from trainer.lessons.listing import words_of_list
from trainer.lessons.teachable import apart, plain_boxes
from trainer.words import Entry


def boards_for(entries: Iterable[Entry | str], language: str = "en") -> list[tuple[Board, int]]:
    """The boards that show any of the words plainly, each with how many, the fullest first."""
    concepts = [word.concept for word in words_of_list(entries, language)]
    counts = []
    for board in bundled_boards():
        key, boxes = _teachable(board)
        placed = apart({concept: boxes[concept] for concept in concepts if concept in boxes}, key)
        if count := sum(concept in placed for concept in concepts):
            counts.append((board, count))
    return sorted(counts, key=lambda counted: -counted[1])


@cache
def _teachable(board: Board) -> tuple[AnswerKey, dict[str, tuple[Box, ...]]]:
    key = board.load_key()
    return key, plain_boxes(key)
