import doctest
from pathlib import Path


def test_the_examples_of_the_manual_run_as_printed():
    manual = Path(__file__).parents[2] / "docs" / "words.md"
    results = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0
