import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.samples import room_key
from trainer.key import AnswerKey, Thing
from trainer.key.tables.writing import COLUMNS, to_csv, to_xlsx
from trainer.words.lists.cells import guarded, unguarded

FORMULAS = ["=1+1", "+33 1", "-cat", "@SUM(A1)", '=HYPERLINK("x";"y")']


def test_the_csv_tells_excel_its_encoding_and_has_a_row_for_everything():
    data = to_csv(room_key().in_language("fr"))
    assert data.startswith(b"\xef\xbb\xbfword,status,") and data.endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert tuple(rows[0]) == COLUMNS
    assert [(row["word"], row["status"]) for row in rows[2::4]] == [("œuf", "sure"), ("HOME", "inscription")]
    assert rows[0]["boxes"] == "0.1 0.1 0.3 0.4"


@pytest.mark.parametrize("word", FORMULAS)
def test_a_word_like_a_formula_stays_text(word):
    key = AnswerKey(things=(Thing.own(word),))
    assert list(csv.reader(io.StringIO(to_csv(key).decode("utf-8-sig"))))[1][0] == f"'{word}"
    cell = openpyxl.load_workbook(io.BytesIO(to_xlsx(key))).active["A2"]
    assert (cell.value, cell.data_type) == (word, "s")


def test_control_characters_do_not_break_a_workbook():
    key = AnswerKey(things=(Thing.own("zor\x07blet"),))
    assert openpyxl.load_workbook(io.BytesIO(to_xlsx(key))).active["A2"].value == "zorblet"


@given(st.text("'=+-@ \ta", max_size=5))
def test_the_guard_always_comes_off_again(text):
    assert unguarded(guarded(text)) == text
    assert not guarded(text).lstrip(" ").startswith(("=", "+", "-", "@"))
