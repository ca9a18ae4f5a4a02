"""What each of the teacher's actions does to a lesson: to a picture's key, and to the words with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from trainer.i18n import Message
from trainer.key import AnswerKey, Outcome, Request, Source, Status, edits
from trainer.key.naming import alphabetical
from trainer.lessons.illustrations import with_illustration
from trainer.lessons.lesson import Lesson, make_lesson
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.teachable import is_drawn
from trainer.lessons.vocabulary import LessonWord, one_line
from trainer.words import load_lexicon
from trainer.words.senses import translates

Action = Mapping[str, Any]


def corrected(lesson: Lesson, index: int, action: Action) -> Lesson:
    """`action` has a `type`, and the fields that its case reads. `id` is a concept, or a word's id."""
    key = lesson.pictures[index].key.in_language(lesson.language)
    match action["type"]:
        case "add":
            return lesson.with_key(index, edits.add(key, action["word"], action["box"]))
        case "accept" | "reject":
            return _judged(lesson, index, action["ids"], accepted=action["type"] == "accept")
        case "add_text":
            return lesson.with_key(index, edits.add_inscription(key, action["word"], action["box"]))
        case "edit_text":
            edited = edits.edit_inscription(key, action["index"], action.get("word"), action.get("box"))
            return lesson.with_key(index, edited)
        case "remove_text":
            return lesson.with_key(index, edits.remove_inscription(key, action["index"]))
        case "rename":
            return _renamed(lesson, index, action["id"], action["word"])
        case "meaning":
            return _meant(lesson, index, action["id"], action["meaning"])
    concept = _concept(lesson, action["id"])
    key, shown = _knowing(lesson, index, [concept]), lesson.pictures[index].boxes(concept)
    thing = key.thing(concept)
    if action["type"] == "place":
        if thing and not (shown or is_drawn(thing)):  # hers is the first box that shows it plainly
            key = edits.set_boxes(key, concept, [])
        key = edits.add(key, _name(lesson, key, concept), action["box"], concept=concept)
        return _quietly(lesson, index, key)
    at = action["index"]
    if thing and has_list(lesson.only([concept])) and 0 <= at < len(shown):
        at = thing.boxes.index(shown[at])  # a listed word's row has only its plain boxes
    key = edits.accept(key, concept)
    if action["type"] == "move":
        return _quietly(lesson, index, edits.move_box(key, concept, at, action["box"]))
    return _quietly(lesson, index, edits.remove_box(key, concept, at))


def edited(lesson: Lesson, action: Action, longest_title: int) -> Lesson:
    """The actions on the lesson as a whole: its title, languages, words and pictures."""
    match action["type"]:
        case "title":
            return replace(lesson, title=one_line(action["value"])[:longest_title] or lesson.title)
        case "language":
            return lesson.in_language(action["value"] or lesson.language)
        case "translation":
            return lesson.translated(action["value"] or None)
        case "edit":
            return lesson.edit_word(action["concept"], **{action["field"]: action["value"]})
        case "meaning":
            return lesson.with_meaning(action["concept"], action["value"])
        case "illustration":
            return with_illustration(lesson, action["concept"], action["value"])
        case "add":
            added = (word for word in spare_words(lesson) if word.concept == action["concept"])
            return replace(lesson, words=(*lesson.words, *added))
        case "remove_picture":
            return with_pictures(lesson, [p for at, p in enumerate(lesson.pictures) if at != action["index"]])
    return lesson


def with_findings(lesson: Lesson, index: int, key: AnswerKey) -> Lesson:
    """After a model has looked. Without a list, what it is sure of joins the lesson."""
    first_look = lesson.pictures[index].key.model is None
    lesson = lesson.with_key(index, key)
    if not has_list(lesson):
        return _with_all_things(lesson)
    for word in lesson.unpictured if first_look else ():
        # "Bat" was taken in its everyday sense, before anything was known of the picture.
        if load_lexicon().get(word.concept) and (shown := next(filter(lesson.locate, word.rivals), None)):
            rivals = [word.concept, *(rival for rival in word.rivals if rival != shown)]
            lesson = lesson.with_meaning(word.id, shown)
            lesson = lesson.with_word(lesson.word(word.id).replace(rivals=rivals))
    return lesson


def with_pictures(lesson: Lesson, pictures: Sequence[LessonPicture]) -> Lesson:
    """Words that came from a picture leave with it; the teacher's own stay."""
    changed = replace(lesson, pictures=tuple(pictures))
    held = {thing.concept for picture in pictures for thing in picture.key.sure_things}
    changed = changed.only(word.concept for word in lesson.words if word.listed or word.concept in held)
    return changed if has_list(changed) else _with_all_things(changed)


def has_list(lesson: Lesson) -> bool:
    return any(word.listed for word in lesson.words)


