"""Every answer that the page can meet, marked beforehand, so that web/lookup.js has only to look it up.

A word's table leads from a key to a row, which has one verdict for each article. The key "=fenêtre" is that
very spelling, "~fenetre" is any accents on those letters, and "fen?tre" is any letter at the gap.
"""

from collections.abc import Iterable, Iterator, Sequence

from trainer.i18n import Language
from trainer.lessons.answers import Answer, Strictness, articles_in, mark
from trainer.lessons.vocabulary import labelled
from trainer.words.spelling import fold, one_edit_apart, squeezed, words_of

RIGHT, WRONG = "right", "wrong"
# True of what is shown, but not the word that is wanted. The pupil may try again.
INEXACT = "inexact"
# They stand for any wrong accent and any wrong letter, since no word has them.
_ODD_ACCENT, _ODD_LETTER = "\N{COMBINING DOT BELOW}", "\N{LATIN SMALL LETTER EZH}"


class AnswerTables:
    """The rows are shared by all the words of one homework."""

    def __init__(self, language: str, strictness: Strictness, listed: Sequence[Answer]) -> None:
        self._language, self._strictness = language, strictness
        self._folding: Language = "es" if language == "es" else "en"
        own = (article for answer in listed for article in answer.articles)
        self._articles = list(dict.fromkeys(["", *articles_in(language), *own]))
        self._listed = {self.key_of(answer.text) for answer in listed}
        self._rows: dict[tuple[str, ...], int] = {}

    def shared(self) -> dict[str, object]:
        """Call it after the last `table`."""
        return {
            "articles": [words_of(article) for article in self._articles],
            "rows": list(self._rows),
            "ownLetters": "ñ" if self._folding == "es" else "",
        }

    def key_of(self, text: str) -> str:
        return f"~{fold(text, self._folding)}"

    def table(self, answers: Sequence[Answer], also_true: Iterable[str] = ()) -> dict[str, int]:
        table: dict[str, int] = {}
        spellings = {squeezed(answer.text): fold(answer.text, self._folding) for answer in answers}
        for spelling, plain in spellings.items():
            table[f"={spelling}"] = self._marked(spelling, answers)
            misaccented = plain if plain not in spellings else _misaccented(plain)
            table.setdefault(f"~{plain}", self._marked(misaccented, answers))
        for text in also_true:
            table.setdefault(self.key_of(text), self._row([INEXACT] * len(self._articles)))
        # Another word of the lesson is another word, however near: "moule" is no slip for "poule".
        for key in sorted(self._listed - table.keys()):
            if any(one_edit_apart(key[1:], plain) for plain in spellings.values()):
                table[key] = self._row([WRONG] * len(self._articles))
        for answer in answers:
            plain = fold(answer.text, self._folding)
            if mark(plain + _ODD_LETTER, [answer], self._language).fault:
                slip = self._marked(plain + _ODD_LETTER, [answer])
                table = dict.fromkeys(_slips(plain), slip) | table
        return table

    def _marked(self, text: str, answers: Sequence[Answer]) -> int:
        marks = (
            mark(labelled(one, text), answers, self._language, self._strictness) for one in self._articles
        )
        return self._row([RIGHT if one.right else one.fault or WRONG for one in marks])

    def _row(self, verdicts: Sequence[str]) -> int:
        return self._rows.setdefault(tuple(verdicts), len(self._rows))


def _misaccented(plain: str) -> str:
    """Not every letter can carry the accent."""
    tries = (squeezed(plain[: at + 1] + _ODD_ACCENT + plain[at + 1 :]) for at in range(len(plain)))
    return next((spelling for spelling in tries if spelling != plain), plain)


def _slips(plain: str) -> Iterator[str]:
    """The keys of one letter added, changed, dropped, or swapped with the next."""
    for at in range(len(plain) + 1):
        before, after = plain[:at], plain[at:]
        yield f"{before}?{after}"
        if after:
            yield f"{before}?{after[1:]}"
            yield f"~{before}{after[1:]}"
            yield f"~{before}{after[1:2]}{after[0]}{after[2:]}"
