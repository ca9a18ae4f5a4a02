"""A person's corrections to a key. Each returns a new key, so undo is a stack of keys.

Whatever is edited becomes the person's, and so survives a rebuild. What the model saw is kept apart.
"""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from trainer.errors import WordspotError
from trainer.i18n import Message
from trainer.key.answer_key import AnswerKey, Outcome, Request
from trainer.key.naming import by_initial, listed_name
from trainer.key.things import Box, Inscription, Source, Status, Thing
from trainer.words import Concept, Language, load_lexicon

MAX_WORD_LENGTH = 200
_SMALLEST_SIDE = 0.002
_OUTCOMES = {Status.SURE: Outcome.FOUND, Status.MAYBE: Outcome.UNSURE, Status.REJECTED: Outcome.NOT_FOUND}


class EditError(WordspotError):
    """A correction cannot be made."""


def accept(key: AnswerKey, concept: str) -> AnswerKey:
    """Say that the thing is in the picture. It may be a word of the user's list that the model missed."""
    return set_status(key, concept, Status.SURE)


def accept_all(key: AnswerKey, concepts: Iterable[str]) -> AnswerKey:
    return put(key, *(_thing(key, concept).replace(status=Status.SURE) for concept in concepts))


def reject(key: AnswerKey, concept: str) -> AnswerKey:
    """The thing stays in the key as rejected, so that no model brings it back."""
    return set_status(key, concept, Status.REJECTED)


def set_status(key: AnswerKey, concept: str, status: Status) -> AnswerKey:
    return put(key, _thing(key, concept).replace(status=status))


def meanings(word: str, language: Language = "en") -> tuple[Concept, ...]:
    """What the word can mean, everyday sense first. Empty for a word outside the lexicon."""
    return tuple(load_lexicon().lookup(word, language))


def find(key: AnswerKey, word: str, language: Language | None = None) -> Thing | None:
    """The key's thing that goes by this word, preferring one that is not rejected."""
    language = language or key.language
    senses = (key.thing(concept.id) for concept in meanings(word, language))
    lexicon, folded = load_lexicon(), _folded(word)
    named = [
        thing
        for thing in key.things
        for name in thing.names.get(language) or (() if lexicon.get(thing.concept) else (thing.word,))
        if _folded(name) == folded
    ]
    matches = [*named, *filter(None, senses)]
    return min(matches, key=lambda thing: thing.status is Status.REJECTED, default=None)


def add(
    key: AnswerKey,
    word: str,
    box: Sequence[float] | None = None,
    *,
    language: Language | None = None,
    concept: str | None = None,
) -> AnswerKey:
    """Put a word in the key. `concept` picks its meaning; a thing already there gains the box."""
    language, word = language or key.language, _cleaned(word)
    thing = _meant(key, word, language, concept)
    boxes = [] if box is None else [_box(box)]
    if thing.status is Status.SURE or not boxes:  # a drawn box replaces the places that were in doubt
        boxes = [*thing.boxes, *boxes]
    added = _boxed(thing, boxes, [] if box is None else [_box(box)]).replace(
        status=Status.SURE, confidence=1.0
    )
    return put(key, added if key.thing(thing.concept) else _spelt(added, word, language))


def rename(
    key: AnswerKey, concept: str, word: str, *, language: Language | None = None, keep_meaning: bool = False
) -> AnswerKey:
    """Call the thing something else.

    A synonym changes only its name. Any other word corrects what it is ("wolf" to "dog"), unless
    `keep_meaning` says that it is one more name for the same thing.
    """
    language, word = language or key.language, _cleaned(word)
    thing = _thing(key, concept)
    senses = [sense.id for sense in meanings(word, language)]
    known = find(key, word, language)
    respelt = not senses and known is None and load_lexicon().get(concept) is None
    if keep_meaning or respelt or concept in senses or (known and known.concept == concept):
        return put(key, _named(thing, word, language))
    meant = _meant(key, word, language, None)
    return _replaced(key, thing, meant if key.thing(meant.concept) else _spelt(meant, word, language))


