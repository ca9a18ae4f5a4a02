import doctest
import re
from pathlib import Path

from trainer.game import parse_cards

DOCS = Path(__file__).parents[2] / "docs"


def test_the_game_in_the_rules_plays_as_shown():
    result = doctest.testfile(str(DOCS / "rules.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_card_file_in_the_manual_reads():
    sample = re.search(r"```text\n(.*?)```", (DOCS / "surprise-cards.md").read_text(encoding="utf-8"), re.S)[
        1
    ]
    assert [len(card.effects) for card in parse_cards(sample)] == [2, 2, 1, 1, 1, 1, 0]
