import json
from pathlib import Path

import pytest

from trainer.game.referee import Referee
from trainer.key import AnswerKey

CASES = json.loads(Path(__file__).with_name("word-cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['lang']}-{'+'.join(case['words'])}")
def test_word_case(case):
    key = AnswerKey.from_names(case["picture"], inscriptions=case["inscriptions"])
    rulings = Referee(key, language=case["lang"]).judge(case["letter"], case["words"])
    assert [ruling.verdict.value for ruling in rulings] == case["expected"], case["why"]