def set_meaning(key: AnswerKey, concept: str, meaning: str) -> AnswerKey:
    """Say which sense is pictured: the bat that flies, or the one that hits."""
    thing = _thing(key, concept)
    if meaning == concept:
        return accept(key, concept)
    meant = key.thing(meaning) or Thing.of(_concept(meaning), key.language)
    word = thing.name(key.language)
    if meaning in (sense.id for sense in meanings(word, key.language)):
        meant = _spelt(meant, word, key.language)
    requests = [r.replace(concept=meaning) if r.concept == concept else r for r in key.requests]
    return _replaced(key.replace(requests=requests), thing, meant)


def move_box(key: AnswerKey, concept: str, index: int, box: Sequence[float]) -> AnswerKey:
    thing = _thing(key, concept)
    boxes = list(thing.boxes)
    boxes[_position(index, boxes, "box")] = _box(box)
    wholes = boxes[: thing.objects or 0]
    return put(key, _boxed(thing, boxes, [*wholes, boxes[index]]))


def remove_box(key: AnswerKey, concept: str, index: int) -> AnswerKey:
    boxes = list(_thing(key, concept).boxes)
    del boxes[_position(index, boxes, "box")]
    return set_boxes(key, concept, boxes)


def set_boxes(key: AnswerKey, concept: str, boxes: Iterable[Box]) -> AnswerKey:
    return put(key, _boxed(_thing(key, concept), list(boxes)))


def add_inscription(key: AnswerKey, text: str, box: Sequence[float] | None = None) -> AnswerKey:
    added = Inscription(text=_cleaned(text), box=None if box is None else _box(box), source=Source.PERSON)
    return set_inscriptions(key, [*key.inscriptions, added])


def edit_inscription(
    key: AnswerKey, index: int, text: str | None = None, box: Sequence[float] | None = None
) -> AnswerKey:
    inscriptions = list(key.inscriptions)
    old = inscriptions[_position(index, inscriptions, "inscription")]
    inscriptions[index] = old.replace(
        text=old.text if text is None else _cleaned(text),
        box=old.box if box is None else _box(box),
        source=Source.PERSON,
    )
    return set_inscriptions(key, inscriptions)


def remove_inscription(key: AnswerKey, index: int) -> AnswerKey:
    inscriptions = list(key.inscriptions)
    del inscriptions[_position(index, inscriptions, "inscription")]
    return set_inscriptions(key, inscriptions)


def set_inscriptions(key: AnswerKey, inscriptions: Iterable[Inscription]) -> AnswerKey:
    return key.replace(inscriptions=list(inscriptions), inscriptions_edited=True)


def own_words(key: AnswerKey) -> list[tuple[Request, Thing | None]]:
    """The user's list in its order, each word with its thing. A person's verdict outranks the model's."""
    pairs = [(request, key.thing(request.concept)) for request in key.requests]
    return [(_settled(request, thing), thing) for request, thing in pairs]


def suggestions(key: AnswerKey) -> list[Thing]:
    """The things that are not on the user's list."""
    asked = {request.concept for request in key.requests}
    return [thing for thing in key.things if thing.concept not in asked]


def words_per_letter(key: AnswerKey, language: Language | None = None) -> dict[str, list[str]]:
    """The names of the sure things, under their initials, in alphabetical order."""
    language = language or key.language
    return by_initial({thing.name(language) for thing in key.sure_things}, language)


def put(key: AnswerKey, *changed: Thing) -> AnswerKey:
    """The key with these things as the person's, each in place of any with its concept."""
    edited = {thing.concept: thing.replace(source=Source.PERSON) for thing in changed}
    spelt = {concept: thing.in_language(key.language) for concept, thing in edited.items()}
    things = {**{thing.concept: thing for thing in key.things}, **spelt}
    return key.replace(
        things=list(things.values()),
        seen=key.model_things,
        requests=[_settled(request, things.get(request.concept)) for request in key.requests],
    )


