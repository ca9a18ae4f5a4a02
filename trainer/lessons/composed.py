"""Lessons that start from words alone, and get composed pictures."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fsrs import Card

from trainer.boards.art import drawing
from trainer.boards.composing import ComposedBoard, Crowd, Style, compose_board
from trainer.i18n import LANGUAGES, Language, Message
from trainer.lessons.errors import LessonError
from trainer.lessons.lesson import Lesson, make_lesson
from trainer.lessons.listing import as_entries, listed_words
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.practice import Flashcard, Memory
from trainer.lessons.wording import Languages
from trainer.words import Entry

FEWEST_TO_HUNT, _MOST_TO_HUNT = 3, 20
_UNASKED = 5.0  # the difficulty of a word that was missed in a game but not yet practised, out of 10


def compose_lesson(
    entries: Iterable[Entry | str],
    language: str = "en",
    seed: int = 0,
    *,
    title: str = "",
    translation_language: Language | None = None,
    style: Style = "scene",
    crowd: Crowd | None = None,
    setting: str | None = None,
) -> Lesson:
    """Words with no art stay in the lesson, unpictured."""
    listed = as_entries(entries)
    languages = Languages.of(language, listed, translation_language)
    concepts = [word.concept for word in listed_words(listed, languages)]
    pictures = _pictures(concepts, languages.language, seed, style, crowd, setting)
    return make_lesson(
        title or pictures[0].title,
        pictures,
        language,
        entries=listed,
        translation_language=translation_language,
    )


def hardest(cards: Iterable[tuple[Flashcard, Memory | None]]) -> list[Flashcard]:
    """The words to hunt for: those that can be drawn, in one language, the most often forgotten first."""
    drawn = [(card, memory) for card, memory in cards if card.language in LANGUAGES and drawing(card.concept)]
    drawn.sort(key=lambda pair: -((pair[1] and Card.from_json(pair[1].state).difficulty) or _UNASKED))
    spoken = [language for language, _ in Counter(card.language for card, _ in drawn).most_common(1)]
    return [card for card, _ in drawn if card.language in spoken][:_MOST_TO_HUNT]


def hunt_for(cards: Sequence[Flashcard], seed: int, title: str) -> Lesson:
    """The cards' words, hidden among many other things."""
    language = next(known for known in LANGUAGES if known == cards[0].language)
    pictures = _pictures([card.concept for card in cards], language, seed, "scene", "crowded", None)
    words = tuple(Languages(language).word(card.concept, card.word) for card in cards)
    return Lesson(title, language, tuple(pictures), words)


def _pictures(
    concepts: list[str], language: Language, seed: int, style: Style, crowd: Crowd | None, setting: str | None
) -> list[LessonPicture]:
    boards: tuple[ComposedBoard, ...] = ()
    if concepts:  # with none, the composer would draw a board to play
        boards = compose_board(
            concepts, seed, language=language, style=style, crowd=crowd, setting=setting
        ).boards
    if not boards:
        raise LessonError(Message("composing.nothing_to_draw"))
    pictures, titles = [], Counter[str]()
    for board in boards:
        titles[title := board.title(language)] += 1
        numbered = f"{title} {titles[title]}" if titles[title] > 1 else title
        pictures.append(LessonPicture.of(board.picture, board.key.replace(requests=()), numbered))
    return pictures
