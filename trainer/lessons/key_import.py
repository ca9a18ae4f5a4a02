"""A picture's key in the lesson's own words, and an edited one brought back to the right picture."""

from dataclasses import replace

from trainer.key import AnswerKey, Thing
from trainer.key.tables.importing import KeyImport, planned
from trainer.key.tables.reading import picture_named, read_key
from trainer.lessons.corrections import has_list, with_pictures
from trainer.lessons.lesson import Lesson
from trainer.lessons.pictures import LessonPicture


def spelt_key(lesson: Lesson, index: int) -> AnswerKey:
    """The key as it is exported: a thing that the lesson teaches goes by the lesson's words."""
    language, key = lesson.language, lesson.pictures[index].key.in_language(lesson.language)
    taught: dict[str, list[str]] = {}
    for word in lesson.words:
        taught.setdefault(word.concept, []).append(word.text)

    def spelt(thing: Thing) -> Thing:
        texts = taught.get(thing.concept)
        if not texts or texts == [thing.name(language)]:
            return thing
        others = dict.fromkeys([*texts, thing.name(language), *thing.synonyms])
        names = tuple(dict.fromkeys([*texts, *thing.names.get(language, ())]))
        return thing.replace(word=texts[0], synonyms=list(others)[1:], names={**thing.names, language: names})

    return key.replace(things=[spelt(thing) for thing in key.things])


def sha256s(picture: LessonPicture) -> list[str]:
    """That of the file it was made from, and that of the lesson's copy."""
    return [picture.origin, *([picture.key.picture.sha256] if picture.key.picture else [])]


def planned_for(lesson: Lesson, chosen: int, data: bytes, name: str) -> tuple[int, KeyImport]:
    """The import, and the picture that it is for: the one that the file names, else the `chosen` one."""
    read = read_key(data, name)
    named = picture_named(read)
    indexes = (chosen, *range(len(lesson.pictures)))
    index = next((at for at in indexes if named and named.is_of(sha256s(lesson.pictures[at]))), chosen)
    spelt, kept = spelt_key(lesson, index), lesson.pictures[index].key.in_language(lesson.language)
    plan = planned(read, name, spelt, sha256s(lesson.pictures[index]))
    return index, replace(plan, before=kept, key=_unspelt(plan.key, spelt, kept))


def with_import(lesson: Lesson, index: int, plan: KeyImport) -> Lesson:
    if plan.key == plan.before:
        return lesson
    lesson = lesson.with_key(index, plan.key)
    return lesson if has_list(lesson) else with_pictures(lesson, lesson.pictures)


def _unspelt(key: AnswerKey, spelt: AnswerKey, kept: AnswerKey) -> AnswerKey:
    """A lesson's word that comes back as it left is no correction, and renames nothing in the library."""
    exported = {thing.concept: (thing, old) for thing, old in zip(spelt.things, kept.things, strict=True)}

    def unspelt(thing: Thing) -> Thing:
        left, old = exported.get(thing.concept, (None, None))
        if left is None or old is None or left is old or thing.names != left.names:
            return thing
        return thing.replace(word=old.word, synonyms=old.synonyms, names=old.names)

    seen = None if key.seen is None else list(map(unspelt, key.seen))
    return key.replace(things=list(map(unspelt, key.things)), seen=seen)