def _boxed(thing: Thing, boxes: Sequence[Box], hers: Sequence[Box] = ()) -> Thing:
    """With these boxes. On a board, those that a person drew or moved count as holding a whole object."""
    boxes = list(dict.fromkeys(boxes))
    if thing.objects is None:
        return thing.replace(boxes=boxes)
    wholes = [box for box in boxes if box in hers or box in thing.boxes[: thing.objects]]
    plain = {"role": "object", "loose": False} if hers else {}
    if thing.objects and not wholes:
        plain = {"role": "detail"}
    return thing.replace(boxes=list(dict.fromkeys([*wholes, *boxes])), objects=len(wholes), **plain)


def _settled(request: Request, thing: Thing | None) -> Request:
    if thing is None or thing.source is Source.MODEL:
        return request
    return request.replace(outcome=_OUTCOMES[thing.status])


def _replaced(key: AnswerKey, old: Thing, new: Thing) -> AnswerKey:
    """`new` takes the place of `old`, which is kept as rejected."""
    boxes = [*new.boxes, *old.boxes] if new.status is Status.SURE or not old.boxes else old.boxes
    wholes = old.boxes[: old.objects]
    new = _boxed(new, boxes, wholes).replace(status=Status.SURE, confidence=1.0)
    return put(key, *([old.replace(status=Status.REJECTED)] if key.thing(old.concept) else []), new)


def _thing(key: AnswerKey, concept: str) -> Thing:
    if thing := key.thing(concept):
        return thing
    for request in key.requests:
        if request.concept == concept:
            if known := load_lexicon().get(concept):
                return _spelt(Thing.of(known, key.language), request.word, key.language)
            return Thing.own(request.word, key.language).replace(concept=concept)
    raise EditError(Message("key.no_thing", concept=concept))


def _meant(key: AnswerKey, word: str, language: Language, concept: str | None) -> Thing:
    """The thing that a word names: one of the key's, or a new one."""
    if concept is None and (thing := find(key, word, language)):
        return thing
    for request in key.requests:
        if request.concept == concept or (concept is None and _folded(request.word) == _folded(word)):
            return _thing(key, request.concept)
    if concept is not None:
        return key.thing(concept) or Thing.of(_concept(concept), key.language)
    if senses := meanings(word, language):
        return Thing.of(senses[0], key.language)
    thing = Thing.own(word, language)
    while key.thing(thing.concept):  # taken by a thing that has since been renamed
        thing = thing.replace(concept=thing.concept + "+")
    return thing


def _concept(meaning: str) -> Concept:
    if concept := load_lexicon().get(meaning):
        return concept
    raise EditError(Message("key.no_meaning", meaning=meaning))


def _spelt(thing: Thing, word: str, language: Language) -> Thing:
    """Named as the person would, but in the dictionary's form: "Sofas" gives "sofa"."""
    concept = load_lexicon().get(thing.concept)
    if concept is None:
        return thing
    listed = listed_name(concept, word, language, singular=True)
    name = listed.text if listed else word
    return thing if name == thing.name(language) else _named(thing, name, language)


def _named(thing: Thing, word: str, language: Language) -> Thing:
    changes: dict[str, Any] = {"names": {**thing.names, language: (word,)}}
    if load_lexicon().get(thing.concept) is None:
        changes["word"] = word
    return thing.replace(**changes)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _cleaned(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not text:
        raise EditError(Message("key.word_empty"))
    if len(text) > MAX_WORD_LENGTH:
        raise EditError(Message("key.word_long", start=text[:30], most=MAX_WORD_LENGTH))
    return text


def _box(corners: Sequence[float]) -> Box:
    """A box as it is dragged: from any corner, and perhaps past the picture's edge."""
    if len(corners) != 4 or not all(map(math.isfinite, corners)):
        raise EditError(Message("key.not_a_box"))
    x1, y1, x2, y2 = (min(1.0, max(0.0, float(value))) for value in corners)
    if min(abs(x2 - x1), abs(y2 - y1)) < _SMALLEST_SIDE:
        raise EditError(Message("key.small_box"))
    return round(min(x1, x2), 4), round(min(y1, y2), 4), round(max(x1, x2), 4), round(max(y1, y2), 4)


def _position(index: int, items: Sequence[object], what: Literal["box", "inscription"]) -> int:
    if not 0 <= index < len(items):
        raise EditError(Message(f"key.no_number_{what}", number=index + 1))
    return index
