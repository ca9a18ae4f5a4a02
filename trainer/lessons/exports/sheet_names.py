"""The sheets of the PDF pack, in their order."""

WORKSHEETS = ("blanks", "bank", "hunt")
GAMES = ("matching", "wordsearch", "crossword", "bingo")
SHEETS = ("words", *WORKSHEETS, *GAMES, "scores", "flashcards", "review", "key")
USUAL_SHEETS = tuple(sheet for sheet in SHEETS if sheet not in ("bingo", "review"))