def spare_words(lesson: Lesson) -> list[LessonWord]:
    """What the pictures show and the lesson does not teach."""
    if lesson.foreign:
        return []
    whole = make_lesson(
        "", lesson.pictures, lesson.language, translation_language=lesson.translation_language
    )
    taught = set(lesson.concepts)
    return [word.replace(id="") for word in whole.words if word.concept not in taught]


def _with_all_things(lesson: Lesson) -> Lesson:
    words = sorted([*lesson.words, *spare_words(lesson)], key=lambda word: alphabetical(word.text))
    return replace(lesson, words=tuple(words))


def _judged(lesson: Lesson, index: int, concepts: Sequence[str], *, accepted: bool) -> Lesson:
    concepts = [_concept(lesson, name) for name in concepts]
    key = _knowing(lesson, index, concepts)
    if accepted:
        return _quietly(lesson, index, edits.accept_all(key, concepts))
    for concept in concepts:
        key = edits.reject(key, concept)
    return lesson.with_key(index, key)


def _quietly(lesson: Lesson, index: int, key: AnswerKey) -> Lesson:
    """Confirming a suggestion makes the game fair; it does not lengthen the teacher's list."""
    changed = lesson.with_key(index, key)
    return changed.only(lesson.concepts) if has_list(lesson) else changed


def _renamed(lesson: Lesson, index: int, name: str, text: str) -> Lesson:
    """The new word is taught in the old one's row, and at its place."""
    word, concept = next(iter(lesson.only([name]).words), None), _concept(lesson, name)
    key = _knowing(lesson, index, [concept])
    thing = key.thing(concept)
    synonym = word is not None and word is not lesson.word(concept)
    if word and (lesson.foreign or synonym or thing is None or thing.status is Status.REJECTED):
        # Nothing in the picture is at stake: the list itself is being corrected.
        return lesson.edit_word(word.id, text=text)
    key = edits.rename(edits.accept(key, concept), concept, text)
    renamed = edits.find(key, text)
    if not (word and renamed):
        return _quietly(lesson, index, key)
    new = lesson.languages.reworded(word, renamed.concept, renamed.name(lesson.language))
    old, known = load_lexicon().get(concept), load_lexicon().get(renamed.concept)
    if old and translates(new.translation, old) and not (known and translates(new.translation, known)):
        # Her translation was of the old word, and would be false of this one.
        usual = lesson.languages.word(new.concept, new.text).translation
        new = new.replace(translation=usual, written=[each for each in new.written if each != "translation"])
    twins = [w.id for w in lesson.words if w.concept == new.concept and not w.listed and w.id != word.id]
    return _quietly(lesson.without(twins).with_word(new), index, key)


def _meant(lesson: Lesson, index: int, name: str, meaning: str) -> Lesson:
    """Picking a word's meaning says nothing of what a board shows, nor of what a model found for her list.

    The thing changes with the word only where she drew its box, or is checking what the model suggested.
    """
    word, concept = next(iter(lesson.only([name]).words), None), _concept(lesson, name)
    key = lesson.pictures[index].key.in_language(lesson.language)
    thing = key.thing(concept)
    drawn = thing is not None and is_drawn(thing)
    if word:
        lesson = lesson.with_meaning(word.id, meaning)
    elif drawn:
        raise edits.EditError(Message("lesson_errors.drawn_meaning"))
    found_for_her = thing is not None and thing.source is Source.MODEL and word is not None and word.listed
    unplaced = thing is None or thing.status is Status.REJECTED
    if unplaced or drawn or found_for_her or (word and load_lexicon().get(meaning) is None):
        return lesson
    return _quietly(lesson, index, edits.set_meaning(key, concept, meaning))


def _knowing(lesson: Lesson, index: int, concepts: Sequence[str]) -> AnswerKey:
    """The picture's key, ready for edits to words that so far only the lesson has."""
    picture = lesson.pictures[index]
    key = picture.key.in_language(lesson.language)
    for word in lesson.only(concepts).words:
        thing = key.thing(word.concept)
        if thing is None and all(request.concept != word.concept for request in key.requests):
            request = Request(word=word.text, concept=word.concept, outcome=Outcome.NOT_FOUND)
            key = key.replace(requests=[*key.requests, request])
        # "Dog" is shown at the dalmatian's place, and takes that place for its own when it is edited.
        if (boxes := picture.boxes(word.concept)) and not (thing and set(boxes) <= set(thing.boxes)):
            key = edits.set_boxes(edits.accept(key, word.concept), word.concept, [])
            for box in boxes:
                key = edits.add(key, word.text, box, concept=word.concept)
    return key


def _concept(lesson: Lesson, name: str) -> str:
    return next((word.concept for word in lesson.words if word.id == name), name)


def _name(lesson: Lesson, key: AnswerKey, concept: str) -> str:
    thing = key.thing(concept)
    return next((word.text for word in lesson.words if word.concept == concept), thing.word if thing else "")
