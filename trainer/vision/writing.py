"""Words that are about the lettering itself. It is painted out before a model looks, so it answers here."""

import re
from collections.abc import Sequence

from trainer.vision.crops import Region
from trainer.vision.lettering import Line

NUMERALS = {
    **{"zero.n.02": "0", "one.n.01": "1", "two.n.01": "2", "three.n.01": "3", "four.n.01": "4"},
    **{"five.n.01": "5", "six.n.01": "6", "seven.n.01": "7", "eight.n.01": "8", "nine.n.01": "9"},
    **{"ten.n.01": "10", "hundred.n.01": "100"},
}
# Any line that is read holds these, so a picture without one has none of them.
IN_EVERY_LINE = frozenset({"letter.n.02", "text.n.01", "word.n.01"})
_NUMBER = "number.x.01"


def written_places(concept: str, lettering: Sequence[Line]) -> tuple[Region, ...]:
    return tuple(line.region for line in lettering if _holds(line, concept))


def _holds(line: Line, concept: str) -> bool:
    numbers = re.findall(r"\d+", line.text)
    return (
        concept in IN_EVERY_LINE or NUMERALS.get(concept) in numbers or (concept == _NUMBER and any(numbers))
    )
