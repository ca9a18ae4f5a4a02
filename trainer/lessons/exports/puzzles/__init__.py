"""The pack's puzzles and bingo, one module each."""

from collections.abc import Collection, Sequence

from trainer.lessons.errors import LessonError
from trainer.lessons.exports.printout import MARGIN, Printout
from trainer.lessons.exports.puzzles import crossword, matching, word_search
from trainer.lessons.exports.puzzles.bingo import Bingo, calls_of, too_few
from trainer.lessons.exports.puzzles.parts import Crops, Frame, Solution
from trainer.lessons.vocabulary import LessonWord

_PUZZLES = {"matching": matching.draw, "wordsearch": word_search.draw, "crossword": crossword.draw}


class Games:
    """Those among the chosen sheets. Their answers wait for the end of the pack."""

    def __init__(
        self, pdf: Printout, words: Sequence[LessonWord], crops: Crops, sheets: Collection[str], pupils: int
    ) -> None:
        self._pdf, self._words, self._crops = pdf, words, crops
        self._puzzles = [draw for name, draw in _PUZZLES.items() if name in sheets]
        self._solutions: list[Solution] = []
        self._bingo = None
        if "bingo" in sheets:
            calls = calls_of(words, crops)
            if not (reason := too_few(calls)):
                self._bingo = Bingo(calls, pupils, young=pdf.young)
            elif set(sheets) <= {"bingo", "key"}:  # among other sheets, it is left out with a warning
                raise LessonError(reason)

    def draw(self) -> None:
        for draw in self._puzzles:
            self._solutions += draw(self._pdf, self._words, self._crops)
        if self._bingo:
            self._bingo.draw_callers_sheet(self._pdf)
            self._bingo.draw_cards(self._pdf)

    def draw_answers(self) -> None:
        pdf = self._pdf
        width = (pdf.width - 8) / 2
        for first in range(0, len(self._solutions), 6):
            top = pdf.sheet(pdf.say("key"))
            height = (pdf.bottom - top) / 3
            for n, (title, draw) in enumerate(self._solutions[first : first + 6]):
                x, y = MARGIN + n % 2 * (width + 8), top + n // 2 * height
                pdf.put(x, y + 3, width, title, 11, bold=True)
                draw(Frame(x, y + 7, width, height - 9))
        if self._bingo:
            self._bingo.draw_answers(pdf)
