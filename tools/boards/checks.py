"""What a board must have to be worth searching, and what its illustrator should look at again."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from trainer.boards.engine.keying import meanings
from trainer.boards.engine.render import Role, Sighting
from trainer.game import Referee
from trainer.key import AnswerKey
from trainer.words import Language

FEWEST_THINGS = 120
FEWEST_ANSWERS = 5
FEWEST_LETTERS: dict[Language, int] = {"en": 16, "fr": 14, "es": 14}
_SMALLEST_OBJECT = 56  # pixels, on the longer side


def playable_letters(key: AnswerKey, language: Language) -> str:
    referee = Referee(key, language=language)
    return "".join(letter for letter in ascii_uppercase if len(referee.answers(letter)) >= FEWEST_ANSWERS)


def count_objects(key: AnswerKey) -> int:
    """Different things drawn as emoji. Scenery and details come on top."""
    return sum(thing.role == "object" for thing in key.things)


def shortfalls(key: AnswerKey) -> Iterator[str]:
    if (objects := count_objects(key)) < FEWEST_THINGS:
        yield f"only {objects} different objects; a board needs {FEWEST_THINGS}"
    for language, fewest in FEWEST_LETTERS.items():
        if len(letters := playable_letters(key, language)) < fewest:
            yield f"only {len(letters)} playable letters in {language} ({letters}); a board needs {fewest}"


def unknown_words(sightings: Sequence[Sighting], absent: Sequence[str] = ()) -> list[str]:
    words = {*absent, *(seen.word for seen in sightings if seen.role is not Role.LETTERING)}
    return sorted(word for word in words if not meanings(word))


def hard_to_see(sightings: Sequence[Sighting]) -> Iterator[str]:
    """Things that were drawn, but of which no copy is both in view and large enough."""
    in_view = {seen.word for seen in sightings if seen.in_view}
    large = {seen.word for seen in sightings if seen.in_view and _side(seen) >= _SMALLEST_OBJECT}
    for seen in {seen.word: seen for seen in sightings if seen.role is not Role.DETAIL}.values():
        place = f"{seen.word} at {seen.box[0]},{seen.box[1]}"
        if seen.word not in in_view:
            yield f"{place} is left out of the key: {seen.share:.0%} of it shows, {seen.pixels} pixels"
        elif seen.role is Role.OBJECT and seen.word not in large:
            yield f"{place} is only {_side(seen)} pixels long"


def ambiguous_words(sightings: Sequence[Sighting]) -> Iterator[str]:
    for word in sorted({seen.word for seen in sightings if seen.role is not Role.LETTERING}):
        if len(concepts := meanings(word)) > 1:
            taken, *others = (f"{concept.id}/{concept.theme}" for concept in concepts)
            yield f"{word} = {taken} ({concepts[0].definition[:40]}), not {', '.join(others)}"


def _side(seen: Sighting) -> int:
    left, top, right, bottom = seen.box
    return max(right - left, bottom - top)
