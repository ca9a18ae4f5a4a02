"""Lists of what a player sees on each board: no fair word of them may be refused."""

from pathlib import Path

import pytest

from tools.boards.audit import read_sheets, refusals

SHEETS = [sheet for file in sorted(Path(__file__).parent.glob("lists/*.txt")) for sheet in read_sheets(file)]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda s: f"{s.board}-{s.language}-{s.words[0][0]}")
def test_k13_only_the_unfair_words_are_refused(sheet):
    assert [ruling.word for ruling in refusals(sheet)] == sheet.unfair
