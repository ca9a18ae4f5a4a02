"""Close-ups to name: what counts as an answer, and when each comes back (FSRS)."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from trainer.game import Reason, Referee, Ruling
from trainer.i18n import LANGUAGES, Message
from trainer.key import AnswerKey, Box, Thing
from trainer.key.naming import listed_name
from trainer.lessons.answers import Answer, Fault, Strictness, answers_for, answers_of_names, mark, parted
from trainer.lessons.illustrations import CLOSE_UP, NOTHING, drawing_source, is_source, source_of
from trainer.lessons.lesson import Lesson
from trainer.lessons.teachable import area, own_boxes, prominence, same_place
from trainer.lessons.vocabulary import LessonWord
from trainer.words import Language, load_lexicon, with_article

# One short step: most missed words were overlooked, not unknown, so a right answer ends the day's work.
_STEP = (timedelta(minutes=1),)
_SCHEDULER = Scheduler(learning_steps=_STEP, relearning_steps=_STEP, enable_fuzzing=False)
# A thing that spans more of the picture than this is sky, sea or ground.
_SCENERY = 0.4
_WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
_OR = " / "


class Recall(StrEnum):
    RIGHT = "right"
    HINTED = "hinted"
    MISSPELT = "misspelt"
    WRONG = "wrong"
    # True of the thing, but not its name: "animal" for a cat. It is not marked.
    INEXACT = "inexact"


_RATINGS = {
    Recall.RIGHT: Rating.Good,
    Recall.HINTED: Rating.Hard,
    Recall.MISSPELT: Rating.Hard,
    Recall.WRONG: Rating.Again,
}


class Marked(NamedTuple):
    recall: Recall
    # What a near miss got wrong, even if that did not count.
    fault: Message | None = None


@dataclass(frozen=True)
class Flashcard:
    """`label` is the word with its article, then its other forms.

    `picture` is an illustration's source, or else a name of the caller's choice for the picture that `box`
    is in. `concept` is a lesson word's id where a set has two words for one thing.
    """

    language: str
    concept: str
    word: str
    label: str
    meaning: str
    picture: str
    box: Box

    @property
    def hint(self) -> str:
        return self.word[0] + "".join("·" if letter.isalpha() else letter for letter in self.word[1:])

    @property
    def is_particular(self) -> bool:
        """Whether the picture alone cannot tell which word is wanted: "animal", or one of two synonyms."""
        concept = load_lexicon().get(self._meant)
        return self.concept != self._meant or bool(concept and concept.general)

    def check(self, answer: str, *, hinted: bool = False, key: AnswerKey | None = None) -> Recall:
        return self.marked(answer, hinted=hinted, key=key).recall

    def marked(
        self,
        typed: str,
        *,
        hinted: bool = False,
        key: AnswerKey | None = None,
        strictness: Strictness | None = None,
    ) -> Marked:
        """Any true name of what the close-up shows is right, in either number.

        With the picture's `key`, naming something else in the frame is not wrong.
        """
        there = [t for t in (key.sure_things if key else ()) if any(same_place(b, self.box) for b in t.boxes)]
        hers, others = self._answers(there)
        found = mark(typed, hers if self.is_particular else [*hers, *others], self.language, strictness)
        if found.right:
            return Marked(Recall.HINTED if hinted else Recall.RIGHT, found.message)
        if self.language not in LANGUAGES:
            return Marked(Recall.MISSPELT if found.fault else Recall.WRONG, found.message)
        language = self.language
        itself = Thing(concept=self._meant, word=self.word, names={language: (self.word,)})
        things = (itself, *(thing for thing in there if thing.concept != self._meant))
        ruling = Referee(AnswerKey(things=things, language=language), language).judge(None, [typed])[0]
        if found.fault and (
            found.fault is not Fault.SPELLING or not ruling.accepted or ruling.reason is Reason.SLIP
        ):
            # "Mouse" is one letter from "house", but it is no slip of the pen.
            another = found.fault is Fault.SPELLING and load_lexicon().lookup(typed, language)
            return Marked(Recall.WRONG) if another else Marked(Recall.MISSPELT, found.message)
        if not ruling.accepted:
            return Marked(Recall.WRONG)
        if ruling.concept != self._meant or self.is_particular or (strictness and strictness != Strictness()):
            return Marked(Recall.INEXACT)
        return Marked(
            Recall.MISSPELT if ruling.reason is Reason.SLIP else Recall.HINTED if hinted else Recall.RIGHT
        )

    @property
    def _meant(self) -> str:
        number, _, concept = self.concept.partition("#")
        return concept if number.isdigit() else self.concept

    def _answers(self, there: list[Thing]) -> tuple[list[Answer], list[Answer]]:
        """The card's own forms, and the other names of what it shows."""
        article, _, also = self.label.partition(self.word)
        forms = [form for form in also.split(_OR) if form]
        lexicon = load_lexicon()
        concept = lexicon.get(self._meant)
        language = self.language if self.language in LANGUAGES else None
        name = listed_name(concept, self.word, language) if concept and language else None
        gender = (name and name.gender) or ""
        word = LessonWord(concept=self._meant, text=self.word, article=article, also=forms, gender=gender)
        answers = answers_for(word, self.language)
        own = {self.word, name and name.plural, *(parted(form, self.language)[1] for form in forms)}
        for thing in there:
            known = lexicon.get(thing.concept)
            # A goldfish is a fish, and a desk a table. The chef's scarf is only in the frame.
            if known and language and (self._meant in known.kinds or thing.role != "detail"):
                answers += answers_of_names(known.names.get(language, ()), language)
        return [a for a in answers if a.text in own], [a for a in answers if a.text not in own]


