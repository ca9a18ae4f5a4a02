"""A picture's key under the lesson's words, for games and for the key's exports."""

from collections.abc import Sequence

from trainer.key import AnswerKey, Status, Thing
from trainer.lessons.answers import parted
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.vocabulary import LessonWord
from trainer.lessons.wording import Languages
from trainer.words import Language, load_lexicon


def in_lesson_words(picture: LessonPicture, words: Sequence[LessonWord], languages: Languages) -> AnswerKey:
    language = languages.language
    key = picture.key.in_language(language)
    taught: dict[str, list[str]] = {}
    for word in words:
        others = (parted(form, languages.taught)[1] for form in word.also)
        taught.setdefault(word.concept, []).extend([word.text, *others])
    things = _named(key.things, taught, language)
    seen = None if key.seen is None else _named(key.seen, taught, language)
    return key.replace(things=things, seen=seen)


def _named(things: Sequence[Thing], taught: dict[str, list[str]], language: Language) -> list[Thing]:
    lexicon = load_lexicon()
    named = {thing.concept: thing for thing in things}
    for concept, texts in taught.items():
        thing, known = named.get(concept), lexicon.get(concept)
        if thing is None and known and texts != [known.word(language)]:
            # Her "vehicle" is shown by the bus: it needs an entry of its own to go by her word.
            kinds = [t for t in things if (k := lexicon.get(t.concept)) and concept in k.kinds]
            if shown := [t for t in kinds if t.status is Status.SURE]:
                boxes = list(dict.fromkeys(box for each in shown for box in each.boxes))
                thing = Thing.of(known, language, source=shown[0].source, boxes=boxes)
        if thing and texts != [thing.name(language)]:
            names = tuple(dict.fromkeys([*texts, *thing.names.get(language, ())]))
            named[concept] = thing.replace(names={**thing.names, language: names}).in_language(language)
    return list(named.values())