@dataclass(frozen=True)
class Memory:
    """How well one learner knows one word. Times are in seconds since 1970."""

    state: str

    @classmethod
    def after(cls, before: "Memory | None", recall: Recall, now: float) -> "Memory":
        moment = datetime.fromtimestamp(now, UTC)
        card = Card.from_json(before.state) if before else Card(card_id=0, due=moment)
        return cls(_SCHEDULER.review_card(card, _RATINGS[recall], moment)[0].to_json())

    @property
    def due(self) -> float:
        return Card.from_json(self.state).due.timestamp()

    @property
    def learning(self) -> bool:
        """Whether it must still be named unaided before it is put off for days."""
        return Card.from_json(self.state).state is not State.Review


def waiting(memories: dict[int, Memory | None], now: float) -> list[int]:
    """What to ask now, in order: words that are due, new ones, then those just got wrong."""
    known = sorted((memory.due, memory.learning, word) for word, memory in memories.items() if memory)
    return [
        *(word for due, _, word in known if due <= now),
        *(word for word, memory in memories.items() if memory is None),
        *(word for due, learning, word in known if learning and due > now),
    ]


def flashcards_of(
    missed: Iterable[Ruling], key: AnswerKey, picture: str, language: Language
) -> list[Flashcard]:
    """The missed answers that a close-up shows plainly, one for each place.

    Whole things come before scenery, and the everyday and the large before the rare and the small.
    """
    pictured = [answer for answer in missed if answer.reason is Reason.PICTURED and answer.thing]
    plain, ranked = own_boxes(key, {answer.thing or "" for answer in pictured}), []
    for answer in pictured:
        thing = key.thing(answer.thing or "")
        if not (thing and plain.get(thing.concept)) or thing.role == "detail":
            continue
        left, top, right, bottom = box = plain[thing.concept][0]
        if max(right - left, bottom - top) > _SCENERY:
            continue
        concept = load_lexicon().get(thing.concept)
        name = listed_name(concept, answer.word, language) if concept else None
        label = with_article(name, language) if name else answer.word
        meaning = concept.definition if concept and language == "en" else ""
        rarity = concept.difficulty + name.difficulty if concept and name else 0
        card = Flashcard(language, thing.concept, answer.word, label, meaning, picture, box)
        ranked.append(((prominence(thing), rarity, -area(box)), card))
    cards: list[Flashcard] = []
    for _, card in sorted(ranked, key=lambda pair: pair[0]):
        if not any(card.concept == other.concept or same_place(card.box, other.box) for other in cards):
            cards.append(card)
    return cards


def lesson_cards(lesson: Lesson, picture_id: Callable[[int], str]) -> list[Flashcard]:
    """One for each word that has an illustration. `picture_id` names a picture, given its index."""
    cards = []
    meanings = Counter(word.concept for word in lesson.words)
    for word in lesson.words:
        source, box = source_of(lesson, word), _WHOLE
        if source == CLOSE_UP and (place := lesson.locate(word.id)):
            source, box = picture_id(place[0]), place[1]
        if source != NOTHING:
            concept = word.id if meanings[word.concept] > 1 else word.concept
            label, meaning = _OR.join((word.label, *word.also)), word.translation or word.definition
            cards.append(Flashcard(lesson.taught_language, concept, word.text, label, meaning, source, box))
    return cards


def answerable(card: Flashcard, key: AnswerKey) -> Flashcard | None:
    """A missed word that was kept with a sliver or its whole's box gets a plain box, or its drawing."""
    boxes = own_boxes(key, {card.concept}).get(card.concept)
    if boxes is None or is_source(card.picture):
        return card
    if boxes:
        return card if any(same_place(box, card.box) for box in boxes) else replace(card, box=boxes[0])
    source = drawing_source(card.concept)
    return replace(card, picture=source, box=_WHOLE) if source else None
